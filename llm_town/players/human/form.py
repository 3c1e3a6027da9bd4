"""A question as a form that a person fills in and sends whole, as on a phone."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Final, Literal

from pydantic import Field

from llm_town.errors import TownError, UsageError
from llm_town.forms import Form
from llm_town.players.human.meaning import LET_US_VOTE, Interpreter
from llm_town.players.human.player import PASSES
from llm_town.players.human.speaking import MAX_SUGGESTIONS
from llm_town.players.human.vetting import RefusedError, check, longest, vet
from llm_town.players.player import Turn
from llm_town.rules.dice import Dice
from llm_town.rules.questions import ACCUSING, MAX_SPEECH, Answer, Question
from llm_town.rules.statements import Query, Statement
from llm_town.rules.view import View
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.quoting import one_line
from llm_town.talk.reading import Reader
from llm_town.talk.wording import plain

MAX_DRAFTS: Final = 30
"""For one question. Each may cost a call to the reader's model."""
MAX_CLAIMS: Final = 4

Short = Annotated[str, Field(max_length=100)]


class Claim(Form):
    """What somebody who speaks aloud tells the townsfolk that they said."""

    key: Short
    about: Short | None = None


class Reply(Form):
    question: Short
    choice: Short | None = None
    """With the floor, who is accused or asked. With a whisper, who hears it."""
    text: str = Field(default="", max_length=4 * MAX_SPEECH)
    act: Literal["accuse", "ask", "call"] | None = None
    """With the floor. `call` is for the vote."""
    note: bool = False
    aloud: bool = False
    claims: tuple[Claim, ...] = Field(default=(), max_length=MAX_CLAIMS)
    meant: tuple[bool, ...] = Field(default=(), max_length=20)
    """The answers, in order, to what the Judge has asked about these words."""


class DoubtError(TownError):
    """The Judge must know what the words meant. The message is the question."""


@dataclass(frozen=True, slots=True)
class ClaimOption:
    key: str
    label: str
    takes_name: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A question, as a screen needs it."""

    id: str
    kind: str
    text: str
    options: tuple[str, ...]
    passing: str = ""
    """What it is called to choose nothing, where that is allowed."""
    longest: int = 0
    """The most characters that may be said."""
    is_talk: bool = False
    acts: tuple[str, ...] = ()
    claims: tuple[ClaimOption, ...] = ()
    lesson: str = ""
    """The rule, for somebody who meets this question for the first time."""


class Answering:
    """One person at one question, over as many drafts as they need."""

    def __init__(self, view: View, question: Question) -> None:
        self.question = question
        self._view = view
        self._judge = Judge.of(view)
        # Not the game's seed: the suggestions are to depend on nothing that the seat does not know.
        self._words = Interpreter(view, question, Dice(0, question.id))
        self._suggested: list[Answer] | None = None
        self._rejections: list[Rejection] = []
        self._drafts = 0

    @cached_property
    def ask(self) -> Ask:
        question, judge = self.question, self._judge

        silence = "Leave it there" if question.cause == "answered" else "Keep silent"
        passing = silence if question.is_talk else PASSES.get(question.kind, "Pass")
        # The Lover is asked and offered the same, or a neighbour would see who is not.
        acts = ("accuse", "ask", *["call"] * bool(self._view.seated.options.get("open_floor")))
        claims = self._claims.items() if question.is_talk else ()
        return Ask(
            id=question.id,
            kind=question.kind,
            text=judge.ask(replace(question, takes_reason=False)),
            options=question.options,
            passing=passing * question.optional,
            longest=longest(question) * (question.is_talk or question.takes_reason),
            is_talk=question.is_talk,
            acts=acts if question.kind in ACCUSING else (),
            claims=tuple(ClaimOption(key, label, not said.about) for key, (label, said) in claims),
            lesson=judge.phrases("lessons").get(f"ask_{question.kind}", ""),
        )

    def suggestions(self, choice: str | None) -> list[str]:
        """With a vote or a whisper, the lines that go with this choice."""
        if self._suggested is None:
            self._suggested = self._words.suggestions()
        fitting = (said for said in self._suggested if choice is None or said.choice == choice)
        return [said.text for said in fitting][:MAX_SUGGESTIONS]

    async def turn(self, reply: Reply, reader: Reader) -> Turn:
        """Raises `RefusedError` or `DoubtError`, which are for this person alone."""
        if reply.choice is not None and reply.choice not in self.question.options:
            raise UsageError("that is not one of the options")
        try:
            turn = await self._turn(reply, one_line(reply.text), reader)
            answer = replace(turn.answer, note=reply.note and self.question.kind == "whisper")
            if reply.act == "ask" and reply.choice and not (answer.asks and answer.asks.to == reply.choice):
                answer = replace(answer, asks=Query(reply.choice, "other"))
            check(self._words, answer, {})
        except RefusedError as refused:
            self._rejections += [refused.rejection][: MAX_DRAFTS - len(self._rejections)]
            raise
        return replace(turn, answer=answer, rejections=tuple(self._rejections))

    async def _turn(self, reply: Reply, text: str, reader: Reader) -> Turn:
        has_floor = self._words.has_floor
        words = self._words if has_floor else replace(self._words, choice=reply.choice)
        charge = [Statement("accuse", reply.choice)] if reply.act == "accuse" and reply.choice else []
        if reply.act == "call" and "call" in self.ask.acts:
            return Turn(LET_US_VOTE)
        if not text:
            return Turn(self._without_typing(reply, charge))
        for said in self._suggested or ():
            if said.text == text and (said.choice == reply.choice or (has_floor and not charge)):
                return Turn(replace(said, by="human", words_by="bot"))
        self._drafts += 1
        if self._drafts > MAX_DRAFTS:
            raise UsageError(f"that was draft {MAX_DRAFTS}: take a suggested line, or keep silent")
        meant = list(reply.meant)

        async def confirm(query: str) -> bool:
            if not meant:
                raise DoubtError(query)
            return meant.pop(0)

        return await vet(words, reader, text, charge, to=reply.choice, confirm=confirm)

    def _without_typing(self, reply: Reply, charge: list[Statement]) -> Answer:
        """The townsfolk cannot hear the room, so what was tapped is put into plain words for them."""
        if not self.question.is_talk:
            return Answer("human", reply.choice)
        view = self._view
        statements = tuple(dict.fromkeys((*map(self._claimed, reply.claims), *charge)))
        sentences = [plain(said, view.me, view.rulebook.roles, self._words.dice) for said in statements]
        if reply.act == "ask" and reply.choice:
            sentences.append(self._judge.say("aloud", "asked", to=reply.choice))
        if not (text := " ".join(sentences) or self._judge.say("aloud", "spoke") * reply.aloud):
            return Answer("human")
        choice = reply.choice if charge or not self._words.has_floor else None
        return Answer("human", choice, text, statements, words_by="bot")

    def _claimed(self, claim: Claim) -> Statement:
        if claim.key not in self._claims:
            raise UsageError("that is no claim of this game")
        _, said = self._claims[claim.key]
        if not (said.about or claim.about in self._view.names):
            raise UsageError("that claim needs a player's name")
        return replace(said, about=said.about or str(claim.about))

    @cached_property
    def _claims(self) -> dict[str, tuple[str, Statement]]:
        """The same for every role. Those that are about somebody else still lack the name."""
        me, judge, in_play = self._view.me, self._judge, self._view.seated.counts
        said = {
            "innocent": Statement("innocent", me),
            "trust": Statement("trust", ""),
            "checked_mafia": Statement("checked", "", "mafia"),
            "checked_clear": Statement("checked", "", "clear"),
            "protected": Statement("protected", ""),
            **({"ghost": Statement("ghost", "")} if "witch" in in_play else {}),
        }
        roles = {
            id: (judge.say("claims", "role", role=judge.a(id)), Statement("role", me, id)) for id in in_play
        }
        return {key: (judge.say("claims", key), statement) for key, statement in said.items()} | roles
