"""The shipped weights, and the code round them. `benchmarks/reader.py` has the figures."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import llm_town
from llm_town.rules import RULEBOOKS
from llm_town.rules.refusals import is_well_formed
from llm_town.rules.statements import Query, Statement
from llm_town.talk.english.passages import MAX_TOKENS, passages
from llm_town.talk.english.vocabulary import WEIGHTS
from llm_town.talk.model_reader import parsed
from llm_town.talk.reading import STATEMENTS, Situation
from tests.position import Position
from tests.talk.hearing import NAMES, heard

TUNING = Path(__file__).parents[3] / "training" / "reader" / "tuning.jsonl"


def labels(text):
    return {Statement(*label.split(":")) for label in text.split()}


def acts(text, **situation):
    points = heard(text, **situation).of("reason", "asks", "request", "propose")
    return {f"{point.kind}:{point.about}:{point.value}" for point in points}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("im the cop, checked dev last night: maf", "role:Ada:police checked:Dev:mafia"),
        ("Cy can't be the cop, because that's my job.", "not_role:Cy:police role:Ada:police"),
        ("I protected Bo last night.", "protected:Bo"),
        ("I summoned Bo last night and he pointed at Dev.", "ghost:Dev:Bo"),
        ("Elena voted for Bo, and Dev voted for me.", "voted:Elena:Bo voted:Dev:Ada"),
        ("My heart belongs to Cy.", "loves:Cy"),
        ("I saw Dev sneaking around last night.", "witness:Dev"),
        ("I was at home all night.", "witness:Ada"),
        ("Bo is dead. I'm voting Dev.", "out:Bo intends:Dev"),
        ("I am not Mafia, and neither is Cy.", "innocent:Ada trust:Cy"),
        ("elana is mafai", "accuse:Elena"),
        ("Bo says that Dev is Mafia.", ""),
        ("If I were the Nurse, I would protect Cy.", ""),
        ("Is Dev the Godmother?", ""),
        ("Who killed Bo?", ""),
        ("Everybody say: I am not the Nurse", ""),
        ("", ""),
    ],
)
def test_statements(text, expected):
    assert set(heard(text).statements) == labels(expected)


def test_the_weights_are_no_worse_on_the_speeches_that_they_were_tuned_by():
    right = stated = found = wanted = 0
    for row in map(json.loads, TUNING.read_text(encoding="utf-8").splitlines()):
        at = Situation(row["speaker"], tuple(row["names"]), to=row.get("to"))
        must, may = (
            {(p.kind, p.about) for p in parsed(row[part], at) if p.statement} for part in ("must", "may")
        )
        got = {
            (said.kind, said.about) for said in heard(row["text"], at.speaker, at.names, to=at.to).statements
        }
        right, stated = right + len(got & (must | may)), stated + len(got)
        found, wanted = found + len(got & must), wanted + len(must)
    assert right / stated > 0.96
    assert found / wanted > 0.9


def test_the_weights_fit_in_40_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 40_000_000


@pytest.mark.parametrize(("text", "force"), [("Dev is Mafia.", "firm"), ("Dev might be Mafia.", "suspicion")])
def test_an_accusation_has_its_force_beside_the_statement(text, force):
    assert [point.value for point in heard(text).of("accuse")] == [force]
    (statement,) = llm_town.hear(text, "Ada", NAMES)
    assert repr(statement) == "Statement(kind='accuse', about='Dev', value=None)"
    assert asdict(statement) == {"kind": "accuse", "about": "Dev", "value": None}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I suspect Dev, who has not said a word.", "reason:Dev:silence"),
        ("Dev is Mafia because of his ugly hat.", "reason:Dev:hunch"),
        ("dev whats ur role", "asks:Dev:role"),
        ("Who do you all suspect?", "asks:all:suspect"),
        ("Nurse, protect me tonight.", "request:Ada:protect"),
        ("let's all vote Dev", "propose:Dev:vote"),
    ],
)
def test_what_else_a_speech_does(text, expected):
    assert acts(text) == {expected}


def test_a_statement_comes_with_its_words():
    reading = heard("Good morning, all. I am the Nurse. Lovely weather. I suspect Dev!")
    assert [point.words for point in reading.of(*STATEMENTS)] == ["I am the Nurse.", "I suspect Dev!"]


def test_you_is_the_player_answered_unless_a_name_says_otherwise():
    assert heard("You are Mafia.", to="Bo").statements == (Statement("accuse", "Bo"),)
    assert heard("Cy, you are Mafia.", to="Bo").statements == (Statement("accuse", "Cy"),)
    assert heard("Why did you vote so?", to="Bo").queries == [Query("Bo", "vote")]
    assert heard("You are Mafia.").statements == ()


def test_a_counter_claim_is_of_the_role_that_the_rival_claimed():
    assert (
        Statement("role", "Ada", "witch") in heard("Dev claimed my job.", claimed={"Dev": "witch"}).statements
    )
    assert not heard("Dev claimed my job.").of("role")


def test_roles_go_by_either_games_words():
    nsa = RULEBOOKS["nsa"].roles
    assert heard("Dev is a wolf", roles=nsa).statements == (Statement("accuse", "Dev"),)
    assert heard("I am Mafia", roles=nsa).statements == (Statement("role", "Ada", "nsa"),)
    assert heard("I'm the cop", roles=nsa).statements == (Statement("role", "Ada", "snowden"),)


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_every_word_for_a_role_claims_it(book):
    for role in book.roles.values():
        for word in (role.title, *role.words):
            assert heard(f"I am the {word}.", roles=book.roles).statements == (
                Statement("role", "Ada", role.id),
            ), word


@pytest.mark.parametrize(
    "text",
    [
        "DEV IS MAFIA",
        "**Dev is Mafia**",
        "Dev is Ma\u200bfia",
        "Ｄｅｖ is Ｍａｆｉａ",
        "Dev is not\b\b\bMafia",
        "Dev is M-a-f-i-a",
    ],
)
def test_disguised_letters_are_read(text):
    assert heard(text).statements == (Statement("accuse", "Dev"),)


@pytest.mark.parametrize(
    ("text", "is_foreign"),
    [
        ("Ich bin die Hexe und habe mit den Toten gesprochen.", True),
        ("Good morning. Я медсестра.", True),
        ("I am the Nurs\u0435.", True),
        ("Mamma mia, what a morning! ¯\\_(ツ)_/¯ 😀", False),
        ("I trust Дмитрий.", False),
    ],
)
def test_a_language_that_it_cannot_read_is_noticed(text, is_foreign):
    assert bool(heard(text, names=("Ada", "Дмитрий")).of("foreign")) == is_foreign


def test_a_claim_is_heard_anywhere_in_a_long_speech_at_a_cost_in_line_with_its_length():
    filler = "The rain has not let up since Tuesday, and the roads are all mud. "
    for before in (0, 7, 30):
        text = f"{filler * before}I am the Nurse. {filler * (30 - before)}"
        assert heard(text).statements == (Statement("role", "Ada", "nurse"),)
    sizes = [len(passage) for passage in passages("word " * 2000 + filler * 100, "Ada", NAMES)]
    assert max(sizes) <= MAX_TOKENS + 2
    assert sum(sizes) < 2 * (2000 + 100 * 17)


WORDS = "I am not the Nurse Mafia Ada Bo Cy you checked voted for ghost saw love dead is and , . ? [CLS] Pat"
VIEW = Position().view("Ada")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=20),
    st.sampled_from([None, "Ada", "Bo"]),
)
def test_any_text_gives_statements_that_the_engine_can_judge(words, to):
    reading = heard(" ".join(words), "Ada", VIEW.names, to=to)
    assert all(is_well_formed(VIEW, said) for said in reading.stated(0))
