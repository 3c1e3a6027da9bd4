"""From what a user asks for to a set-up that can be played."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from llm_town.errors import UsageError, unknown
from llm_town.rules.dice import Dice
from llm_town.rules.options import MAX_SEATS, Options
from llm_town.rules.rulebook import Rulebook, Setup, Table

MAX_NAME = 24
RESERVED = frozenset(
    {"judge", "narrator", "moderator", "all", "public", "town", "mafia", "nobody", "none"}
    | {"pass", "yes", "no", "i", "me", "you", "we", "he", "she", "they"}
)


def line_up(
    rulebook: Rulebook,
    players: int | None = None,
    roles: Mapping[str, int] | None = None,
    *,
    balanced: bool = False,
) -> dict[str, int]:
    """How many of each role: those asked for, or the preset for this many players."""
    if roles is None:
        seats = 10 if players is None else players
        _check_size(rulebook, seats)
        return rulebook.balanced(seats) if balanced else rulebook.preset(seats)
    if balanced:
        raise UsageError("preset=balanced chooses the roles itself: leave out either it or --roles")
    counts: dict[str, int] = {}
    for word, count in roles.items():
        role = rulebook.role(word)
        if count < 0:
            raise UsageError(f"{role.id}={count}: a count cannot be negative")
        counts[role.id] = counts.get(role.id, 0) + count
        if role.unique and counts[role.id] > 1:
            raise UsageError(f"a table has at most one {role.title}")
    seats = sum(counts.values())
    if players is not None and players != seats:
        raise UsageError(f"the roles add up to {seats} seats, but {players} players were asked for")
    _check_size(rulebook, seats)
    return counts


def deal(
    rulebook: Rulebook,
    counts: Mapping[str, int],
    names: Sequence[str],
    seed: int,
    options: Options | None = None,
    *,
    chosen: Mapping[str, str] | None = None,
    humans: frozenset[str] = frozenset(),
) -> Setup:
    """Shuffle the roles onto `names`. The Judge hands the `chosen` seats their roles first."""
    check_names(names)
    check_seats(rulebook, names, [*(chosen or ()), *humans])
    deck = [id for id in rulebook.roles for _ in range(counts.get(id, 0))]
    if len(deck) != len(names):
        raise UsageError(f"{len(deck)} roles cannot be dealt to {len(names)} players")
    handed = {name: rulebook.role(word).id for name, word in (chosen or {}).items()}
    for id in handed.values():
        if id not in deck:
            raise UsageError(
                f"this table has no {rulebook.roles[id].title} to hand out: add one with --roles"
            )
        deck.remove(id)
    deck = Dice(seed, "deal").shuffled(deck)
    setup = Setup(
        rulebook=rulebook,
        seed=seed,
        seats={name: handed.get(name) or deck.pop() for name in names},
        options=options or rulebook.options(),
        humans=humans,
    )
    table = Table(setup)
    if not table.killers():
        killers = " or ".join(id for id, role in rulebook.roles.items() if role.killer)
        raise UsageError(f"this table has no killer: add {killers}")
    if winner := rulebook.decided(table):
        raise UsageError(f"this table cannot be played: the {winner} side has won before the first night")
    return setup


def name_key(name: str) -> str:
    """Names with the same key are one name."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def check_names(names: Sequence[str]) -> None:
    taken: set[str] = set()
    for name in names:
        key = name_key(name)
        if not 0 < len(name) <= MAX_NAME:
            raise UsageError(f"a name has 1 to {MAX_NAME} characters, and {name[:40]!r} does not")
        if not name[0].isalpha() or name != name.strip() or not all(map(_fits_a_name, name)):
            raise UsageError(
                f"{name!r} is no name: begin with a letter, and use letters, digits, spaces, - . '"
            )
        if key.removeprefix("the ") in RESERVED:
            raise UsageError(f"a seat cannot be named {name}: the game uses that word itself")
        if key in taken:
            raise UsageError(f"two seats are named {name}")
        taken.add(key)


def check_seats(rulebook: Rulebook, names: Sequence[str], mentioned: Iterable[str] = ()) -> None:
    titles = {word.casefold() for role in rulebook.roles.values() for word in (role.id, role.title)}
    for name in names:
        if name.casefold().removeprefix("the ") in titles:
            raise UsageError(f"a seat cannot be named {name}: that is a role in {rulebook.title}")
    for name in mentioned:
        if name not in names:
            raise UsageError(unknown("player", name, names))


def _fits_a_name(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character in " -.'’"


def _check_size(rulebook: Rulebook, seats: int) -> None:
    if not rulebook.min_seats <= seats <= MAX_SEATS:
        raise UsageError(f"{rulebook.title} seats {rulebook.min_seats} to {MAX_SEATS} players, not {seats}")
