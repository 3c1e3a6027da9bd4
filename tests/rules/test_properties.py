"""What holds at every table, whatever the options and the players."""

from collections import Counter
from functools import cache
from itertools import islice, takewhile
from typing import get_args

import pytest

from llm_town.rules.dice import Dice
from llm_town.rules.events import (
    ALL,
    Agreed,
    Ballot,
    Checked,
    Dealt,
    End,
    Event,
    Night,
    Occasion,
    Out,
    Passed,
    Pointed,
    Reveal,
    Seance,
    Shown,
    Speech,
    Tested,
    Whispered,
)
from llm_town.rules.game import Game
from llm_town.rules.knowledge import Knowledge
from llm_town.rules.view import seen_by
from tests.rules.playout import play, random_setup, steps

RULES = ("mafia", "nsa")
both_games = pytest.mark.parametrize("rules", RULES)


@cache
def games(rules):
    tables = [random_setup(rules, seed) for seed in range(60)]
    return [play(setup) for setup in (*tables, random_setup(rules, 60, seats=30))]


def in_play(game):
    return list(takewhile(lambda event: not isinstance(event, Reveal), game.events))


def test_the_playouts_reach_every_corner():
    events = [event for rules in RULES for game, _ in games(rules) for event in game.events]
    assert {type(event) for event in events} == set(get_args(Event))
    events += [reason for event in events if isinstance(event, Ballot) for reason in event.reasons]
    assert {e.occasion for e in events if isinstance(e, Speech)} == set(get_args(Occasion))
    assert {e.winner for e in events if isinstance(e, End)} == {"town", "mafia", "draw"}
    causes = {e.cause for e in events if isinstance(e, Out)}
    assert causes == {"murder", "test", "grief", "jail", "rendition", "lynching"}


@both_games
def test_every_game_ends_with_the_reveal_within_its_days(rules):
    for game, _ in games(rules):
        reveal, *afterwords, end = game.events[len(in_play(game)) :]
        assert (type(reveal), type(end)) == (Reveal, End)
        assert all(speech.occasion == "afterword" for speech in afterwords)
        assert len(afterwords) <= game.setup.options.afterwords
        assert game.view(None).day <= (game.setup.options.max_days or 2 * len(game.setup.seats))
        assert {fate.name for fate in reveal.fates if fate.survived} == set(game.view(None).alive)


@both_games
def test_the_dead_are_neither_asked_nor_offered(rules):
    for _, asked in games(rules):
        for question, view in asked:
            if question.kind in ("guess", "afterword"):  # the game is decided by then
                continue
            assert question.seat in view.alive
            assert question.to is None or question.to in view.alive
            assert question.kind == "seance" or not view.out.keys() & question.options


@both_games
def test_the_dead_never_act_nor_die_again(rules):
    for game, _ in games(rules):
        dead = set()
        for event in in_play(game):
            match event:
                case Out(player=name):
                    assert name not in dead
                    dead.add(name)
                case Speech(speaker=name) | Passed(speaker=name) | Whispered(speaker=name):
                    assert name not in dead
                case Pointed(actor=name) | Checked(actor=name) | Seance(actor=name) | Tested(player=name):
                    assert name not in dead
                case Ballot(votes=votes):
                    assert votes.keys() == game.setup.seats.keys() - dead
                    assert not dead & set(votes.values())


@both_games
def test_no_secret_is_public_and_the_dead_learn_none(rules):
    for game, _ in games(rules):
        dead = set()
        for event in game.events:
            if isinstance(event, Out):
                dead.add(event.player)
            if isinstance(event, Dealt | Shown | Pointed | Agreed | Checked | Seance | Tested):
                assert event.audience != ALL
                assert not dead & set(event.audience)


@both_games
def test_a_question_has_an_answer_and_an_id_of_its_own(rules):
    for _, asked in games(rules):
        assert len({question.id for question, _ in asked}) == len(asked)
        assert all(question.options or question.is_talk for question, _ in asked)


@both_games
def test_cutting_in_has_a_cap(rules):
    for game, asked in games(rules):
        cut_ins = [(view.day, question.seat) for question, view in asked if question.kind == "cut_in"]
        assert len(set(cut_ins)) == len(cut_ins)
        days = Counter(day for day, seat in cut_ins if seat not in game.setup.humans)
        assert max(days.values(), default=0) <= game.setup.options.cut_ins


@both_games
def test_the_open_floor_has_a_cap(rules):
    for game, asked in games(rules):
        options, turns = game.setup.options, Counter()
        for question, view in asked:
            is_free = question.cause == "answered" and not game.answers[question.id].text
            if question.cause == "claim" and question.kind == "open_floor":
                turns[view.day, len(view.of(Ballot)), question.seat, 1] += 1
            elif question.kind == "open_floor" and question.seat not in game.setup.humans:
                turns[view.day, options.open_floor] += 1
            elif question.kind == "open_floor" and not is_free:
                turns[view.day, question.seat, options.follow_ups] += 1
        assert all(count <= cap for (*_, cap), count in turns.items())


@both_games
def test_a_view_is_the_events_addressed_to_its_seat_without_by(rules):
    for game, _ in games(rules)[:10]:
        for seat in (None, *game.setup.seats):
            view = game.view(seat)
            addressed = [e for e in game.events if e.audience == ALL or seat in e.audience]
            assert [(e.type, e.audience) for e in view.events] == [(e.type, e.audience) for e in addressed]
            reasons = [reason for ballot in view.of(Ballot) for reason in ballot.reasons]
            assert all(speech.by is None for speech in (*view.of(Speech), *reasons))
            assert list(view.events) == seen_by(seat, game.events)
            assert view.public() == game.view(None)


@both_games
def test_what_a_seat_knows_is_true(rules):
    for game, _ in games(rules):
        truth = Knowledge(game.setup.rulebook.roles, game.events)
        for seat in (None, *game.setup.seats):
            known = game.view(seat).knowledge
            assert all(role in known.possible[name] for name, role in game.setup.seats.items())
            for speech in game.view(seat).of(Speech):
                for statement in (said for said in speech.statements if said.kind != "intends"):
                    fact = truth.judge(speech.speaker, statement)
                    assert fact is not None
                    assert known.judge(speech.speaker, statement) in (None, fact)


@both_games
def test_the_order_of_answering_changes_nothing(rules):
    for game, _ in games(rules)[:20]:
        shuffled, _ = play(game.setup, order=Dice(game.setup.seed, "order").shuffled)
        assert shuffled.events == game.events


@both_games
def test_a_fork_is_the_same_position_and_plays_on_apart(rules):
    for whole, asked in games(rules)[:20]:
        game = Game(whole.setup)
        list(islice(steps(game), Dice(whole.setup.seed, "fork").below(len(asked))))
        before, twin = list(game.events), game.fork()
        assert (twin.events, twin.pending) == (game.events, game.pending)
        list(steps(twin))
        assert twin.events == whole.events
        assert game.events == before


def test_a_person_is_not_murdered_on_the_first_night_if_spared():
    spared = [game for rules in RULES for game, _ in games(rules) if game.setup.options.spare_human]
    assert sum(bool(game.setup.humans) for game in spared) > 20
    for game in spared:
        seats, roles = game.setup.seats, game.setup.rulebook.roles
        if all(roles[role].killer or name in game.setup.humans for name, role in seats.items()):
            continue
        for event in game.events:
            if isinstance(event, Night) and event.number == 2:
                break
            if isinstance(event, Out) and event.cause in ("murder", "rendition"):
                assert event.player not in game.setup.humans
