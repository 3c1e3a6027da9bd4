"""Plain words for what a player means to say. The phrases are in `prompts/wording.toml`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from llm_town import files
from llm_town.rules.dice import Dice
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Appeal, Statement
from llm_town.talk.quoting import single_stops


@dataclass(frozen=True, slots=True)
class Remark:
    """One thing to say, before its words are chosen."""

    key: str
    """Where its phrases are: `ask.suspect` is the list `suspect` of the table `ask`."""
    statements: tuple[Statement, ...] = ()
    """What each of those phrases asserts."""
    slots: Mapping[str, str] = field(default_factory=dict)
    variant: int | None = None
    """Which phrase to take, for players who speak at once and so cannot hear one another."""
    appeals: tuple[Appeal, ...] = ()

    @property
    def is_fact(self) -> bool:
        """Whether it tells of something that really happened, though no kind of statement covers it."""
        return self.key.startswith("fact.")


@dataclass(frozen=True, slots=True)
class Phrase:
    template: str
    gist: str
    """Its longest run of fixed words, by which it is recognised when somebody else has used it."""


def remark(key: str, *statements: Statement, appeal: Appeal | None = None, **slots: str) -> Remark:
    return Remark(key, statements, slots, appeals=(appeal,) if appeal else ())


@cache
def phrasebook(english: object = "full") -> dict[str, tuple[Phrase, ...]]:
    """With `english=simple`, the lists of `wording-simple.toml` replace their namesakes."""
    sources = ("wording.toml", "wording-simple.toml") if english == "simple" else ("wording.toml",)
    return {
        f"{table}.{name}": tuple(Phrase(text, max(re.split(r"\{\w+\}", text), key=len)) for text in texts)
        for source in sources
        for table, lists in files.read_toml(files.shipped("prompts") / source).items()
        for name, texts in lists.items()
    }


def called(role: Role) -> str:
    """A role as it follows "I am": "the Nurse", "a Citizen", "Snowden"."""
    if own := phrasebook().get(f"called.{role.id}"):
        return own[0].template
    if role.unique or (role.night and role.side == "town"):
        return f"the {role.title}"
    return f"{'an' if role.title[0] in 'AEIOU' else 'a'} {role.title}"


def a_killer(roles: Mapping[str, Role]) -> str:
    """What an accused player is said to be: "Mafia", "an NSA agent"."""
    return next(called(role) for role in roles.values() if role.killer and not role.unique)


def stating(statement: Statement, speaker: str, roles: Mapping[str, Role]) -> Remark:
    """The remark that makes this statement and no other."""
    key: str = statement.kind
    value = statement.value or ""
    if key in ("role", "not_role"):
        value = called(roles[value]) if value in roles else f"a {value}"
    elif key == "checked":
        key = f"checked_{value}"
    elif key == "ghost" and value:
        key = "named_ghost"
    if statement.about == speaker and f"state.own_{key}" in phrasebook():
        key = f"own_{key}"
    return remark(f"state.{key}", statement, who=statement.about, value=value)


def plain(statement: Statement, speaker: str, roles: Mapping[str, Role], dice: Dice) -> str:
    return compose([stating(statement, speaker, roles)], roles, dice)


def compose(
    remarks: Iterable[Remark],
    roles: Mapping[str, Role],
    dice: Dice,
    today: Sequence[str] = (),
    earlier: Sequence[str] = (),
    *,
    english: object = "full",
) -> str:
    """Put the remarks into words, as unlike the speeches of `today`, then of `earlier` days, as can be."""
    heard, remembered = " ".join(today), " ".join(earlier)
    openings = {opening(speech) for speech in today}
    killer = a_killer(roles)
    sentences: list[str] = []
    for said in remarks:
        phrases = phrasebook(english)[said.key]
        start = (dice.below(len(phrases)) if said.variant is None else said.variant) % len(phrases)
        drafts = []
        for phrase in phrases[start:] + phrases[:start]:
            text = phrase.template.format(killer=killer, **said.slots)
            staleness = (
                8 * (text in heard)
                + 4 * (not sentences and opening(text) in openings)
                + 2 * (phrase.gist in heard)
                + (phrase.gist in remembered)
                + 3 * (bool(sentences) and text.split()[0] == sentences[-1].split()[0] != "I")
            )
            drafts.append((staleness, text))
            if not staleness:
                break
        sentences.append(min(drafts, key=lambda draft: draft[0])[1])
        heard += f" {sentences[-1]}"
    return single_stops(" ".join(sentences))


@lru_cache(maxsize=512)
def opening(speech: str) -> tuple[str, ...]:
    return tuple(speech.split(maxsplit=2)[:2])
