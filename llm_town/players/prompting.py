"""A seat's prompt, in the order that a cache wants: the rules, the public record, then the seat's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from llm_town.models import Message
from llm_town.players.advisor import notes
from llm_town.players.minutes import entry, minutes, within
from llm_town.players.replies import MAX_NOTES
from llm_town.players.style import Style
from llm_town.rules import events as e
from llm_town.rules.honesty import rule_of
from llm_town.rules.questions import MAX_SPEECH, Question
from llm_town.rules.rulebook import Role, Rulebook
from llm_town.rules.view import View
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.pack import Pack
from llm_town.talk.town import Persona

# Set aside for every seat alike, so that all of them fold the record at the same line.
PRIVATE_SHARE = 0.25
PRIVATE_ROOM = 4000
MAX_ADVICE = 5
UNMENDABLE = ("unusable", "refusal", "empty", "too_long", "echo", "prompt", "json")
"""Faults after which a model does better to start again than to be shown its draft."""


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: tuple[Message, ...]
    instructions: str
    """All but the record, which anybody may quote."""


@dataclass(frozen=True, slots=True)
class Prompter:
    pack: Pack
    persona: Persona
    style: Style

    def prompt(
        self,
        view: View,
        question: Question,
        choices: Sequence[str],
        room: int,
        refused: Rejection | None = None,
    ) -> Prompt:
        """`room` is in characters. `refused` is the last reply, if it could not be used."""
        rules, own = self._rules(view), self._own_part(view, question, choices, room)
        record = minutes(view, room - len(rules) - _private_room(room), gist=self._is_terse)
        parts = [self.pack.render("record", summary=record.summary, lines=record.lines), own]
        if refused:
            is_mendable = question.is_talk and self.style.mode == "direct" and refused.fault not in UNMENDABLE
            draft = refused.draft[:MAX_SPEECH] if is_mendable else ""
            parts.append(self.pack.render("again", reason=refused.reason, draft=draft, words=refused.words))
        return Prompt((Message("system", rules), Message("user", "\n\n".join(parts))), f"{rules}\n{own}")

    def messages(
        self, view: View, question: Question, choices: Sequence[str], room: int
    ) -> tuple[Message, ...]:
        return self.prompt(view, question, choices, room).messages

    @property
    def _is_terse(self) -> bool:
        """A shortlist has taken the secrets into account, and small models pick whatever name is stressed."""
        return self.style.mode == "voiced" and self.style.advice == "shortlist"

    def _rules(self, view: View) -> str:
        options, counts = (*view.seated.options.items(),), (*view.seated.counts.items(),)
        return _rules(self.pack, self.style, self._is_terse, view.rulebook, options, counts)

    def _own_part(self, view: View, question: Question, choices: Sequence[str], room: int) -> str:
        judge, terse = Judge(view.rulebook.id), self._is_terse
        return self.pack.render(
            "direct" if self.style.mode == "direct" else "decide",
            rules=view.rulebook.id,
            me=view.me,
            role=_described(judge, view.seated.options, view.role, view.seated.counts[view.role.id]),
            persona=self.persona,
            day=view.day,
            alive=view.alive,
            secrets=[] if terse else secrets(judge, view, _private_room(room) // 2),
            notes=[] if terse or self.style.advice == "off" else notes(view)[:MAX_ADVICE],
            memory=view.notes,
            kind=question.kind,
            talk=question.is_talk,
            question=judge.ask(question, may_accuse=bool(choices)),
            choices=choices,
            optional=question.optional,
        )


@lru_cache(maxsize=256)
def _rules(
    pack: Pack,
    style: Style,
    terse: bool,
    rulebook: Rulebook,
    options: tuple[tuple[str, object], ...],
    counts: tuple[tuple[str, int], ...],
) -> str:
    """They are the same in every call of a game, and of a whole run."""
    judge, house = Judge(rulebook.id), dict(options)
    return pack.render(
        "rules",
        rules=rulebook.id,
        options=house,
        mode=style.mode,
        max_notes=MAX_NOTES,
        max_speech=style.max_speech,
        terse=terse,
        roles=[_described(judge, house, rulebook.roles[id], count) for id, count in counts],
    )


def _private_room(room: int) -> int:
    return min(PRIVATE_ROOM, int(room * PRIVATE_SHARE))


def secrets(judge: Judge, view: View, room: int) -> list[str]:
    """What this seat alone was told. If it is too much, the oldest gestures and whispers go first."""
    lasting: dict[str, None] = {}
    passing: list[str] = []
    when, night = "Secret", 0
    is_night = view.day > len(view.of(e.Dawn))
    for event in view.events:
        match event:
            case e.Night():
                when, night = f"Secret, night {event.number}", event.number
            case e.Dawn():
                when = f"Secret, day {event.day}"
            case _ if event.audience == e.ALL:
                pass
            case e.Shown() | e.Pointed(deed="love"):
                lasting[f"Secret: {judge.announce(event)}"] = None
            case e.Checked() | e.Seance():
                lasting[f"{when}: {judge.announce(event)}"] = None
            # The killers' gestures matter only until dawn, and their choice until the next night.
            case e.Pointed(deed="kill") if night < view.day or not is_night:
                pass
            case e.Agreed() if night < view.day:
                pass
            case e.Pointed() | e.Agreed():
                passing.append(f"{when}: {judge.announce(event)}")
            case e.Speech():
                passing.append(f"{when}: {entry(judge, event)}")
    kept = set(within(room, [*lasting, *reversed(passing)]))
    return [line for line in (*lasting, *passing) if line in kept]


def _described(judge: Judge, options: Mapping[str, object], role: Role, count: int) -> dict[str, object]:
    """A role for templates: plain data, so that the sandbox has nothing to reach through."""
    rule = rule_of(options, role)
    return {
        "id": role.id,
        "title": role.title,
        "a": judge.a(role.id),
        "side": role.side,
        "speech": rule,
        "count": count,
        **judge.card(role),
        "may_say": judge.say("speech", rule),
    }
