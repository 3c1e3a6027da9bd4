"""Whole games, with every offer of the advisor checked on the way."""

import re
from collections import Counter
from functools import cache

import pytest

from llm_town.players.advisor import moves, notes, shortlist
from llm_town.players.bots import play_out, random_bot, sharp_bot
from llm_town.players.deduction import deduce
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal
from llm_town.rules.dice import Dice
from llm_town.rules.events import Ballot, Night, Speech
from llm_town.rules.game import Game
from llm_town.rules.honesty import breaches
from llm_town.rules.questions import HAND, Answer
from llm_town.rules.refusals import asserted, check_answer
from llm_town.rules.statements import Appeal, Query, Statement
from llm_town.talk.english.reader import hear
from llm_town.talk.reading import VALUES, Situation
from tests.talk.hearing import binding

NAMES = "Ada Bo Cyrus Dev Elsa Farid Gus Hana Ivo Jun Kofi Lena Milo Nora Omar Pia".split()  # noqa: SIM905
TABLES = [
    *(("mafia", 10, seed, ()) for seed in range(6)),
    *(("nsa", 10, seed, ()) for seed in range(2)),
    ("mafia", 5, 0, ()),
    ("mafia", 16, 0, ()),
    ("mafia", 10, 6, (("honesty", "prompt"), ("test_chance", 1))),
    ("mafia", 10, 7, (("rounds", 0), ("ending", "parity"))),
    ("mafia", 7, 8, (("rounds", 3),)),
    ("nsa", 8, 2, (("reveal", "no-show"), ("ballots", 3), ("whispers", 2))),
]


def set_up(rules, players, seed, options=()):
    book = RULEBOOKS[rules]
    return deal(book, book.preset(players), NAMES[:players], seed, book.options(**dict(options)))


@cache
def played(table):
    """A game in which each seat picks blindly from its shortlist, and all that was asked in it."""
    game, asked = Game(set_up(*table)), []
    while game.pending:
        for question in list(game.pending.values()):
            view, seed = game.view(question.seat), game.setup.seed
            short = shortlist(view, question, Dice(seed, question.id))
            if question.kind != HAND:
                asked.append((view, question, moves(view, question, Dice(seed, question.id)), short))
            game.answer(question, Dice(seed, "pick", question.id).pick(short).answer)
    return game, asked


def has_had_the_floor(view, question):
    own = [event for event in view.today if event.type == "speech" and event.speaker == view.me]
    return question.kind == "floor" and any(speech.occasion == "floor" for speech in own)


@pytest.mark.parametrize("table", TABLES)
def test_every_move_is_legal_and_the_shortlist_is_the_best_of_them(table):
    for view, question, offered, short in played(table)[1]:
        labels = [move.label for move in offered]
        assert len(set(labels)) == len(labels)
        assert 1 <= len(short) <= 4
        assert short[0] == offered[0]
        assert short == [move for move in offered if move in short]
        assert question.kind == "vote" or short == offered[: len(short)]
        if not question.is_talk:
            assert {move.answer.choice for move in offered} >= set(question.options)
        elif question.kind != "whisper" and not has_had_the_floor(view, question):
            assert all(move.answer.text for move in short)
        for move in offered:
            check_answer(view, question, move.answer)
            assert not breaches(view, asserted(question, move.answer))


@pytest.mark.parametrize("table", TABLES)
def test_the_words_of_a_speech_bear_out_its_statements(table):
    """The reader is a trained one, so it may differ now and then."""
    speeches = [(view, question, offered[0].answer) for view, question, offered, _ in played(table)[1]]
    speeches = [
        (view, asked, said) for view, asked, said in speeches if said.text and asked.kind != "afterword"
    ]
    misheard = []
    for view, question, answer in speeches:
        reading = hear(answer.text, Situation.of(view, question, answer.choice))
        promised = {said for said in answer.statements if said.kind == "intends"}
        if (
            binding(reading) != set(asserted(question, answer)) - promised
            or not promised <= set(reading.statements)
            or any(point.about in view.alive for point in reading.of("out", "gone"))
            or reading.of("self_suspicion", "formula", "thought", "foreign")
            or (answer.asks and answer.asks.to not in [query.to for query in reading.queries])
        ):
            misheard.append(answer.text)
    assert len(misheard) <= 1 + len(speeches) // 25 < len(speeches), misheard


@pytest.mark.parametrize("table", TABLES)
def test_what_is_called_certain_is_true(table):
    game, asked = played(table)
    roles = {name: game.setup.rulebook.roles[id] for name, id in game.setup.seats.items()}
    for view, question, *_ in asked:
        if question.kind == "vote":
            proof = deduce(view).proof
            assert all(roles[name].killer == killer for name, killer in proof.certain.items())
            assert not proof.is_binding or all(roles[name].side == "mafia" for name in proof.lies)
            assert len(notes(view)) <= 6


def test_a_shortlist_mostly_leaves_a_choice():
    sizes = [
        len(short) for table in TABLES[:8] for _, asked, _, short in played(table)[1] if not asked.is_forced
    ]
    assert sum(size > 1 for size in sizes) / len(sizes) > 0.6


def test_speeches_are_short_and_unalike_and_votes_follow_them():
    tally = Counter()
    for seed in range(10):
        for event in play_out(set_up("mafia", 10, seed), dict.fromkeys(NAMES, sharp_bot)).events:
            if isinstance(event, Night):
                sentences, stances = set(), {}
            elif isinstance(event, Speech):
                said = set(re.split(r"(?<=[.?!]) ", event.text))
                tally.update(speeches=1, long=len(event.text) > 140, repeats=bool(said & sentences))
                sentences |= said
                stances.update((event.speaker, s.about) for s in event.statements if s.kind == "accuse")
            elif isinstance(event, Ballot):
                tally.update(stances=len(stances), kept=sum(event.votes[n] == s for n, s in stances.items()))
                stances = {}
    assert tally["long"] < 0.02 * tally["speeches"]
    assert tally["repeats"] < 0.01 * tally["speeches"]
    assert tally["kept"] > 0.75 * tally["stances"]


def test_a_game_is_decided_by_its_seed():
    first, second = (play_out(set_up("mafia", 10, 3), dict.fromkeys(NAMES, sharp_bot)) for _ in range(2))
    assert first.events == second.events


def test_the_random_bot_is_silent_and_never_abstains():
    game = play_out(set_up("nsa", 10, 1), dict.fromkeys(NAMES, random_bot))
    assert not any(isinstance(event, Speech) for event in game.events)
    assert all(all(event.votes.values()) for event in game.events if isinstance(event, Ballot))


def test_a_sharp_town_beats_a_random_mafia():
    setups = [set_up("mafia", 10, seed) for seed in range(20)]
    bots = {"town": sharp_bot, "mafia": random_bot}
    games = [play_out(s, {n: bots[s.rulebook.roles[id].side] for n, id in s.seats.items()}) for s in setups]
    assert sum(game.winner == "town" for game in games) >= 16


BABBLE = [
    *(
        "Why did you accuse X?",
        "Do you trust X?",
        "Whom did you check?",
        "{}?",
        "who voted for X?",
        "X or Y?",
    ),
    *("protect X", "check me", "let's vote X", "don't vote for X", "X and Y are a team", "what did X say?"),
    *("is X the cop?", "was X mafia?", "who will die next?", "name two suspects", "how did X vote?", "X"),
    *("what if X is mafia?", "I agree with X", "vote the quiet ones", "everyone claim", "who's with me?"),
]


def babble(view, question, dice):
    """Any statement about anybody, as a model that ignores its role might make."""
    if question.kind not in ("floor", "cut_in"):
        return random_bot(view, question, dice)
    other = dice.pick([name for name in view.names if name != view.me])
    said = dice.pick(
        [
            Statement("role", dice.pick([view.me, other]), dice.pick([*view.rulebook.roles, "jester"])),
            Statement("checked", other, dice.pick(["mafia", "clear"])),
            Statement(dice.pick(["ghost", "voted"]), other, dice.pick(view.names)),
            Statement(dice.pick(["accuse", "trust", "protected", "loves", "witness"]), other),
        ]
    )
    text = dice.pick(BABBLE).replace("X", other).replace("Y", dice.pick(view.names))
    asks = dice.pick([None, Query(dice.pick(question.options), dice.pick(VALUES["asks"]))])
    kind = dice.pick(["reason", "asks", "request", "propose"])
    appeals = (Appeal(kind, dice.pick([other, other, view.me, "all"]), dice.pick(VALUES[kind])),)
    said, appeals = (
        ((said,), appeals) if dice.chance(0.5) else dice.pick([((), appeals), ((said,), ()), ((), ())])
    )
    return Answer("model", dice.pick([None, None, *question.options[:2]]), text, said, asks, appeals=appeals)


@pytest.mark.parametrize("rules", RULEBOOKS)
@pytest.mark.parametrize("seed", range(6))
def test_the_advisor_copes_with_any_talk_its_own_seats_too(rules, seed):
    def fickle(view, question, dice):
        offered = moves(view, question, dice)
        assert not any(breaches(view, asserted(question, move.answer)) for move in offered)
        assert all(0 <= chance <= 1 for chance in deduce(view).suspicion.values())
        return babble(view, question, dice) if dice.chance(0.5) else offered[0].answer

    setup = set_up(rules, 6 + seed, seed, {"honesty": "prompt", "cut_ins": 0})
    assert play_out(setup, dict.fromkeys(NAMES, fickle)).winner
