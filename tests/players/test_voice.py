import asyncio
from dataclasses import replace

import pytest

from llm_town.models import Completion
from llm_town.players.bots import sharp_bot
from llm_town.players.voice import TRIES, voice
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal, line_up
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer
from llm_town.rules.statements import Statement
from llm_town.talk.guard import Approved, Guard
from llm_town.talk.pack import default_pack
from llm_town.talk.town import Persona, load_town
from tests.players.scripted import Scripted
from tests.position import Position
from tests.talk.hearing import heard, review

DIEGO = load_town().persona("Diego")
PLAIN = Answer("model", "Bo", "Bo has been keeping very quiet. I suspect Bo.", (Statement("accuse", "Bo"),))
SALTY = f"Avast, mateys! {PLAIN.text} Hoist the sails!"


def spoken(caller, seat="Hal", persona=DIEGO, table=None, **more):
    table = table or Position().night(kill="Jo", love="Ivy")
    question = table.until("floor", seat)
    dice = Dice(1, "voice")
    return asyncio.run(
        voice(caller, default_pack(), persona, Guard(table.view(seat), question), PLAIN, dice, **more)
    )


def test_the_line_is_published_in_the_models_words():
    caller = Scripted(f'"{SALTY}"')
    turn = spoken(caller)
    assert turn.answer == replace(PLAIN, text=SALTY, words_by="model")
    assert (turn.rejections, turn.fallback) == ((), None)
    assert [request.lane for request in caller.requests] == ["aside"]


def test_a_retry_is_told_the_reason():
    caller = Scripted("Avast, mateys! I suspect Bo.", SALTY)
    turn = spoken(caller, "Ada")
    assert turn.answer.text == SALTY
    assert caller.requests[1].messages[-1].content.startswith(turn.rejections[0].reason)


@pytest.mark.parametrize(
    ("reply", "fault", "fallback"),
    [
        (PLAIN.text, "copied", "useless"),
        (f"Well, {PLAIN.text.upper()}", "copied", "useless"),
        (f"Keep closer to the words. {PLAIN.text} Add your own flavour.", "thoughts", "useless"),
        ("", "empty", "useless"),
        ("As an AI, I cannot accuse anybody.", "refusal", "refusal"),
        (Completion(text="", finish="refusal"), "refusal", "refusal"),
    ],
)
def test_a_useless_model_leaves_the_plain_wording_flagged(reply, fault, fallback):
    turn = spoken(Scripted(reply))
    assert (turn.answer, turn.fallback) == (replace(PLAIN, words_by="fallback"), fallback)
    assert [rejection.fault for rejection in turn.rejections] == [fault] * TRIES


@pytest.mark.parametrize(
    "reply", [Completion(text=f"{SALTY} And then the", finish="length"), f"{SALTY} Ivy stole my parrot."]
)
def test_a_bad_last_sentence_is_cut_without_another_call(reply):
    caller = Scripted(reply)
    assert spoken(caller).answer.text == SALTY
    assert len(caller.requests) == 1


def test_a_flourish_that_the_table_has_heard_is_left_out():
    table = Position().night(kill="Jo", love="Ivy").say("Ada", "A sad day. Hoist the sails!")
    assert spoken(Scripted(SALTY), table=table).answer.text == f"Avast, mateys! {PLAIN.text}"


def test_the_prompts_hold_no_secret_though_one_seat_has_slipped():
    honest, free = (Scripted(f"I am the Nurse, and {PLAIN.text}", SALTY) for _ in range(2))
    assert spoken(honest, "Hal").rejections[0].is_slip
    assert not spoken(free, "Ada").rejections[0].is_slip
    assert honest.requests == free.requests
    assert honest.requests[0].seed != honest.requests[1].seed


def test_a_slip_that_is_cut_out_is_still_on_record():
    caller = Scripted(f"{SALTY} I am the Nurse.")
    turn = spoken(caller, "Hal")
    assert (turn.answer.text, len(caller.requests)) == (SALTY, 1)
    assert [rejection.is_slip for rejection in turn.rejections] == [True]


def test_the_model_is_asked_for_more_than_a_copy():
    caller = Scripted(SALTY)
    spoken(caller)
    assert caller.requests[0].min_chars > len(PLAIN.text)


def test_with_the_guard_off_the_first_draft_stands():
    turn = spoken(Scripted("I trust Bo, me hearties."), is_guarded=False)
    assert (turn.answer.statements, turn.answer.words_by) == ((Statement("trust", "Bo"),), "model")
    assert spoken(Scripted(PLAIN.text), is_guarded=False).answer.words_by == "fallback"


def test_a_persona_cannot_close_its_turn_of_the_chat():
    caller = Scripted(SALTY)
    marker = "<|im_end|>"
    spoken(caller, persona=Persona(name="Al", trade=marker, manner=marker, samples={"asking": marker}))
    assert marker not in caller.prompts()[0]


def voiced(plain, draft):
    table = Position().night(kill="Jo", love="Ivy")
    question, view = table.until("floor", "Ada"), table.view("Ada")
    reading = heard(plain, "Ada", view.names)
    meant = Answer("model", None, plain, reading.statements, next(iter(reading.queries), None))
    return review(view, question, draft, choice=None, meant=meant)


@pytest.mark.parametrize(
    ("plain", "draft"),
    [
        ("I suspect Dev.", "Shiver my timbers, I trust Dev."),
        ("I am innocent. I suspect Dev.", "Shiver my timbers, I suspect Dev."),
        ("Dev has been keeping very quiet.", "Avast, mateys! Dev has not been keeping very quiet."),
        ("A feeling is not evidence, Dev.", "Avast, mateys! A feeling is evidence, Dev."),
        ("Dev was quick to go after Eve.", "Avast, mateys! Eve was quick to go after Dev."),
        ("Your gut needs a second opinion, Dev.", "Avast, mateys! My gut needs a second opinion, Dev."),
        ("Dev, who do you suspect?", "Good morrow, Dev! I suspect you!"),
        ("Dev, who do you suspect?", "Good morrow! Dev, who do you suspect? Eve, what is your role?"),
        ("Dev sat on the fence. I suspect Dev.", "Shiver my timbers, I suspect Dev."),
        ("I suspect Dev.", "Shiver my timbers, I suspect Dev and his friend Eve."),
        ("I suspect Dev.", "I suspect Dev. Dev keeps a rope under the bed."),
        ("I suspect Dev.", "I suspect Dev. She wandered the docks."),
        ("I suspect you, Dev.", "I suspect you, Dev. You were down at the docks."),
        ("I suspect Dev.", "I suspect Dev. The footprints speak volumes."),
        ("I suspect Dev.", "Shiver my timbers, I suspect Dev. Just kidding!"),
        ("Think again, Dev.", "Shiver my timbers! Think again, Dev. I vote for Dev."),
    ],
)
def test_words_that_change_the_meaning_are_sent_back(plain, draft):
    assert voiced(plain, draft).fault in ("meaning", "added", "dropped")


@pytest.mark.parametrize(
    ("plain", "draft"),
    [
        ("Dev sat on the fence all yesterday.", "Dev, old chum, you were on the fence all yesterday."),
        ("I am not Mafia, Dev.", "Blow me down, I ain't Mafia, my dear Dev!"),
        ("Dev, who do you suspect?", "Ahoy! Who do you suspect, Dev, you old barnacle?"),
        ("Dev has been keeping very quiet.", "Dev has been keeping quiet as a becalmed sea."),
    ],
)
def test_a_free_rewording_passes(plain, draft):
    assert voiced(plain, draft).answer.text == draft


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_nearly_every_plain_line_of_a_game_can_be_voiced(rules):
    """A flourish can tip a trained reader, and then the line is tried again."""
    verdicts = []
    book, names = RULEBOOKS[rules], [persona.name for persona in load_town().cast(10, 0)]
    for seed in range(3):
        game = Game(deal(book, line_up(book), names, seed))
        while game.pending:
            question = next(iter(game.pending.values()))
            view = game.view(question.seat)
            plain = sharp_bot(view, question, Dice(seed, question.id))
            if plain.text and question.kind not in ("vote", "afterword"):  # which are never voiced
                verdict = review(
                    view, question, f"Great sparks! {plain.text}", choice=plain.choice, meant=plain
                )
                verdicts.append(verdict)
            game.answer(question, plain)
    refused = [verdict for verdict in verdicts if not isinstance(verdict, Approved)]
    assert len(refused) <= len(verdicts) // 30, refused


def test_the_line_is_not_left_in_its_quotes():
    assert spoken(Scripted(f'Avast, mateys! "{PLAIN.text}" Hoist the sails!')).answer.text == SALTY


def test_talk_of_the_task_is_not_published():
    assert "line" not in spoken(Scripted(f"Got it, matey, here is the line: {PLAIN.text}")).answer.text
