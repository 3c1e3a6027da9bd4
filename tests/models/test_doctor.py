import argparse

import pytest

from llm_town.cli import doctor
from llm_town.errors import TownError
from tests.loopback import Loopback, rejects


def examine(server):
    parser = argparse.ArgumentParser()
    doctor.configure(parser)
    doctor.run(parser.parse_args(["--model", "m", "--base-url", server.url]))


def test_the_doctor_says_what_works_and_what_to_change(capsys):
    def reply(body):
        return '{"vote": "Mei"}' if "response_format" in body else "[red]Hello\x1b[2J"

    pages = {"/v1/models": {"data": [{"id": "m", "owned_by": "library"}]}}
    with Loopback(reply, quirks=[rejects("seed", "Unknown name seed")], pages=pages) as server:
        examine(server)
    out = capsys.readouterr().out
    for told in ("[red]Hello", "a vote for Mei", "takes no seed", "OLLAMA_CONTEXT_LENGTH", "m is ready"):
        assert told in out
    assert "\x1b[2J" not in out
    assert "does not say how many were cached" in out


def test_a_model_that_cannot_vote_is_not_ready(capsys):
    with Loopback() as server, pytest.raises(TownError, match="failed at JSON"):
        examine(server)
    assert "Use a larger model" in capsys.readouterr().out
