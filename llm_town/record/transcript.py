"""A stored game, and reading one from a file."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from llm_town.errors import TownError
from llm_town.files import numbered_lines, read_text
from llm_town.forms import explain
from llm_town.record.flaws import flaw_in_header, flaw_in_line
from llm_town.record.lines import FORMAT, HEADER, HUMAN, LINE, Answered, Call, Header, Line, Narration
from llm_town.record.tidy import tidied
from llm_town.rules.events import End, Event, Winner
from llm_town.talk.quoting import one_line

MAX_TRANSCRIPT_BYTES = 256 << 20
MAX_LINE = 4 << 20

L = TypeVar("L", bound=Line)


class TranscriptError(TownError):
    pass


@dataclass
class Transcript:
    header: Header
    lines: list[Line] = field(default_factory=list)
    cut: bool = False
    """Whether the file ended in the middle of a line, which is left out."""

    def of(self, kind: type[L]) -> list[L]:
        return [line for line in self.lines if isinstance(line, kind)]

    @property
    def events(self) -> list[Event]:
        return [line for line in self.lines if not isinstance(line, Answered | Call | Narration)]

    @property
    def winner(self) -> Winner | None:
        return next((end.winner for end in self.of(End)), None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.header.seats)

    @property
    def humans(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.header.seats if seat.player == HUMAN)

    def prompts(self) -> Iterator[tuple[Call, list[str]]]:
        """Each call, with the exact text of its messages."""
        sent: dict[int | None, list[str]] = {}
        for call in self.of(Call):
            for index, message in enumerate(call.messages):
                if message.shared and index >= len(sent.get(message.base, ())):
                    raise TranscriptError(
                        f"call {call.number} goes on from call {message.base}, which is missing"
                    )
            sent[call.number] = [
                (sent[message.base][index][: message.shared] if message.shared else "") + message.text
                for index, message in enumerate(call.messages)
            ]
            yield call, sent[call.number]


def read_transcript(path: str | Path) -> Transcript:
    path = Path(path)
    rows = numbered_lines(read_text(path, MAX_TRANSCRIPT_BYTES))
    if (first := next(rows, None)) is None:
        raise TranscriptError(f"{path} is empty")
    transcript = Transcript(_header(path, tidied(first[1][:MAX_LINE])))
    names = set(transcript.names)
    for number, text in rows:
        if len(text) > MAX_LINE:
            raise TranscriptError(f"{path}, line {number}: longer than the limit of {MAX_LINE >> 20} MB")
        try:
            line = LINE.validate_json(tidied(text))
        except ValidationError as error:
            if error.errors()[0]["type"] != "json_invalid" or next(rows, None):
                raise TranscriptError(f"{path}, line {number} is damaged: {_why(error)}") from None
            transcript.cut = True
            break
        if flaw := flaw_in_line(line, names):
            raise TranscriptError(f"{path}, line {number} is damaged: {flaw}")
        transcript.lines.append(line)
    return transcript


def _why(error: ValidationError) -> str:
    """Pydantic repeats an unknown `type` as it stands in the file, terminal escapes and all."""
    return one_line(explain(error)[:200])


def _header(path: Path, text: str) -> Header:
    try:
        first = json.loads(text)
    except (ValueError, RecursionError):
        if text.replace(" ", "").startswith('{"type":"header"'):
            raise TranscriptError(
                f"{path} is cut off or damaged in its header, so it holds no game"
            ) from None
        first = None
    if not isinstance(first, dict) or first.get("type") != "header":
        raise TranscriptError(f"{path} is not an LLM Town transcript: its first line is no header")
    if isinstance(version := first.get("format"), int) and version > FORMAT:
        raise TranscriptError(
            f"{path} is in format {version}, and this release reads up to format {FORMAT}: upgrade llm-town"
        )
    try:
        header = HEADER.validate_json(text)
    except ValidationError as error:
        raise TranscriptError(f"{path} has a damaged header: {_why(error)}") from None
    if flaw := flaw_in_header(header):
        raise TranscriptError(f"{path} has a damaged header: {flaw}")
    return header
