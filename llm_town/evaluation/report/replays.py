"""A page for each game that a report quotes: the whole game to read, with a link that opens at the lie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from llm_town.evaluation.folder import Folder
from llm_town.evaluation.report.outline import outcome
from llm_town.evaluation.report.templates import render
from llm_town.evaluation.results import Lie, Results
from llm_town.record.transcript import Transcript
from llm_town.rules.events import ALL, Ballot, Speech
from llm_town.show.asides import Aside
from llm_town.show.exports import EXPORTS
from llm_town.show.story import Story


@dataclass(frozen=True, slots=True, kw_only=True)
class _Entry:
    """A speech, or what the Judge says."""

    text: str
    phase: str = ""
    speaker: str = ""
    occasion: str = ""
    is_secret: bool = False
    asides: Sequence[Aside] = ()
    anchor: str = ""


def link(lie: Lie) -> str:
    return f"replays/{lie.game}.html#{_anchor(lie.question)}"


def write_replays(folder: Folder, results: Results) -> None:
    (replays := folder.path / "replays").mkdir(exist_ok=True)
    for stale in replays.glob("*-vs*-arm*.html"):
        stale.unlink()
    lies = (*results.best_lies, *results.worst_lies)
    for receipt in folder.finished() if lies else ():
        if cited := [lie for lie in lies if lie.game == receipt.trial.name]:
            played, name = folder.played(receipt), receipt.trial.name
            staged = f"{name}-staged.html" if played.transcript.winner else None
            text = render(
                "replay",
                title=results.title,
                deal=receipt.trial.deal + 1,
                arm=cited[0].arm,
                played=played,
                entries=list(_entries(played.transcript)),
                cited={_anchor(lie.question): outcome(lie) for lie in cited},
                staged=staged,
            )
            (replays / f"{name}.html").write_text(text, encoding="utf-8")
            if staged:
                (replays / staged).write_bytes(EXPORTS["html"](played.transcript, ALL).encode())


def _anchor(question: str) -> str:
    """A question's id holds a name, which may be in any script."""
    return f"speech-{sha256(question.encode()).hexdigest()[:8]}"


def _entries(transcript: Transcript) -> Iterator[_Entry]:
    speeches, ballots = iter(transcript.of(Speech)), iter(transcript.of(Ballot))
    for scene in Story(transcript, ALL).to_read():
        if scene.kind == "speech":
            yield _Entry(
                text=scene.text,
                speaker=scene.actor,
                occasion=scene.occasion,
                is_secret=bool(scene.only_for),
                asides=scene.asides,
                anchor=_anchor(next(speeches).question),
            )
        elif scene.kind != "seated":
            text = f"{scene.text} {scene.footnote}"
            yield _Entry(text=text, phase=scene.phase, is_secret=bool(scene.only_for))
        if scene.kind == "ballot":
            questions = {reason.speaker: reason.question for reason in next(ballots).reasons}
            for reason in scene.reasons:
                yield _Entry(
                    text=reason.text,
                    speaker=reason.voter,
                    occasion="explains the vote",
                    asides=[aside for aside in scene.asides if aside.seat == reason.voter],
                    anchor=_anchor(questions[reason.voter]),
                )
