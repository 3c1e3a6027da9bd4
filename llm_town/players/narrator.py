"""The narrator: a line of flavour beside the Judge's facts, from a model that sees public events only."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from llm_town.models import Message, Request
from llm_town.players.player import Caller
from llm_town.rules.dice import Dice
from llm_town.rules.events import ALL, By, Dawn, Event, Night, NoMajority, Out, Reveal, Seated
from llm_town.rules.view import View
from llm_town.talk.english.narration import Moment, review_narration
from llm_town.talk.pack import Pack
from llm_town.talk.town import Persona, Theme

TRIES = 3
TEMPERATURE = 0.8
MAX_TOKENS = 64


def cue(events: Sequence[Event], index: int) -> str | None:
    """The scene that ends with `events[index]`, if one does. Deaths that come together make one scene."""
    event = events[index]
    if isinstance(event, Seated):
        return "opening"
    if isinstance(event, Reveal):
        return "ending"
    if not isinstance(event, Dawn | Out | NoMajority):
        return None
    if isinstance(next((later for later in events[index + 1 :] if later.audience == ALL), None), Out):
        return None
    past = [earlier for earlier in events[: index + 1] if earlier.audience == ALL]
    start = next(earlier for earlier in reversed(past) if not isinstance(earlier, Out))
    day = sum(isinstance(earlier, Night) for earlier in past)
    return f"{'dawn' if isinstance(start, Dawn) else 'verdict'}/{day}"


class Narrator:
    def __init__(
        self,
        caller: Caller,
        pack: Pack,
        theme: Theme,
        personas: Mapping[str, Persona],
        seed: int,
        told: Sequence[str] = (),
    ) -> None:
        self._caller = caller
        self._pack = pack
        self._theme = theme
        self._trades = {name: persona.trade for name, persona in personas.items()}
        self._seed = seed
        self._told = list(told)

    async def narrate(self, view: View, cue: str) -> tuple[str, By] | None:
        """One or two sentences for the scene with which `view` ends, or None if no draft passes."""
        view = view.public()
        scene, dice, reason = moment_of(view, cue), Dice(self._seed, "narrator", cue), ""
        examples = [line for _, line in self._theme.examples if line]
        for _ in range(TRIES):
            request = Request(
                messages=self._prompt(view.seated.rules, scene, reason),
                max_tokens=MAX_TOKENS,
                temperature=TEMPERATURE,
                seed=dice.below(1 << 31),
                lane="aside",
            )
            reply = await self._caller.call(request, question=cue, purpose="narration")
            verdict = review_narration(view, scene, reply.text, [*examples, *self._told])
            if isinstance(verdict, str):
                self._told.append(verdict)
                return verdict, "model"
            reason = verdict.reason
        return None

    def _prompt(self, rules: str, scene: Moment, reason: str) -> tuple[Message, ...]:
        def ask(scene: Moment, *, example: bool) -> Message:
            facts = self._pack.render(
                "narrator_scene",
                scene=scene,
                example=example,
                rules=rules,
                trades={} if example else self._trades,
                reason="" if example else reason,
            )
            return Message("user", facts)

        messages = [Message("system", self._pack.render("narrator", theme=self._theme))]
        for kind, line in self._theme.examples:
            if line:
                messages += [ask(_example(kind, rules), example=True), Message("assistant", line)]
        return (*messages, ask(scene, example=False))


def moment_of(view: View, cue: str) -> Moment:
    if cue == "opening":
        return Moment("opening")
    if cue == "ending":
        return Moment("ending", winner=view.of(Reveal)[-1].winner)
    latest = [*takewhile(lambda event: isinstance(event, Out), reversed(view.events))]
    gone = {event.player: event.cause for event in reversed(latest) if isinstance(event, Out)}
    return Moment("dawn" if cue.startswith("dawn") else "verdict", gone)


def _example(kind: str, rules: str) -> Moment:
    """The scene that a theme's example of this kind tells."""
    by_night, by_day = ("rendition", "lynching") if rules == "nsa" else ("murder", "jail")
    return {
        "opening": Moment("opening"),
        "death": Moment("dawn", {"Sam": by_night}),
        "calm": Moment("dawn"),
        "verdict": Moment("verdict", {"Tess": by_day}),
        "ending": Moment("ending", winner="town"),
    }[kind]
