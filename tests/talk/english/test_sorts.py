import pytest

from llm_town.rules import RULEBOOKS
from llm_town.talk.english.clauses import questions_in
from llm_town.talk.english.sorts import addressees, sort_of, without
from llm_town.talk.english.subjects import alternatives, role_in, subject, sum_in

NAMES = ("Ada", "Bo", "Cy", "Dev")


@pytest.mark.parametrize(
    ("text", "spoken_to"),
    [
        ("bo why did you pick ada", ("Bo",)),
        ("what do you have against Cy, Dev?", ("Dev",)),
        ("Ada and Bo, stop squabbling", ("Ada", "Bo")),
        ("bo has been odd all day", ()),
        ("does anybody trust Dev?", ()),
    ],
)
def test_who_is_spoken_to(text, spoken_to):
    assert addressees(text, NAMES) == spoken_to


@pytest.mark.parametrize(
    ("text", "rest"), [("@Bo, why Ada?", "why Ada?"), ("Why Ada, Bo?", "Why Ada?"), ("Bo", "")]
)
def test_a_line_without_its_addressee(text, rest):
    assert without(text, ["Bo"], NAMES) == rest


@pytest.mark.parametrize("text", ["", " ", "\u200b", "\b", "🦆", "word " * 400])
def test_any_text_has_a_sort(text):
    assert 0 < sort_of(text, NAMES).chance <= 1


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("I can't imagine why the rent is so cheap", "the rent"),
        ("I have mislaid my left sock", "your left sock"),
        ("banana submarine", "“banana submarine”"),
        ("Bo is the guilty mafia killer", ""),
        ("the nurse checked Ada", ""),
    ],
)
def test_a_subject_is_never_a_player_or_a_word_of_the_game(text, thing):
    assert subject(text, NAMES).startswith(thing)
    assert bool(subject(text, NAMES)) == bool(thing)


def test_alternatives():
    assert alternatives("do you prefer cake or a walk?", NAMES) == ["cake", "a walk"]


def test_the_killers_come_up_in_passing():
    assert role_in("do the mafia know the porky?", RULEBOOKS["mafia"].roles) == "porky"


@pytest.mark.parametrize(
    ("text", "result"),
    [("2+2?", "4"), ("9 divided by 2", "4.5"), ("1/0", None), ("two and two", "4"), ("15% of 80", "12")],
)
def test_sums(text, result):
    assert sum_in(text) == result


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("who died and who voted for Bo", ["who died", "who voted for Bo"]),
        ("I was away. What did I miss?", ["What did I miss?"]),
        ("who are Bo and Cy voting for, and why?", ["who are Bo and Cy voting for"]),
        ("Bo and Cy are odd.", []),
    ],
)
def test_the_questions_in_a_line(text, questions):
    assert questions_in(text) == questions
