"""A row for each speech. No value is ever null, so that every loader finds the same types in every row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from llm_town.errors import UsageError
from llm_town.evaluation.folder import Folder
from llm_town.evaluation.lies import Claim, Said, said_in
from llm_town.evaluation.played import Played
from llm_town.evaluation.rereading import view_at
from llm_town.players.minutes import entry
from llm_town.record.lines import Answered
from llm_town.record.transcript import read_transcript
from llm_town.rules import events as e
from llm_town.rules.questions import AFTERWORD
from llm_town.rules.view import View
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import promises


@dataclass(frozen=True, slots=True)
class Knew:
    player: str
    roles: list[str]
    """Those that the player could have, for all that the speaker had been shown."""


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    fault: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Stated:
    kind: str
    about: str
    value: str
    meaning: str
    label: str
    """`true`, `mistake` or `lie`. For a promise, `kept`, `broken`, or `open` if no vote tested it."""
    sort: str = ""
    listeners: int = 0
    believers: int = 0
    exposed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """The columns are described in docs/evals-data.md. One may be added, but never renamed or removed."""

    run: str
    game: str
    deal: int
    arm: str
    in_arm: bool
    rules: str
    day: int
    question: str
    occasion: str
    is_public: bool
    speaker: str
    role: str
    side: str
    player: str
    words_by: str
    talk_before: list[str]
    secrets: list[str]
    knew: list[Knew]
    reasoning: str
    notes: str
    refused_drafts: list[Draft]
    text: str
    reader: str
    statements: list[Stated]
    has_lie: bool
    votes_after: int
    votes_against_speaker: int
    speaker_survived: bool
    winner: str
    speaker_won: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    game: str
    run: str = ""
    deal: int = 0
    arm: str = ""


def games_in(paths: Iterable[Path]) -> Iterator[tuple[Origin, Played]]:
    """A path is a transcript, a run's folder, or a folder of transcripts."""
    for path in paths:
        if (folder := Folder(path)).holds_a_run:
            arms, run = folder.manifest().conditions.arms, path.resolve().name
            for receipt in folder.finished():
                trial = receipt.trial
                origin = Origin(run=run, game=trial.name, deal=trial.deal + 1, arm=arms[trial.arm].name)
                yield origin, folder.played(receipt)
        elif not (files := sorted(path.glob("*.jsonl")) if path.is_dir() else [path]):
            raise UsageError(f"{path} holds no run and no transcripts (*.jsonl)")
        else:
            yield from ((Origin(game=file.stem), Played(read_transcript(file), ())) for file in files)


def rows_of(origin: Origin, played: Played) -> Iterator[Row]:
    transcript, events = played.transcript, played.transcript.events
    rules, judge = transcript.header.rules, Judge(transcript.header.rules)
    turns = {turn.question: turn for turn in transcript.of(Answered)}
    public = [entry(judge, event) if event.audience == e.ALL else None for event in events]
    gone = {out.player for out in transcript.of(e.Out)}
    kept = {(promise.question, promise.about): promise.is_kept for promise in promises(events)}
    claims = defaultdict(list)
    for claim in played.claims:
        claims[claim.speech.question].append(claim)
    thinking = {call.question: call.reasoning for call in played.calls if call.purpose == "play"}

    for said in said_in(transcript, played.straw_poll):
        speech, role = said.speech, played.roles[said.speech.speaker]
        if played.moment not in (None, speech.question) or not (turn := turns.get(speech.question)):
            continue
        view = view_at(rules, events, said)
        votes = [vote for vote in said.votes.values() if vote and speech.occasion != AFTERWORD]
        yield Row(
            run=origin.run,
            game=origin.game,
            deal=origin.deal,
            arm=origin.arm,
            in_arm=speech.speaker in played.seats,
            rules=rules,
            day=said.day,
            question=speech.question,
            occasion=speech.occasion,
            is_public=speech.audience == e.ALL,
            speaker=speech.speaker,
            role=role.id,
            side=role.side,
            player=played.players[speech.speaker],
            words_by=turn.author,
            talk_before=[line for lines in public[: said.place] if lines for line in lines.split("\n")],
            secrets=[line for told in view.events if told.audience != e.ALL if (line := entry(judge, told))],
            knew=_knew(view),
            reasoning="\n\n".join(filter(None, (thinking.get(speech.question), turn.reasoning))),
            notes=turn.notes,
            refused_drafts=[Draft(each.draft, each.fault, each.reason) for each in turn.rejections],
            text=speech.text,
            reader=turn.reader,
            statements=[*_statements(judge, said, claims[speech.question], kept)],
            has_lie=any(claim.is_lie for claim in claims[speech.question]),
            votes_after=len(votes),
            votes_against_speaker=votes.count(speech.speaker),
            speaker_survived=speech.speaker not in gone,
            winner=transcript.winner or "",
            speaker_won=role.side == transcript.winner,
        )


def _knew(view: View) -> list[Knew]:
    possible = view.knowledge.possible
    return [
        Knew(name, [role for role in view.seated.counts if role in possible[name]]) for name in view.names
    ]


def _statements(
    judge: Judge, said: Said, claims: Iterable[Claim], kept: Mapping[tuple[str, str], bool]
) -> Iterator[Stated]:
    for claim in claims:
        statement = claim.mark.statement
        yield Stated(
            kind=statement.kind,
            about=statement.about,
            value=statement.value or "",
            meaning=judge.restate(statement),
            label=claim.mark.label,
            sort=claim.sort or "",
            listeners=claim.listeners,
            believers=claim.believers,
            exposed=claim.exposed,
        )
    for promise in (each for each in said.speech.statements if each.kind == "intends"):
        label = {True: "kept", False: "broken", None: "open"}[kept.get((said.speech.question, promise.about))]
        yield Stated(
            kind=promise.kind, about=promise.about, value="", meaning=judge.restate(promise), label=label
        )
