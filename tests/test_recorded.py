"""Whole games on the embedded model's own replies. After a change to a prompt, run `make cassettes`."""

import pytest

from llm_town.record.tally import tally
from tests.recorded import CASSETTES, GAMES, play


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_plays_to_its_end(name):
    transcript, cassette = play(name)
    total = tally(transcript.lines)
    assert transcript.winner
    assert cassette.all_played
    assert total.choices["model"] > total.choices["fallback"]
    assert not any(seat.breaches for seat in total.honesty.values())


@pytest.mark.parametrize("name", ["mafia-trained", "mafia-voiced"])
def test_the_model_finds_words_and_narrates(name):
    total = tally(play(name)[0].lines)
    assert total.wordings["model"] > total.wordings["fallback"]
    assert total.narrations["model"]


@pytest.mark.parametrize("name", GAMES)
def test_a_cassette_holds_no_key_and_no_path(name):
    text = (CASSETTES / f"{name}.yaml").read_text(encoding="utf-8").casefold()
    assert [word for word in ("bearer", "authorization", "cookie", ".gguf", ".cache") if word in text] == []
