"""What goes over the wire, and when, depends on nothing that its receiver cannot know."""

import asyncio
import json
import re
from functools import cache
from tempfile import TemporaryDirectory

import pytest

from tests.web.inside import hurried, serving
from tests.web.served import Screen

SEATS = ("Ada", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo")
DEAL = "godmother mafia porky police nurse lover witch citizen citizen citizen"
VICTIMS, PRISONER = ("Jo", "Hal"), "Ivy"
USUAL = {"kill": None, "overrule": None, "protect": "Ada", "check": "Gus", "love": "Bo", "seance": None}


async def game(cards, nights):
    """Two days in which all speak and vote the same. Returns what each viewer was sent, and when."""
    loop, sent = asyncio.get_running_loop(), {}

    async def decide(screen, ask):
        # Each person is as slow at a real task as at a decoy.
        await asyncio.sleep(0.5 + SEATS.index(screen.name) / 10)
        day, options = sum(scene["kind"] == "night" for scene in screen.scenes), ask["options"]
        for page in ("rules", "record", "notebook", "hint") if ask["kind"] == "floor" else ():
            await screen.call("GET", f"/pages/{page}")
        match ask["kind"]:
            case "floor" if screen.name == "Gus":
                await screen.call("GET", "/suggestions")
                return {"text": f"Good morning. This is day {day}."}
            case "vote":
                return {"choice": PRISONER if PRISONER in options else options[0]}
            case "kill" | "overrule":
                wish = nights.get(ask["kind"])
                victim = wish(screen, ask) if wish else VICTIMS[day - 1] if ask["kind"] == "kill" else None
                return {"choice": victim if day == 1 or ask["kind"] == "kill" else None}
            case kind if kind in USUAL:
                return {"choice": (USUAL | nights)[kind]}
        return None

    async with serving(settings={"test_chance": 0}) as server:
        host, people = await server.room(SEATS, part="judge", deal=False)
        shared = server.shared_screen(host)
        for name, screen in {**people, "screen": shared}.items():
            if screen is not shared:
                screen.following.cancel()
                server.start(screen.play(decide))
            log = sent[name] = []
            server.start(screen.follow(lambda data, _, log=log: log.append((round(loop.time(), 3), data))))
        await asyncio.sleep(1)
        await host.call("POST", "/deal", {"cards": dict(zip(SEATS, cards.split(), strict=True))})
        await shared.until(lambda: any(scene.get("phase") == "Day 2" for scene in shared.scenes))
        await shared.until(lambda: shared.state["now"]["stage"] == "vote")
        for name, screen in people.items():
            sent[name] += server.heard[screen.token]
        # Only the room's code is taken out. No token is ever sent to these viewers.
        plain = re.compile(rf'{host.code}|"qr":\[.*?\],'.encode())
        return {name: [(at, plain.sub(b"", data)) for at, data in log] for name, log in sent.items()}


@cache
def traffic(cards=DEAL, variant=""):
    first = lambda ask: ask["id"].endswith("/1") and ask["id"].startswith("1/")  # noqa: E731
    victim = lambda ask: VICTIMS[int(ask["id"][0]) - 1]  # noqa: E731
    nights = {
        "": {},
        "other deeds": {"protect": "Eve", "check": "Ada", "love": "Gus", "seance": "Jo"},
        "the killers differ": {
            "kill": lambda screen, ask: "Gus" if screen.name == "Bo" and first(ask) else victim(ask)
        },
        "she overrules": {
            "kill": lambda screen, ask: "Gus" if first(ask) else victim(ask),
            "overrule": lambda screen, ask: "Jo",
        },
    }[variant]
    with pytest.MonkeyPatch.context() as patch, TemporaryDirectory() as folder:
        patch.setenv("LLM_TOWN_GAMES", folder)
        patch.setattr("llm_town.web.townsfolk.secrets.randbits", lambda bits: 2**bits - 1)
        patch.setattr("llm_town.web.rooms.new_salt", lambda: "salt")
        return hurried(game(cards, nights))


def alike(one, other):
    return {viewer for viewer in one if one[viewer] == other[viewer]}


PLAIN = {"screen", "Hal", "Ivy", "Jo"}


@pytest.mark.parametrize(
    ("cards", "variant", "unaware"),
    [
        # Ada and Bo swap, and know only their own cards. So does the Porky. The Lover sees them alike.
        (DEAL.replace("godmother mafia", "mafia godmother"), "", PLAIN | {"Dev", "Eve", "Fay", "Gus"}),
        ("nurse mafia witch police godmother lover porky citizen citizen citizen", "", PLAIN | {"Dev"}),
        (DEAL, "other deeds", PLAIN | {"Ada", "Bo", "Cy"}),
        (DEAL, "the killers differ", PLAIN | {"Cy", "Dev", "Eve", "Fay", "Gus"}),
        (DEAL, "she overrules", PLAIN | {"Cy", "Dev", "Eve", "Fay", "Gus"}),
    ],
)
def test_games_that_differ_in_a_secret_send_the_same_bytes_at_the_same_times_to_all_who_lack_it(
    cards, variant, unaware
):
    assert alike(traffic(), traffic(cards, variant)) == unaware


def news(log):
    return [json.loads(data.removeprefix(b"data: ")) for _, data in log if data.startswith(b"data: ")]


def test_every_living_person_taps_three_times_a_night():
    for name in SEATS:
        asks = [each["ask"] for each in news(traffic()[name]) if each.get("ask")]
        night = [ask for ask in asks if ask["kind"] not in ("cards", "floor", "vote")]
        assert len(night) == (3 if name in ("Jo", "Ivy") else 6), name
        assert all(ask["options"] for ask in night)


def test_the_shared_screen_gets_no_card_and_no_vote_before_the_ballot():
    told = news(traffic()["screen"])
    scenes = [scene for each in told for scene in each.get("scenes", ())]
    assert not [scene for scene in scenes if {"only_for", "asides"} & scene.keys()]
    assert {badge["label"] for scene in scenes for badge in scene.get("badges", ())} == {"not Mafia"}
    assert not [each for each in told if any(map(each.get, ("card", "ask", "desk", "me")))]
    stages = [each["now"] for each in told if each.get("now")]
    assert {tuple(now["awaited"]) for now in stages if now["stage"] == "night"} == {()}
    begun = next(at for at, each in enumerate(told) if (each.get("now") or {}).get("stage") == "vote")
    counted = next(at for at, each in enumerate(told) if "ballot'" in repr(each.get("scenes")))
    assert counted - begun > 5
    assert {key for each in told[begun + 1 : counted] for key in each} <= {"now", "clock"}


async def test_a_rooms_seed_has_128_bits():
    async with serving() as server:
        hosts = [(await server.room(part="onlooker", together=False))[0] for _ in range(4)]
        assert max(server.transcript(host).header.seed.bit_length() for host in hosts) in range(121, 129)


async def test_the_dead_see_the_secrets_only_if_the_host_allows():
    async def decide(screen, ask):
        return {"kill": {"choice": "Bo"}, "protect": {"choice": screen.name}}.get(ask["kind"])

    async with serving() as server:
        host, people = await server.room(SEATS[:5], {"Ada": "mafia", "Bo": "citizen"}, seats=5)
        for screen in people.values():
            server.start(screen.play(decide))
        await people["Bo"].scene("out")
        await host.call("PATCH", "", {"paused": True})
        assert "Ada points at Bo." not in repr(people["Bo"].scenes)
        await host.call("PATCH", "", {"spoilers": True})
        await asyncio.sleep(1)
        seers = {name for name, screen in people.items() if "Ada points at Bo." in repr(screen.scenes)}
        assert seers == {"Ada", "Bo"}
        await host.call("PATCH", "", {"spoilers": False})
        await asyncio.sleep(1)
        assert "Ada points at Bo." not in repr(people["Bo"].scenes)


async def test_a_host_who_plays_gets_only_their_own_view_by_any_route():
    async with serving() as server:
        host, _ = await server.room(["Bo"], part="player", name="Ada", spoilers=True, deal=False)
        await host.call("POST", "/deal", {"cards": {"Ada": "mafia"}}, expect=[409])
        await host.call("POST", "/deal", {})
        await host.asked()
        assert [scene["actor"] for scene in host.scenes if scene["kind"] == "dealt"] == ["Ada"]
        for path in ("/replay", "/sentences", "/pages/debrief"):
            await host.call("GET", path, expect=[409])
        await host.call("PUT", "/members/0", {"seat": "Bo"}, expect=[409])
        await host.call("PUT", "/members/0", {"seat": None}, expect=[409])

        (saved,) = json.loads((await server.request("GET", "/api/games", server.key))[1])
        _, page = await server.request("GET", f"/api/games/{saved['id']}/replay", server.key)
        game = json.loads(re.search(rb'application/json">(.*?)</script>', page)[1])
        assert [view["viewer"] for view in game["views"]] == ["Ada", "public"]
        assert str(server.transcript(host).header.seed).encode() not in page


async def test_a_screen_cannot_ask_for_another_view():
    async with serving() as server:
        host, people = await server.room(["Ada"])
        await people["Ada"].asked()
        prying = Screen(server, host.code, people["Ada"].token)
        prying.state["view"] = host.state["view"]
        server.start(prying.follow())
        await prying.asked()
        assert host.state["view"].endswith("/all")
        assert prying.scenes == people["Ada"].scenes != host.scenes
