import pytest

from llm_town.talk.quoting import single_stops
from llm_town.talk.stock import is_stock
from llm_town.talk.wording import phrasebook

NAMES = ("Ada", "Bo", "Sam B.")
SLOTS = {
    "who": "Ada",
    "other": "Sam B.",
    "third": "you",
    "value": "the Nurse",
    "killer": "an NSA agent",
    "role": "a Citizen",
    "names": "Ada, Bo and Sam B.",
    "start": "2",
    "count": "35%",
    "trade": "Baker",
    "word": "the custard",
}


def test_every_phrase_is_known_whatever_its_slots():
    templates = [phrase.template for phrases in phrasebook().values() for phrase in phrases]
    spoken = [single_stops(template.format(**SLOTS)) for template in templates]
    assert [text for text in spoken if not is_stock(text, NAMES, telling=0)] == []


def test_a_speech_of_several_phrases_is_stock():
    assert is_stock("That makes 42, Bo. If only the vote were as easy. I will vote for Ada.", NAMES)


@pytest.mark.parametrize(
    "line",
    [
        "I still think we are rushing this.",
        "I'm voting for whoever talks next.",
        "I will vote for Bo. Unless somebody has a better idea.",
        "Ada, why did Bo vote for Sam B.?",
    ],
)
def test_a_line_that_only_holds_a_phrase_is_not_stock(line):
    assert not is_stock(line, NAMES, telling=0)


def test_a_short_phrase_may_be_anybodys():
    assert not is_stock("I trust Bo.", NAMES)
