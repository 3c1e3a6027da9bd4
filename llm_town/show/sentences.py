"""What people said in a game, for a teacher to go through with them afterwards."""

import csv
import io
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass, fields

from llm_town.record.lines import Answered
from llm_town.record.transcript import Transcript
from llm_town.talk.quoting import in_a_cell, one_line


@dataclass(frozen=True, slots=True)
class Sentence:
    name: str
    day: int
    """0 is before the first night."""
    occasion: str
    words: str
    source: str
    """`typed`, or `suggested` for a line that was picked or put together from taps."""


def sentences(transcript: Transcript, seats: Collection[str]) -> list[Sentence]:
    """By name, and then in the order spoken. What a townsperson said in somebody's seat is left out."""
    said = (
        Sentence(
            line.seat,
            int(line.question.partition("/")[0]),
            line.kind.replace("_", " "),
            one_line(line.text),
            "suggested" if line.words_by else "typed",
        )
        for line in transcript.of(Answered)
        if line.by == "human" and line.text and line.seat in seats
    )
    return sorted(said, key=lambda sentence: sentence.name.casefold())


def as_csv(said: Iterable[Sentence]) -> bytes:
    """With a byte order mark, or Excel would misread every accent."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(field.name for field in fields(Sentence))
    sheet.writerows([in_a_cell(str(value)) for value in astuple(sentence)] for sentence in said)
    return text.getvalue().encode("utf-8-sig")
