"""Real rooms: people who are slow, absent or late, a host who steps in, and a server that stops."""

import asyncio
import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from llm_town.host.pacing import AWAY_SECONDS
from llm_town.record.lines import Answered
from llm_town.record.saved import games_folder
from llm_town.web import limits
from tests.web.inside import serving
from tests.web.served import Screen, idly, join

FORMATS = Path(__file__).parent.parent / "formats"
FIVE = {"Ada": "mafia", "Bo": "citizen", "Cy": "nurse", "Dev": "police", "Eve": "porky"}


def now():
    return asyncio.get_running_loop().time()


async def play_to(screen, kind):
    """Answer idly until this question comes. The Nurse saves the victim, so all five see the first day."""
    last = None
    while (ask := await screen.asked(unlike=last))["kind"] != kind:
        is_aimed = ask["kind"] in ("kill", "protect") and "Bo" in ask["options"]
        await screen.answer(ask, **({"choice": "Bo"} if is_aimed else idly(ask)))
        last = ask["id"]
    return ask


async def at_the_ballot(server, **settings):
    host, people = await server.room(FIVE, FIVE, seats=5, **settings)
    votes = await asyncio.gather(*(play_to(screen, "vote") for screen in people.values()))
    return host, people, dict(zip(people, votes, strict=True))


async def with_the_floor(server, name, **settings):
    host, people = await server.room(FIVE, FIVE, seats=5, **settings)
    for other in people.keys() - {name}:
        server.start(play_to(people[other], "vote"))
    return host, people, await play_to(people[name], "floor")


def stored(server, host, ask):
    return [line for line in server.transcript(host).of(Answered) if line.question == ask["id"]]


async def test_a_double_tap_on_join_or_a_second_tab_is_one_seat():
    async with serving() as server:
        host, people = await server.room(["Ada"], deal=False)
        tab = Screen(server, host.code, people["Ada"].token)
        await tab.call("POST", "/join", {"name": "Ada", "token": tab.token})
        server.start(tab.follow())
        await host.call("POST", "/deal", {})
        assert await tab.asked() == await people["Ada"].asked()
        assert server.transcript(host).humans == ("Ada",)


async def test_a_person_takes_a_townspersons_name_and_the_table_grows_to_fit():
    names = ["Agnes", "boris", "Clara", "Diego", "Edith", "Felix", "Zoë"]
    async with serving() as server:
        for seats in (5, 30):
            host, _ = await server.room(names, seats=seats)
            game = server.transcript(host)
            assert (set(game.humans), len(game.names)) == (set(names), max(seats, 7))


async def test_the_ballot_ends_with_the_last_vote_and_a_second_tap_changes_nothing():
    async with serving() as server:
        host, people, votes = await at_the_ballot(server)
        began = now()
        for name, screen in people.items():
            for choice in ("Eve" if name != "Eve" else "Bo", "Ada" if name != "Ada" else "Bo"):
                assert await screen.answer(votes[name], choice=choice) == {"accepted": True}
        await host.scene("ballot")
        assert now() - began < 0.1
        assert [line.choice for line in stored(server, host, votes["Bo"])] == ["Eve"]


async def test_the_absent_cost_one_deadline_and_then_little_until_they_are_back():
    async with serving() as server:
        host, people = await server.room(["Ada", "Bo"], {"Ada": "citizen", "Bo": "nurse"}, seconds=60)
        server.start(people["Ada"].play())
        began = now()
        await host.scene("night")
        assert now() - began == pytest.approx(60, abs=1)
        await host.scene("dawn")
        assert now() - began == pytest.approx(60 + 3 * AWAY_SECONDS, abs=2)
        assert [line.by for line in server.transcript(host).of(Answered) if line.seat == "Bo"][:1] == [
            "timeout"
        ]
        ask = await people["Bo"].until(lambda: (ask := people["Bo"].state["ask"]) and ask["is_talk"] and ask)
        assert (people["Bo"].state["me"]["is_away"], people["Bo"].state["clock"]["of"]) == (
            True,
            AWAY_SECONDS,
        )
        await people["Bo"].call("POST", "/here")
        await asyncio.sleep(50)
        assert await people["Bo"].answer(ask) == {"accepted": True}


async def test_the_host_pauses_adds_time_and_calls_time():
    async with serving() as server:
        host, people, votes = await at_the_ballot(server, seconds=30)
        await asyncio.sleep(10)
        await host.call("PATCH", "", {"paused": True})
        await asyncio.sleep(500)
        await host.call("POST", "/time", {"seconds": 30})
        await host.call("POST", "/next")
        await asyncio.sleep(1)
        for screen in people.values():
            assert screen.state["clock"] == {
                "left": pytest.approx(50, abs=0.2),
                "of": 60,
                "is_running": False,
            }
        await host.call("PATCH", "", {"paused": False})
        await asyncio.sleep(49)
        assert not stored(server, host, votes["Bo"])
        await host.call("POST", "/next?unanswered=true")
        await asyncio.sleep(0.1)
        assert [line.by for line in stored(server, host, votes["Bo"])] == ["timeout"]
        assert not people["Bo"].state["me"]["is_away"]
        await people["Bo"].call("POST", "/answer", {"question": votes["Bo"]["id"]}, expect=[409])


async def test_a_game_goes_on_without_its_host_and_waits_when_everybody_has_gone():
    async with serving() as server:
        host, people, votes = await at_the_ballot(server)
        for screen in (host, *people.values()):
            screen.following.cancel()
        await asyncio.sleep(3600)
        assert not stored(server, host, votes["Bo"])
        server.start(people["Bo"].follow())
        await people["Bo"].scene("ballot")
        server.start(host.follow())
        await host.scene("ballot")
        for screen in (host, people["Bo"]):
            assert [scene["number"] for scene in screen.scenes] == list(range(1, len(screen.scenes) + 1))


async def test_a_seat_goes_to_a_townsperson_and_back_and_a_latecomer_gets_one():
    async with serving() as server:
        host, people, votes = await at_the_ballot(server)
        await host.call("PUT", "/members/2", {"seat": "Bo", "is_covered": True})
        await asyncio.sleep(1)
        assert ([line.by for line in stored(server, host, votes["Bo"])], people["Bo"].state["ask"]) == (
            ["bot"],
            None,
        )

        late = await join(server, host.code, "Cy again")
        server.start(late.follow())
        await late.scene("dawn")
        assert not [scene for scene in late.scenes if "only_for" in scene]
        await host.call("PUT", "/members/6", {"seat": "Cy"})
        assert await late.asked() == votes["Cy"]
        assert (late.state["card"]["role"], people["Cy"].state["card"]) == ("nurse", None)
        await people["Cy"].call("POST", "/answer", {"question": votes["Cy"]["id"]}, expect=[403])

        await host.call("PUT", "/members/2", {"seat": "Bo"})
        for name, screen in (people | {"Cy": late}).items():
            if name != "Bo":
                await screen.answer(votes[name], choice="Eve" if name != "Eve" else "Ada")
        assert (await people["Bo"].asked())["kind"] == "decoy"


async def test_somebody_who_is_removed_stays_out_and_a_locked_room_takes_nobody():
    async with serving() as server:
        host, people, votes = await at_the_ballot(server)
        await host.call("DELETE", "/members/5")
        assert await people["Eve"].until(lambda: people["Eve"].state.get("gone")) == "removed"
        assert [line.by for line in stored(server, host, votes["Eve"])] == ["bot"]
        await people["Eve"].call(
            "POST", "/join", {"name": "Other", "token": people["Eve"].token}, expect=[403]
        )
        with pytest.raises(AssertionError, match="already"):
            await join(server, host.code, "eve")
        await host.call("PATCH", "", {"locked": True})
        with pytest.raises(AssertionError, match="locked"):
            await join(server, host.code, "Other")


async def test_a_forbidden_line_is_refused_in_private_with_lines_that_are_allowed():
    async with serving() as server:
        host, people, floor = await with_the_floor(server, "Bo")
        verdict = await people["Bo"].answer(floor, text="Hear me: I am the Nurse.")
        assert verdict["refused"].startswith("You cannot lie")
        await asyncio.sleep(1)
        assert not [
            name for name, screen in people.items() if "Hear me" in repr((screen.scenes, screen.state))
        ]
        assert await people["Bo"].answer(floor, text=verdict["nearest"][0]) == {"accepted": True}
        assert [rejection.draft for rejection in stored(server, host, floor)[0].rejections] == [
            "Hear me: I am the Nurse."
        ]


async def test_a_suggested_line_is_credited_to_the_bot_and_a_typed_one_to_its_author():
    async with serving() as server:
        host, people, floor = await with_the_floor(server, "Bo")
        line, *_ = await people["Bo"].call("GET", "/suggestions")
        await people["Bo"].answer(floor, text=line)
        assert [(it.text, it.by, it.words_by) for it in stored(server, host, floor)] == [
            (line, "human", "bot")
        ]
        vote = await play_to(people["Bo"], "vote")
        await people["Bo"].answer(vote, choice="Ada", text="Sorry,\nAda.")
        assert [(it.text, it.words_by) for it in stored(server, host, vote)] == [("Sorry, Ada.", None)]


async def test_taps_tell_the_townsfolk_what_was_said_aloud():
    async with serving() as server:
        host, people, floor = await with_the_floor(server, "Cy", aloud=True)
        said = {"aloud": True, "act": "accuse", "choice": "Ada"}
        assert "refused" in await people["Cy"].answer(floor, **said, claims=[{"key": "police"}])
        await people["Cy"].call(
            "POST", "/answer", {"question": floor["id"], "claims": [{"key": "trust"}]}, expect=[409]
        )
        await people["Cy"].answer(
            floor, **said, claims=[{"key": "nurse"}, {"key": "protected", "about": "Bo"}]
        )
        (line,) = stored(server, host, floor)
        assert [(it.kind, it.about) for it in line.statements] == [
            ("role", "Cy"),
            ("protected", "Bo"),
            ("accuse", "Ada"),
        ]
        assert (line.choice, line.words_by) == ("Ada", "bot")


async def test_raised_hands_are_seen_and_each_gets_its_turn():
    async with serving() as server:
        host, people, floor = await with_the_floor(server, "Bo")
        for name in ("Cy", "Dev"):
            await people[name].call("PUT", "/hand", {"up": True})
        await host.until(lambda: set(host.state["now"]["hands"]) == {"Cy", "Dev"})
        await people["Bo"].answer(floor, text="Good morning.")
        await host.until(lambda: not host.state["now"]["hands"])
        await asyncio.sleep(30)
        assert {line.seat for line in server.transcript(host).of(Answered) if line.kind == "cut_in"} == {
            "Cy",
            "Dev",
        }


async def test_a_whisper_reaches_one_and_a_note_is_not_even_seen():
    async with serving() as server:
        host, people = await server.room(["Ada", "Bo", "Cy"], rules="nsa", seats=10)
        shared = server.shared_screen(host)
        server.start(shared.follow())
        asks = await asyncio.gather(*(play_to(screen, "whisper") for screen in people.values()))
        await people["Ada"].answer(asks[0], choice="Bo", text="Psst.")
        await people["Bo"].answer(asks[1], choice="Cy", text="Burn this.", note=True)
        await people["Cy"].answer(asks[2])
        await shared.scene("ballot_called")
        screens = {**people, "screen": shared}
        for words, hearers in (
            ("Psst", "Ada Bo"),
            ("Burn this", "Bo Cy"),
            ("Ada whispers to Bo", "Ada Bo Cy screen"),
            ("Bo whispers", ""),
            ("Bo heard no claim", "Ada"),
            ("Cy heard no claim", "Bo"),
        ):
            assert [
                name for name, screen in screens.items() if words in repr(screen.scenes)
            ] == hearers.split()


async def test_afterwards_each_has_a_debrief_a_replay_and_their_own_sentences():
    async def decide(screen, ask):
        return {"text": f"=SUM(1) from {screen.name}, “é”"} if ask["kind"] == "introduction" else None

    async with serving(settings={"max_days": 1}) as server:
        host, people = await server.room(["Ada", "Bo"], rules="nsa", english="simple")
        for screen in people.values():
            server.start(screen.play(decide))
        await host.scene("end")
        assert "The NSA took" in repr(host.scenes) or "Everybody is still here" in repr(host.scenes)
        assert "Your votes" in repr(await people["Ada"].call("GET", "/pages/debrief"))
        assert b'"viewer":"all"' in await people["Ada"].call("GET", "/replay")
        for screen, names in ((people["Ada"], ["Ada"]), (host, ["Ada", "Bo"])):
            rows = list(
                csv.DictReader(io.StringIO((await screen.call("GET", "/sentences.csv")).decode("utf-8-sig")))
            )
            assert [(row["name"], row["words"]) for row in rows] == [
                (n, f"'=SUM(1) from {n}, “é”") for n in names
            ]

        await host.call("POST", "/lobby")
        await host.call("POST", "/deal", {})
        assert (await people["Ada"].asked())["kind"] == "cards"
        assert len(list(games_folder().glob("*.jsonl"))) == 2


async def test_a_new_server_brings_back_every_room_seat_and_stand_in():
    async with serving() as server:
        lobby, _ = await server.room(["Zoë"], deal=False)
        host, people, votes = await at_the_ballot(server)
        await people["Ada"].answer(votes["Ada"], choice="Eve")
        await host.call("PUT", "/members/2", {"seat": "Bo", "is_covered": True})
        await asyncio.sleep(1)
    async with serving() as again:
        assert (set(again.site.rooms.open), again.key) == ({lobby.code, host.code}, server.key)
        for screen in (host, *people.values()):
            screen.wire = again
            again.start(screen.follow())
        assert await people["Ada"].answer(votes["Ada"], choice="Cy") == {"accepted": True}
        await asyncio.sleep(1)
        assert set(host.state["now"]["awaited"]) == {"Cy", "Dev", "Eve"}
        for name in ("Cy", "Dev", "Eve"):
            await people[name].answer(votes[name], choice="Eve" if name != "Eve" else "Ada")
        assert {"kind": "vote", "source": "Ada", "target": "Eve"} in (await host.scene("ballot"))["arrows"]
        await people["Cy"].asked(unlike=votes["Cy"]["id"])
        assert people["Bo"].state["ask"] is None


async def test_idle_rooms_close_and_a_game_is_resumed_with_the_same_seats():
    async with serving() as server:
        lobby, _ = await server.room(deal=False)
        host, people, votes = await at_the_ballot(server)
        for screen in (lobby, host, *people.values()):
            screen.following.cancel()
        await asyncio.sleep(limits.IDLE_LOBBY + 120)
        assert set(server.site.rooms.open) == {host.code}
        await asyncio.sleep(limits.IDLE_GAME)
        assert not server.site.rooms.open
        assert [path.stem for path in (games_folder() / "rooms").glob("*.json")] == [host.code]

        (saved,) = json.loads((await server.request("GET", "/api/games", server.key))[1])
        assert (saved["result"], set(saved["people"])) == ("", set(FIVE))
        _, resumed = await server.request("POST", f"/api/games/{saved['id']}/resume", server.key)
        assert json.loads(resumed) == {"code": host.code}
        back = Screen(server, host.code, people["Bo"].token)
        server.start(back.follow())
        assert await back.asked() == votes["Bo"]


async def test_a_game_from_the_terminal_is_resumed_in_its_players_seat():
    games_folder().mkdir(parents=True)
    shutil.copy(FORMATS / "transcript-1-unfinished.jsonl", games_folder())
    (games_folder() / "damaged.jsonl").write_text("no game")
    async with serving() as server:
        listed = json.loads((await server.request("GET", "/api/games", server.key))[1])
        replies = {
            game["title"]: await server.request("POST", f"/api/games/{game['id']}/resume", server.key)
            for game in listed
        }
        assert replies["Unreadable"][0] == 409
        host = Screen(server, json.loads(replies["Mafia"][1])["code"], server.key)
        server.start(host.follow())
        server.start(host.play())
        await host.scene("end")
        assert (host.state["me"]["seat"], host.state["card"]["role"]) == ("Zoë", "police")


async def test_a_stored_room_opens_and_a_damaged_one_is_left_alone():
    shutil.copytree(FORMATS / "room-1", games_folder())
    (damaged := games_folder() / "rooms" / "ZZZZZ.json").write_text("{")
    async with serving() as server:
        (code,) = server.site.rooms.open
        zoe = Screen(server, code, "z" * 32)
        server.start(zoe.follow())
        server.start(zoe.play())
        await zoe.scene("end")
        assert (zoe.state["me"]["seat"], damaged.read_text()) == ("Zoë", "{")
