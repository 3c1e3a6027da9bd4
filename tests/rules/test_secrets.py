"""Non-interference: two games that differ only in what a seat cannot know look the same to that seat.

A random game is played, and then a twin of it. In the twin two other players have swapped roles, the others'
night deeds and private words are drawn anew, and all that the seat hears was worded by somebody else. Who may
be swapped, and for how long that stays hidden, is worked out here from the rulebooks and not by the engine.
"""

from dataclasses import replace
from itertools import combinations, takewhile

import pytest

from llm_town.rules.dice import Dice
from llm_town.rules.events import Agreed, Checked, Dawn, Night, Out, Pointed, Reveal, Seance, Tested
from llm_town.rules.game import Game
from llm_town.rules.questions import AFTERWORD, HAND, Answer
from tests.position import Position
from tests.rules.playout import play, random_setup, steps

KILLERS = {"godmother", "mafia", "nsa"}
NEVER = 1000


def look_alike(observer, pair):
    """Whether a seat with this role begins the game unable to tell these two roles apart."""
    match observer:
        case "godmother" | "mafia" | "nsa":
            return pair <= KILLERS or not pair & KILLERS
        case "porky":
            return pair <= {"porky", "lover"} or pair <= {"police", "nurse", "witch", "citizen"}
        case "lover":
            return pair <= {"godmother", "mafia", "citizen"}
    return True


class Story:
    """What happened in the first game, day by day."""

    def __init__(self, game):
        self.game = game
        self.dated = []
        self.victim, self.saved, self.failed = {}, {}, set()
        day = 0
        for event in game.events:
            match event:
                case Night(number=day):
                    pass
                case Agreed(victim=name) | Pointed(deed="overrule", target=name):
                    self.victim[day] = name
                case Dawn():
                    self.saved[day] = event.saved
                case Tested(passed=False):
                    self.failed.add((day, event.player))
            self.dated.append((day, event))

    def horizon(self, seat, pair):
        """The first day on which the rules may let `seat` tell the two of `pair` apart."""
        days = [day for day, victim in self.victim.items() if victim in pair]
        one_kills = len({self.game.setup.seats[name] in KILLERS for name in pair}) == 2
        for day, event in self.dated:
            match event:
                case Out(player=name) if name in pair:
                    days.append(day)
                case Checked(actor=actor, target=name) if actor == seat and name in pair and one_kills:
                    days.append(day)
                case Seance(actor=actor) if actor == seat and one_kills:
                    days.append(day)
        return min(days, default=NEVER)


def twin_player(story, seat, swap, roles):
    """Gives the same public course of the game by other hidden means."""
    answers = story.game.answers

    def answer(view, question, _):
        dice, day, options = Dice(0, "twin", question.id), view.day, question.options
        kills_with_seat = question.kind == "kill" and f"{day}/kill/{seat}/1" in answers
        if question.kind == "whisper" and seat not in (question.seat, answers[question.id].choice):
            if answers[question.id].text and not answers[question.id].note:
                return Answer("model", answers[question.id].choice, "Something else.")
            listener = dice.pick(options)
            return Answer("model") if listener == seat else Answer("model", listener, "A note.", note=True)
        if question.seat == seat or question.is_talk or question.kind in ("vote", HAND) or kills_with_seat:
            return replace(answers[question.id], by="fallback")
        victim = story.victim[day]
        match question.kind:
            case "kill":
                choice = victim if victim in options else dice.pick(options)
            case "overrule":
                choice = victim if victim in options else None
            case "protect":
                choice = victim if story.saved[day] else dice.pick([o for o in options if o != victim])
            case "love":
                beloved = answers[f"1/love/{swap.get(question.seat, question.seat)}/1"].choice
                choice = swap.get(beloved, beloved)
            case "test":
                truth = question.riddle.truth(roles[question.riddle.about] in KILLERS)
                fails = (day, question.seat) in story.failed
                choice = next(option for option in options if (option == truth) == fails)
            case _:
                choice = dice.pick(options)
        return Answer("model", choice)

    return answer


def experience(game, asked, seat, horizon):
    """What reaches a seat before the horizon and the reveal: its questions and its views."""

    def in_time(event):
        return not isinstance(event, Reveal) and not (isinstance(event, Night) and event.number >= horizon)

    early = takewhile(lambda step: step[1].day < horizon and step[0].kind != AFTERWORD, asked)
    own = [(q, view) for q, view in early if q.seat == seat]
    return own, list(takewhile(in_time, game.view(seat).events))


def assert_twins_look_the_same(game, asked, seat, pair):
    story, roles = Story(game), game.setup.seats
    swap, horizon = dict(zip(pair, reversed(pair), strict=True)), story.horizon(seat, pair)
    seats = {name: roles[swap.get(name, name)] for name in roles}
    twin = Game(replace(game.setup, seats=seats))
    twin_asked = steps(twin, twin_player(story, seat, swap, seats))
    assert experience(twin, twin_asked, seat, horizon) == experience(game, asked, seat, horizon)


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_a_seat_cannot_tell_two_games_that_differ_only_in_what_it_cannot_know(rules):
    swaps, observers = 0, set()
    for seed in range(50):
        # Under honesty=prompt the same words can be said whoever holds which role.
        game, asked = play(random_setup(rules, seed, honesty="prompt"))
        story, roles, dice = Story(game), game.setup.seats, Dice(seed, "observers")
        for seat in dice.shuffled(roles)[:4]:
            pairs = [
                pair
                for pair in combinations([name for name in roles if name != seat], 2)
                if len(held := {roles[name] for name in pair}) == 2
                and look_alike(roles[seat], held)
                and story.horizon(seat, pair) > 1
            ]
            pair = dice.pick(pairs) if pairs and dice.chance(0.8) else ()
            assert_twins_look_the_same(game, asked, seat, pair)
            if pair:
                swaps += 1
                observers.add(roles[seat])
    assert swaps > 100
    assert observers == set(game.setup.rulebook.roles)


@pytest.mark.parametrize(("seat", "pair"), [("Bo", ("Ada", "Kim")), ("Cy", ("Gus", "Lee"))])
def test_the_godmother_and_the_lover_stay_hidden_from_their_own_company_at_sixteen(seat, pair):
    days = 0
    for seed in range(20):
        # Everybody leans to the first option, so the seats that matter sit last.
        table = "Hal Ivy Jo Max Ned Oz Pam Dev:police Eve:nurse Fay:witch "
        table += "Ada:godmother Bo:mafia Cy:porky Gus:lover Kim:mafia Lee:porky"
        game, asked = play(
            Position(table, seed=seed, rounds=0, vote_reasons=False, test_chance=0.25).game.setup
        )
        assert_twins_look_the_same(game, asked, seat, pair)
        days += min(Story(game).horizon(seat, pair) - 1, game.view(None).day)
    assert days >= 10
