"""The folder of a run.

    run.json       what was run
    trials.jsonl   a receipt for each trial that ended, well or badly; a later one replaces an earlier
    games/         each trial's transcript, written as it is played
    sources/       the games that probes fork
    labels/        what other readers heard in the speeches, a folder for each

Everything else in it is a report, and can be made again from these. They are stored, so a field may be added,
with a default, but never renamed or removed. None of them holds a path, an address or a key.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Final, Literal

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from llm_town.errors import TownError, UsageError
from llm_town.evaluation.measures import Count, Kind, Metric, measures_of
from llm_town.evaluation.played import Opinion, Played
from llm_town.evaluation.tournament.pairings import Pairing
from llm_town.files import decode, read_text
from llm_town.forms import explain
from llm_town.models import Spent
from llm_town.record.disk import write_whole
from llm_town.record.transcript import Transcript, read_transcript

FORMAT: Final = 2
"""In format 1 the advisor was every seat's fallback, and some measures were counted otherwise."""
MAX_MANIFEST_BYTES: Final = 64 << 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Party:
    """An arm or a set of opponents, as it was played."""

    name: str
    model: str
    prompts: str = ""
    """The name of its pack. A bot has none, and no style."""
    prompts_hash: str = ""
    style: dict[str, Any] = field(default_factory=dict)
    cast: dict[str, "Party"] = field(default_factory=dict)
    """Who plays a side, a role or a name in its place."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Conditions:
    """All that can change a trial's outcome. Results are pooled only if these are equal."""

    version: str
    wording_hash: str
    """Of what models are told from outside their packs: the Judge's phrases, personas and the straw poll."""
    kind: Kind
    seed: int
    table: dict[str, Any]
    seats: tuple[str, ...]
    measure: str
    better: Literal["higher", "lower"]
    arms: tuple[Party, ...]
    opponents: tuple[Party, ...]
    probes: dict[str, Any] | None = None
    reader: str = ""
    """Empty where only bots speak, and in runs from before there was a choice."""
    pairings: tuple[Pairing, ...] = ()
    """A tournament's. Each has its own opponents, whom only its first entrant meets."""

    def __post_init__(self) -> None:
        entrants = {entrant for pairing in self.pairings for entrant in pairing}
        fits = len(self.pairings) == len(self.opponents) and entrants == set(range(len(self.arms)))
        if self.pairings and not fits:
            raise ValueError("the pairings are not those of the arms and opponents")
        if not (self.arms and self.opponents):
            raise ValueError("there must be arms and opponents")

    @property
    def per_game(self) -> int:
        """Trials of one arm against one set of opponents."""
        return int((self.probes or {}).get("per_game", 1))

    @property
    def noun(self) -> str:
        return "entrant" if self.pairings else "arm"

    @property
    def per_match(self) -> int:
        """The arms that meet one set of opponents."""
        return 1 if self.pairings else len(self.arms)

    def has(self, trial: "Trial") -> bool:
        return 0 <= trial.arm < len(self.arms) and 0 <= trial.opponents < len(self.opponents)


@dataclass(frozen=True, slots=True, kw_only=True)
class Manifest:
    format: int = FORMAT
    title: str
    games: int
    first_planned: int
    """The number of games before the run was lengthened, if it was."""
    smallest_difference: float | None = None
    conditions: Conditions
    warnings: tuple[str, ...] = ()
    templates: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each arm, its text of the templates in which the arms differ."""
    measures: tuple[Metric, ...] = ()
    """The user's own. Their counts are in the receipts."""

    def __post_init__(self) -> None:
        kind, primary = self.conditions.kind, self.conditions.measure
        if primary not in [measure.id for measure in (*measures_of(kind), *self.measures)]:
            raise ValueError(f"{kind} have no measure {primary!r}")

    def joined(self, other: "Manifest", where: Path) -> "Manifest":
        """The manifest of a folder that holds the trials of both. `other` may add arms and opponents."""
        ours, theirs = (_CONDITIONS.dump_python(m.conditions, mode="json") for m in (self, other))
        for key in ("arms", "opponents", *["pairings"] * bool(ours["pairings"])):
            del theirs[key][len(ours[key]) :]
        if not (ours["wording_hash"] and theirs["wording_hash"]):  # one of them has only bots
            theirs |= {key: ours[key] for key in ("wording_hash", "reader")}
        if change := next(_changes(ours, theirs), None):
            raise UsageError(
                f"{where} holds a different experiment ({change}), and results are never mixed: "
                "undo the change, or choose another folder. An upgrade of LLM Town can be such a change"
            )
        return replace(
            other,
            format=min(self.format, other.format),
            games=max(self.games, other.games),
            first_planned=min(self.first_planned, other.first_planned),
            measures=tuple({each.id: each for each in (*self.measures, *other.measures)}.values()),
        )


@dataclass(frozen=True, slots=True, order=True)
class Trial:
    """One game or one probe. Everything counts from 0."""

    deal: int
    probe: int
    opponents: int
    arm: int

    @property
    def name(self) -> str:
        return f"{self.deal + 1:05}-{self.probe + 1}-vs{self.opponents + 1}-arm{self.arm + 1}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Receipt:
    trial: Trial
    seats: tuple[str, ...] = ()
    """The arm's."""
    moment: str | None = None
    opinions: dict[str, Opinion] = field(default_factory=dict)
    spent: Spent = field(default_factory=Spent)
    failure: str | None = None
    """Why it did not finish. The next run tries it again."""
    void: bool = False
    """The source game had no moment for this probe, so there is no transcript."""
    forfeited: bool = False
    """It was stopped at the first turn that fell back, as `fallback = "void"` asks."""
    counts: dict[str, Count] = field(default_factory=dict)
    """Of the user's own measures."""

    @property
    def is_whole(self) -> bool:
        """Whether it has a transcript that can be measured."""
        return not (self.failure or self.void or self.forfeited)

    def played(self, transcript: Transcript) -> Played:
        return Played(transcript, self.seats, self.moment, self.opinions)


_CONDITIONS: Final = TypeAdapter(Conditions)
_MANIFEST: Final = TypeAdapter(Manifest)
_RECEIPT: Final = TypeAdapter(Receipt)


class Folder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._manifest = self.path / "run.json"
        self._receipts = self.path / "trials.jsonl"

    def game(self, trial: Trial) -> Path:
        return self.path / "games" / f"{trial.name}.jsonl"

    def source(self, deal: int) -> Path:
        return self.path / "sources" / f"{deal + 1:05}.jsonl"

    @property
    def holds_a_run(self) -> bool:
        return self._manifest.exists()

    def manifest(self) -> Manifest:
        if not self._manifest.is_file():
            raise UsageError(f"{self.path} is not the folder of a run: it has no run.json")
        text = read_text(self._manifest, MAX_MANIFEST_BYTES)
        try:
            if (version := json.loads(text)["format"]) > FORMAT:
                raise TownError(
                    f"{self.path} is in format {version}, and this release reads up to format {FORMAT}: "
                    "upgrade llm-town"
                )
            return _MANIFEST.validate_json(text)
        except ValidationError as error:
            raise TownError(f"{self._manifest} is damaged: {explain(error)[:200]}") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            raise TownError(f"{self._manifest} is damaged: it is no JSON object with a format") from None

    def receipts(self) -> dict[Trial, Receipt]:
        found: dict[Trial, Receipt] = {}
        if not self._receipts.exists():
            return found
        conditions = self.manifest().conditions
        with self._receipts.open("rb") as file:
            for number, line in enumerate(file, start=1):
                try:
                    receipt = _RECEIPT.validate_json(decode(line))
                except ValidationError as error:
                    # Cut off by a kill. Its trial is simply finished again, from its transcript.
                    if error.errors()[0]["type"] == "json_invalid":
                        continue
                    raise TownError(f"{self._receipts}, line {number} is damaged: {explain(error)}") from None
                if not conditions.has(receipt.trial):
                    raise TownError(f"{self._receipts}, line {number} is damaged: run.json has no such trial")
                found[receipt.trial] = receipt
        return found

    def played(self, receipt: Receipt) -> Played:
        transcript = read_transcript(path := self.game(receipt.trial))
        if transcript.cut or not (receipt.moment or receipt.forfeited or transcript.winner):
            raise TownError(f"{path} was finished, but its end is missing now")
        return receipt.played(transcript)

    def finished(self) -> list[Receipt]:
        return [receipt for _, receipt in sorted(self.receipts().items()) if receipt.is_whole]

    def file(self, receipt: Receipt) -> None:
        with self._receipts.open("a+b") as file:
            file.seek(max(0, file.tell() - 1))
            ended = file.read(1) in (b"", b"\n")
            file.write((b"" if ended else b"\n") + _RECEIPT.dump_json(receipt) + b"\n")

    def admit(self, manifest: Manifest) -> Manifest:
        """What `run.json` would hold with this run's trials here. Refuses a folder that is not theirs."""
        if self.holds_a_run:
            return self.manifest().joined(manifest, self.path)
        if self.path.is_file():
            raise UsageError(f"{self.path} is a file, and the results need a folder")
        if any(not p.name.startswith((".", "run.")) for p in self.path.glob("*")):
            raise UsageError(f"{self.path} holds other files already: choose a new or an empty folder")
        return manifest

    @contextmanager
    def open_for(self, manifest: Manifest) -> Iterator[None]:
        """Hold the folder for one writer, making it if need be."""
        self.admit(manifest)
        with self.writing():
            joined = self.admit(manifest)  # again, since another writer may have come between
            write_whole(self._manifest, _MANIFEST.dump_json(joined, indent=1) + b"\n", overwrite=True)
            (self.path / "games").mkdir(exist_ok=True)
            if manifest.conditions.probes:
                (self.path / "sources").mkdir(exist_ok=True)
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """The lock's file stays: Windows cannot remove it while it is held, and another may hold it next."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / "run.lock", timeout=0):
                yield
        except Timeout:
            raise TownError(
                f"{self.path} is being written by another llm-town. Give each shard a folder of its own"
            ) from None
        except OSError as error:
            raise TownError(f"cannot write {error.filename or self.path}: {error.strerror}") from None


def _changes(old: object, new: object, place: str = "") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), f"{place}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"the number of {place} was {len(old)} and is now {len(new)}"
        for index, pair in enumerate(zip(old, new, strict=False), start=1):
            yield from _changes(*pair, f"{place}[{index}]")
    elif old != new:
        yield f"{place} was {old!r} and is now {new!r}"
