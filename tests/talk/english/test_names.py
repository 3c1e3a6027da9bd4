import pytest

from llm_town.talk.english.names import match_name, named
from tests.talk.hearing import heard

TABLE = ("Ada", "Dev", "Elena", "Elias", "Zoë", "Mary Ann", "Nora", "Will")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ada.", "Ada"),
        ("@Ada", "Ada"),
        (" **ADA** ", "Ada"),
        ("I vote for Ada", "Ada"),
        ("I will vote for Ada", "Ada"),
        ("Ada, Ada!", "Ada"),
        ("ele", "Elena"),
        ("d", "Dev"),
        ("Elana", "Elena"),
        ("Dve", "Dev"),
        ("zoe", "Zoë"),
        ("mary", "Mary Ann"),
        ("will", "Will"),
        ("vote will", "Will"),
        ("el", None),
        ("Ada or Dev", None),
        ("Ada and Dev", None),
        ("not Ada", None),
        ("anyone but Ada", None),
        ("nobody really", None),
        ("no", None),
        ("I will pass", None),
        ("", None),
        ("?", None),
    ],
)
def test_match_name(text, name):
    assert match_name(text, TABLE) == name


def test_an_exact_spelling_wins():
    assert match_name("Zoë", ["Zoe", "Zoë"]) == "Zoë"
    assert match_name("vote zoe", ["Zoë", "Zoe"]) == "Zoe"
    assert match_name("Ann", ["Anna", "Ann"]) == "Ann"
    assert match_name("no", ["yes", "no"]) == "no"


@pytest.mark.parametrize(
    "name",
    [
        "José",
        "Mary Ann",
        "Jean-Luc",
        "O'Brien",
        "Дмитрий",
        "小明",
        "प्रिया",
        "محمد",
        "Dr. No",
        "Player 12",
        "Winter",
        "Will",
        "May",
        "Mark",
        "Hope",
        "Doc",
        "Wolf",
        "Sus",
        "Sam B.",
        "T.J.",
        "Mr Gus",
    ],
)
def test_any_name_can_be_spoken_of(name):
    table = ("Ada", "Player 1", name)
    for text, kind in [
        (f"{name} is Mafia.", "accuse"),
        (f"I trust {name}.", "trust"),
        (f"I checked {name}: Mafia.", "checked"),
    ]:
        assert [(said.kind, said.about) for said in heard(text, "Ada", table).statements] == [(kind, name)]


@pytest.mark.parametrize(
    "text",
    [
        "I will vote soon.",
        "Will you talk?",
        "May I speak?",
        "It may be so.",
        "Mark my words.",
        "I hope so.",
        "What a winner, in the winter.",
    ],
)
def test_ordinary_words_are_not_names(text):
    assert named(text, ("Ada", "Will", "May", "Mark", "Hope", "Winter")) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Will and T.J. voted. Will Mary speak?", ["Will", "T.J.", "Mary"]),
        ("sam is odd, tj too", ["Sam B.", "T.J."]),
        ("I trust Mary. Ann is another matter.", ["Mary", "Mary Ann"]),
        ("I don't know.", []),
    ],
)
def test_names_among_others(text, names):
    assert named(text, ("Will", "Sam B.", "T.J.", "Mary", "Mary Ann", "Don")) == names
