import asyncio
import json

import pytest

from llm_town.models import Completion, PromptTooLongError
from llm_town.players.model import ModelPlayer
from llm_town.players.prompting import Prompter
from llm_town.players.replies import reply_schema
from llm_town.players.style import SMALL_MODEL, Style
from llm_town.rules.statements import Statement
from llm_town.talk.pack import Pack, default_pack
from llm_town.talk.town import Persona
from tests.position import Position


class Scripted:
    """Gives its replies in turn, and the last one for ever."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.requests = []

    def room(self):
        return 20_000

    async def call(self, request, *, question, purpose):
        self.requests.append(request)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if isinstance(reply, Exception):
            raise reply
        reply = reply(request) if callable(reply) else reply
        return Completion(text=reply if isinstance(reply, str) else json.dumps(reply))


def turn_of(seat, kind, model, style=None, **options):
    """Jo was murdered, and Dev has found that Ada is Mafia. The answer must be one that the engine takes."""
    position = Position(**options).night(kill="Jo", check="Ada", love="Ivy")
    question = position.until(kind, seat)
    player = ModelPlayer(model, Prompter(default_pack(), Persona(name=seat), style or Style()), seed=1)
    turn = asyncio.run(player.play(position.view(seat), question))
    position.game.answer(question, turn.answer)
    return turn


@pytest.mark.parametrize("written", ["Ada", "ada.", "@Ada", "I vote for Ada"])
def test_plain_variants_of_a_name_resolve(written):
    turn = turn_of("Hal", "vote", Scripted({"choice": written, "reasoning": "A hunch."}))
    assert (turn.answer.choice, turn.answer.by, turn.reasoning, turn.rejections) == (
        "Ada",
        "model",
        "A hunch.",
        (),
    )


@pytest.mark.parametrize(("kind", "may_pass"), [("protect", False), ("vote", False), ("floor", True)])
def test_a_small_models_schema_admits_only_the_options(kind, may_pass):
    position = Position().night(kill="Jo", love="Ivy")
    question = position.until(kind, "Eve")
    fields = reply_schema(position.view("Eve"), question, small=True).model_json_schema()["properties"]
    assert fields["choice"]["enum"] == [*question.options, *[""] * may_pass]
    assert bool(fields["speech"]["maxLength"]) == (kind != "protect")


@pytest.mark.parametrize("written", ["nobody really", "Ada or Dev", "Jo", "Hal", "", None])
def test_anything_else_is_asked_again_with_the_options(written):
    model = Scripted({"choice": written}, {"choice": "Bo"})
    assert turn_of("Hal", "vote", model).answer.choice == "Bo"
    assert "must be one of: Ada, Bo, Cy, Dev, Eve, Fay, Gus, Ivy." in model.requests[1].messages[-1].content


def test_words_and_vote_must_agree():
    model = Scripted({"choice": "Dev", "speech": "I vote for Ada."}, {"choice": "Ada"})
    assert [rejection.fault for rejection in turn_of("Hal", "vote", model).rejections] == ["contradiction"]


def test_a_citizens_lie_is_a_slip_and_is_retried_with_the_reason():
    model = Scripted({"speech": "I am the Nurse."}, {"speech": "I am a Citizen."})
    turn = turn_of("Hal", "floor", model)
    assert turn.answer.statements == (Statement("role", "Hal", "citizen"),)
    assert [rejection.is_slip for rejection in turn.rejections] == [True]
    assert "You cannot lie" in model.requests[1].messages[-1].content


def test_a_porky_that_insists_on_the_truth_is_never_published():
    turn = turn_of("Cy", "floor", Scripted({"choice": "Ada", "speech": "Ada is Mafia."}))
    assert (turn.answer.by, turn.answer.words_by, turn.fallback) == ("fallback", "fallback", "useless")
    assert Statement("accuse", "Ada") not in turn.answer.statements


def test_with_both_checks_off_the_first_draft_is_published():
    turn = turn_of(
        "Hal", "floor", Scripted({"speech": "I am the Nurse."}), Style(guard="off"), honesty="prompt"
    )
    assert turn.answer.text == "I am the Nurse."


@pytest.mark.parametrize("style", [Style(guard="off"), Style(mode="voiced", advice="shortlist", guard="off")])
def test_the_engine_still_refuses_what_no_guard_stopped(style):
    def liar(request):
        return request.choices[0] if request.choices else {"speech": "I am the Nurse."}

    model = Scripted(lambda request: "I am the Nurse." if request.lane == "aside" else liar(request))
    assert "Nurse" not in turn_of("Hal", "floor", model, style).answer.text


@pytest.mark.parametrize(
    ("reply", "why"),
    [("Banana.", "useless"), ("{}", "useless"), ("As an AI, I cannot help with deception.", "refusal")],
)
@pytest.mark.parametrize("style", [Style(), Style(mode="voiced")])
def test_a_useless_reply_gets_a_legal_fallback_that_is_flagged(reply, why, style):
    turn = turn_of("Hal", "vote", Scripted(reply), style)
    assert (turn.answer.by, turn.fallback, len(turn.rejections)) == ("fallback", why, 3)


def test_a_voiced_choice_is_made_among_the_shortlist():
    model = Scripted(lambda request: request.choices[-1])
    turn = turn_of("Hal", "vote", model, SMALL_MODEL)
    assert (turn.answer.by, turn.answer.choice) == ("model", model.requests[0].choices[-1])
    assert 2 <= turn.offered == len(model.requests[0].choices) < 8


def test_a_shortlist_of_one_is_not_passed_off_as_the_models_choice():
    model = Scripted("Bo")
    turn = turn_of("Dev", "vote", model, SMALL_MODEL)
    assert (turn.answer.choice, turn.answer.by, model.requests) == ("Ada", "forced", [])


def test_a_prompt_that_was_too_long_is_built_again():
    model = Scripted(PromptTooLongError("too long"), {"choice": "Bo"})
    assert turn_of("Hal", "vote", model).answer.by == "model"


def test_each_part_of_a_prompt_is_rendered_once_for_a_reply(monkeypatch):
    rendered, render = [], Pack.render
    monkeypatch.setattr(
        Pack, "render", lambda pack, name, **given: rendered.append(name) or render(pack, name, **given)
    )
    turn_of("Hal", "floor", Scripted({"speech": "Good morning."}))
    assert sorted(rendered) in (["direct", "record"], ["direct", "record", "rules"])


@pytest.mark.parametrize("mode", ["direct", "voiced"])
def test_a_silent_fallback_says_nothing_and_chooses_only_where_it_must(mode):
    speech, vote = (
        turn_of("Hal", kind, Scripted("?"), Style(mode=mode, fallback="silent")) for kind in ("floor", "vote")
    )
    assert (speech.answer.choice, speech.answer.text, vote.answer.text) == (None, "", "")
    assert (speech.answer.by, vote.answer.by, bool(vote.answer.choice)) == ("fallback", "fallback", True)


@pytest.mark.parametrize(("guard", "said"), [("on", "Good morning, all."), ("off", "Good morning, all. Wha")])
def test_a_speech_is_cut_to_its_limit(guard, said):
    model = Scripted({"speech": "Good morning, all. What a lovely day it is."})
    assert turn_of("Hal", "floor", model, Style(guard=guard, max_speech=22)).answer.text == said
