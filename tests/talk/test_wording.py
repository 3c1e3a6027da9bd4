from statistics import mode

import pytest

from llm_town.rules import RULEBOOKS
from llm_town.rules.dice import Dice
from llm_town.rules.statements import Statement
from llm_town.talk.wording import a_killer, compose, opening, phrasebook, plain, remark
from tests.talk.hearing import binding, heard

NAMES = ("Ada", "Bo", "Cyrus", "Dev")
MAFIA = RULEBOOKS["mafia"].roles
STATEMENTS = [
    Statement("innocent", "Ada"),
    *(
        Statement(kind, "Bo")
        for kind in ("accuse", "trust", "protected", "ghost", "loves", "witness", "out", "intends")
    ),
    *(Statement(kind, "Ada") for kind in ("protected", "ghost", "witness")),
    *(Statement("checked", "Bo", result) for result in ("mafia", "clear")),
    *(Statement(kind, about, "Cyrus") for kind in ("ghost", "voted") for about in ("Ada", "Bo")),
    *(Statement(kind, about, "nurse") for kind in ("role", "not_role") for about in ("Ada", "Bo")),
    *(Statement("role", "Ada", role) for role in MAFIA),
]


@pytest.mark.parametrize("statement", STATEMENTS, ids=str)
def test_plain_words_are_heard_as_their_statement(statement):
    for text in {plain(statement, "Ada", MAFIA, Dice(seed)) for seed in range(40)}:
        assert heard(text, "Ada", NAMES, roles=MAFIA).statements == (statement,), text


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_all_the_phrases_of_a_list_say_the_same(book):
    slots = {"who": "Bo", "other": "Cyrus", "third": "Dev", "killer": a_killer(book.roles)}
    slots |= {
        "names": "Ada and Dev",
        "count": "3",
        "start": "4",
        "role": "the Nurse",
        "trade": "Baker",
        "word": "the turnips",
    }
    odd, count = [], 0
    for key, phrases in phrasebook().items():
        # What is said after the reveal is never read.
        if not key.startswith(("called.", "state.", "after.")) and key not in ("reply.role", "small.formula"):
            texts = [phrase.template.format(**slots) for phrase in phrases]
            stated = {text: frozenset(binding(heard(text, "Ada", NAMES, roles=book.roles))) for text in texts}
            odd += [text for text in texts if stated[text] != mode(stated.values())]
            count += len(texts)
    # The reader is a trained one, so it may differ now and then.
    assert len(odd) <= count // 100, odd


def test_nobody_echoes_or_opens_like_an_earlier_speaker():
    today = []
    for _ in range(6):
        today.append(compose([remark("ask.suspect", who="Bo")], MAFIA, Dice(1), today))
    assert len({opening(speech) for speech in today}) == 6


def test_a_name_that_ends_in_a_full_stop_gets_no_second_one():
    texts = {plain(Statement("accuse", "Sam B."), "Ada", MAFIA, Dice(seed)) for seed in range(40)}
    assert "I suspect Sam B." in texts
    assert not [text for text in texts if ".." in text]
