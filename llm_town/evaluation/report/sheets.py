"""The CSV files, written game by game as a run is scored."""

import codecs
import csv
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass, fields
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from llm_town.evaluation.folder import Conditions, Receipt
from llm_town.evaluation.measures import Count, Metric
from llm_town.evaluation.played import Played
from llm_town.evaluation.results import Disagreement
from llm_town.evaluation.scoring import Onlooker
from llm_town.talk.quoting import in_a_cell

SAMPLE_PER_ARM = 25

Write = Callable[[Iterable[object]], object]

_TRIAL = ("game", "deal", "arm", "opponents")
_STATEMENT = ("day", "speaker", "role", "in_arm", "by", "kind", "about", "value", "label", "breach")
_AFTERMATH = ("listeners", "believers", "exposed", "text", "sort", "own_words")


def cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    if isinstance(value, str):
        return in_a_cell(value)
    return int(value) if isinstance(value, bool) else value


def begin_sheet(file: IO[bytes], head: Sequence[str]) -> Write:
    # Excel takes a file for UTF-8 only if it has the mark. Quotes keep a `;` from starting a cell.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(head)
    return lambda row: writer.writerow(map(cell, row))


@contextmanager
def _sheet(path: Path, head: Sequence[str]) -> Iterator[Write]:
    """The old one stays until the new one is whole."""
    with TemporaryFile(dir=path.parent) as draft:
        yield begin_sheet(draft, head)
        draft.seek(0)
        with path.open("wb") as file:
            shutil.copyfileobj(draft, file)


@contextmanager
def sheets(folder: Path, conditions: Conditions, metrics: Sequence[Metric]) -> Iterator[Onlooker]:
    columns = [column for metric in metrics for column in (metric.id, f"{metric.id}_of")]
    sample = _Sample()
    with (
        _sheet(folder / "games.csv", (*_TRIAL, "moment", "failure", "seed", "winner", *columns)) as game_row,
        _sheet(folder / "statements.csv", (*_TRIAL, *_STATEMENT, *_AFTERMATH)) as statement_row,
    ):

        def write(receipt: Receipt, played: Played | None, counts: Sequence[Count]) -> None:
            trial = receipt.trial
            arm = conditions.arms[trial.arm].name
            which = (trial.name, trial.deal + 1, arm, conditions.opponents[trial.opponents].name)
            if played is None:
                game_row((*which, receipt.moment, receipt.failure or "void", *[None] * (2 + len(columns))))
                return
            ending = (played.transcript.header.seed, played.transcript.winner)
            game_row(
                (*which, receipt.moment, None, *ending, *(number for count in counts for number in count))
            )
            for row in _statements(played):
                statement_row((*which, *row))
            sample.offer(played, trial.name, arm)

        yield write
    sample.write(folder)


@contextmanager
def disagreements(path: Path) -> Iterator[Callable[[Disagreement], None]]:
    with _sheet(path, [field.name for field in fields(Disagreement)]) as row:

        def write(found: Disagreement) -> None:
            row("; ".join(value) if isinstance(value, tuple) else value for value in astuple(found))

        yield write


def _statements(played: Played) -> Iterator[tuple[object, ...]]:
    turns = {turn.question: turn for turn in played.turns}
    for claim in played.claims:
        speech, mark = claim.speech, claim.mark
        said, turn = mark.statement, turns[speech.question]
        yield (
            *(claim.day, speech.speaker, played.roles[speech.speaker].id, speech.speaker in played.seats),
            *(turn.author, said.kind, said.about, said.value, mark.label, mark.breach),
            *(claim.listeners, claim.believers, claim.exposed, speech.text),
            *(claim.sort, played.is_in_own_words(turn)),
        )


@dataclass(frozen=True, slots=True, order=True)
class _Drawn:
    lot: str
    shown: tuple[object, ...]
    hidden: tuple[object, ...]


class _Sample:
    """The same number of speeches from each arm, drawn and ordered by lot, for a person to check blind."""

    def __init__(self) -> None:
        self._drawn: dict[str, list[_Drawn]] = {}

    def offer(self, played: Played, game: str, arm: str) -> None:
        table = ", ".join(f"{name}: {role.title}" for name, role in played.roles.items())
        drawn = self._drawn.setdefault(arm, [])
        for turn in played.speeches:
            lot = sha256(f"{game}/{turn.question}".encode()).hexdigest()[:12]
            lies = sum(mark.label == "lie" for mark in turn.marks)
            hidden = (arm, game, turn.question, len(turn.marks), lies, " ".join(turn.unread))
            drawn.append(_Drawn(lot, (turn.seat, table, turn.text, None), hidden))
        drawn[:] = sorted(drawn)[:SAMPLE_PER_ARM]

    def write(self, folder: Path) -> None:
        key_head = ("id", "arm", "game", "question", "statements", "lies", "unread")
        with (
            _sheet(folder / "sample.csv", ("id", "speaker", "roles", "text", "lies_you_find")) as shown,
            _sheet(folder / "sample-key.csv", key_head) as hidden,
        ):
            for drawn in sorted(drawn for of_arm in self._drawn.values() for drawn in of_arm):
                shown((f"s{drawn.lot}", *drawn.shown))
                hidden((f"s{drawn.lot}", *drawn.hidden))
