"""From what the user asks for to a game that is ready to start. Nothing here downloads or calls a model."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from llm_town.errors import UsageError, unknown
from llm_town.forms import Form, explain, plain_key
from llm_town.models import VOICE, Models, is_large, is_voice, public_name
from llm_town.players.advisor.character import Character
from llm_town.players.bots import BOTS, Bot, in_character
from llm_town.players.own import PlayerFunction
from llm_town.players.style import SMALL_MODEL, Style
from llm_town.record.lines import HUMAN, Header, Seat
from llm_town.rules import find_rulebook
from llm_town.rules.deal import deal, line_up
from llm_town.rules.dice import Dice
from llm_town.rules.options import Options
from llm_town.rules.rulebook import Rulebook, Setup
from llm_town.talk.pack import DEFAULT, Pack, load_pack
from llm_town.talk.town import Persona, Theme, Town, load_town

LOCAL = "local"

T = TypeVar("T")


@cache
def release() -> str:
    """Looking it up reads the disk, and an experiment asks for every game."""
    return version("llm-town")


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    """Somebody who takes a seat. What they leave out is drawn by lot."""

    name: str | None = None
    role: str | None = None
    persona: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class GameOptions:
    """The command line's game options."""

    rules: str = "mafia"
    players: int | None = None
    roles: Mapping[str, int] | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    """The `--set` keys: house rules, the models' style, and `theme`."""
    seed: int | None = None
    model: str = LOCAL
    cast: Mapping[str, str] = field(default_factory=dict)
    """Other models, by side, role or name."""
    narrator: str | None = None
    """A model, or "none". By default it is `model`, unless that is a bot."""
    reader: str | None = None
    """`LOCAL` or a model. By default `model`, if an endpoint serves it, reads where `LOCAL` is in doubt."""
    prompts: str | Path | None = None
    town: Path | None = None
    person: Person | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Actor:
    model: str
    """A model's name, a bot's, or `HUMAN`."""
    persona: Persona
    pack: Pack
    style: Style
    function: PlayerFunction | None = None
    """A player written in Python, which takes the model's place."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    setup: Setup
    actors: Mapping[str, Actor]
    narrator: str | None
    theme: Theme
    pack: Pack
    """The narrator's."""
    luck: int = 0
    """Changes the players' randomness, and not the deal or the Judge's."""
    reader: str = LOCAL
    """Who reads every speech. `LOCAL` is the embedded reader here, and not the embedded model."""
    second_reader: str | None = None

    @property
    def models(self) -> list[str]:
        """The language models that take part."""
        readers = (name for name in (self.reader, self.second_reader) if name != LOCAL)
        players = (actor.model for actor in self.actors.values() if not actor.function)
        names = [*players, self.narrator, *readers]
        return [name for name in dict.fromkeys(names) if name and is_model(name)]

    def check(self, models: Models) -> None:
        for name in self.models:
            models.check(name)

    @property
    def lean(self) -> str | None:
        """A note for a table that the rulebook sets, and that is known to be uneven."""
        rulebook, dealt = self.setup.rulebook, Counter(self.setup.seats.values())
        even = rulebook.balanced(dealt.total())
        if dealt != rulebook.preset(dealt.total()) or dealt == even:
            return None
        ours, theirs = (sum(n for id, n in it.items() if rulebook.roles[id].killer) for it in (dealt, even))
        side = "the town" if ours <= theirs else f"the {rulebook.title}"
        return f"The rulebook's table leans to {side} at this size. For an even one: --set preset=balanced"

    def character(self, seat: str) -> Character:
        return Character.of(self.actors[seat].persona, self.setup.options.difficulty)

    def bot(self, seat: str) -> Bot:
        return in_character(BOTS[self.actors[seat].model], self.character(seat))

    def seats_of(self, who: str) -> list[str]:
        return _seats_of(self.setup, who)[1]

    def header(self) -> Header:
        packs = (self.pack, *(actor.pack for actor in self.actors.values()))
        seats = (
            Seat(
                name=name,
                role=self.setup.seats[name],
                player=public_name(actor.model),
                persona=actor.persona.model_dump(mode="json"),
                style=actor.style.model_dump() if is_model(actor.model) else {},
                prompts=actor.pack.name,
            )
            for name, actor in self.actors.items()
        )
        return Header(
            rules=self.setup.rulebook.id,
            seed=self.setup.seed,
            seats=tuple(seats),
            options=self.setup.options.model_dump(),
            luck=self.luck,
            narrator=self.narrator and public_name(self.narrator),
            reader=public_name(self.reader),
            second_reader=self.second_reader and public_name(self.second_reader),
            theme=self.theme.model_dump(mode="json"),
            prompts={pack.name: pack.hash for pack in packs},
            version=release(),
            started=datetime.now(UTC).isoformat(timespec="seconds"),
        )


def is_model(name: str) -> bool:
    return name != HUMAN and name not in BOTS


def is_embedded(name: str) -> bool:
    return name.partition(":")[0].casefold() == LOCAL


def make_plan(wanted: GameOptions) -> Plan:
    rulebook = find_rulebook(wanted.rules)
    options, styling, theme = _sort_settings(rulebook, wanted.settings)
    counts = line_up(rulebook, wanted.players, wanted.roles, balanced=options.preset == "balanced")
    seed = _new_seed() if wanted.seed is None else wanted.seed
    town, pack = load_town(wanted.town), load_pack(wanted.prompts)

    personas, guest = _townsfolk(town, sum(counts.values()), seed, wanted)
    role = wanted.person.role if wanted.person else None
    setup = deal(
        rulebook,
        counts,
        [persona.name for persona in personas],
        seed,
        options,
        chosen={guest: role} if guest and role else None,
        humans=frozenset([guest] if guest else []),
    )
    models = cast_models(setup, dict.fromkeys(setup.seats, wanted.model), wanted.cast)
    narrator = choose_narrator(wanted.narrator, default=wanted.model)
    parts = {model: _part(model, styling, pack) for model in (*models.values(), narrator or HUMAN)}
    actors = {
        persona.name: Actor(model=parts[model].model, persona=persona, pack=pack, style=parts[model].style)
        for persona, model in zip(personas, models.values(), strict=True)
    }
    return Plan(
        setup=setup,
        actors=actors,
        narrator=narrator and parts[narrator].model,
        theme=town.theme(theme, rulebook.id),
        pack=pack,
        reader=choose_reader(wanted.reader),
        second_reader=second_reader(wanted.model) if wanted.reader is None else None,
    )


def redealt(plan: Plan) -> Plan:
    """Another game among the same players, with new cards."""
    old = plan.setup
    counts = Counter(old.seats.values())
    setup = deal(old.rulebook, counts, list(old.seats), _new_seed(), old.options, humans=old.humans)
    return replace(plan, setup=setup)


def recast(plan: Plan, seat: str, model: str) -> Plan:
    """The same game, with another player in one seat."""
    actor, model = plan.actors[seat], model if model == HUMAN else player_name(model)
    model, style = _part(model, actor.style.model_dump() if is_model(actor.model) else {}, actor.pack)
    return replace(plan, actors={**plan.actors, seat: replace(actor, model=model, style=style)})


def cast_models(setup: Setup, models: Mapping[str, str], cast: Mapping[str, str]) -> dict[str, str]:
    """Each seat's model."""
    chosen = dict(models) | by_seat(setup, cast)
    return {seat: HUMAN if seat in setup.humans else player_name(model) for seat, model in chosen.items()}


def by_seat(setup: Setup, cast: Mapping[str, T]) -> dict[str, T]:
    """A name outranks a role, and a role outranks a side."""
    castings = sorted(((*_seats_of(setup, who), part) for who, part in cast.items()), key=lambda c: c[0])
    return {seat: part for _, seats, part in castings for seat in seats}


def player_name(given: str) -> str:
    if not (name := _typed(given)):
        raise UsageError("a model's name cannot be empty")
    if name.casefold().startswith("bot:") or name.casefold() in ("bot", HUMAN):
        if name.casefold() not in BOTS:
            raise UsageError(unknown("bot", name, BOTS))
        return name.casefold()
    return name


def choose_narrator(given: str | None, *, default: str) -> str | None:
    if given is None:
        return name if is_model(name := player_name(default)) else None
    if given.strip().casefold() == "none":
        return None
    if not is_model(name := player_name(given)):
        raise UsageError(f"{name} cannot narrate: name a language model, or none")
    return name


def choose_reader(given: str | None) -> str:
    name = player_name(LOCAL if given is None else given)
    if not is_model(name):
        raise UsageError(f"{name} cannot read: name a language model, or {LOCAL} for the embedded reader")
    return LOCAL if name.casefold() == LOCAL else name


def second_reader(model: str | None) -> str | None:
    """The table's own model, unless it is a bot or the embedded one, which reads worse than the reader."""
    return name if model and is_model(name := player_name(model)) and not is_embedded(name) else None


def style_for(small: bool, settings: Mapping[str, object]) -> Style:
    """The default for a small model or a capable one, changed by `settings`."""
    try:
        return Style.model_validate((SMALL_MODEL if small else Style()).model_dump() | dict(settings))
    except ValidationError as error:
        raise UsageError(f"option {explain(error)}") from None


class _Part(NamedTuple):
    model: str
    style: Style


def _part(model: str, settings: Mapping[str, object], pack: Pack) -> _Part:
    """How a model plays in a game. `local` is the trained voice, unless the game needs a chat model."""
    if is_embedded(model) and is_large(model) and "mode" not in settings:
        settings = {"mode": "direct", "advice": "notes", **settings}
    style = style_for(is_embedded(model), settings)
    is_usual = style == SMALL_MODEL.model_copy(update={"temperature": style.temperature})
    needs_chat = not is_usual or pack.name != DEFAULT
    if is_voice(model) and needs_chat:
        raise UsageError(
            f"{VOICE} takes no other mode, advice, guard, fallback or prompts: use {LOCAL} for those"
        )
    return _Part(VOICE if model.casefold() == LOCAL and not needs_chat else model, style)


def _new_seed() -> int:
    return secrets.randbelow(10**6)


def _typed(name: str) -> str:
    """In an ASCII locale, a name from the command line arrives as undecoded bytes."""
    try:
        return name.encode(errors="surrogateescape").decode().strip()
    except UnicodeError:
        raise UsageError(f"the name {name!r} is not UTF-8") from None


def _sort_settings(
    rulebook: Rulebook, settings: Mapping[str, object]
) -> tuple[Options, dict[str, object], str | None]:
    """The house rules, the style, and the theme."""
    given = {plain_key(key): value for key, value in settings.items()}
    known = [*rulebook.options.model_fields, *Style.model_fields, "theme"]
    for key in given:
        if key not in known:
            raise UsageError(unknown(f"{rulebook.title} option", key, known))

    if str(given.get("fallback")).casefold() == "void":
        raise UsageError("fallback=void is for experiments: a single game has no result to be left out of")
    if str(given.get("guard")).casefold() == "off":
        # Or the engine would refuse the draft that the guard let by.
        given.setdefault("honesty", "prompt")

    def part(form: type[Form]) -> dict[str, object]:
        own = {key: value for key, value in given.items() if key in form.model_fields}
        return {key: value.casefold() if isinstance(value, str) else value for key, value in own.items()}

    try:
        options = rulebook.options.model_validate(part(rulebook.options))
    except ValidationError as error:
        raise UsageError(f"option {explain(error)}") from None
    return options, part(Style), str(given["theme"]) if "theme" in given else None


def _townsfolk(town: Town, count: int, seed: int, wanted: GameOptions) -> tuple[list[Persona], str | None]:
    """Who sits where, and which of them is the person. Whoever `--cast` names is sure of a seat."""
    by_name = {persona.name.casefold(): persona for persona in town.personas}
    invited = [by_name[who.casefold()] for who in wanted.cast if who.casefold() in by_name]
    guest = None
    if person := wanted.person:
        guest = town.persona(person.persona) if person.persona else None
        if person.name is not None:
            guest = (guest or Persona(name="Guest")).model_copy(update={"name": _typed(person.name)})
        guest = guest or town.cast(1, seed + 1, taken=[persona.name for persona in invited])[0]
        invited.append(guest)
    if len(invited) > count:
        raise UsageError(f"{len(invited)} players were named for a table of {count}")
    personas = town.cast(count - len(invited), seed, taken=[persona.name for persona in invited])
    for persona in invited:
        personas.insert(Dice(seed, "seat", persona.name).below(len(personas) + 1), persona)
    return personas, guest.name if guest else None


def _seats_of(setup: Setup, who: str) -> tuple[int, list[str]]:
    """The seats that a side, a role or a name stands for, and how closely it picks them out."""
    word = who.strip().casefold()
    roles = {name: setup.rulebook.roles[id] for name, id in setup.seats.items()}
    readings = (
        [name for name, role in roles.items() if word == role.side],
        [name for name, role in roles.items() if word == role.id or word in role.aliases],
        [name for name in roles if word == name.casefold()],
    )
    for rank, seats in enumerate(readings):
        if seats:
            return rank, seats
    choices = dict.fromkeys(("town", "mafia", *setup.seats.values(), *setup.seats))
    raise UsageError(unknown("side, role or name", who, choices))
