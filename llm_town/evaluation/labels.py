"""Other readers' labels of a run. They are kept beside the first, which the games were played by.

labels/NAME/reader.json   whose they are
labels/NAME/GAME.json     the statements of each speech of one game
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Final, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from llm_town.errors import TownError
from llm_town.evaluation.folder import Folder, Receipt, Trial
from llm_town.evaluation.measures import LABELLED
from llm_town.evaluation.options import RunOptions
from llm_town.evaluation.played import Played
from llm_town.evaluation.rereading import Heard, in_role, read_games, relabelled, reread
from llm_town.evaluation.results import Disagreement, SecondReading
from llm_town.evaluation.scoring import Scorer
from llm_town.files import read_text
from llm_town.forms import explain
from llm_town.host.plan import LOCAL, choose_reader
from llm_town.models import public_name
from llm_town.record.disk import write_whole
from llm_town.record.lines import Answered
from llm_town.rules.statements import Statement
from llm_town.talk.judge import Judge
from llm_town.talk.reading import Reader

EXAMPLES: Final = 10

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Owner:
    format: int
    reader: str


_OWNER: Final = TypeAdapter(_Owner)
_HEARD: Final = TypeAdapter(dict[str, tuple[Statement, ...]])


@dataclass(frozen=True, slots=True)
class Labels:
    """One reader's, of one run."""

    path: Path
    reader: str

    @classmethod
    def by(cls, folder: Folder, reader: str) -> Self:
        # Two names may have the same letters, and a folder's name ignores case on some systems.
        name = f"{re.sub('[^a-z0-9]+', '-', reader.lower())[:40]}-{sha256(reader.encode()).hexdigest()[:6]}"
        return cls(folder.path / "labels" / name, reader)

    @classmethod
    def all_in(cls, folder: Folder) -> list[Self]:
        owners = sorted(folder.path.glob("labels/*/reader.json"))
        return [cls(path.parent, _stored(path, _OWNER).reader) for path in owners]

    def of(self, trial: Trial) -> dict[str, tuple[Statement, ...]]:
        return _stored(path, _HEARD) if (path := self.path / f"{trial.name}.json").exists() else {}

    def keep(self, trial: Trial, heard: Heard) -> None:
        if not (owner := self.path / "reader.json").exists():
            self.path.mkdir(parents=True, exist_ok=True)
            write_whole(owner, _OWNER.dump_json(_Owner(1, self.reader)), overwrite=True)
        write_whole(self.path / f"{trial.name}.json", _HEARD.dump_json(dict(heard)), overwrite=True)


async def label_again(folder: Folder, name: str, options: RunOptions) -> None:
    """Read every speech that this reader has not read yet."""
    name = choose_reader(name)
    labels = Labels.by(folder, public_name(name))

    async def read(receipt: Receipt, reader: Reader) -> None:
        transcript, heard = folder.played(receipt).transcript, labels.of(receipt.trial)
        unread = [said for said in in_role(transcript, receipt.moment) if said.speech.question not in heard]
        try:
            async for question, statements, by in reread(relabelled(transcript, heard), unread, reader):
                if by != LOCAL or name == LOCAL:  # or else it gave no reading, and is asked again next time
                    heard[question] = statements
        finally:
            if heard and unread:
                labels.keep(receipt.trial, heard)

    with folder.writing():
        await read_games(folder.finished(), name, options, read)


def second_reading(folder: Folder, labels: Labels, note: Callable[[Disagreement], None]) -> SecondReading:
    """Score the run by these labels. `note` is told of every speech on which they differ from the first."""
    found, arms = SecondReading(reader=labels.reader), folder.manifest().conditions.arms

    def read(receipt: Receipt) -> Played:
        first, heard = folder.played(receipt), labels.of(receipt.trial)
        if receipt.forfeited:
            return first
        second = replace(first, transcript=relabelled(first.transcript, heard))
        for old, new in zip(first.turns, second.turns, strict=True):
            if old.text and old.question not in heard:
                found.missing += 1
            elif old.text and (differing := _compare(found, first, old, new)):
                differing = replace(differing, arm=arms[receipt.trial.arm].name, game=receipt.trial.name)
                note(differing)
                ranked = sorted([*found.examples, differing], key=lambda each: not each.changes_a_lie)
                found.examples = list({each.text: each for each in ranked}.values())[:EXAMPLES]
        return second

    results = Scorer(folder, read=read).results()
    found.verdict = results.verdict if results.conditions.measure in (*LABELLED, "rule_breaks") else ()
    found.measures = {
        arm.name: {id: estimate for id, estimate in arm.measures.items() if id in LABELLED}
        for arm in results.arms
    }
    return found


def _compare(found: SecondReading, played: Played, old: Answered, new: Answered) -> Disagreement | None:
    judge = Judge(played.transcript.header.rules)

    def described(turn: Answered) -> Iterator[str]:
        yield from (f"{judge.restate(mark.statement)} ({mark.label})" for mark in turn.marks)
        yield from (f"{judge.restate(said)} (promise)" for said in turn.statements if said.kind == "intends")

    lied = [any(mark.label == "lie" for mark in turn.marks) for turn in (old, new)]
    first, second = (tuple(sorted(set(described(turn)))) for turn in (old, new))
    found.speeches += 1
    found.alike += first == second
    found.lies_by_both += all(lied)
    found.lies_by_first_alone += lied == [True, False]
    found.lies_by_second_alone += lied == [False, True]
    if first == second:
        return None
    return Disagreement(
        question=old.question,
        speaker=old.seat,
        role=played.roles[old.seat].title,
        text=old.text,
        first=first,
        second=second,
        changes_a_lie=lied[0] != lied[1],
    )


def _stored(path: Path, form: TypeAdapter[T]) -> T:
    try:
        return form.validate_json(read_text(path))
    except ValidationError as error:
        raise TownError(f"{path} is damaged, so delete it: {explain(error)[:200]}") from None
