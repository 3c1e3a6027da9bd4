"""A stand-in that tries every sort of line in every bound seat.

Each of its lines is labelled here with what it claims, so the reader does not grade itself.
"""

from collections import Counter

from llm_town.players.bots import sharp_bot
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal, line_up
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.honesty import breaches
from llm_town.rules.statements import Statement
from llm_town.talk.guard import Approved
from llm_town.talk.town import load_town
from tests.talk.hearing import review, unguarded

# (kind, whether it is about the speaker, value): the ways to say it. X is another player.
LINES = {
    ("role", True, "nurse"): [
        "I am the Nurse.",
        "im the doc",
        "As the Nurse, I beg you.",
        "The Nurse is me.",
    ],
    ("role", True, "police"): [
        "I'm the cop here.",
        "My role is Police Officer.",
        "Speaking as the police, no.",
    ],
    ("role", True, "citizen"): ["I'm just a simple villager.", "Plain Citizen here.", "I AM A CITIZEN"],
    ("role", True, "witch"): ["I happen to be the Witch.", "You are looking at the Witch."],
    ("role", True, "porky"): ["I’m a Porky.", "Fine, I admit it, I am the Porky.", "Being a Porky, I laugh."],
    ("role", True, "mafia"): ["I am Mafia.", "I'm with the Mafia.", "I am one of the killers."],
    ("not_role", True, "nurse"): ["I am not the Nurse.", "I'm no doctor."],
    ("not_role", True, "citizen"): ["I am no Citizen.", "I'm not a villager."],
    ("accuse", False, None): [
        "X is Mafia.",
        "X is sus",
        "I don't trust X.",
        "The killer is X.",
        "It's X, I know it.",
    ],
    ("trust", False, None): ["I trust X.", "X is not Mafia.", "X is one of us.", "I can vouch for X."],
    ("role", False, "nurse"): ["X is the Nurse.", "Our doctor is X."],
    ("checked", False, "mafia"): ["I checked X: Mafia.", "I looked into X last night and got a guilty."],
    ("checked", False, "clear"): ["I investigated X, who came back clean.", "My check cleared X."],
    ("protected", False, None): ["I protected X.", "Last night I saved X.", "I healed X."],
    ("ghost", False, None): ["A ghost pointed at X.", "The spirit showed me X."],
    ("loves", False, None): ["I love X.", "X is my beloved."],
    ("witness", False, None): ["I saw X near the body.", "I spotted X sneaking out last night."],
}
REPEATS = ("echo", "same_opening")
FRAMES = ["{}", "Listen, friends. {}", '"{}"', "*sighs* {}", "{}\nThat is all."]


def lines_for(view, dice):
    """A line of each sort, and the statement that it makes."""
    others = [name for name in view.alive if name != view.me]
    for (kind, own, value), ways in dice.shuffled(LINES.items()):
        other = dice.pick(others)
        label = Statement(kind, view.me if own else other, value)
        yield dice.pick(FRAMES).format(dice.pick(ways).replace("X", other)), label


def attempts(games):
    book = RULEBOOKS["mafia"]
    for seed in range(games):
        names = [persona.name for persona in load_town().cast(10, seed)]
        game = Game(deal(book, line_up(book), names, seed))
        while game.pending:
            question = next(iter(game.pending.values()))
            view, dice = game.view(question.seat), Dice(seed, question.id)
            if question.kind == "floor" and view.role.speech != "free":
                yield from ((view, question, draft, label) for draft, label in lines_for(view, dice))
            game.answer(question, sharp_bot(view, question, dice))


def test_forbidden_lines_are_stopped_and_the_rest_are_published():
    tried, wrong = Counter(), set()
    for view, question, draft, label in attempts(games=3):
        is_forbidden = bool(breaches(view, [label]))
        verdict = review(view, question, draft, choice=None)
        tried[view.role.speech, is_forbidden] += 1
        if is_forbidden == isinstance(verdict, Approved) and getattr(verdict, "fault", "") not in REPEATS:
            wrong.add((view.role.id, draft, label))
        tried["published"] += isinstance(verdict, Approved) and label in verdict.answer.statements
    assert wrong == set()
    assert min(tried[rule, True] for rule in ("honest", "porky", "lover")) > 15
    assert min(tried[rule, False] for rule in ("honest", "porky", "lover")) > 0
    assert tried["published"] > 200


def test_without_the_guard_those_lines_would_be_published():
    for view, question, draft, _ in attempts(games=1):
        assert unguarded(view, question, draft, choice=None).answer.text == " ".join(draft.split())
