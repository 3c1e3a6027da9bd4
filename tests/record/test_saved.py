import os
from pathlib import Path

import pytest

from llm_town.errors import UsageError
from llm_town.record.saved import games_folder, latest, new_path, saved_games


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LLM_TOWN_GAMES", str(tmp_path / "games"))
    return tmp_path / "games"


def test_a_transcripts_folder_here_comes_before_the_users_own(tmp_path, monkeypatch):
    monkeypatch.delenv("LLM_TOWN_GAMES", raising=False)
    monkeypatch.chdir(tmp_path)
    assert games_folder().parts[-2:] == ("llm-town", "transcripts")
    Path("transcripts").mkdir()
    assert games_folder() == Path("transcripts")


def test_games_begun_in_one_second_get_different_names(folder):
    for _ in range(3):
        new_path("mafia").touch(exist_ok=False)
    assert len(saved_games()) == 3


def test_the_latest_is_the_one_last_written_and_only_files_count(folder):
    folder.mkdir()
    for time, name in enumerate(["b.jsonl", "a.JSONL", "._a.jsonl", "a.html"], start=1):
        (folder / name).touch()
        os.utime(folder / name, (time, time))
    (folder / "dir.jsonl").mkdir()
    (folder / "gone.jsonl").symlink_to(folder / "nowhere")
    assert [path.name for path in saved_games()] == ["a.JSONL", "b.jsonl"]
    assert latest().name == "a.JSONL"


def test_no_game_is_a_clear_error(folder):
    with pytest.raises(UsageError, match="no saved game"):
        latest()
