import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from llm_town.models import ReplyError, parse_reply
from tests.models.calls import Vote


@pytest.mark.parametrize(
    "text",
    [
        '{"target": "Ada"}',
        '```json\n{"target": "Ada"}\n```',
        'I say "vote {now}": {"target": "Ada"} That is all }',
        '{"target": "Dev"} No, wait: {"target": "Ada"}',
        '{"target": "Ada"} as in {"some": "example"}',
        '[{"target": "Ada", "reason": "a }\n brace",\n}]',
    ],
)
def test_the_object_is_found(text):
    assert parse_reply(text, Vote).target == "Ada"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ada", "no JSON object"),
        ('{"target": "Ad', "cut short"),
        ('{"first": {"target": "Dev"}, "target": "Ad', "cut short"),
        ('{"reason": "none"}', "target: Field required"),
        ('{"target": 3}', "target: Input should be a valid string"),
        ('{"target": ' + "9" * 5000 + "}", "malformed"),
        ('{"a":' * 5000, "nested more than 32"),
        ('{"' + '\\"' * 49_000, "cut short"),
        (" " * 100_001, "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_useless_reply_gets_its_reason(text, reason):
    with pytest.raises(ReplyError, match=reason):
        parse_reply(text, Vote)


PIECES = [*'{}[]",:\\\n 1', '"target"', '"Ada"', '{"target":', "null", "NaN", "\\ud800", "\ud800", "```"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_vote_that_can_be_saved_or_a_reason(text):
    try:
        vote = parse_reply(text, Vote)
    except ReplyError as error:
        outcome = error.reason
    else:
        assert Vote.model_validate_json(vote.model_dump_json().encode()) == vote
        outcome = "a vote"
    assert outcome == "a vote" or "JSON" in outcome or outcome.startswith("target")
    assert (
        parse_reply(f'{{"target": "Dev"}} {text}'.replace("{", "(").replace("(", "{", 1), Vote).target
        == "Dev"
    )


@settings(derandomize=True, deadline=None)
@given(
    st.text(st.sampled_from('{}[]",\\\n é🐺')), st.text(st.characters(exclude_characters="{")), st.booleans()
)
def test_any_vote_is_found_in_any_prose(target, prose, escaped):
    text = prose + json.dumps({"target": target}, ensure_ascii=escaped) + prose
    assert parse_reply(text, Vote).target == target
