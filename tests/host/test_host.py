import asyncio
import json
import random
import re
from dataclasses import replace

import pytest

from llm_town.host.plan import Person
from llm_town.host.restore import DivergedError, restore
from llm_town.host.timing import Timing
from llm_town.models import Budget, BudgetError, EndpointError
from llm_town.players.bots import play_out
from llm_town.record.lines import Answered, Call, Narration
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer
from llm_town.rules.events import Ballot, End, Night, Out, Speech
from llm_town.rules.questions import HAND
from tests.loopback import Loopback, error, prompt_of
from tests.standin import QUICK, hosted, plan_for, private_part, townsperson

SHORT = {"max_days": 2}


@pytest.fixture
def server():
    with Loopback(townsperson) as running:
        yield running


def cut_at(transcript, count):
    return Writer(Transcript(transcript.header, transcript.lines[:count]))


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_the_host_plays_the_same_game_as_the_bare_engine(rules):
    plan = plan_for(rules=rules, model="bot:sharp")
    transcript = hosted(plan)
    bare = play_out(plan.setup, {seat: plan.bot(seat) for seat in plan.actors})
    assert [e for e in transcript.events if isinstance(e, Out)] == [
        e for e in bare.events if isinstance(e, Out)
    ]
    assert isinstance(transcript.lines[-1], End)


def test_an_answer_is_stored_before_its_speech():
    stored = set()
    for line in hosted(plan_for(model="bot:sharp")).lines:
        if isinstance(line, Answered):
            stored.add(line.question)
        elif isinstance(line, Speech):
            assert line.question in stored


def test_no_call_is_spent_on_a_hand_or_on_a_question_with_one_answer(server):
    transcript = hosted(plan_for(settings=SHORT), server.url)
    forced = {line.question for line in transcript.of(Answered) if line.by == "forced"}
    asked = {call.question for call in transcript.of(Call)}
    assert forced
    assert not forced & asked
    assert not [question for question in asked if f"/{HAND}/" in question]


def test_a_ballot_is_asked_all_at_once():
    with Loopback(townsperson, delay=lambda body: 0.3 * ("vote to jail" in prompt_of(body))) as slow:
        hosted(plan_for(players=6, settings={"max_days": 1, "rounds": 0}), slow.url)
    assert slow.most_in_flight >= 5


def test_the_exact_messages_can_be_recovered_without_storing_the_prefix_each_time(server):
    transcript = hosted(plan_for(settings=SHORT), server.url)
    recovered = sorted("".join(messages) for _, messages in transcript.prompts())
    assert recovered == sorted(map(prompt_of, server.requests))
    stored = sum(len(message.text) for call in transcript.of(Call) for message in call.messages)
    assert stored < sum(map(len, recovered)) / 5


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
@pytest.mark.parametrize("mode", ["direct", "voiced"])
def test_a_game_resumed_anywhere_ends_the_same_and_pays_for_nothing_twice(server, rules, mode):
    plan = plan_for(rules=rules, players=7, settings={"max_days": 1, "mode": mode})
    whole = hosted(plan, server.url)
    for count in random.Random(1).sample(range(len(whole.lines)), 6):
        writer = cut_at(whole, count)
        paid, before = len(writer.transcript.of(Call)), len(server.requests)
        resumed = hosted(plan, server.url, writer)
        assert resumed.events == whole.events
        assert resumed.lines[:count] == whole.lines[:count]
        assert len(server.requests) - before == len(whole.of(Call)) - paid


def test_a_narration_lost_to_the_stop_is_told_on_resuming_and_only_once():
    with Loopback(
        lambda body: "The lamps burn low over the uneasy town, and every shutter is barred."
    ) as teller:
        plan = plan_for(model="bot:random", narrator="stand-in", settings={"max_days": 1})
        whole = hosted(plan, teller.url)
        at = whole.lines.index(whole.of(Narration)[0])
        for count in (at, at + 1):
            resumed = hosted(plan, teller.url, cut_at(whole, count))
            assert [line.cue for line in resumed.of(Narration)].count("opening") == 1


def test_a_game_that_the_rules_no_longer_give_is_not_resumed():
    transcript = hosted(plan_for(model="bot:sharp"))
    at = transcript.lines.index(transcript.of(Night)[1])
    transcript.lines[at] = replace(transcript.lines[at], number=7)
    with pytest.raises(DivergedError, match="night"):
        restore(transcript)


def test_a_refused_key_stops_the_game_and_it_goes_on_later(server):
    plan = plan_for(settings=SHORT)
    writer = Writer(Transcript(plan.header()))

    def tiring(body):
        return townsperson(body) if len(broken.requests) < 12 else error(401, "Incorrect API key provided.")

    with Loopback(tiring) as broken, pytest.raises(EndpointError, match="key"):
        hosted(plan, broken.url, writer)
    assert not [line for line in writer.transcript.of(Answered) if line.by == "fallback"]
    assert hosted(plan, server.url, writer).winner


def test_a_budget_stops_the_game_before_it_is_passed(server):
    writer = Writer(Transcript(plan_for().header()))
    with pytest.raises(BudgetError):
        hosted(plan_for(), server.url, writer, budget=Budget(tokens=20_000))
    assert (
        0 < sum(call.prompt_tokens + call.completion_tokens for call in writer.transcript.of(Call)) <= 20_000
    )


def test_a_game_finishes_when_a_fifth_of_the_requests_fail():
    with Loopback(townsperson, fault_rate=0.2, seed=1) as flaky:
        patience = replace(QUICK, timeout=0.5)  # some of the faults are hangs
        transcript = hosted(plan_for(players=6, settings=SHORT), flaky.url, patience=patience)
    assert transcript.winner
    assert any(call.retries for call in transcript.of(Call))


def test_luck_changes_the_play_and_not_the_deal():
    plan = plan_for(model="bot:random")
    one, other = hosted(plan), hosted(replace(plan, luck=1))
    assert one.header.seats == other.header.seats
    assert one.of(Out) != other.of(Out)


class Dawdler(Timing):
    """A person who takes their time over each chance to cut in, and lets it go."""

    def __init__(self, server):
        self.server = server
        self.calls_meanwhile = 0

    async def lull(self, chance):
        before = len(self.server.requests)
        await asyncio.sleep(0.1)
        self.calls_meanwhile += len(self.server.requests) - before

    def time_allowed(self, question):
        return 0


def test_models_work_ahead_while_a_person_reads_and_that_work_is_used(server):
    plan = plan_for(players=6, person=Person(name="Me Too"), settings={"max_days": 1})
    person = Dawdler(server)
    hosted(plan, server.url, timing=person)
    assert person.calls_meanwhile
    assert len({json.dumps(body) for body in server.requests}) == len(server.requests)


def keeping_notes(body):
    """Writes a secret of its own in its first reply, and never again."""
    reply = json.loads(townsperson(body))
    name = private_part(body).partition(",")[0]
    return json.dumps(
        reply if "Your notes:" in private_part(body) else reply | {"notes": f"Secret of {name}."}
    )


def test_notes_reach_no_other_seat_and_survive_a_resume():
    plan = plan_for(players=7, reader="local", settings=SHORT)
    with Loopback(keeping_notes) as server:
        whole = hosted(plan, server.url)
    first_ballot = whole.lines.index(whole.of(Ballot)[0])
    with Loopback(keeping_notes) as resumed:
        assert hosted(plan, resumed.url, cut_at(whole, first_ballot)).events == whole.events
    for body in (*server.requests, *resumed.requests):
        assert set(re.findall(r"Secret of (\w+)", prompt_of(body))) <= {private_part(body).partition(",")[0]}
    assert resumed.requests
    assert all(
        "Your notes:" in private_part(body) for body in resumed.requests if "Night 2" in prompt_of(body)
    )


def test_the_players_do_not_wait_for_the_narrator():
    def reply(body):
        if "The record:" in prompt_of(body):
            return townsperson(body)
        # The narrator's first line comes only when the day's talk has begun.
        has_begun = any("You have the floor" in private_part(earlier) for earlier in server.requests)
        return townsperson(body) if has_begun else error(429, "Wait.", {"Retry-After": "0.05"})

    plan = plan_for(players=6, narrator="stand-in", reader="local", settings={"max_days": 1})
    with Loopback(reply) as server:
        assert hosted(plan, server.url, patience=replace(QUICK, attempts=300)).winner
    played = [json.dumps(body) for body in server.requests if "The record:" in prompt_of(body)]
    assert len(set(played)) == len(played)
