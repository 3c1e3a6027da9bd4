"""The one telling of a game: each line that a viewer may see becomes a scene, with its words."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Final

from llm_town.record.lines import Answered, Call, Line, Narration
from llm_town.record.transcript import Transcript
from llm_town.rules import events as e
from llm_town.rules.questions import AFTERWORD, TALK, Question
from llm_town.show.asides import Asides
from llm_town.show.epilogue import FULL_OF_FALLBACKS, accounts, standings, why_it_ended
from llm_town.show.scenes import Arrow, ArrowKind, Badge, NameCard, Reason, Scene
from llm_town.show.sight import Sight
from llm_town.show.words import CREDITS, way_out
from llm_town.talk.judge import listed, title
from llm_town.talk.ledger import promises
from llm_town.talk.quoting import one_line

IN_THE_OPEN: Final = TALK - {"introduction", "whisper", AFTERWORD}
"""The questions that the whole table sees put to one player."""
_DEEDS: Final[dict[str, ArrowKind]] = {"protect": "protect", "love": "love"}


class Story:
    """One viewer's scenes. It grows a line at a time, whether from a game in progress or from a file."""

    def __init__(self, transcript: Transcript, viewer: str) -> None:
        self.sight = Sight(Transcript(transcript.header), viewer)
        self.scenes: list[Scene] = []
        self._judge = self.sight.judge
        self._asides = Asides(self.sight.roles, self._judge)
        self._moment = 0
        self._is_person = viewer in transcript.humans
        for line in transcript.lines:
            self.add(line)

    def add(self, line: Line) -> None:
        for seen in self.sight.admit(line):
            self._moment += seen.audience == e.ALL
            if isinstance(seen, Answered):
                self._asides.keep(seen)
            elif not isinstance(seen, Call):
                self.scenes.append(self._scene(seen))

    def to_read(self) -> list[Scene]:
        """For a document. Whoever sees everything has all the cards from the start, and needs no briefing."""
        skipped = ("end", "dealt", "shown") if self.sight.backstage else ("end",)
        return [scene for scene in self.scenes if scene.kind not in skipped]

    def awaited(self, questions: Sequence[Question]) -> str:
        """Who is being asked these, as far as the viewer may know."""
        phase = next((scene.kind for scene in reversed(self.scenes) if scene.phase), None)
        if phase == "night" and not self.sight.backstage:
            return "The town sleeps"
        names = dict.fromkeys(q.seat for q in questions if self.sight.backstage or q.kind in IN_THE_OPEN)
        if not names:
            is_narrating = self.sight.is_narrated and not questions
            return "The narrator is thinking" if is_narrating else "The town is making up its mind"
        who = listed(names) if len(names) <= 4 else f"{len(names)} players"
        return f"{who} {'is' if len(names) == 1 else 'are'} thinking"

    def _scene(self, line: e.Event | Narration) -> Scene:  # noqa: C901 (one case for each kind of line)
        sight, judge, backstage = self.sight, self._judge, self.sight.backstage
        text = one_line(line.text if isinstance(line, e.Speech | Narration) else judge.announce(line) or "")
        scene = partial(
            Scene,
            number=len(self.scenes) + 1,
            kind=line.type,
            moment=self._moment,
            text=text,
            only_for=() if line.audience == e.ALL else line.audience,
            asides=tuple(self._asides.behind(line)) if backstage else (),
        )
        match line:
            case e.Seated():
                players = backstage.players if backstage else {}
                seats = (
                    NameCard(name, one_line(trade), one_line(players.get(name, "")))
                    for name, trade in sight.trades.items()
                )
                cards = tuple(self._badge(name, role) for name, role in sight.roles.items())
                aloud = one_line(judge.say("events", "among_you", roles=judge.line_up(line.counts)))
                return scene(title=one_line(sight.title), seats=tuple(seats), badges=cards, aloud=aloud)
            case e.Dealt():
                return scene(actor=line.player, badges=(self._badge(line.player, line.role),))
            case e.Shown():
                return scene(badges=tuple(self._badge(name, *line.roles) for name in line.players))
            case e.Night():
                calls = judge.say("events", "calls", roles=listed(map(title, line.calls)))
                return scene(phase=f"Night {line.number}", aloud=one_line(f"{text} {calls}"))
            case e.Pointed():
                arrow = Arrow(_DEEDS.get(line.deed, "kill"), line.actor, line.target)
                return scene(actor=line.actor, arrows=(arrow,))
            case e.Checked():
                arrow = Arrow("check", line.actor, line.target)
                return scene(actor=line.actor, arrows=(arrow,), badges=self._finding(line.target, line.mafia))
            case e.Seance():
                return scene(actor=line.actor, arrows=(Arrow("ghost", line.ghost, line.pointed),))
            case e.Tested():
                return scene(actor=line.player)
            case e.Dawn():
                return scene(phase=f"Day {line.day}")
            case e.Out(player=name, role=role):
                told = self._finding(name, line.mafia) if role is None else (self._badge(name, role),)
                return scene(actor=name, occasion=one_line(way_out(line.cause)), badges=told)
            case e.Speech():
                occasion, is_fallback = one_line(judge.occasion(line)), line.by == "fallback"
                is_own = self._is_person and line.speaker == sight.viewer and line.occasion != AFTERWORD
                return scene(
                    actor=line.speaker,
                    occasion=occasion,
                    arrows=_arrows(line),
                    is_fallback=is_fallback,
                    footnote=one_line(judge.understood(line)) if is_own else "",
                )
            case e.Passed():
                return scene(actor=line.speaker)
            case e.Whispered():
                return scene(actor=line.speaker, arrows=(Arrow("whisper", line.speaker, line.to),))
            case e.Ballot(votes=votes):
                arrows = tuple(Arrow("vote", voter, vote) for voter, vote in votes.items() if vote)
                abstained = tuple(voter for voter in votes if not votes[voter])
                broken = (
                    promise
                    for promise in promises(sight.lines)
                    if promise.ballot is line and not promise.is_kept
                )
                notes = (
                    judge.say("events", "broke", speaker=each.speaker, about=each.about) for each in broken
                )
                footnote = one_line(" ".join(notes))
                return scene(arrows=arrows, abstained=abstained, reasons=_reasons(line), footnote=footnote)
            case Narration() if backstage:
                return scene(occasion=CREDITS[line.by].words)
            case e.Reveal():
                cards = tuple(self._badge(fate.name, fate.role) for fate in line.fates)
                return scene(
                    phase="The reveal",
                    footnote=why_it_ended(sight, line),
                    badges=cards,
                    winner=line.winner,
                    standings=(*standings(sight, line),),
                )
            case e.End() if backstage:
                warning = FULL_OF_FALLBACKS if sight.tally.full_of_fallbacks else ""
                return scene(text=warning, accounts=tuple(accounts(sight.tally, backstage.seed).items()))
        return scene()

    def _badge(self, name: str, *roles: str) -> Badge:
        sides = {role.side if (role := self.sight.role(id)) else "" for id in roles}
        label = one_line(listed(map(title, roles), "or"))
        return Badge(name, label, sides.pop() if len(sides) == 1 else "", exact=len(roles) == 1)

    def _finding(self, name: str, mafia: bool | None) -> tuple[Badge, ...]:
        """To be "not Mafia" leaves the side open, since it is true of a Porky."""
        killers = one_line(self.sight.title)
        badge = Badge(name, killers if mafia else f"not {killers}", "mafia" if mafia else "", exact=False)
        return () if mafia is None else (badge,)


def _reasons(ballot: e.Ballot) -> tuple[Reason, ...]:
    piles = [vote for vote, _ in Counter(ballot.votes.values()).most_common()]
    given = (said for pile in piles for said in ballot.reasons if ballot.votes.get(said.speaker) == pile)
    return tuple(Reason(said.speaker, one_line(said.text)) for said in given)


def _arrows(speech: e.Speech) -> tuple[Arrow, ...]:
    if speech.occasion in ("whisper", "note") and speech.to:
        return (Arrow("whisper", speech.speaker, speech.to),)
    asked = speech.asks.to if speech.asks and speech.asks.to != speech.accused else None
    aims: dict[ArrowKind, str | None] = {"accuse": speech.accused, "ask": asked}
    return tuple(Arrow(kind, speech.speaker, target) for kind, target in aims.items() if target)
