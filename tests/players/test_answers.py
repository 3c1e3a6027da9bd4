"""What the bots say to a person's own words."""

import asyncio
import subprocess
import sys

import pytest

from benchmarks.answers import exchange, second_day
from llm_town.host.seating import BotPlayer
from llm_town.players.advisor import replies
from llm_town.players.advisor.inquiry import OF_ANOTHER, OF_ME, Inquiry
from llm_town.players.advisor.mind import Mind
from llm_town.players.advisor.replies.topics import TOPICS
from llm_town.players.advisor.tactics import tactics_for
from llm_town.players.bots import sharp_bot
from llm_town.rules.dice import Dice
from llm_town.talk.english.sorts import known_sorts
from llm_town.talk.wording import compose, phrasebook
from tests.players.test_advisor import NSA, morning
from tests.position import Position
from training.sorts.examples import examples

SORTS = sorted({*known_sorts(), *OF_ME.values(), *OF_ANOTHER.values(), "unclear"})
TABLES = {
    "first day": lambda: morning().game,
    "second day": second_day,
    "nsa": lambda: Position(NSA, "nsa").night(kill="Jo").game,
}


def test_the_weights_know_the_sorts_of_the_data():
    assert known_sorts() == sorted({line.sort for line in examples()})


def test_each_topic_has_its_phrases_and_each_list_its_topic():
    keys = {f"{table}.{topic}" for table, patterns in TOPICS.items() for topic in patterns}
    assert keys == {key for key in phrasebook() if key.split(".")[0] in TOPICS}


def test_a_fine_point_of_the_other_game_is_not_explained():
    tactics = tactics_for(Mind(TABLES["nsa"]().view("Ada"), Dice(1)))
    (idea,) = replies.to_the_point(tactics, Inquiry("Hal", "rules", [], text="can the nurse save herself?"))
    assert [said.key for said in idea.remarks] == ["explain.game"]


def test_a_porky_leaves_the_true_half_of_two_answers_unsaid():
    mind = Mind(second_day().view("Cy"), Dice(1))
    assert mind.view.role.speech == "porky"
    inquiry = Inquiry("Hal", "alibi", [], also=Inquiry("Hal", "killers_left", []))
    (idea,) = replies.to_the_point(tactics_for(mind), inquiry)
    assert [said.key for said in idea.remarks] == ["reply.no_alibi", "reply.ask_the_judge"]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("named", [[], ["Hal"], ["Jo"], ["Dev", "Eve"]], ids=str)
def test_every_role_has_something_that_it_may_say_to_every_sort(table, named):
    game = TABLES[table]()
    for seat in ("Ada", "Cy", "Eve", "Gus"):
        mind = Mind(game.view(seat), Dice(1))
        tactics, others = tactics_for(mind), [name for name in named if name != seat]
        for sort in SORTS:
            ideas = replies.to_the_point(tactics, Inquiry("Hal", sort, others, text="my hat or a spoon"))
            sayable = [idea for idea in ideas if mind.may_say(*idea.remarks)]
            assert sayable, (seat, sort)
            for idea in sayable:
                text = compose(idea.remarks, mind.view.rulebook.roles, mind.dice)
                assert not any(gap in text for gap in ("  ", " ,", " .")), (seat, sort, text)


@pytest.mark.parametrize(
    ("line", "speaker", "words"),
    [
        ("hang on ada, didnt you tell us you trusted gus", "Ada", "Gus"),
        ("Eve, what have you actually got on Cy?", "Eve", "Cy"),
        ("dev if cy is innocent who would you go after then", "Dev", "Eve"),
        ("gus how likely is it that bo is mafia", "Gus", "%"),
        ("Ada, apples or oranges?", "Ada", "es, Hal"),
        ("Dev, what is 6 times 7?", "Dev", "42"),
        ("the custard has eaten wednesday again", "Bo", "the custard"),
        ("what does wagon mean?", "Bo", "pile of votes"),
        ("would a check on the godmother show her as town?", "Bo", "like any other killer"),
        ("Ada, what is your favourite drink?", "Ada", "tea"),
        ("dev how many killers are left and how many players are alive", "Dev", "Ada, Bo"),
        ("dev how many killers are left and how many players are alive", "Dev", "at most 2"),
        ('Gus, what do you mean with "thin"?', "Gus", "a weak one"),
        ("is there even a cop", "Bo", "Police Officer (1)"),
        ("can we vote two people at once", "Bo", "one vote each"),
        ("what am i supposed to do as a citizen", "Bo", "Hal"),
        ("who voted for fay on the first day?", "Bo", "voted for Fay"),
    ],
)
def test_the_right_player_takes_up_what_was_said(line, speaker, words):
    said = asyncio.run(exchange(second_day(), line, BotPlayer(sharp_bot, 1))).splitlines()
    assert any(it.strip().startswith(speaker) and words in it for it in said[1:]), said


def test_a_game_among_bots_never_loads_the_reader():
    script = (
        "import sys, llm_town.host.plan as p, llm_town.players.bots as b\n"
        "for seed in range(4):\n"
        "    plan = p.make_plan(p.GameOptions(model='bot:sharp', seed=seed))\n"
        "    b.play_out(plan.setup, {name: plan.bot(name) for name in plan.actors})\n"
        "sys.exit('onnxruntime' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
