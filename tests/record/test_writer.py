from dataclasses import replace
from pathlib import Path

import pytest

from llm_town.errors import TownError, UsageError
from llm_town.record.lines import Answered
from llm_town.record.transcript import MAX_LINE, Transcript, read_transcript
from llm_town.record.writer import begin, reopen
from tests.show.staged import staged
from tests.stored import dumped

GAME = staged("Zoë said “no”.")
BUT_THE_END = dumped(Transcript(GAME.header, GAME.lines[:-1]))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def test_each_line_is_on_disk_as_soon_as_it_is_written(path):
    with begin(path, GAME.header) as writer:
        for count, line in enumerate(GAME.lines, start=1):
            writer.write(line)
            assert read_transcript(path).lines == GAME.lines[:count]
    assert list(path.parent.iterdir()) == [path]


def test_a_file_is_replaced_only_when_asked(path):
    path.write_text("mine")
    with pytest.raises(UsageError, match="exists already"), begin(path, GAME.header):
        pass
    assert path.read_text() == "mine"
    with begin(path, GAME.header, overwrite=True):
        assert read_transcript(path) == Transcript(GAME.header)


@pytest.mark.parametrize(("name", "complaint"), [(".", "it is a folder"), ("no/game.jsonl", "no folder")])
def test_a_place_that_cannot_be_written_is_named(tmp_path, name, complaint):
    with pytest.raises(UsageError, match=complaint), begin(tmp_path / name, GAME.header):
        pass


def test_a_game_has_one_writer_at_a_time(path):
    with begin(path, GAME.header) as writer:
        writer.write(GAME.lines[0])
        for second in (reopen(path), begin(path, GAME.header, overwrite=True), reopen(path)):
            with pytest.raises(TownError, match="being written"), second:
                pass
        assert read_transcript(path).lines == GAME.lines[:1]


@pytest.mark.parametrize(
    "stored",
    [
        pytest.param(BUT_THE_END, id="clean"),
        pytest.param(BUT_THE_END.rstrip(), id="no last newline"),
        pytest.param(BUT_THE_END + '{"type":"speech","text":"Zoë'.encode()[:-1], id="cut in a character"),
        pytest.param(BUT_THE_END + b'{"type":"e\n\n', id="cut, then saved"),
        pytest.param(b"\xef\xbb\xbf" + BUT_THE_END.replace(b"\n", b"\r\n") + b'{"ty', id="bom, crlf, cut"),
        pytest.param(BUT_THE_END.replace(b"\n", b"\r") + b'{"ty', id="cr, cut"),
    ],
)
def test_a_stored_game_goes_on_and_is_untouched_until_it_does(path, stored):
    path.write_bytes(stored)
    with reopen(path) as writer:
        assert path.read_bytes() == stored
        writer.write(GAME.lines[-1])
    assert read_transcript(path) == GAME


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding_is_not_appended_to(path, encoding):
    path.write_bytes(stored := BUT_THE_END.decode().encode(encoding))
    with pytest.raises(TownError, match="no longer UTF-8"), reopen(path) as writer:
        writer.write(GAME.lines[-1])
    assert path.read_bytes() == stored


def test_reopening_a_wrong_path_creates_nothing(path):
    with pytest.raises(UsageError, match="cannot read"), reopen(path):
        pass
    assert not list(path.parent.iterdir())


def test_a_lock_that_cannot_be_removed_while_it_is_open_is_no_fault(path, monkeypatch):
    def as_on_windows(*_, **__):
        raise PermissionError(13, "The file is being used by another process")

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    with begin(path, GAME.header) as writer:
        writer.write(GAME.lines[0])
    with reopen(path) as writer:
        assert writer.transcript.lines == GAME.lines[:1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"reasoning": "x" * MAX_LINE}, "4 MB"),
        ({"seat": "Zed"}, "nobody named"),
        ({"text": "\ud800"}, "UTF-8"),
    ],
)
def test_a_line_that_could_not_be_read_is_not_written(path, change, cause):
    with begin(path, GAME.header) as writer, pytest.raises(TownError, match=cause):
        writer.write(replace(GAME.of(Answered)[0], **change))
    assert read_transcript(path) == Transcript(GAME.header)


def test_a_header_that_could_not_be_read_replaces_nothing(path):
    path.write_text("mine")
    with (
        pytest.raises(TownError, match="0 seats"),
        begin(path, replace(GAME.header, seats=()), overwrite=True),
    ):
        pass
    assert path.read_text() == "mine"


def test_a_file_never_outgrows_what_can_be_read(path, monkeypatch):
    monkeypatch.setattr("llm_town.record.writer.MAX_TRANSCRIPT_BYTES", len(BUT_THE_END))
    path.write_bytes(BUT_THE_END)
    with reopen(path) as writer, pytest.raises(TownError, match="reached the limit"):
        writer.write(GAME.lines[-1])
    assert path.read_bytes() == BUT_THE_END
