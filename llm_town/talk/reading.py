"""What it is to understand a speech, whoever does it.

A reader is told only what the whole table knows. It gives the points that a speech makes, each with its
words and with how sure the reader is. Doubt may cost a retry, and never a reputation: a likely statement can
send a draft back, and only a sure one is published as the speaker's.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Final, Literal, Protocol, cast, get_args

from llm_town.rules import RULEBOOKS
from llm_town.rules.events import ALL, Speech, speeches
from llm_town.rules.questions import Question
from llm_town.rules.refusals import ABOUT_ANOTHER
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Appeal, Kind, Query, Reason, Statement, Topic
from llm_town.rules.view import View

LOCAL: Final = "local"
"""The name of the embedded reader."""
MAX_TEXT: Final = 10_000
"""Characters of one speech: ten times what the game allows."""

FAINT: Final = 0.02
"""A reader leaves out what is less likely than this."""
LIKELY: Final = 0.25
SURE: Final = 0.6
CERTAIN: Final = 0.95

Act = Literal[
    "reason",  # the ground given against `about`
    "asks",
    "request",  # of a role: that it protect or check `about`, or hide
    "propose",  # to the table
    "rival",  # the speaker claims whatever role `about` has claimed
    "backs",  # speaks for `about`, without saying which side they are on
    "gone",  # takes for granted that `about` is out
    "present",  # takes for granted that `about` is not
    "self_suspicion",
    "formula",  # dictates words for others to recite
    "thought",  # was not meant to be said aloud
    "foreign",  # is in a language that this reader cannot read
]

ROLES: Final = {id: role for book in RULEBOOKS.values() for id, role in book.roles.items()}
STATEMENTS: Final[tuple[Kind, ...]] = get_args(Kind)
VALUES: Final[Mapping[str, tuple[str, ...]]] = {
    "accuse": ("firm", "suspicion"),
    "checked": ("mafia", "clear"),
    "reason": get_args(Reason),
    "asks": get_args(Topic),
    "request": ("protect", "check", "hide"),
    "propose": ("vote", "spare", "ballot", "abstain", "claim"),
}
_OF_THE_TABLE = ("asks", "request", "propose", "formula", "thought", "foreign")


@dataclass(frozen=True, slots=True)
class Situation:
    """All that a reader is told beside the words. None of it is secret."""

    speaker: str
    names: tuple[str, ...]
    roles: Mapping[str, Role] = field(default_factory=lambda: ROLES)
    to: str | None = None
    """Who "you" means when no name says otherwise."""
    out: tuple[str, ...] = ()
    earlier: tuple[Speech, ...] = ()
    """The last two speeches."""
    claimed: Mapping[str, str] = field(default_factory=dict)
    """The role that each player has claimed aloud."""
    question: str = ""
    """The id of the question that is being answered."""

    @classmethod
    def of(cls, view: View, question: Question, to: str | None = None) -> "Situation":
        aloud = [speech for speech in speeches(view.events) if speech.audience == ALL]
        claimed = {
            said.about: said.value
            for speech in aloud
            for said in speech.statements
            if said.kind == "role" and said.about == speech.speaker and said.value
        }
        roles, out, earlier = view.rulebook.roles, tuple(view.out), tuple(aloud[-2:])
        return cls(view.me, view.names, roles, question.to or to, out, earlier, claimed, question.id)


@dataclass(frozen=True, slots=True)
class Point:
    """One thing that a speech states or does."""

    kind: Kind | Act
    about: str
    """A player, or `ALL` for the whole table."""
    value: str | None = None
    words: str = ""
    confidence: float = 1.0

    @property
    def statement(self) -> Statement | None:
        if self.kind not in STATEMENTS:
            return None
        return Statement(self.kind, self.about, None if self.kind == "accuse" else self.value)


@dataclass(frozen=True)
class Reading:
    points: tuple[Point, ...]
    reader: str

    def of(self, *kinds: Kind | Act, at_least: float = SURE) -> list[Point]:
        return [point for point in self.points if point.kind in kinds and point.confidence >= at_least]

    def stated(self, at_least: float) -> dict[Statement, Point]:
        return {said: point for point in self.of(*STATEMENTS, at_least=at_least) if (said := point.statement)}

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        """Those that the reader is sure of."""
        return tuple(self.stated(SURE))

    @property
    def doubts(self) -> dict[Statement, Point]:
        return {said: point for said, point in self.stated(LIKELY).items() if point.confidence < SURE}

    @property
    def queries(self) -> list[Query]:
        """The questions to single players."""
        return [Query(ask.about, cast(Topic, ask.value)) for ask in self.of("asks") if ask.about != ALL]

    @property
    def appeals(self) -> tuple[Appeal, ...]:
        points = self.of("accuse", "reason", "asks", "request", "propose")
        return tuple(
            Appeal(
                cast(Any, "force" if point.kind == "accuse" else point.kind), point.about, point.value or ""
            )
            for point in points
        )

    @property
    def votes(self) -> list[str]:
        """Whom the speaker will vote for, or wants others to."""
        points = self.of("intends", "propose")
        return list(dict.fromkeys(point.about for point in points if point.value in (None, "vote")))


class Reader(Protocol):
    async def read(self, text: str, situation: Situation) -> Reading: ...


def gathered(points: Iterable[Point], situation: Situation, reader: str) -> Reading:
    """The points that make sense at this table, each once, and with one name for each meaning."""
    kept: dict[object, Point] = {}
    for given in points:
        if (point := _in_plain_terms(given, situation)) and _is_well_formed(point, situation):
            key = _meaning(point)
            if key not in kept or point.confidence > kept[key].confidence:
                kept[key] = point
    return Reading(tuple(kept.values()), reader)


def _meaning(point: Point) -> object:
    """Points with the same meaning are rivals, of which the likeliest stands."""
    has_one_value = point.kind in ("accuse", "checked", "asks", "reason", "ghost")
    return point.kind, point.about, None if has_one_value else point.value


def _in_plain_terms(point: Point, situation: Situation) -> Point | None:
    me = situation.speaker
    if point.kind == "rival":
        point = replace(point, kind="role", about=me, value=situation.claimed.get(point.about))
    if point.kind in ("role", "not_role"):
        if (role := _at_this_table(point.value, situation)) is None:
            return None
        point = replace(point, value=role.id)
        if point.kind == "not_role" and role.killer and (point.about == me or not role.unique):
            point = replace(point, kind="trust", value=None)
        elif point.about != me and role.killer and not role.unique:
            point = replace(point, kind="accuse", value="firm")
    if point.kind in ("trust", "innocent"):
        return replace(point, kind="innocent" if point.about == me else "trust")
    if point.kind == "accuse" and point.about == me:
        return replace(point, kind="self_suspicion", value=None)
    return point


def _at_this_table(id: str | None, situation: Situation) -> Role | None:
    """People use one game's words in the other: in NSA, "the cop" is Snowden."""
    if id in situation.roles or id not in ROLES:
        return situation.roles.get(id or "")
    meant = ROLES[id]
    twins = (
        role
        for role in situation.roles.values()
        if (role.side, role.killer, role.night) == (meant.side, meant.killer, meant.night) and not role.unique
    )
    return next(twins, None)


def _is_well_formed(point: Point, situation: Situation) -> bool:
    if point.about not in situation.names and not (point.about == ALL and point.kind in _OF_THE_TABLE):
        return False
    if point.about == situation.speaker and point.kind in (*ABOUT_ANOTHER, "asks"):
        return False
    match point.kind:
        case "role" | "not_role":
            return True
        case "voted":
            return point.value in situation.names and point.value != point.about
        case "ghost":
            return point.value is None or point.value in situation.names
    return point.value in VALUES.get(point.kind, (None,))
