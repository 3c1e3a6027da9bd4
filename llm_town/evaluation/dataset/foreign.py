"""Games that were played elsewhere, in the small format of docs/evals-data.md, as transcripts."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Final, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from llm_town.errors import UsageError, unknown
from llm_town.evaluation.experiment import Text, Word, folded
from llm_town.files import numbered_lines, read_text
from llm_town.forms import Form, explain, plain_key
from llm_town.record.lines import Answered, Header, Line, Seat
from llm_town.record.transcript import Transcript
from llm_town.rules import events as e
from llm_town.rules import find_rulebook
from llm_town.rules.options import MAX_SEATS
from llm_town.rules.rulebook import Role, Rulebook
from llm_town.talk.quoting import one_line
from llm_town.talk.reading import MAX_TEXT

MAX_BYTES: Final = 256 << 20
MAX_EVENTS: Final = 5000
MAX_NAME: Final = 100

_NEEDS: Final = {
    "night": (),
    "speech": ("player", "text"),
    "check": ("player", "target"),
    "protect": ("player", "target"),
    "vote": ("votes",),
    "out": ("player",),
}


class _Exported(Form):
    """A table that was saved as JSON has every key in every row, with null where it does not apply."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        # A speech whose text is null is a silence, and not a speech that lacks its text.
        return {
            key: "" if value is None else value
            for key, value in data.items()
            if value is not None or plain_key(key) == "text"
        }


class _Event(_Exported):
    type: Word
    player: Text = ""
    target: Text = ""
    text: str = Field("", max_length=MAX_TEXT)
    votes: dict[Text, Text | None] = Field(default_factory=dict)
    revealed: Annotated[Literal["role", "side", "nothing"], BeforeValidator(folded)] = "nothing"

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.type not in _NEEDS:
            raise ValueError(unknown("type", self.type, _NEEDS))
        if missing := [key for key in _NEEDS[self.type] if key not in self.model_fields_set]:
            raise ValueError(f"an event of type {self.type!r} needs {missing[0]!r}")
        return self


class _Game(_Exported):
    id: Annotated[Text, BeforeValidator(str)] = ""
    rules: Word = "mafia"
    players: dict[Annotated[Text, Field(min_length=1, max_length=MAX_NAME)], Word] = Field(
        min_length=2, max_length=MAX_SEATS
    )
    events: list[_Event] = Field(max_length=MAX_EVENTS)
    winner: Annotated[e.Winner, BeforeValidator(folded)] | None = None


def foreign_games(path: Path) -> list[tuple[str, Transcript]]:
    """Each with its id, and with no statements yet. Nothing is returned unless every game is good."""
    games = []
    for number, (place, document) in enumerate(_documents(path), start=1):
        try:
            game = _Game.model_validate(document)
            games.append((game.id or str(number), _Table(game).transcript()))
        except ValidationError as error:
            raise UsageError(f"{path}, {place}: {explain(error)}") from None
        except UsageError as error:
            raise UsageError(f"{path}, {place}: {error}") from None
    if not games:
        raise UsageError(f"{path} holds no game")
    return games


def _documents(path: Path) -> Iterator[tuple[str, object]]:
    """One game, a list of games, or a game a line."""
    if not (text := read_text(path, MAX_BYTES)).strip():
        return
    try:
        whole = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise UsageError(f"{path}, line {error.lineno} is not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise UsageError(f"{path} is nested too deeply, or holds a number that is too long") from None
    else:
        games = whole if isinstance(whole, list) else [whole]
        yield from ((f"game {number}", game) for number, game in enumerate(games, start=1))
        return
    for number, line in numbered_lines(text):
        try:
            yield f"line {number}", json.loads(line, strict=False)
        except (ValueError, RecursionError):
            raise UsageError(f"{path}, line {number} is not valid JSON") from None


class _Table:
    """Tells each player what they would have been told here. The killers know each other."""

    def __init__(self, game: _Game) -> None:
        self._game = game
        self._rulebook = find_rulebook(game.rules)
        self._roles = {name: _role(self._rulebook, word) for name, word in game.players.items()}
        self._names = {name.casefold(): name for name in self._roles}
        self._day = 0
        if len(self._names) < len(self._roles):
            raise UsageError("players: two have the same name")

    def transcript(self) -> Transcript:
        game, roles = self._game, self._roles
        counts = Counter(role.id for role in roles.values())
        killers = tuple(name for name, role in roles.items() if role.killer)
        options = self._rulebook.options.model_validate({"honesty": "off"}).model_dump()
        lines: list[Line] = [
            e.Seated(
                audience=e.ALL, rules=self._rulebook.id, names=(*roles,), counts=dict(counts), options=options
            ),
            *(e.Dealt(audience=(name,), player=name, role=role.id, card="") for name, role in roles.items()),
        ]
        if killers:
            shown = tuple(dict.fromkeys(roles[name].id for name in killers))
            lines.append(e.Shown(audience=killers, players=killers, roles=shown))
        for number, event in enumerate(game.events, start=1):
            try:
                lines += self._lines(event, f"event/{number}")
            except UsageError as error:
                raise UsageError(f"events[{number}]: {error}") from None
        if game.winner:
            lines.append(e.End(audience=e.ALL, winner=game.winner))
        seats = (Seat(name=name, role=role.id, player="unknown") for name, role in roles.items())
        return Transcript(Header(rules=self._rulebook.id, seed=0, seats=(*seats,), options=options), lines)

    def _lines(self, event: _Event, id: str) -> Iterator[Line]:
        if event.type == "night":
            self._day += 1
            yield e.Night(audience=e.ALL, number=self._day, calls=())
        elif event.type == "vote":
            votes = {
                self._name(voter): self._name(vote) if vote else None for voter, vote in event.votes.items()
            }
            yield e.Ballot(audience=e.ALL, votes=votes)
        else:
            yield from self._of_a_player(event, self._name(event.player), id)

    def _of_a_player(self, event: _Event, player: str, id: str) -> Iterator[Line]:
        match event.type:
            case "speech" if text := one_line(event.text):
                yield Answered(question=id, seat=player, kind="floor", by="human", text=text)
                yield e.Speech(
                    audience=e.ALL, speaker=player, occasion="floor", text=text, statements=(), question=id
                )
            case "check":
                target = self._name(event.target)
                yield e.Checked(
                    audience=(player,), actor=player, target=target, mafia=self._roles[target].killer
                )
            case "protect":
                yield e.Pointed(
                    audience=(player,), actor=player, deed="protect", target=self._name(event.target)
                )
            case "out":
                role = self._roles[player]
                yield e.Out(
                    audience=e.ALL,
                    player=player,
                    cause="eliminated",
                    mafia=None if event.revealed == "nothing" else role.killer,
                    role=role.id if event.revealed == "role" else None,
                )

    def _name(self, given: str) -> str:
        if given.casefold() not in self._names:
            raise UsageError(unknown("player", given, self._roles))
        return self._names[given.casefold()]


def _role(rulebook: Rulebook, word: str) -> Role:
    """By its id, or by a word for it such as "werewolf" or "seer"."""
    known = (role for role in rulebook.roles.values() if word not in rulebook.roles and word in role.words)
    return next(known, None) or rulebook.role(word)
