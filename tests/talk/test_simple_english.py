"""`english=simple` changes the words, and never what they say."""

import re
from statistics import mean, mode

import pytest

from llm_town.files import read_toml, shipped
from llm_town.rules import RULEBOOKS
from llm_town.talk.judge import Judge
from llm_town.talk.wording import a_killer
from tests.talk.hearing import binding, heard

SIMPLE = {"english": "simple"}
NAMES = ("Ada", "Bo", "Cyrus", "Dev")


def slots(*texts):
    return {slot for text in texts for slot in re.findall(r"\{(\w+)\}", text)}


def sentence_lengths(texts):
    return [
        len(sentence.split()) for text in texts for sentence in re.split(r"[.?!:]", text) if sentence.strip()
    ]


def lists(name):
    tables = read_toml(shipped("prompts") / name)
    return {f"{table}.{key}": texts for table, keys in tables.items() for key, texts in keys.items()}


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_the_judge_speaks_in_shorter_sentences_with_the_same_blanks(rules):
    full, simple = Judge(rules), Judge(rules, SIMPLE)
    changed = [
        (full.phrases(section).get(key, ""), text)
        for section in read_toml(shipped("prompts") / "judge/simple/common.toml")
        for key, text in simple.phrases(section).items()
        if text != full.phrases(section).get(key)
    ]
    assert [new for old, new in changed if not old or slots(new) - slots(old)] == []
    before, after = (sentence_lengths(texts) for texts in zip(*changed, strict=True))
    assert max(after) <= 13
    assert mean(after) < 0.8 * mean(before)


def test_the_bots_simple_phrases_state_what_the_usual_ones_do():
    usual, simple = lists("wording.toml"), lists("wording-simple.toml")
    roles = RULEBOOKS["mafia"].roles
    blanks = {"who": "Bo", "other": "Cyrus", "third": "Dev", "killer": a_killer(roles), "value": "the Nurse"}

    def stated(text):
        return frozenset(binding(heard(text.format(**blanks), "Ada", NAMES, roles=roles)))

    assert max(sentence_lengths(text for texts in simple.values() for text in texts)) <= 11
    assert [key for key, texts in simple.items() if slots(*texts) - slots("{killer}", *usual[key])] == []
    # What is said after the reveal is never read.
    meanings = {key: mode(map(stated, usual[key][:3])) for key in simple if not key.startswith("after.")}
    assert [
        text for key, meaning in meanings.items() for text in simple[key] if stated(text) != meaning
    ] == []
