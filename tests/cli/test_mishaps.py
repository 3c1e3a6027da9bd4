"""A whole game, as it is typed, against an endpoint that misbehaves."""

import re
import shlex
from pathlib import Path

import pytest

from llm_town.cli import main
from llm_town.record.lines import Call, Narration
from llm_town.record.tally import tally
from llm_town.record.transcript import read_transcript
from tests.loopback import Loopback, completion, error
from tests.standin import townsperson

GAME = "watch --roles mafia=1,citizen=4 --seed 1 --narrator none --set max_days=1 --out game.jsonl"
FULL = "Context size has been exceeded."


@pytest.fixture
def town(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("llm_town.models.retry.Retries._wait", lambda *_: 0)

    def run(line, server=None):
        endpoint = ["--model", "m", "--base-url", server.url] if server else []
        return main([*shlex.split(line), *endpoint]), capsys.readouterr().err

    return run


def once(number, mishap):
    """A server at which this request, and no other, gets what `mishap` makes of the usual reply."""
    server = Loopback(
        lambda body: mishap(townsperson(body)) if len(server.requests) == number else townsperson(body)
    )
    return server


SURVIVED = {
    "endless reasoning": (1, lambda text: completion(text, reasoning_content="a" * 4_300_000)),
    "endless escapes": (1, lambda text: completion("\1" * 1_000_000, reasoning="\1" * 1_000_000)),
    "a huge count": (1, lambda text: completion(text, usage={"prompt_tokens": 10**30})),
    "a count beyond floats": (1, lambda text: completion(text, usage={"prompt_tokens": 10**400})),
    "a full cache at once": (1, lambda text: error(500, FULL)),
    "a full cache later": (8, lambda text: error(500, FULL)),
}


@pytest.mark.parametrize(("number", "mishap"), SURVIVED.values(), ids=SURVIVED)
def test_the_game_goes_on_and_can_be_read(town, number, mishap):
    with once(number, mishap) as server:
        assert town(GAME, server)[0] == 0
    game = read_transcript("game.jsonl")
    total = tally(game.lines)
    assert game.winner
    assert len(server.requests) > number
    assert (total.choices["fallback"], total.spent.tokens < 100_000) == (0, True)


def test_a_model_that_errs_at_its_output_limit_is_given_more_room(town):
    def reply(body):
        said = "The reply was not finished: max_tokens or the model's output limit was reached."
        return error(400, said) if body["max_tokens"] < 2000 else townsperson(body)

    with Loopback(reply) as server:
        assert town(GAME, server)[0] == 0
    assert tally(read_transcript("game.jsonl").lines).choices["fallback"] == 0


@pytest.mark.parametrize(
    ("status", "said", "cause"),
    [
        (400, FULL, "a larger context"),
        (500, FULL, "a larger context"),
        (429, "Quota exceeded for requests per minute, limit: 0.", "no quota"),
        (
            429,
            "This request needs 9000 tokens, and the limit is 6000 tokens per minute. Send a smaller one.",
            "limit of tokens a minute",
        ),
    ],
)
def test_a_fault_that_lasts_stops_the_game_soon_saved_and_with_its_cause(town, status, said, cause):
    with Loopback(lambda body: error(status, said)) as server:
        code, err = town(GAME, server)
    assert (code, len(server.requests) < 25) == (1, True)
    assert all(words in err for words in (cause, said, "llm-town resume game.jsonl"))
    with Loopback(townsperson) as server:
        assert town("resume game.jsonl", server)[0] == 0


def test_a_pack_that_is_too_long_for_the_model_is_named(town):
    Path("wordy").mkdir()
    Path("wordy/rules.j2").write_text("Mind the rules. " * 2000)
    with Loopback(
        townsperson, pages={"/v1/models": {"data": [{"id": "m", "max_model_len": 4096}]}}
    ) as server:
        code, err = town(f"{GAME} --prompts wordy", server)
    assert (code, server.requests) == (1, [])
    assert re.search(r"m: the prompt is too long.* 4,096 tokens .*prompt pack", err)


def test_bots_take_over_a_narrated_game_and_go_on_without_the_narrator(town):
    with Loopback(
        lambda body: error(402, "Pay up.") if len(server.requests) > 8 else townsperson(body)
    ) as server:
        assert town(GAME.replace("none", "m"), server)[0] == 1
    before = read_transcript("game.jsonl")
    assert town("resume game.jsonl --model bot:sharp")[0] == 0
    after = read_transcript("game.jsonl")
    assert (before.header.narrator, bool(after.winner)) == ("m", True)
    assert (after.of(Call), after.of(Narration)) == (before.of(Call), before.of(Narration))


def test_a_stored_count_beyond_floats_is_no_traceback(town):
    with Loopback(townsperson) as server:
        town(GAME, server)
    path = Path("game.jsonl")
    path.write_text(re.sub(r'(?<=_tokens":)\d+', "9" * 400, path.read_text("utf-8")), "utf-8")
    assert town("replay game.jsonl")[0] == town("replay game.jsonl --out game.html")[0] == 0


def test_a_prompt_is_shown_as_it_is_sent(tmp_path, capsys):
    (tmp_path / "deceive.j2").write_text("Stay\xa0calm.\x1b[2J", encoding="utf-8")
    assert main(["prompt", "deception", "--prompts", str(tmp_path)]) == 0
    assert "Stay\xa0calm.?[2J" in capsys.readouterr().out
