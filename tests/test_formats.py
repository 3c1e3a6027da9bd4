"""What users stored with any release opens in every later one. The files in formats/ are never edited.

Eval results are opened in evaluation/test_report.py, a game from elsewhere in evaluation/test_dataset.py,
and a room in web/test_rooms.py.
"""

import io
import json
import shutil
from pathlib import Path

import pytest

from llm_town import read_transcript
from llm_town.cli import main
from llm_town.host.restore import restore
from llm_town.host.resume import resumed_plan
from llm_town.models.settings import read_settings
from llm_town.record.lines import LINE, Answered
from llm_town.record.transcript import Transcript
from llm_town.rules.events import Ballot
from llm_town.show.exports import EXPORTS
from llm_town.talk.pack import load_pack
from tests.loopback import Loopback, prompt_of
from tests.standin import hosted, plan_for, townsperson

FORMATS = Path(__file__).parent / "formats"
transcripts = pytest.mark.parametrize(
    "name",
    [
        "transcript-1-mafia.jsonl",
        "transcript-1-nsa.jsonl",
        "transcript-1-debate.jsonl",
        "transcript-1-voice.jsonl",
    ],
)


def within(stored, read):
    """All that was stored has been read. Fields may have been added since, at any depth."""
    if isinstance(stored, dict):
        return all(key in read and within(value, read[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(read) and all(map(within, stored, read))
    return stored == read


@transcripts
def test_a_transcript_opens_whole(name):
    _, *stored = map(json.loads, (FORMATS / name).read_text(encoding="utf-8").splitlines())
    transcript = read_transcript(FORMATS / name)
    for row, line in zip(stored, transcript.lines, strict=True):
        assert within(row, LINE.dump_python(line, mode="json"))
    assert all(export(transcript, "all") for export in EXPORTS.values())


@transcripts
def test_a_transcript_can_be_resumed(name):
    whole = read_transcript(FORMATS / name)
    half = Transcript(whole.header, whole.lines[: len(whole.lines) // 2])
    assert restore(half, resumed_plan(whole.header, Path(name), model="stand-in").setup).pending
    assert restore(whole).winner == whole.winner


def test_a_game_that_a_person_left_in_the_middle_is_played_to_its_end(tmp_path, monkeypatch, capsys):
    stored = FORMATS / "transcript-1-unfinished.jsonl"
    path = shutil.copy(stored, tmp_path)
    assert not read_transcript(path).winner
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1\n" * 500)))
    assert main(["resume", path]) == 0
    assert "Zoë, you are the Police Officer" in capsys.readouterr().out
    assert Path(path).read_bytes().startswith(stored.read_bytes())
    finished = read_transcript(path)
    assert finished.winner
    # It goes on under the rules with which it began.
    assert not {"open_floor", "afterword"} & {line.kind for line in finished.of(Answered)}
    assert not [ballot for ballot in finished.of(Ballot) if ballot.reasons]


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
@pytest.mark.parametrize("mode", ["direct", "voiced"])
def test_a_prompt_pack_plays_a_game(rules, mode):
    settings = {"mode": mode, "max_days": 1}
    plan = plan_for(rules=rules, players=6, prompts=FORMATS / "pack-1/bold", narrator="x", settings=settings)
    with Loopback(townsperson) as server:
        assert hosted(plan, server.url).winner
    assert any("On day 1, tell" in prompt_of(body) for body in server.requests) == (mode == "direct")


def test_the_pack_that_it_extends_opens_by_itself():
    pack = load_pack(FORMATS / "pack-1/base")
    assert pack.sources["deceive.j2"] == (FORMATS / "pack-1/base/deceive.j2").read_text(encoding="utf-8")


def test_a_town_opens():
    plan = plan_for(town=FORMATS / "town-1.toml")
    assert (plan.actors["Zoë"].persona.trade, plan.theme.name) == ("beekeeper", "space")


def test_settings_open():
    settings = read_settings(FORMATS / "settings-1.toml")
    assert (settings.endpoints["ollama"].context, settings.local.threads) == (8192, 4)
