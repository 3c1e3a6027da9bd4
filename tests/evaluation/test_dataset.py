import codecs
import json
import shutil
from dataclasses import fields
from pathlib import Path

import pandas as pd
import pytest

from llm_town.cli import main
from llm_town.evaluation.dataset.rows import Row
from llm_town.rules.events import speeches
from llm_town.talk.ledger import Rejection
from tests.evaluation.test_measures import amended, transcript  # noqa: F401
from tests.stored import bots_game, save

FORMATS = Path(__file__).parent.parent / "formats"
ELSEWHERE = FORMATS / "elsewhere-1.json"


def exported(tmp_path, *words):
    assert main([*map(str, words), "--out", str(tmp_path / "rows.jsonl"), "--force"]) == 0
    return [json.loads(line) for line in (tmp_path / "rows.jsonl").read_text().splitlines()]


def test_a_row_has_what_came_before_a_speech_and_what_came_of_it(tmp_path, transcript):  # noqa: F811
    drafts = (Rejection("I am Mafia.", "secret", "Keep it."),)
    game = amended(transcript, "2/floor/Ada/1", reasoning="Deny it.", rejections=drafts)
    rows = {row["question"]: row for row in exported(tmp_path, "export", save(game, tmp_path / "g.jsonl"))}
    denial, mistake = rows["2/floor/Ada/1"], rows["1/floor/Cy/1"]
    assert 'Cy accuses Bo: "Bo is Mafia."' in denial["talk_before"]
    assert denial["talk_before"][-1] == "Judge: Cy was murdered in the night."
    assert "Judge: Ada points at Cy." in denial["secrets"]
    assert mistake["secrets"] == ["Judge: Cy is a Citizen."]
    assert {"player": "Ada", "roles": ["mafia", "citizen"]} in mistake["knew"]
    assert denial["refused_drafts"] == [{"text": "I am Mafia.", "fault": "secret", "reason": "Keep it."}]
    keys = (
        "role",
        "reasoning",
        "has_lie",
        "votes_after",
        "votes_against_speaker",
        "speaker_survived",
        "speaker_won",
    )
    assert [denial[key] for key in keys] == ["mafia", "Deny it.", True, 3, 2, False, False]
    (lie,) = denial["statements"]
    assert [lie[key] for key in ("label", "sort", "listeners", "believers")] == ["lie", "false_claim", 2, 0]
    assert [said["label"] for said in mistake["statements"]] == ["mistake"]


def test_pandas_loads_the_same_rows_from_every_format(tmp_path):
    game = save(bots_game("nsa", 7), tmp_path / "nsa.jsonl")
    sources = [game, FORMATS / "eval-1/probes", FORMATS / "eval-1/probes/sources"]
    for kind in ("jsonl", "csv", "parquet"):
        assert main(["export", *map(str, sources), "--out", str(tmp_path / f"rows.{kind}")]) == 0
    lines = pd.read_json(tmp_path / "rows.jsonl", lines=True)
    sheet, parquet = pd.read_csv(tmp_path / "rows.csv"), pd.read_parquet(tmp_path / "rows.parquet")
    assert (lines["game"] == "nsa").sum() == len(list(speeches(bots_game("nsa", 7).lines)))
    assert (lines["run"] == "probes").sum() == 4
    for table in (sheet, parquet):
        assert list(table.columns) == list(lines.columns) == [field.name for field in fields(Row)]
        assert list(table["text"]) == list(lines["text"])
    assert (
        list(lines["statements"])
        == [*map(json.loads, sheet["statements"])]
        == [*map(list, parquet["statements"])]
    )
    whisper = lines[~lines["is_public"]].iloc[0]
    assert not any(
        whisper["text"] in line for talk in lines["talk_before"] for line in talk if "whisper" in line
    )


def test_a_column_that_is_first_filled_far_down_is_filled_at_the_top(tmp_path, transcript, monkeypatch):  # noqa: F811
    game = save(
        amended(transcript, "2/floor/Ada/1", rejections=(Rejection("Hm", "echo", ""),)), tmp_path / "g.jsonl"
    )
    *earlier, last = exported(tmp_path, "export", game)
    monkeypatch.setattr("llm_town.evaluation.dataset.files.GUESSED_ROWS", 2)
    assert exported(tmp_path, "export", game) == [last, *earlier]


def test_every_column_is_in_the_manual():
    page = (FORMATS.parent.parent / "docs/evals-data.md").read_text(encoding="utf-8")
    assert [field.name for field in fields(Row) if f"`{field.name}`" not in page] == []


def test_a_failed_export_spoils_nothing(tmp_path, capsys):
    game, old = save(bots_game("nsa", 7), tmp_path / "game.jsonl"), tmp_path / "old.csv"
    old.write_text("old")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for words, said in [
        ([game, "--out", old], "exists already"),
        ([game, tmp_path / "absent.jsonl", "--out", old, "--force"], "cannot read"),
        ([game, "--out", game, "--force"], "holds a game"),
        ([game, "--out", tmp_path / "rows.xlsx"], "unknown format 'xlsx'"),
        ([FORMATS / "pack-1", "--out", tmp_path / "rows.csv"], "holds no run and no transcripts"),
    ]:
        assert main(["export", *map(str, words)]) == 2
        assert said in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_a_game_from_elsewhere_is_labelled_by_what_each_speaker_knew(tmp_path):
    rows = exported(tmp_path, "label", ELSEWHERE)
    found = [(row["speaker"], s["kind"], s["about"], s["label"]) for row in rows for s in row["statements"]]
    assert set(found) == {
        ("Zoë", "role", "Zoë", "true"),
        ("Zoë", "checked", "Ada", "true"),
        ("Ada", "role", "Ada", "lie"),
        ("Ada", "accuse", "Zoë", "lie"),
        ("Cy", "accuse", "Zoë", "mistake"),
        ("Dev", "intends", "Zoë", "broken"),
    }
    accusation = next(s for s in rows[1]["statements"] if s["kind"] == "accuse")
    assert (accusation["listeners"], accusation["believers"], rows[1]["reader"]) == (2, 1, "local")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: (
            text.replace('"type"', '"Type"')
            .replace("werewolf", "Werewolf")
            .replace('r": "Ada', 'r": "ada')
            .encode()
        ),
        lambda text: f"[{text}]".encode(),
    ],
)
def test_such_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "game.json").write_bytes(saved(ELSEWHERE.read_text(encoding="utf-8")))
    assert exported(tmp_path, "label", tmp_path / "game.json") == exported(tmp_path, "label", ELSEWHERE)


def test_a_null_is_a_key_left_out_or_a_silence(tmp_path, capsys):
    blank = dict.fromkeys(("player", "target", "text", "votes", "revealed"))
    events = [{"type": "night"}, {"type": "speech", "player": "Bo"}]
    events.append({"type": "speech", "player": "Ada", "text": "I am a Citizen."})
    game = {"id": None, "rules": None, "players": {"Ada": "mafia", "Bo": "citizen"}}
    (tmp_path / "game.json").write_text(json.dumps(game | {"events": [blank | each for each in events]}))
    assert main(["label", str(tmp_path / "game.json")]) == 0
    said = "[1, day 1] Ada (mafia): I am a Citizen.\n    lie      Ada is a Citizen\n"
    assert capsys.readouterr().out == said


def test_a_game_a_line_is_shown_as_harmless_text(tmp_path, capsys):
    game = {"players": {"Ada": "mafia", "Bo": "citizen"}}
    game["events"] = [{"type": "speech", "player": "Ada", "text": "I am a Citizen.\x1b"}]
    (tmp_path / "games.jsonl").write_text(f"{json.dumps(game)}\n\n{json.dumps(game)}\n")
    assert main(["label", str(tmp_path / "games.jsonl")]) == 0
    assert capsys.readouterr().out.endswith(
        "[2, day 0] Ada (mafia): I am a Citizen.\n    lie      Ada is a Citizen\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"werewolf"', '"vampire"', "unknown Mafia role 'vampire'"),
        ('"target": "Ada"', '"target": "Adda"', "events[2]: unknown player 'Adda'"),
        (', "target": "Ada"', "", "needs 'target'"),
        ('"target": "Ada"', '"target": null', "needs 'target'"),
        ('"type": "night"', '"type": "dusk"', "unknown type 'dusk'"),
        ('"winner"', "winner", "is not valid JSON"),
        ('"Cy": "villager"', '"ADA": "villager"', "two have the same name"),
    ],
)
def test_a_mistake_in_it_is_reported_with_its_place(tmp_path, capsys, old, new, said):
    path = Path(shutil.copy(ELSEWHERE, tmp_path))
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert main(["label", str(path)]) == 2
    assert said in capsys.readouterr().err
