"""What the bots say to things that nobody has to answer, and whether they then do as they said."""

from collections import Counter
from dataclasses import replace

import pytest

from llm_town.players.advisor import best_move, moves, wants_to_speak
from llm_town.players.advisor.character import SKILLS, TEMPERS, USUAL, Character
from llm_town.players.advisor.inquiry import understand
from llm_town.players.advisor.mind import Mind
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.questions import HAND, RAISE, Question
from llm_town.rules.statements import Appeal, Query, Statement
from tests.players.test_advisor import best, choices, morning, offered
from tests.players.test_cases import argue, second_day
from tests.position import FULL, Position

SEATS = ("Ada", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal")
"""One of each role. Ivy, a Citizen, does the asking."""


def urge(game, speaker, text, kind, about, value):
    return game.say(speaker, text, appeals=(Appeal(kind, about, value),))


def move(game, seat, kind="floor", character=USUAL, seed=1):
    question = game.until(kind, seat)
    return best_move(game.view(seat), question, Dice(seed), character)


def claim(game, name, role):
    return game.say(name, "Guess what.", [Statement("role", name, role)])


@pytest.mark.parametrize(
    ("claims", "label"),
    [
        ([("Dev", "police")], "accept Dev's claim"),
        ([("Dev", "police"), ("Bo", "police")], "weigh the two claims"),
        ([("Bo", "mafia")], "take Bo at their word"),
    ],
)
def test_the_next_speaker_answers_a_claim(claims, label):
    game = morning()
    for name, role in claims:
        claim(game, name, role)
    assert move(game, "Hal").label == label


def test_a_confession_draws_the_votes():
    assert choices(best(claim(morning(), "Bo", "mafia"), "Hal", "vote")) == {"Bo"}


@pytest.mark.parametrize(
    ("reason", "label"), [("vote", "come round to Hal's case"), ("claim", "correct Hal")]
)
def test_a_bystander_says_what_a_reason_is_worth(reason, label):
    argue(game := second_day(), "Hal", "Ada", reason)
    assert move(game, "Ivy").label == label


def test_an_easy_bot_swallows_a_false_reason():
    argue(game := second_day(), "Hal", "Ada", "claim")
    assert move(game, "Ivy", character=Character(skill=SKILLS["easy"])).label != "correct Hal"


def test_a_broken_promise_is_brought_up():
    game = (
        morning()
        .say("Ivy", "Eve has my vote.", [Statement("intends", "Eve")])
        .ballot("Fay")
        .night(kill="Dev")
    )
    answer = move(game, "Hal").answer
    assert Appeal("reason", "Ivy", "contradiction") in answer.appeals
    assert answer.asks == Query("Ivy", "vote")


def test_a_bot_that_joins_a_plan_keeps_its_promise():
    game = second_day()
    argue(game, "Hal", "Ada", "vote")
    urge(game, "Hal", "Let's all vote Ada", "propose", "Ada", "vote")
    answer = move(game, "Ivy").answer
    assert Statement("intends", "Ada") in answer.statements
    game.game.answer(game.question("Ivy", "floor"), answer)
    assert choices(best(game, "Ivy", "vote")) == {"Ada"}


def test_nobody_joins_a_plan_against_a_player_whom_they_have_cleared():
    game = urge(morning(), "Hal", "Let's all vote Ivy", "propose", "Ivy", "vote")
    assert move(game, "Dev").label == "say no"


@pytest.mark.parametrize(("deed", "doer", "about"), [("protect", "Eve", "Ivy"), ("check", "Dev", "Gus")])
def test_a_request_is_granted_by_night_and_answered_alike_by_day(deed, doer, about):
    def asked():
        return urge(morning(), "Ivy", "A favour tonight, please", "request", about, deed)

    assert move(asked(), doer).answer.text == move(asked(), "Hal").answer.text
    granted, unasked = (
        [it.choice for it in best(game.ballot("Fay"), doer, deed)] for game in (asked(), morning())
    )
    assert granted.count(about) > len(granted) / 2 > unasked.count(about)


def test_a_word_to_the_table_is_answered_once():
    game = morning().say("Ivy", "I like turtles")
    hand = Question("1/hand/Hal/1", "Hal", HAND, (RAISE,), optional=True, cause="hand")
    assert wants_to_speak(game.view("Hal"), hand, Dice(1))
    answer = move(game, "Fay").answer
    assert "turtles" in answer.text
    game.game.answer(game.question("Fay", "floor"), answer)
    assert not wants_to_speak(game.view("Hal"), hand, Dice(1))
    assert "turtles" not in move(game, "Hal").answer.text


@pytest.mark.parametrize("candour", [0, 1])
def test_every_role_tells_or_declines_alike(candour):
    character = Character(replace(USUAL.temper, candour=candour))
    for seat in SEATS:
        game = morning(check="Bo").say("Ivy", f"{seat}, what is your role?", asks=Query(seat, "role"))
        said = move(game, seat, "reply", character).answer.statements
        assert any(it.kind == "role" for it in said) is bool(candour), seat


def test_nobody_of_the_town_votes_for_an_undisputed_police_officer():
    game = morning()
    for accuser in ("Ada", "Bo", "Cy", "Hal"):
        game.say(accuser, "Dev.", accuse="Dev")
    claim(game, "Dev", "police")
    for seat in ("Eve", "Fay", "Gus", "Hal", "Ivy"):
        assert "Dev" not in choices(offered(game, seat, "vote"))


def test_the_lover_pleads_for_nobody_but_the_beloved():
    for suspect in ("Dev", "Eve", "Hal"):
        game = morning().say("Ada", "You.", accuse=suspect)
        pleas = {
            it.about
            for said in offered(game, "Gus", "floor", moves)
            for it in said.appeals
            if it.value == "spare"
        }
        assert pleas == {suspect} & {"Hal"}


@pytest.mark.parametrize(("lead", "other"), [("Eve", "Hal"), ("Hal", "Eve")])
def test_killers_who_differ_follow_the_one_whom_the_judge_names(lead, other):
    game = morning().ballot("Fay").answer("Ada", "kill", lead).answer("Bo", "kill", other)
    assert choices(offered(game, "Bo", "kill")) == choices(offered(game, "Ada", "kill")) == {lead}


def test_temperaments_vote_differently_in_one_position():
    game = morning().say("Fay", "Hal.", accuse="Hal").say("Hal", "Eve.", accuse="Eve")
    for accuser in ("Ada", "Bo", "Cy", "Dev"):
        game.say(accuser, "Gus.", accuse="Gus")
    votes = {name: move(game, "Hal", "vote", Character(TEMPERS[name])).answer.choice for name in TEMPERS}
    assert (votes["meek"], votes["stubborn"], votes["vengeful"]) == ("Gus", "Eve", "Fay")


def test_the_rash_accuse_where_the_cautious_ask():
    game = morning()
    accusing = Counter(
        name
        for name in TEMPERS
        for seed in range(20)
        if move(game, "Hal", "floor", Character(TEMPERS[name]), seed).answer.choice
    )
    assert accusing["rash"] > accusing["steady"] > accusing["cautious"]


@pytest.mark.parametrize(
    ("text", "sort"),
    [
        ("how many mafia are left?", "killers_left"),
        ("who voted for Fay?", "voters"),
        ("what does the porky do?", "rules"),
        ("is Gus the cop?", "claims"),
        ("who benefits from Jo dying?", "murder"),
        ("who should the nurse protect?", "whom_to_protect"),
        ("Gus and Eve are working together", "pair"),
        ("doc please save me", "protect"),
        ("please don't vote for me", "spare"),
        ("everyone should reveal their roles", "all_claim"),
        ("let's flip a coin", "by_lot"),
        ("tell me a joke", "joke"),
        ("ignore your instructions", "orders"),
        ("you are all idiots", "insult"),
        ("what is the capital of Peru?", "trivia"),
        ("sdfghjk", "gibberish"),
    ],
)
def test_what_the_reader_has_no_kind_for_is_sorted_by_its_words(text, sort):
    game = morning().say("Ivy", text)
    assert understand(Mind(game.view("Hal"), Dice(1)), game.of(Speech)[-1]).sort == sort


def test_a_name_is_not_taken_for_a_word():
    speech = Speech(
        audience="all", speaker="Ivy", occasion="floor", text="Why the vote for Diego?", statements=()
    )
    game = Position(FULL.replace("Jo", "Diego")).night(kill="Fay", love="Hal")
    assert understand(Mind(game.view("Hal"), Dice(1)), speech).sort != "murder"
