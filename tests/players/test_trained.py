"""The trained voice's player and narrator, on scripted replies."""

import asyncio
from dataclasses import replace

import pytest

from llm_town.host.plan import GameOptions, make_plan
from llm_town.models import Completion
from llm_town.players.advisor import shortlist
from llm_town.players.advisor.character import USUAL
from llm_town.players.bots import sharp_bot
from llm_town.players.trained import sayings
from llm_town.players.trained.narrator import TrainedNarrator
from llm_town.players.trained.player import TRIES, TrainedPlayer
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import Out
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer
from llm_town.rules.statements import Statement
from llm_town.talk.english.narration import Moment, review_narration
from llm_town.talk.english.text import words
from llm_town.talk.pack import default_pack
from llm_town.talk.town import Persona, load_town
from tests.players.scripted import Scripted
from tests.position import FULL, Position
from training.voice.examples import lessons

BORIS = load_town().persona("Boris")
STRANGER = Persona(name="Zoë", trade="beekeeper", manner="unhurried")
NARRATED = words("night gone taken free")
TURNS = words("nightfall calm silenced loss undecided right wrong unsure town mafia draw")
ACCUSE = (Statement("accuse", "Bo"),)
PLAIN = Answer("model", "Bo", "Bo kept very quiet. I suspect Bo.", ACCUSE)
GRUFF = "Sam sat there as quiet as a cold ham. I reckon Sam is guilty."


def morning(seats=FULL, **options):
    return Position(seats, **options).night(kill="Jo", love="Ivy")


def say(caller, table=None, seat="Hal", plain=PLAIN, kind="floor", persona=STRANGER):
    table = table or morning()
    question = table.until(kind, seat)
    player = TrainedPlayer(caller, persona, USUAL, 1)
    return asyncio.run(player.say(table.view(seat), question, plain, Dice(3)))


def handed(prompt):
    return [line.removeprefix("Use: ") for line in prompt.splitlines() if line.startswith("Use: ")]


def saying_of_boris(table=None):
    say(caller := Scripted(GRUFF), table, persona=BORIS)
    return handed(caller.prompts()[0])


def test_the_line_is_published_with_the_real_names():
    caller = Scripted(GRUFF)
    turn = say(caller)
    assert turn.answer == replace(PLAIN, text=GRUFF.replace("Sam", "Bo"), words_by="model", plain=PLAIN.text)
    assert caller.prompts() == [
        "beekeeper, unhurried\nPoint: Sam kept very quiet. I suspect Sam.\nSay warily:"
    ]


def test_a_saying_suits_the_trade_and_the_point_and_is_not_heard_twice():
    (first,) = saying_of_boris()
    (second,) = saying_of_boris(morning().say("Ada", f"{first.upper()}!"))
    assert first != second
    assert {first, second} <= set(sayings.of_trade("Butcher", "hunch"))


def test_simple_english_has_no_sayings():
    assert saying_of_boris(morning(english="simple")) == []


def test_the_words_of_a_saying_are_not_held_against_a_line():
    (saying,) = saying_of_boris()
    line = f"Sam sat there as quiet as a cold slab, and {saying}. I reckon Sam is guilty."
    assert say(Scripted(line), persona=BORIS).answer.words_by == "model"
    assert say(Scripted(line)).answer.words_by == "fallback"


def test_the_later_tries_go_without_the_saying():
    say(caller := Scripted(""), persona=BORIS)
    assert [len(handed(prompt)) for prompt in caller.prompts()] == [1, 1, 1, 0, 0, 0]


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
        say(caller := Scripted(GRUFF), morning(seats), persona=BORIS)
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
        "Sam, Sam, Sam sat there as quiet as a cold ham. I reckon Sam is guilty.",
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


def test_a_hunch_is_not_offered_beside_a_near_certainty():
    table = Position().night(kill="Jo", check="Bo", love="Ivy")
    table.say("Eve", "I accuse Hal.", (Statement("accuse", "Hal"),), "Hal")
    report = (Statement("role", "Dev", "police"), Statement("checked", "Bo", "mafia"), *ACCUSE)
    table.say("Dev", "I am the Police Officer, and Bo is Mafia.", report, "Bo")
    table.say("Bo", "I am the Nurse.", (Statement("role", "Bo", "nurse"),))
    question = table.until("vote", "Eve")
    assert [move.label for move in shortlist(table.view("Eve"), question, Dice(1))] == ["Bo"]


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
        "Sam the baker went to jail in the rain. Max had led the charge. it was the wrong one, no killer."
    )
    told = "Eve the baker went to jail in the rain. Hal had led the charge. It was the wrong one, no killer."
    assert narrate(caller) == (told, "model")
    assert caller.prompts()[0].splitlines()[1] == (
        "Scene: Dusk. Sam the baker is jailed. Max the poet led the charge. Sam was not a killer."
    )
    detail, closing = handed(caller.prompts()[0])
    assert detail in sayings.of_trade("baker", "taken")
    assert closing in sayings.of_theme("noir", "wrong")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("no killer", "a killer"),
        ("Sam the baker went to jail in the rain. Max", "Max the baker went to jail in the rain. Sam"),
        ("Sam was no killer", "Max was no killer"),
        ("Max", "Lee"),
        ("to jail", "to jail, off to jail"),
        ("went to jail", "lay dead"),
        ("no killer", "no killer, but the nurse"),
        ("had led the charge", "had led the charge, and voted so"),
        ("had led the charge", "had led the charge in the rain"),
    ],
)
def test_a_narration_that_changes_the_story_is_not_told(right, wrong):
    draft = "Sam the baker went to jail in the rain. Max had led the charge. Sam was no killer."
    assert narrate(Scripted(draft))
    assert narrate(Scripted(draft.replace(right, wrong))) is None


def test_a_second_try_at_a_narration_leaves_out_the_aside():
    caller = Scripted("", "Sam the baker went to jail in the rain, and Sam was no killer.")
    assert narrate(caller)
    assert ["led the charge" in prompt for prompt in caller.prompts()] == [True, False]


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_every_narrated_saying_passes_the_narrators_guard(rules):
    town, view = (
        load_town(),
        Game(make_plan(GameOptions(rules=rules, model="bot:sharp", seed=1)).setup).view(None),
    )
    told = [it for each in town.personas for at in NARRATED for it in sayings.of_trade(each.trade, at)]
    told += [it for each in town.themes for at in TURNS for it in sayings.of_theme(each.name, at)]
    verdicts = (review_narration(view, Moment("opening"), f"It was late, and {it}.", ()) for it in told)
    assert [it for it in verdicts if not isinstance(it, str)] == []


def test_an_ending_buries_nobody():
    moment = Moment("ending", winner="mafia", is_story=True, cast=("Bo",))
    told = review_narration(
        morning().view(), moment, "Bo had been dead for years, but the Mafia had won.", ()
    )
    assert told.fault == "wrong_fact"


def test_every_shipped_trade_and_theme_has_sayings_for_every_occasion():
    town = load_town()
    occasions = [*words("hunch case doubt ask trust vote reveal hindsight"), *NARRATED]
    lacking = [
        (it.trade, at) for it in town.personas for at in occasions if not sayings.of_trade(it.trade, at)
    ]
    lacking += [(it.name, at) for it in town.themes for at in TURNS if not sayings.of_theme(it.name, at)]
    assert lacking == []


def test_the_training_data_covers_every_persona_and_theme_and_names_only_stand_ins():
    town, examples = load_town(), [example for lesson in lessons() for example in lesson]
    headings = {it.prompt.split("\n")[0] for it in examples}
    assert {f"{it.trade}, {it.manner}" for it in town.personas} | {it.style for it in town.themes} <= headings
    assert [it for it in examples if "Gus" in it.prompt + it.reply] == []
