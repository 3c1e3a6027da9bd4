"""Several people and viewers at one session. No test here waits for a clock: deadlines are moved instead."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from llm_town.errors import UsageError
from llm_town.host.plan import recast
from llm_town.host.session import Session
from llm_town.host.timing import MAX_HOLD, HoldBack, Timing
from llm_town.models import Models
from llm_town.players.player import Turn
from llm_town.record.lines import HUMAN, Answered
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer
from llm_town.rules.events import ALL, Ballot, Night, Speech
from llm_town.rules.questions import HAND, Answer
from llm_town.rules.refusals import IllegalAnswerError
from llm_town.rules.statements import Statement
from llm_town.show.story import Story
from tests.position import FULL, Position
from tests.standin import plan_for
from tests.stored import written

PEOPLE = ("Hal", "Ivy", "Dev")
"""Two Citizens and the Police Officer."""


def seated(position, people=PEOPLE, bots="bot:sharp"):
    """A session that goes on from `position`, and its transcript."""
    setup, plan = position.game.setup, plan_for(model=bots)
    plan = replace(plan, setup=setup, actors=dict.fromkeys(setup.seats, next(iter(plan.actors.values()))))
    for seat in people:
        plan = recast(plan, seat, HUMAN)
    transcript = written(position.game)
    return Session(plan, Models(), Writer(transcript)), transcript


def morning(seats=FULL, **options):
    return Position(seats, humans=PEOPLE, **options).night(kill="Jo", protect="Hal", check="Hal", love="Ivy")


def at_the_ballot(**options):
    position = morning(**options)
    position.until("vote")
    return position


def choosing(choice=None):
    return Turn(Answer("human", choice))


@asynccontextmanager
async def running(session, timing=None):
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        game = group.create_task(session.run(timing))
        yield group
        game.cancel()


async def asked(session, seat):
    return (await anext(session.questions(seat))).question


async def scene_of(session, kind, viewer="public"):
    return await anext(scene async for scene in session.scenes(viewer) if scene.kind == kind)


async def everything(stream):
    return [item async for item in stream]


async def play_on(session, seat):
    """Pass, or take the first option. Returns the questions."""
    got = []
    async for pending in session.questions(seat):
        got.append(question := pending.question)
        await session.submit(seat, question.id, choosing(None if question.optional else question.options[0]))
    return got


def test_three_people_and_a_late_viewer_share_a_game_and_none_gets_anothers_secret():
    session, transcript = seated(at_the_ballot())

    async def play():
        async with running(session) as group:
            seen = {seat: group.create_task(everything(session.scenes(seat))) for seat in PEOPLE}
            votes = {seat: await asked(session, seat) for seat in PEOPLE}
            await asyncio.gather(*(session.submit(s, votes[s].id, choosing("Ada")) for s in ("Hal", "Ivy")))
            assert [len(session.pending(seat)) for seat in PEOPLE] == [0, 0, 1]
            assert session.scenes_so_far("Hal")[-1].kind == "ballot_called"

            session.set_deadline("Dev", 0)
            await scene_of(session, "ballot")
            with pytest.raises(UsageError, match="time may have run out"):
                await session.submit("Dev", votes["Dev"].id, choosing("Ada"))
            late = group.create_task(everything(session.scenes("public", since=2)))
            questions = await asyncio.gather(*(play_on(session, seat) for seat in PEOPLE))
            return {seat: await task for seat, task in seen.items()}, await late, questions

    seen, late, questions = asyncio.run(play())
    assert transcript.winner
    by = {
        line.seat: line.by
        for line in transcript.of(Answered)
        if line.question.startswith("1/vote/") and line.question.endswith("/1")
    }
    assert [by[seat] for seat in PEOPLE] == ["human", "human", "timeout"]
    assert transcript.of(Ballot)[0].votes["Dev"] in set(transcript.names) - {"Dev", "Jo"}
    for seat, own in zip(PEOPLE, questions, strict=True):
        assert {question.seat for question in own} <= {seat}
        assert HAND not in {question.kind for question in own}

    # Each got exactly what can be made with every secret taken out of the record.
    seats = tuple(replace(seat, role="?", player="?") for seat in transcript.header.seats)
    header = replace(transcript.header, seed=0, seats=seats)
    for viewer, scenes in (*seen.items(), ("public", late)):
        told = [line for line in transcript.lines if line.audience == ALL or viewer in line.audience]
        told = [replace(line, by="fallback") if isinstance(line, Speech) else line for line in told]
        assert scenes == Story(Transcript(header, told), viewer).scenes[2 * (viewer == "public") :]
    assert [viewer for viewer in seen if "Dev checks Hal" in repr(seen[viewer])] == ["Dev"]
    assert [scene.number for scene in late] == list(range(3, len(late) + 3))


def test_games_that_differ_only_in_secrets_send_a_seat_the_same_bytes():
    async def sent(seats, viewer):
        session, _ = seated(at_the_ballot(seats=seats))
        async with running(session):
            await asked(session, "Hal")
            return repr(
                (
                    session.scenes_so_far(viewer),
                    session.pending("Hal"),
                    session.view("Hal").events,
                    session.awaited(viewer),
                )
            )

    other = "Ada:mafia Bo:porky Cy:godmother Dev:nurse Eve:police Fay:lover Gus:witch Hal Ivy Jo"
    for viewer, is_same in (("Hal", True), ("public", True), (ALL, False)):
        assert (asyncio.run(sent(FULL, viewer)) == asyncio.run(sent(other, viewer))) is is_same


def test_a_refusal_changes_nothing_and_the_first_answer_stands():
    session, transcript = seated(at_the_ballot())

    async def play():
        async with running(session):
            vote = await asked(session, "Hal")
            with pytest.raises(IllegalAnswerError, match="not an option"):
                await session.submit("Hal", vote.id, choosing("Jo"))
            with pytest.raises(UsageError, match="no such question"):
                await session.submit("Ivy", vote.id, choosing("Ada"))
            for choice in ("Bo", "Bo", "Cy"):
                await session.submit("Hal", vote.id, choosing(choice))
                assert [line.choice for line in transcript.of(Answered) if line.question == vote.id] == ["Bo"]

    asyncio.run(play())


def test_a_lie_is_refused_in_private():
    position = morning()
    position.until("floor", "Hal")
    session, transcript = seated(position)
    lie = Answer("human", text="I am the Nurse.", statements=(Statement("role", "Hal", "nurse"),))

    async def play():
        async with running(session):
            floor, before = await asked(session, "Hal"), list(transcript.lines)
            with pytest.raises(IllegalAnswerError, match="breach"):
                await session.submit("Hal", floor.id, Turn(lie))
            assert (transcript.lines, await asked(session, "Hal")) == (before, floor)

    asyncio.run(play())


def test_people_who_never_answer_pass_or_draw_by_lot_and_hold_nothing_up():
    class NoTime(Timing):
        def time_allowed(self, question):
            return 0

    session, transcript = seated(morning())
    assert asyncio.run(session.run(NoTime())).winner
    missed = {(line.kind, line.choice is None) for line in transcript.of(Answered) if line.by == "timeout"}
    assert {("floor", True), ("vote", False)} <= missed
    assert not {("floor", False), ("vote", True)} & missed
    assert "no choice in time" in repr(session.scenes_so_far(ALL))


@pytest.mark.parametrize("stays_up", [True, False])
def test_a_hand_that_is_up_cuts_in_after_the_next_exchange(stays_up):
    position = morning()
    speaker = position.until("floor").seat
    listener = next(seat for seat in PEOPLE if seat != speaker)
    session, _ = seated(position, people={speaker, listener}, bots="bot:random")

    async def play():
        async with running(session):
            floor = await asked(session, speaker)
            session.raise_hand(listener)
            session.raise_hand(listener, up=stays_up)
            await session.submit(speaker, floor.id, Turn(Answer("human", text="Good morning.")))
            kind = (await asked(session, listener)).kind
            assert not session.hand_is_up(listener)
            return kind

    assert asyncio.run(play()) == ("cut_in" if stays_up else "floor")


def test_a_seat_changes_hands_with_its_open_question_and_back():
    session, transcript = seated(at_the_ballot(), people=["Hal", "Ivy"])

    async def play():
        async with running(session):
            vote = await asked(session, "Hal")
            await session.hand_over("Hal", "bot:random")
            assert not session.pending("Hal")
            while not (answers := [line for line in transcript.of(Answered) if line.question == vote.id]):
                await asyncio.sleep(0)
            assert [answer.by for answer in answers] == ["bot"]
            for seat in ("Hal", "Bo"):
                await session.hand_over(seat, HUMAN)
            return await asyncio.gather(*(play_on(session, seat) for seat in ("Hal", "Ivy", "Bo")))

    hal, _, bo = asyncio.run(play())
    assert hal
    assert "kill" in {question.kind for question in bo}
    assert transcript.winner


def test_a_stranger_is_no_viewer_and_the_living_get_no_debrief():
    session, _ = seated(morning())
    with pytest.raises(UsageError, match="unknown viewer"):
        session.scenes_so_far("Zed")
    with pytest.raises(UsageError, match="still in the game"):
        session.debrief("Hal")
    assert ("Night 1", "Eve protects Hal.") in session.debrief("Jo").nights().rows


@pytest.mark.parametrize(("viewer", "is_held"), [("public", True), (ALL, False)])
def test_each_speech_and_dawn_is_held_back_for_a_viewer_who_lacks_the_secrets(monkeypatch, viewer, is_held):
    session, transcript = seated(Position(), people=())
    session.scenes_so_far(viewer)
    held = []
    monkeypatch.setattr(HoldBack, "extra", lambda self, waited: held.append(len(transcript.events)) or 0)
    asyncio.run(session.run())
    telling = [at for at, event in enumerate(transcript.events) if event.type in ("speech", "passed", "dawn")]
    assert len(transcript.of(Night)) > 1
    assert held == (telling if is_held else [])


def test_a_quick_answer_is_held_back_like_a_slow_one():
    for slow, extra in ((9, 7), (1000, MAX_HOLD - 2)):
        hold = HoldBack()
        assert hold.extra(slow) == 0
        assert hold.extra(2) == extra
