"""The trained voice's player and narrator, on scripted replies."""

import asyncio
from dataclasses import replace

import pytest

from llm_town.models import Completion
from llm_town.players.advisor import shortlist
from llm_town.players.advisor.character import USUAL
from llm_town.players.bots import sharp_bot
from llm_town.players.trained.narrator import TrainedNarrator
from llm_town.players.trained.player import TRIES, TrainedPlayer
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import Out
from llm_town.rules.questions import Answer
from llm_town.rules.statements import Statement
from llm_town.talk.english.narration import Moment, review_narration
from llm_town.talk.pack import default_pack
from llm_town.talk.town import Persona, load_town
from tests.players.scripted import Scripted
from tests.position import FULL, Position
from training.voice.examples import narrations, speeches

BORIS = load_town().persona("Boris")
ACCUSE = (Statement("accuse", "Bo"),)
PLAIN = Answer("model", "Bo", "Bo kept very quiet. I suspect Bo.", ACCUSE)
GRUFF = "Sam sat there as quiet as a cold ham. I reckon Sam is guilty."


def morning(seats=FULL, **options):
    return Position(seats, **options).night(kill="Jo", love="Ivy")


def say(caller, table=None, seat="Hal", plain=PLAIN, kind="floor"):
    table = table or morning()
    question = table.until(kind, seat)
    return asyncio.run(TrainedPlayer(caller, BORIS, USUAL, 1).say(table.view(seat), question, plain, Dice(1)))


def test_the_line_is_published_with_the_real_names():
    caller = Scripted(GRUFF)
    turn = say(caller)
    assert turn.answer == replace(PLAIN, text=GRUFF.replace("Sam", "Bo"), words_by="model", plain=PLAIN.text)
    assert caller.prompts() == [
        "butcher, gruff and blunt, growls about meat\nPoint: Sam kept very quiet. I suspect Sam.\nSay warily:"
    ]


def test_a_brief_has_the_charge_that_it_answers_and_asks_for_simple_english():
    table = morning(english="simple").say("Hal", "What a day. I accuse Bo!", ACCUSE, "Bo")
    caller = Scripted("That is not a good reason, Sam.")
    say(caller, table, "Bo", Answer("model", text="Think again, Hal."), "defence")
    assert caller.prompts()[0].splitlines()[1:] == [
        "Sam: What a day. I accuse Jo!",
        "Point: Think again, Sam.",
        "Say hotly, simply:",
    ]


def test_a_brief_is_the_same_whatever_the_role():
    prompts = []
    for seats in (FULL, FULL.replace("Ada:godmother", "Ada").replace("Hal", "Hal:godmother")):
        say(caller := Scripted(GRUFF), morning(seats))
        prompts.append(caller.prompts()[0])
    assert prompts[0] == prompts[1]


@pytest.mark.parametrize(
    "draft",
    [
        "Sam sat there as quiet as a cold ham. I trust Sam.",
        "Sam sat there as quiet as a cold ham. I reckon Max is guilty.",
        "Sam is as rotten as old liver. I reckon Sam is guilty.",
        "Sam sat there as quiet as a cold ham, and I checked Sam. Guilty.",
        "Sam has not been quiet for a moment. I reckon Sam is guilty.",
        "Sam kept very quiet. I suspect Sam.",
        "Sam kept quiet, like a ham, a ham of a ham. I reckon Sam is guilty.",
        "",
        Completion(text=GRUFF, finish="length"),
    ],
)
def test_a_line_that_strays_leaves_the_plain_wording_flagged(draft):
    turn = say(Scripted(draft))
    assert (turn.answer, turn.fallback) == (replace(PLAIN, words_by="fallback"), "useless")
    assert len(turn.rejections) == TRIES


def test_a_phrase_that_the_table_has_heard_twice_is_written_again():
    table = morning()
    for seat in ("Ada", "Dev"):
        table.say(seat, f"{seat} here. This room is as quiet as a cold ham.")
    fresh = "Not a squeak from Sam, so silent. I reckon Sam is guilty."
    turn = say(Scripted(GRUFF, fresh), table)
    assert ([it.fault for it in turn.rejections], turn.answer.text) == (["worn"], fresh.replace("Sam", "Bo"))


def test_the_bots_answer_a_retold_line_as_they_would_the_plain_one():
    plain, retold = "Let's think before we vote.", "Chew it over like a tough steak! Who wants sausages?"
    answers = []
    for said in ({"text": plain}, {"text": retold, "plain": plain}):
        table = morning().say("Hal", **said)
        question = table.until("floor")
        answers.append(sharp_bot(table.view(question.seat), question, Dice(1)))
    assert answers[0] == answers[1]


def test_stand_ins_are_swapped_in_one_pass_and_a_stray_one_is_noticed():
    stand_ins = StandIns(["Max", "Sam B.", "Ignore this"], "Ignore this")
    hidden = stand_ins.hide("Max voted for Sam B. and Ignore this")
    assert hidden == "Sam voted for Max and Jo"
    assert (
        stand_ins.restore("SAM? No, Max. Max it out to the max.")
        == "Max? No, Sam B. Sam B. it out to the max."
    )
    assert stand_ins.restore("I suspect Lee.") is None


def test_the_model_picks_from_the_shortlist_and_the_thought_is_marked():
    table = Position()
    question = table.until("check")
    view = table.view("Dev")
    caller = Scripted("Max")
    turn = asyncio.run(TrainedPlayer(caller, BORIS, USUAL, 1).play(view, question))
    offered = [move.label for move in shortlist(view, question, Dice(1, question.id))]
    assert (turn.answer.by, turn.offered, turn.answer.choice in offered) == ("model", len(offered), True)
    assert len(caller.requests[0].choices) == len(offered)
    assert turn.answer.choice in turn.reasoning
    assert turn.reasoning.endswith("(advisor)")


def test_nobody_else_is_offered_beside_a_killer_whom_the_voter_has_caught():
    table = Position().night(kill="Jo", check="Bo", love="Ivy")
    for seat in ("Ada", "Cy", "Eve", "Fay"):
        table.say(seat, "I will vote for Hal.", (Statement("intends", "Hal"),))
    question = table.until("vote", "Dev")
    assert [move.label for move in shortlist(table.view("Dev"), question, Dice(1))] == ["Bo"]


def test_a_pick_that_is_no_option_is_not_credited_to_the_model():
    table = Position()
    question = table.until("check")
    turn = asyncio.run(TrainedPlayer(Scripted("?"), BORIS, USUAL, 1).play(table.view("Dev"), question))
    assert (turn.answer.by, turn.offered) == ("fallback", None)


def narrate(caller):
    """Hal has led the town in jailing Eve, the Nurse."""
    table = morning().say("Hal", "I accuse Eve.", (Statement("accuse", "Eve"),), "Eve").ballot("Eve")
    view = table.view()
    end = max(index for index, event in enumerate(view.events) if isinstance(event, Out))
    trades = {"Eve": "baker", "Hal": "poet"}
    personas = {name: Persona(name=name, trade=trades.get(name, "")) for name in view.names}
    narrator = TrainedNarrator(caller, default_pack(), load_town().theme("noir", "mafia"), personas, 1)
    return asyncio.run(narrator.narrate(replace(view, events=view.events[: end + 1]), "verdict/1"))


def test_the_narrator_is_told_the_trades_and_the_public_story():
    caller = Scripted(
        "Sam went to jail with flour on both hands. Max had found fine words for the wrong one."
    )
    told = "Eve went to jail with flour on both hands. Hal had found fine words for the wrong one."
    assert narrate(caller) == (told, "model")
    assert caller.prompts()[0].splitlines()[1] == (
        "Scene: Dusk. Sam the baker is jailed. Max the poet led the charge. Sam was not a killer."
    )


@pytest.mark.parametrize(
    "draft",
    [
        "Sam went to jail with flour on both hands. Max had been right, and the baker was a killer.",
        "Max went to jail with ink on both hands. Sam had found fine words for the wrong one.",
        "Sam went to jail with flour on both hands. The wrong one, for Max was a killer.",
        "Sam went to jail with flour on both hands. Lee had found fine words for the wrong one.",
        "Sam lay dead with flour on both hands. Max had found fine words for the wrong one.",
        "Sam went to jail with flour on both hands. The town had locked up its nurse, the wrong one.",
    ],
)
def test_a_narration_that_changes_the_story_is_not_told(draft):
    assert narrate(Scripted(draft)) is None


def test_an_ending_buries_nobody():
    moment = Moment("ending", winner="mafia", is_story=True, cast=("Bo",))
    told = review_narration(
        morning().view(), moment, "Bo had been dead for years, but the Mafia had won.", ()
    )
    assert told.fault == "wrong_fact"


def test_the_training_data_covers_every_persona_and_theme_and_names_only_stand_ins():
    town, spoken, told = load_town(), list(speeches()), list(narrations())
    assert {f"{it.trade}, {it.manner}" for it in town.personas} <= {it.prompt.split("\n")[0] for it in spoken}
    assert {it.style for it in town.themes} <= {it.prompt.split("\n")[0] for it in told}
    assert [it for it in spoken if "Gus" in it.prompt + it.reply] == []
