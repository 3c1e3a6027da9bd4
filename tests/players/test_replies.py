"""What a `direct` reply holds beside its choice and its speech: notes, whom it asks, and a vote's reason."""

import asyncio
import json
from pathlib import Path

import pytest

from llm_town.players.advisor.closing import neutral_line
from llm_town.players.model import ModelPlayer
from llm_town.players.prompting import Prompter
from llm_town.players.replies import MAX_NOTES
from llm_town.players.style import SMALL_MODEL, Style
from llm_town.rules.questions import MAX_REASON
from llm_town.rules.statements import Appeal, Query
from llm_town.talk.pack import load_pack
from llm_town.talk.readers import Readers
from llm_town.talk.reading import Point
from llm_town.talk.town import Persona
from tests.players.scripted import Scripted
from tests.position import Position
from tests.talk.hearing import Fixed

OLD_PACK = Path(__file__).parents[1] / "formats" / "pack-1" / "base"
SAYS_NOTHING = Readers(Fixed())


def morning():
    return Position().night(kill="Jo", check="Ada", love="Ivy")


def play(position, seat, kind, reply, *, readers=SAYS_NOTHING, pack=None, style=None, seed=1):
    """Returns the turn, which the engine has taken, and the prompts that were sent."""
    question, model = (
        position.until(kind, seat),
        Scripted(reply if isinstance(reply, str) else json.dumps(reply)),
    )
    prompter = Prompter(load_pack(pack), Persona(name=seat), style or Style())
    turn = asyncio.run(
        ModelPlayer(model, prompter, seed, readers=readers).play(position.view(seat), question)
    )
    position.game.answer(question, turn.answer)
    return turn, model.prompts()


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("Pose as\nthe Nurse.", "Pose as the Nurse."),
        (["Lie low", "Trust Cy"], "Lie low; Trust Cy"),
        ({"plan": "Lie low", "trust": ["Cy", "Eve"]}, "plan: Lie low; trust: Cy; Eve"),
        ("Lie low. " + "And " * MAX_NOTES, "Lie low."),
        ("x" * 5000, "x" * (MAX_NOTES - 1) + "…"),
        (None, ""),
        (7, ""),
    ],
)
def test_notes_in_any_form_are_kept_short(written, kept):
    turn, _ = play(morning(), "Bo", "floor", {"speech": "", "notes": written})
    assert (turn.answer.notes, turn.rejections) == (kept, ())


def test_notes_last_until_they_are_replaced():
    position = morning()
    play(position, "Bo", "floor", {"speech": "", "notes": "Pose as the Nurse."})
    play(position, "Bo", "vote", {"choice": "Hal", "notes": ""})
    position.ballot("Hal")
    _, (prompt,) = play(position, "Bo", "kill", {"choice": "Dev", "notes": "Dev must go."})
    assert "Pose as the Nurse." in prompt
    position.until("floor")
    assert position.view("Bo").notes == position.game.fork().view("Bo").notes == "Dev must go."


HEARS_DEV_ASKED = Readers(Fixed(Point("asks", "Dev", "vote")))


@pytest.mark.parametrize(
    ("more", "pack", "asked"),
    [
        ({"asks": "eve"}, None, Query("Eve", "other")),
        ({"asks": ["Dev"]}, None, Query("Dev", "vote")),
        ({"asks": ""}, None, None),
        ({"asks": "Fay"}, None, Query("Dev", "vote")),  # whom the speech does not name
        ({}, None, Query("Dev", "vote")),
        ({"asks": ""}, OLD_PACK, Query("Dev", "vote")),
    ],
)
def test_a_reply_names_whom_it_asks(more, pack, asked):
    reply = {"speech": "What does Eve make of Dev?"} | more
    turn, _ = play(morning(), "Hal", "floor", reply, readers=HEARS_DEV_ASKED, pack=pack)
    assert turn.answer.asks == asked
    assert [appeal.about for appeal in turn.answer.appeals] == ([asked.to] if asked else [])


def test_a_question_in_a_defence_is_kept_for_the_open_floor():
    position = morning().say("Ivy", "Too quiet.", accuse="Hal")
    turn, _ = play(position, "Hal", "defence", {"speech": "And where do you stand, Eve?", "asks": "Eve"})
    assert (turn.answer.asks, turn.answer.appeals) == (None, (Appeal("asks", "Eve", "other"),))


def test_nobody_is_offered_an_accusation_that_their_rule_forbids():
    own = {
        s: play(morning(), s, "floor", {"speech": ""})[1][0].rpartition("\nJudge: ")[2]
        for s in ("Gus", "Cy", "Hal")
    }
    assert "accuse" not in own["Gus"]
    assert "Options" not in own["Gus"]
    assert ("Ada" in own["Cy"], "Dev" in own["Cy"], "Ada" in own["Hal"]) == (False, True, True)


def reasons(seat, speech, readers=SAYS_NOTHING):
    """One vote for Bo under many dice. Each must stand, after a single call."""
    turns = []
    for seed in range(40):
        turn, prompts = play(
            morning(), seat, "vote", {"choice": "Bo", "speech": speech}, readers=readers, seed=seed
        )
        assert (turn.answer.choice, turn.answer.by, turn.fallback, len(prompts)) == ("Bo", "model", None, 1)
        turns.append(turn)
    return turns


def test_a_forbidden_reason_becomes_the_neutral_line_and_is_a_slip():
    accusing = Readers(Fixed(Point("accuse", "Bo", "firm")))
    for turn in reasons("Gus", "Bo did it.", accusing):
        assert (turn.answer.text, turn.answer.words_by) == (neutral_line(morning().view("Gus")), "bot")
        assert [rejection.is_slip for rejection in turn.rejections] == [True]


@pytest.mark.parametrize("seat", ["Ada", "Cy", "Hal"])
def test_every_role_sometimes_gives_the_neutral_line(seat):
    texts = [turn.answer.text for turn in reasons(seat, "Far too cheerful.")]
    assert set(texts) == {"Far too cheerful.", neutral_line(morning().view(seat))}
    assert texts.count("Far too cheerful.") > len(texts) / 2


def test_a_long_reason_loses_its_last_sentences():
    texts = {turn.answer.text for turn in reasons("Hal", f"Far too cheerful. {'Very ' * MAX_REASON}much so.")}
    assert "Far too cheerful." in texts


def test_a_reason_is_never_worth_a_second_reading():
    class Unpaid:
        async def read(self, text, situation):
            pytest.fail("the second reader was called")

    assert reasons(
        "Hal", "Far too cheerful.", Readers(Fixed(Point("trust", "Eve", confidence=0.4)), Unpaid())
    )


def test_in_voiced_mode_the_reason_is_the_advisors_and_costs_no_call():
    turn, prompts = play(morning(), "Dev", "vote", "Ada", style=SMALL_MODEL)
    assert (turn.answer.choice, turn.answer.words_by, prompts) == ("Ada", "bot", [])
    assert turn.answer.text


def test_after_the_reveal_a_killer_may_confess_but_its_thoughts_stay_private():
    position = Position("Ada:mafia Bo Cy Dev Eve", afterwords=1).night(kill="Eve").ballot("Ada")
    reply = {"speech": "<think>Be gracious.</think> I am Mafia, and I killed Eve."}
    turn, _ = play(position, "Ada", "afterword", reply)
    assert (turn.answer.text, turn.answer.statements) == ("I am Mafia, and I killed Eve.", ())


@pytest.mark.parametrize(("second", "fault"), [(None, "breach"), (Fixed(), "doubt")])
def test_a_refused_reason_is_a_slip_only_if_no_better_reader_was_passed_over(second, fault):
    readers = Readers(Fixed(Point("role", "Hal", "nurse")), second)
    turn, _ = play(morning(), "Hal", "vote", {"choice": "Bo", "speech": "Bedside manner."}, readers=readers)
    assert (turn.answer.choice, [rejection.fault for rejection in turn.rejections]) == ("Bo", [fault])
