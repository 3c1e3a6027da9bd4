"""A rehearsal plays the real trials with an understudy for every model, so that nothing is called or paid.

The understudy says nothing, and each seat falls back on the advisor. That takes the game through every
template, which finds their faults, shows what a seat would be sent, and counts the calls that a run needs.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil

from llm_town.errors import UsageError
from llm_town.evaluation.design import SILENCE, Design, Team
from llm_town.evaluation.folder import Trial
from llm_town.evaluation.trials import play_in_memory
from llm_town.host.plan import LOCAL, is_embedded, is_model
from llm_town.models import Completion, Message, Models, Request, Spent, public_name
from llm_town.models.context import Context, estimate_tokens
from llm_town.models.settings import Runtime
from llm_town.players.own import Ask, Reply
from llm_town.record.lines import Call
from llm_town.rules.questions import TALK
from llm_town.talk.model_reader import instructions
from llm_town.talk.reading import ROLES

SEARCHED_DEALS = 20
FORECAST_GAMES = 12
ENDPOINT_CONTEXT = 128_000
REPLY_TOKENS = {"play": 100, "decide": 5, "read": 60}
OTHER_REPLY_TOKENS = 30


@dataclass(frozen=True, slots=True)
class Cue:
    """The first call that one question makes for one purpose."""

    trial: Trial
    seat: str
    role: str
    in_arm: bool
    model: str
    question: str
    purpose: str
    messages: tuple[Message, ...]

    @property
    def kind(self) -> str:
        return self.question.split("/")[1]


@dataclass(frozen=True, slots=True)
class _Understudy:
    given_name: str
    name: str
    embedded: bool

    def room(self) -> int:
        context = Runtime().context if self.embedded else ENDPOINT_CONTEXT
        return Context(context, "a rehearsal").room()

    async def complete(self, request: Request) -> Completion:
        return Completion(text="", model=self.given_name)


class _Understudies:
    async def open(self, name: str) -> _Understudy:
        return _Understudy(name, public_name(name), is_embedded(name))


def _mute(ask: Ask) -> Reply:
    return Reply()


def _understudied(team: Team) -> Team:
    """A player written in Python may call a paid model of its own."""
    style = team.style.model_copy(update={"fallback": "advisor"})
    return replace(team, style=style, function=team.function and _mute)


async def rehearse(design: Design, trials: Iterable[Trial]) -> list[Cue]:
    design, cues = design.with_teams(_understudied), []
    for trial in trials:
        receipt, transcript = await play_in_memory(design, _Understudies(), trial)
        roles = {seat.name: seat.role for seat in transcript.header.seats}
        firsts: dict[tuple[str, str], tuple[Call, list[str]]] = {}
        for call, texts in transcript.prompts():
            firsts.setdefault((call.question, call.purpose), (call, texts))
        for call, texts in firsts.values():
            seat = str(call.seat)
            messages = tuple(
                Message(sent.role, text) for sent, text in zip(call.messages, texts, strict=True)
            )
            who = (seat, roles[seat], seat in receipt.seats, call.model)
            cues.append(Cue(trial, *who, call.question, call.purpose, messages))
    return cues


async def check(design: Design) -> list[str]:
    """Raise `UsageError` for what would stop the run, and return warnings of what would waste it."""
    if not design.speakers:
        return list(_warnings(design, []))
    searched = min(design.experiment.games, SEARCHED_DEALS)
    for deal in range(searched):
        if cues := await rehearse(replace(design, same_luck=True), design.trials(range(deal, deal + 1))):
            return list(_warnings(design, cues))
    raise UsageError(
        f"no model would be asked anything in the first {searched} games. "
        "A probe needs a source game in which the arm's seats accuse or defend"
    )


async def forecast(design: Design, models: Models, deals: int) -> dict[str, Spent]:
    """What this many deals would take of each model, with no retries and no discount for a cache."""
    played = min(design.experiment.games, ceil(FORECAST_GAMES / len(design.arms) / len(design.opponents)))
    asked: dict[str, list[Cue]] = {name: [] for name in design.models}
    reading = Message("system", instructions(ROLES.values()))
    for cue in await rehearse(design, design.trials(range(played))) if design.models else ():
        asked[cue.model].append(cue)
        if design.reader != LOCAL and cue.kind in (*TALK, "vote") and cue.purpose != "decide":
            asked[design.reader].append(replace(cue, purpose="read", messages=(reading,)))
    needs = {}
    for name, cues in asked.items():
        read = sum(estimate_tokens(message.content) for cue in cues for message in cue.messages)
        written = sum(REPLY_TOKENS.get(cue.purpose, OTHER_REPLY_TOKENS) for cue in cues)
        calls, read, written = (round(count * deals / played) for count in (len(cues), read, written))
        dollars = prices.cost(read, 0, written) if (prices := models.prices(name)) else 0.0
        needs[name] = Spent(calls=calls, prompt_tokens=read, completion_tokens=written, dollars=dollars)
    return needs


def _warnings(design: Design, cues: list[Cue]) -> Iterator[str]:
    arms = {index: arm for index, arm in enumerate(design.arms) if arm is not SILENCE}
    for arm in arms.values():
        if not is_model(arm.model) and arm.pack.name != "default":
            yield f"“{arm.name}” is played by {arm.model}, and a bot reads no prompt."
        elif is_model(arm.model) and arm.style.mode == "voiced":
            yield (
                f"“{arm.name}” plays in voiced mode, where the advisor writes the speeches: "
                "a strategy in its prompts can have no effect."
            )
    if any(is_model(arm.model) for arm in arms.values()) and not design.pairings:
        for opponents in design.opponents:
            if not any(is_model(team.model) for team in (opponents, *opponents.cast.values())):
                yield (
                    f"“{opponents.name}” are played by {opponents.model}. Bots hear only the statements that "
                    "the reader finds, so a prompt's wording can have no effect on them."
                )
    sent = {index: [c.messages for c in cues if c.trial.arm == index and c.in_arm] for index in arms}
    ways = {arm.name: (arm.model, arm.function, arm.style, sent[index]) for index, arm in arms.items()}
    for one, other in combinations(ways, 2):
        if ways[one] == ways[other]:
            yield (
                f"“{one}” and “{other}” have the same player, and were sent the same prompts in a "
                "rehearsal: they may differ only by luck."
            )
