"""What a seat might do, from its own view alone. `bot:sharp` takes the best; small models pick from the good.

`tactics/` holds each role's play. `floor`, `defence`, `replies` and `reactions` think up speeches, citing
`grounds`. A `character` bends them all.
"""

from collections.abc import Iterator
from itertools import islice

from llm_town.players.advisor import closing, defence, floor, reactions, replies
from llm_town.players.advisor.briefing import notes
from llm_town.players.advisor.character import USUAL, Character
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.interruption import is_left_hanging, wants_to_cut_in
from llm_town.players.advisor.mind import Mind
from llm_town.players.advisor.tactics import tactics_for
from llm_town.players.deduction.record import targets
from llm_town.players.moves import Move
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.questions import HAND, RAISE, Answer, Question
from llm_town.rules.view import View

__all__ = ["best_move", "moves", "notes", "shortlist", "wants_to_cut_in", "wants_to_speak"]

MAX_SHORTLIST = 4
CLOSE = 0.2
"""A move this near to the best in worth is as good as it."""
DEFENSIBLE = 0.7
"""A runner-up this near is still worth offering."""
CONSISTENT = 0.4
"""The same for a vote or a reply, where a poor second choice would go against what has been said.
A strong case takes a vote's worth well above 1, and then half of that worth will do."""
FAR_LIKELIER = 0.5
"""A town voter is offered nobody whose chance of being a killer is this far below its first choice's."""

CUT_IN = Answer("bot", RAISE)
LISTEN = Answer("bot")
EAGER = [Move(CUT_IN, "cut in", 1, "This cannot wait."), Move(LISTEN, "listen", 0)]
PATIENT = [Move(LISTEN, "listen", 1, "I have nothing urgent to say."), Move(CUT_IN, "cut in", 0)]


def moves(view: View, question: Question, dice: Dice, character: Character = USUAL) -> list[Move]:
    """Legal moves, best first. For a choice they are all its options."""
    return list(_ranked(view, question, dice, character))


def best_move(view: View, question: Question, dice: Dice, character: Character = USUAL) -> Move:
    """The first of `moves`, without the cost of wording the rest."""
    return next(_ranked(view, question, dice, character))


def shortlist(view: View, question: Question, dice: Dice, character: Character = USUAL) -> list[Move]:
    """The moves that are all decent play. A move of negative worth is a blunder, and is never among them."""
    ranked = _ranked(view, question, dice, character)
    best = next(ranked)
    if question.kind == "vote":
        if view.role.side == "town" and (suspect := best.answer.choice):
            if view.knowledge.is_killer(suspect):
                return [best]
            odds = Mind(view, dice, character).belief.suspicion
            ranked = (move for move in ranked if odds[suspect] - odds.get(move.label, 0) < FAR_LIKELIER)
        # A vote for a player whom nobody has spoken against is wasted, and ignores the debate.
        speeches = (event for event in view.today if isinstance(event, Speech))
        if accused := {name for speech in speeches for name in targets(speech)}:
            ranked = (move for move in ranked if move.answer.choice in accused)
    rest = islice(ranked, MAX_SHORTLIST - 1)
    second = {"vote": max(CONSISTENT, best.worth / 2), "reply": CONSISTENT}.get(question.kind, DEFENSIBLE)
    margins = [second] + [CLOSE] * MAX_SHORTLIST
    return [best] + [
        move for move, margin in zip(rest, margins, strict=False) if move.worth >= max(0, best.worth - margin)
    ]


def wants_to_speak(view: View, question: Question, dice: Dice, character: Character = USUAL) -> bool:
    """Whether to raise a hand: for the open floor, to answer a claim, or to cut in."""
    if not question.cause:
        return wants_to_cut_in(view, dice, character)
    return closing.wants_the_floor(view, question) or (question.cause == "hand" and is_left_hanging(view))


def _ranked(view: View, question: Question, dice: Dice, character: Character) -> Iterator[Move]:
    if question.kind == HAND:
        yield from EAGER if wants_to_speak(view, question, dice, character) else PATIENT
        return
    mind = Mind(view, dice, character)
    offered = set()
    for idea in sorted(_ideas(mind, question), key=lambda idea: -idea.worth):
        if idea.label not in offered and mind.may_say(*idea.remarks):
            offered.add(idea.label)
            yield (
                closing.with_reason(mind, idea, question)
                if question.takes_reason
                else idea.move(mind, question)
            )


def _ideas(mind: Mind, question: Question) -> Iterator[Idea]:
    tactics = tactics_for(mind)
    match question.kind:
        case "introduction":
            yield from floor.introductions(mind)
        case "floor" | "cut_in" | "open_floor":
            yield from floor.ideas(tactics, cutting_in=question.kind != "floor")
            yield from reactions.ideas(tactics, is_extra_turn=question.kind != "floor")
        case "afterword":
            yield from closing.afterwords(mind.view)
        case "defence" | "last_word":
            yield from defence.ideas(tactics, question)
        case "reply":
            yield from replies.ideas(tactics, question)
        case "whisper":
            yield from tactics.whispers()
        case _:
            yield from tactics.choices(question)
    if question.is_talk:
        yield Idea("say nothing", 0.5 if question.kind == "whisper" else -1)
