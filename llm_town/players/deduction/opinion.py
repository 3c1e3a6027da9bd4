"""What the table as a whole makes of the game: the cases that it has heard, and each player's standing.

It rests on public events alone, so it is the same for every seat.
"""

from functools import cached_property

from llm_town.players.deduction.belief import Belief
from llm_town.players.deduction.cases import Case, check, reasons_in
from llm_town.players.deduction.findings import Finding, findings
from llm_town.players.deduction.proof import Proof
from llm_town.players.deduction.record import Record
from llm_town.rules.events import Ballot, Event, Night, Out, Speech
from llm_town.rules.statements import Appeal, Reason, Statement
from llm_town.rules.view import View

# What each of these does to a player's standing, which starts at 1.
PROVED_RIGHT = 1.25
PROVED_WRONG = 0.85
STAKED = 2
"""A firm accusation, or a check, counts this many times over."""
BROKE_A_PROMISE = 0.8
GAVE_A_FALSE_REASON = 0.5
LOWEST, HIGHEST = 0.2, 1.6

# What a case does to the odds that a player is a killer.
SOUND = 0.5
"""The suspect's grow by this share of its weight."""
FALSE = 2.0
"""The speaker's."""
WEIGHED_ALREADY = ("claim", "evidence")
"""`Belief` has theories for these, and must not count them twice."""


class Opinion:
    def __init__(self, view: View) -> None:
        self.record = Record(view, public=True)
        self.cases: list[Case] = []
        """Today's."""
        self.cited: set[Finding] = set()
        self.standing = dict.fromkeys(view.names, 1.0)
        """How a player's word has turned out so far."""
        self.argued: dict[str, float] = {}
        self.events: tuple[Event, ...] = ()
        self._firm: set[tuple[str, str]] = set()
        self._findings: dict[str, list[Finding]] = {}

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.proof, self.argued)

    @cached_property
    def proof(self) -> Proof:
        return Proof(self.record)

    def findings(self, name: str) -> list[Finding]:
        if name not in self._findings:
            self._findings[name] = findings(self.proof, name)
        return self._findings[name]

    def cases_in(self, speech: Speech) -> list[Case]:
        return [case for case in self.cases if case.speech == speech]

    def catch_up(self, events: tuple[Event, ...]) -> None:
        for event in events[len(self.events) :]:
            if isinstance(event, Speech):
                self._hear(event.unadorned)
            self.record.note(event)
            match event:
                case Night():
                    self.cases, self.cited = [], set()
                case Ballot() if len(self.record.today.ballots) == 1:
                    self._hold_to_promises(event)
                case Out():
                    self._hold_to_verdict(event.player)
            self._findings.clear()
            for stale in ("belief", "proof"):
                vars(self).pop(stale, None)
        self.events = events

    def _hear(self, speech: Speech) -> None:
        for suspect, reason in reasons_in(speech):
            if suspect in self.record.alive and suspect != speech.speaker:
                self.cases.append(self._weigh(speech, suspect, reason))
        for said in speech.statements:
            if said.kind == "accuse" and Appeal("force", said.about, "firm") in speech.appeals:
                self._firm.add((speech.speaker, said.about))

    def _weigh(self, speech: Speech, suspect: str, reason: Reason) -> Case:
        speaker, weight = speech.speaker, 0.0
        merit, finding = check(self.record, speech, suspect, reason, self.findings(suspect), self.cited)
        if finding and finding not in self.cited:
            self.cited.add(finding)
            weight = finding.weight(self.record.today.number) * self.standing[speaker]
            if finding.reasons[0] not in WEIGHED_ALREADY:
                self._tilt(suspect, 1 + SOUND * weight)
        elif merit == "false":
            self.record.stories[speaker].wronged.append(suspect)
            self._tilt(speaker, FALSE)
            self._rate(speaker, GAVE_A_FALSE_REASON)
        return Case(speech, suspect, reason, merit, finding, weight)

    def _hold_to_promises(self, ballot: Ballot) -> None:
        for name, promised in self.record.today.promises.items():
            if ballot.votes.get(name) != promised and not self.record.may_abandon(promised):
                self._rate(name, BROKE_A_PROMISE)

    def _hold_to_verdict(self, gone: str) -> None:
        if (guilty := self.record.verdict(gone)) is None:
            return
        for name, story in self.record.stories.items():
            is_staked = gone in story.checks or (name, gone) in self._firm
            against = story.checks.get(gone, Statement("accuse", gone) in story.said)
            if against or gone in story.checks or Statement("trust", gone) in story.said:
                outcome = PROVED_RIGHT if against == guilty else PROVED_WRONG
                self._rate(name, outcome ** (STAKED if is_staked else 1))

    def _tilt(self, name: str, factor: float) -> None:
        self.argued[name] = self.argued.get(name, 1) * factor

    def _rate(self, name: str, factor: float) -> None:
        self.standing[name] = min(HIGHEST, max(LOWEST, self.standing[name] * factor))
