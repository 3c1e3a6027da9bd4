"""What the trained model is told before it speaks for a seat, or picks its move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from llm_town.models import Message, Request
from llm_town.players.deduction.memory import recall
from llm_town.players.trained import sayings
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech, speeches
from llm_town.rules.questions import Answer, Question
from llm_town.rules.view import View
from llm_town.talk.english.names import named
from llm_town.talk.english.text import sentences
from llm_town.talk.town import Persona

HEARD = 90
"""Characters from the end of the speech that is answered."""
# The chance of a saying, where one suits. In every line they would be wearing.
IN_SPEECHES, IN_BALLOTS = 0.8, 0.25


@dataclass(frozen=True, slots=True)
class Brief:
    """For one speech. It holds no secret: the point is what the seat is about to say anyway."""

    persona: str
    point: str
    """With its reason, in plain wording."""
    mood: str
    simple: bool = False
    answering: str = ""
    heard: str = ""
    saying: str = ""
    """A figure of speech to work in."""

    @classmethod
    def of(cls, view: View, question: Question, persona: Persona, plain: Answer, dice: Dice) -> Self:
        last = _answered(view, question, plain)
        return cls(
            describe(persona),
            plain.text,
            _mood(question, plain),
            is_simple(view),
            last.speaker if last else "",
            last.unadorned.text if last else "",
            _saying(view, question, persona, plain, dice),
        )

    def prompt(self, stand_ins: StandIns) -> str:
        lines = [self.persona]
        if self.answering:
            lines.append(f"{stand_ins.of(self.answering)}: {stand_ins.hide(_tail(self.heard))}")
        lines.append(f"Point: {stand_ins.hide(self.point)}")
        if self.saying:
            lines.append(f"Use: {self.saying}")
        return "\n".join([*lines, f"Say {self.mood}{', simply' * self.simple}:"])


def choice_prompt(persona: Persona, options: Mapping[str, str], stand_ins: StandIns) -> str:
    """`options` has each move's label, and the advisor's reason for it."""
    listed = (stand_ins.hide(f"{label}: {why}") for label, why in options.items())
    return "\n".join([persona.temperament, *listed, "Pick:"])


def request_for(prompt: str, max_tokens: int, temperature: float, dice: Dice) -> Request:
    return Request(
        messages=(Message("user", prompt),),
        max_tokens=max_tokens,
        temperature=temperature,
        seed=dice.below(1 << 31),
        stop=("\n",),
    )


def describe(persona: Persona) -> str:
    return ", ".join(filter(None, (persona.trade, persona.manner))) or "a plain-spoken neighbour"


def is_simple(view: View) -> bool:
    return view.seated.options.get("english") == "simple"


def _answered(view: View, question: Question, plain: Answer) -> Speech | None:
    """A speech that the point does not bear on would only lead the model astray."""
    if question.takes_reason or question.kind == "introduction":
        return None
    said = [event for event in view.today if isinstance(event, Speech)]
    if question.to:
        return next((speech for speech in reversed(said) if speech.speaker == question.to), None)
    return said[-1] if said and said[-1].speaker in named(plain.text, view.names) else None


def _mood(question: Question, plain: Answer) -> str:
    """From the occasion and the point alone, so that it tells nothing of a role."""
    kinds = {said.kind for said in plain.statements}
    if question.takes_reason:
        return "briefly"
    if question.kind == "whisper":
        return "quietly"
    if question.kind == "last_word":
        return "desperately"
    if question.kind == "defence" or question.cause == "accused":
        return "hotly"
    if kinds & {"role", "checked"} or any(appeal.value == "firm" for appeal in plain.appeals):
        return "firmly"
    if kinds & {"accuse", "intends"}:
        return "warily"
    return "warmly" if "trust" in kinds else "calmly"


def _saying(view: View, question: Question, persona: Persona, plain: Answer, dice: Dice) -> str:
    if is_simple(view) or not dice.chance(IN_BALLOTS if question.takes_reason else IN_SPEECHES):
        return ""
    heard = (speech.text for speech in speeches(view.events))
    return sayings.unheard(sayings.of_trade(persona.trade, _occasion(view, question, plain)), heard, dice)


def _occasion(view: View, question: Question, plain: Answer) -> str:
    """Which sayings suit the point. Like the mood, it tells nothing that the point does not."""
    own = {said.kind for said in plain.statements if said.about == view.me}
    others = {said.kind for said in plain.statements if said.about != view.me}
    if question.kind in ("introduction", "whisper"):
        return ""
    if "role" in own:
        return "" if recall(view).stories[view.me].public_role else "reveal"
    if question.kind in ("defence", "last_word") or "innocent" in own:
        return "doubt"
    if "accuse" in others:
        has_grounds = any(it.kind == "reason" and it.value != "hunch" for it in plain.appeals)
        return "" if others & {"checked", "ghost"} else "case" if has_grounds else "hunch"
    if "intends" in others or (question.takes_reason and plain.choice):
        return "vote"
    if plain.asks:
        return "ask"
    return "trust" if "trust" in others else "hindsight" if "voted" in own else ""


def _tail(text: str) -> str:
    """The last sentences that fit, or else the last words."""
    *earlier, kept = sentences(text) or [""]
    while earlier and len(earlier[-1]) + len(kept) < HEARD:
        kept = f"{earlier.pop()} {kept}"
    return kept if len(kept) <= HEARD else kept[-HEARD:].split(" ", 1)[-1]
