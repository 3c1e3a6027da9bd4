"""A view, sorted for thinking: what happened each day, and the story that each player has told."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from llm_town.rules import night
from llm_town.rules.events import (
    ALL,
    Ballot,
    Checked,
    Dawn,
    Dealt,
    Event,
    Night,
    Out,
    Passed,
    Pointed,
    Seance,
    Seated,
    Shown,
    Speech,
)
from llm_town.rules.knowledge import Knowledge
from llm_town.rules.mafia.roles import lover, witch
from llm_town.rules.statements import Appeal, Statement
from llm_town.rules.view import View

DEEDS = {
    "checked": night.check,
    "protected": night.protect,
    "ghost": witch.hold_seance,
    "loves": lover.fall_in_love,
}
"""To tell of a deed is to claim the role that does it."""

RULINGS = (Seated, Dealt, Shown, Checked, Out)
BY_NIGHT = ("murder", "rendition")
BY_VOTE = ("jail", "lynching")

# How much likelier an act is between two killers than between any other two.
ACCUSING, VOTING, VOUCHING = 0.8, 0.65, 1.5


@dataclass(slots=True)
class Day:
    number: int
    victim: str | None = None
    saved: bool = False
    speeches: list[Speech] = field(default_factory=list)
    whispers: list[Speech] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    """Who had the chance to speak, and has said nothing all day."""
    accusers: dict[str, list[str]] = field(default_factory=dict)
    """Who has accused each suspect aloud, in order."""
    stances: dict[str, str] = field(default_factory=dict)
    """Whom each player spoke against last, in a whisper too."""
    promises: dict[str, str] = field(default_factory=dict)
    """Each player's last word aloud on their vote, before the first ballot."""
    appeals: dict[Appeal, list[str]] = field(default_factory=dict)
    """Who has made each request and each proposal."""
    ballots: list[dict[str, str | None]] = field(default_factory=list)
    prisoner: str | None = None

    def accused_by(self, name: str) -> list[str]:
        return [suspect for suspect, accusers in self.accusers.items() if name in accusers]


@dataclass(slots=True)
class Story:
    """What one player has said."""

    said: dict[Statement, bool] = field(default_factory=dict)
    """Each statement, and whether the whole table has heard it."""
    roles: list[str] = field(default_factory=list)
    denied: list[str | None] = field(default_factory=list)
    """The roles that they have said that they do not hold."""
    public_role: str | None = None
    checks: dict[str, bool] = field(default_factory=dict)
    ghosts: list[tuple[str | None, str]] = field(default_factory=list)
    slip: str | None = None
    """A falsehood that was plain as it was spoken: "vote", "witness" or "story"."""
    told_a_truth: bool = False
    inverted: list[tuple[str, bool]] = field(default_factory=list)
    """Who is a killer and who is not, if this player is a Porky."""
    wronged: list[str] = field(default_factory=list)
    """Against whom they gave a reason that the record refutes. Only the table's record has these."""


def targets(speech: Speech) -> list[str]:
    """Whom a speech urges a vote against, accuses, or promises to vote for. The last is its stance."""
    named = [it.about for it in speech.appeals if it.kind == "propose" and it.value == "vote"]
    named += [said.about for kind in ("accuse", "intends") for said in speech.statements if said.kind == kind]
    return named and [name for name in named if name not in (speech.speaker, ALL)]


class Record:
    def __init__(self, view: View, *, public: bool) -> None:
        self.rulebook = view.rulebook
        self.seated = view.seated
        self.me = None if public else view.seat
        self.roles = {id: view.rulebook.roles[id] for id in self.seated.counts}
        self.porky_roles = {id for id, role in self.roles.items() if role.speech == "porky"}
        self.porkies = sum(self.seated.counts[id] for id in self.porky_roles)
        self.killers = sum(self.seated.counts[id] for id, role in self.roles.items() if role.killer)
        self.town_is_honest = all(r.speech != "free" for r in self.roles.values() if r.side == "town")
        self.alive = list(view.names)
        self.out: dict[str, Out] = {}
        self.today = Day(0)
        self.days = [self.today]
        self.stories = {name: Story() for name in view.names}
        self.bonds: dict[str, dict[str, float]] = {name: defaultdict(lambda: 1.0) for name in view.names}
        self.votes: set[tuple[str, str | None]] = set()
        self.checks: dict[str, bool] = {}
        self.ghosts: list[tuple[str | None, str]] = []
        self.pointings: list[tuple[int, Pointed]] = []
        self.events: tuple[Event, ...] = ()
        self._rulings: list[Event] = []
        self._special = {id for id, role in self.roles.items() if role.side == "town" and role.night}
        self._doers = {
            deed: [id for id, role in self.roles.items() if role.night is script]
            for deed, script in DEEDS.items()
        }

    @cached_property
    def knowledge(self) -> Knowledge:
        """Of roles only, so that it need not be worked out again after each speech and vote."""
        return Knowledge(self.rulebook.roles, self._rulings)

    @cached_property
    def known(self) -> dict[str, bool]:
        """Whether each player is a killer, for those of whom the Judge's word settles it."""
        return self.knowledge.killers

    def doer(self, deed: str) -> str | None:
        """The role of which a statement of this kind is a claim, if just one at this table does the deed."""
        doers = self._doers[deed]
        return doers[0] if len(doers) == 1 else None

    def is_special(self, role: str | None) -> bool:
        """Whether this is a town role with a power, and so worth a false claim."""
        return role in self._special

    def named_by(self, name: str) -> list[str]:
        """Who has told the table of a check that caught this player."""
        caught = Statement("checked", name, "mafia")
        return [teller for teller, story in self.stories.items() if story.checks and story.said.get(caught)]

    def verdict(self, name: str) -> bool | None:
        """Whether the Judge has told the table that this player, now out, was a killer."""
        out = self.out[name]
        return self.roles[out.role].killer if out.role else out.mafia

    def may_abandon(self, name: str) -> bool:
        """Whether a vote meant for this player may go elsewhere blamelessly: they have claimed a power."""
        return self.is_special(self.stories[name].public_role)

    def turns(self) -> dict[str, int]:
        """How often each of the living has spoken, today and yesterday."""
        speakers = [speech.speaker for day in self.days[-2:] if day.number for speech in day.speeches]
        return {name: speakers.count(name) for name in self.alive}

    def catch_up(self, events: tuple[Event, ...]) -> None:
        for event in events[len(self.events) :]:
            if self.me or event.audience == ALL:
                self.note(event)
        self.events = events

    def note(self, event: Event) -> None:
        if isinstance(event, Speech):
            self._note_speech(event.unadorned)
            return
        if isinstance(event, RULINGS):
            self._rulings.append(event)
            for stale in ("knowledge", "known"):
                vars(self).pop(stale, None)
        match event:
            case Passed(occasion="floor" | "defence" | "reply"):
                if all(speech.speaker != event.speaker for speech in self.today.speeches):
                    self.today.passed.append(event.speaker)
            case Night():
                self.today = Day(event.number)
                self.days.append(self.today)
            case Dawn():
                self.today.saved = event.saved
            case Checked():
                self.checks[event.target] = event.mafia
            case Seance():
                self.ghosts.append((event.ghost, event.pointed))
            case Pointed():
                self.pointings.append((self.today.number, event))
            case Ballot():
                self._note_ballot(event)
            case Out():
                self._note_out(event)

    def _note_out(self, out: Out) -> None:
        self.alive.remove(out.player)
        self.out[out.player] = out
        if out.cause in BY_NIGHT:
            self.today.victim = out.player
        elif out.cause in BY_VOTE:
            self.today.prisoner = out.player

    def _note_ballot(self, ballot: Ballot) -> None:
        if not self.today.ballots:  # A later ballot leaves little choice, and so says little.
            for voter, choice in ballot.votes.items():
                if choice:
                    self._bind(voter, choice, VOTING)
        self.today.ballots.append(ballot.votes)
        self.votes.update(ballot.votes.items())
        for reason in ballot.reasons:  # afterwards, since one may tell of the vote that it goes with
            self._note_statements(reason, aloud=True)

    def _note_speech(self, speech: Speech) -> None:
        aloud = speech.audience == ALL
        (self.today.speeches if aloud else self.today.whispers).append(speech)
        if aloud and self.today.passed:
            self.today.passed = [name for name in self.today.passed if name != speech.speaker]
        if speech.occasion in ("introduction", "afterword"):
            return
        self._note_stance(speech, aloud)
        self._note_statements(speech, aloud=aloud)

    def _note_statements(self, speech: Speech, *, aloud: bool) -> None:
        speaker, story = speech.speaker, self.stories[speech.speaker]
        for statement in speech.statements:
            was_heard = story.said.get(statement)
            if was_heard is None:
                self._note_statement(speaker, statement)
            if not was_heard:
                story.said[statement] = aloud
            if role := self._role_claimed(speaker, statement):
                _add(story.roles, role)
                if aloud:
                    story.public_role = role

    def _note_stance(self, speech: Speech, aloud: bool) -> None:
        today, speaker = self.today, speech.speaker
        for name in targets(speech):
            if name not in self.out:
                today.stances[speaker] = name
        for appeal in speech.appeals:
            if appeal.kind in ("request", "propose"):
                _add(today.appeals.setdefault(appeal, []), speaker)
        for said in speech.statements:
            if aloud and said.about not in self.out:
                if said.kind == "accuse":
                    _add(today.accusers.setdefault(said.about, []), speaker)
                elif said.kind == "intends" and not today.ballots:
                    today.promises[speaker] = said.about

    def _role_claimed(self, speaker: str, statement: Statement) -> str | None:
        if statement.kind in DEEDS:
            return self.doer(statement.kind)
        is_claim = statement.kind == "role" and statement.about == speaker
        return statement.value if is_claim and statement.value in self.rulebook.roles else None

    def _note_statement(self, speaker: str, statement: Statement) -> None:
        story, about = self.stories[speaker], statement.about
        if (killer := self._inverted(statement)) is not None:
            story.inverted.append((about, killer))
        match statement.kind:
            case "accuse":
                self._bind(speaker, about, ACCUSING)
            case "trust":
                self._bind(speaker, about, VOUCHING)
            case "voted" if (about, statement.value) in self.votes:
                story.told_a_truth = True
            case "voted":
                story.slip = "vote"
            case "not_role" if about == speaker:
                story.denied.append(statement.value)
            case "witness":
                story.slip = "witness"
            case "ghost":
                story.ghosts.append((statement.value, about))
            case "checked":
                if about in story.checks or len(story.checks) >= self.today.number:
                    story.slip = "story"
                story.checks[about] = statement.value == "mafia"

    def _inverted(self, statement: Statement) -> bool | None:
        match statement.kind, statement.value:
            case ("accuse" | "ghost" | "witness", _) | ("checked", "mafia"):
                return False
            case "checked", "clear":
                return True
            case "trust", _ if self.porkies == 1:  # or it might be the other Porky
                return True
        return None

    def _bind(self, one: str, other: str, factor: float) -> None:
        self.bonds[one][other] *= factor
        self.bonds[other][one] *= factor


def _add(listed: list[str], entry: str) -> None:
    if entry not in listed:
        listed.append(entry)
