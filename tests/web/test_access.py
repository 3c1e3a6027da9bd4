"""Who is let in, and the limits."""

import asyncio
import json
import secrets
import stat
from ipaddress import IPv4Address

import pytest

from llm_town.errors import UsageError
from llm_town.record.saved import games_folder
from llm_town.web import limits
from llm_town.web.address import Address
from tests.web.inside import serving
from tests.web.served import Screen, join


def routes(server, code):
    for path, methods in server.app.openapi()["paths"].items():
        for method, operation in methods.items():
            if not path.endswith("/join"):
                yield method.upper(), path.format(code=code, id=1, name="rules"), operation["tags"]


async def test_every_route_refuses_a_missing_or_a_foreign_token():
    async with serving() as server:
        host, people = await server.room(["Ada", "Troll"])
        other, strangers = await server.room(["Bo"])
        await host.call("DELETE", "/members/2")
        foreign = [
            secrets.token_hex(16),
            strangers["Bo"].token,
            server.shared_screen(other).token,
            people["Troll"].token,
        ]
        guests = [people["Ada"].token, server.shared_screen(host).token]
        checked = list(routes(server, host.code))
        assert len(checked) > 20
        for method, path, tags in checked:
            assert (await server.request(method, path, None, {}))[0] == 401, path
            for token in foreign + guests * (tags == ["host"]):
                assert (await server.request(method, path, token, {}))[0] == 403, path


async def test_a_token_answers_for_its_own_seat_alone():
    async with serving() as server:
        host, people = await server.room(["Ada", "Bo"], {"Ada": "police", "Bo": "citizen"})
        for screen in people.values():
            await screen.answer(await screen.asked())
        check = await people["Ada"].until(
            lambda: (ask := people["Ada"].state["ask"]) and ask["kind"] == "check" and ask
        )
        reply = {"question": check["id"], "choice": "Bo"}
        await people["Bo"].call("POST", "/answer", reply, expect=[409])
        for seatless in (host, server.shared_screen(host)):
            await seatless.call("POST", "/answer", reply, expect=[403])
            await seatless.call("GET", "/pages/notebook", expect=[403])
        assert await people["Ada"].call("POST", "/answer", reply) == {"accepted": True}


@pytest.mark.parametrize("field", ["model", "base_url", "town", "prompts", "seed", "key"])
async def test_a_page_cannot_name_a_model_a_path_or_a_seed(field):
    async with serving() as server:
        for wanted in ({field: "x"}, {"settings": {field: "x"}}, {"settings": {"townsfolk": "x"}}):
            assert (await server.request("POST", "/api/rooms", server.key, {"part": "judge", **wanted}))[
                0
            ] == 422


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:8000", "origin": "http://localhost:8000"}, 200),
        ({"host": "192.168.1.20:8000"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "town.example"}, 400),
        ({"host": "localhost.example"}, 400),
        ({"host": "["}, 400),
        ({"origin": "http://town.example"}, 400),
        ({"origin": "http://127.0.0.1:9000"}, 400),
        ({"origin": "null"}, 400),
    ],
)
async def test_host_and_origin_are_checked(headers, status):
    async with serving() as server:
        assert (await server.request("GET", "/api/home", server.key, **headers))[0] == status
        assert b"default-src 'none'" in server.headers[b"content-security-policy"]


def test_phones_are_told_the_networks_address_or_the_hosts_own(monkeypatch):
    monkeypatch.setattr("llm_town.web.address._interfaces", lambda: [IPv4Address("192.168.1.20")])
    assert Address("0.0.0.0", 80).for_phones() == ["http://192.168.1.20:80"]
    assert Address("0.0.0.0", 80).invitation("BCDFG")["is_reachable"]
    assert not Address("127.0.0.1", 80).invitation("BCDFG")["is_reachable"]
    proxied = Address("127.0.0.1", 80, "https://town.example/")
    assert proxied.for_phones() == ["https://town.example"]
    assert proxied.admits("town.example", "https://town.example")
    with pytest.raises(UsageError, match="--url"):
        Address("127.0.0.1", 80, "town.example/game")


async def test_a_class_behind_one_address_gets_in_and_a_guesser_is_slowed():
    async with serving() as server:
        host, _ = await server.room(deal=False)
        wrong = Screen(server, "AAAAA", None)
        joining = {"name": "Zed", "token": secrets.token_hex(16)}
        for number in range(30):
            for _ in range(3):
                await wrong.call("POST", "/join", joining, expect=[404])
            pupil = await join(server, host.code.lower(), f"Pupil {number}")
        for _ in range(limits.MISSES_A_MINUTE - 90):
            await wrong.call("POST", "/join", joining, expect=[404])
        for guess in (wrong, host):
            await guess.call("POST", "/join", joining, expect=[429])
        await pupil.call("PUT", "/portrait", {"number": 1})
        await asyncio.sleep(61)
        await host.call("POST", "/join", joining)


async def test_a_flood_is_refused_and_slows_nobody_else(monkeypatch):
    monkeypatch.setattr("llm_town.web.access.REQUESTS_A_MINUTE", 20)
    async with serving() as server:
        _, people = await server.room(["Ada", "Troll"])
        for _ in range(19):
            await people["Troll"].call("PUT", "/hand", {"up": True})
        await people["Troll"].call("PUT", "/hand", {"up": True}, expect=[429])
        await people["Ada"].call("PUT", "/hand", {"up": True})


async def test_bodies_rooms_members_and_streams_have_limits():
    async with serving() as server:
        host, people = await server.room(["Ada"], deal=False)
        huge = json.dumps({"name": "x" * limits.MAX_BODY}).encode()
        assert (await server.request("POST", f"/api/rooms/{host.code}/join", None, huge))[0] == 413
        for odd in (b"[" * 30_000, b"\xff\xfe", b'{"name": "\\ud800", "token": 1, "\\ud800": 1}'):
            assert (await server.request("POST", f"/api/rooms/{host.code}/join", None, odd))[0] in (400, 422)

        for _ in range(limits.MAX_STREAMS):
            server.start(Screen(server, host.code, people["Ada"].token).follow())
        assert await people["Ada"].until(lambda: people["Ada"].state.get("gone")) == "replaced"

        for number in range(limits.MAX_MEMBERS - 2):
            await join(server, host.code, f"Pupil {number}")
        with pytest.raises(AssertionError, match="room is full"):
            await join(server, host.code, "Late")

        made = [
            await server.request("POST", "/api/rooms", server.key, {"part": "judge", "together": True})
            for _ in range(limits.MAX_ROOMS)
        ]
        assert [status for status, _ in made] == [201] * (limits.MAX_ROOMS - 1) + [409]


@pytest.mark.parametrize(
    "name", ["<b>x</b>", "", "Judge", "nurse", "Snowden", "ALL", "=1+1", "x" * 25, "ada", "Ａｄａ"]
)
async def test_a_name_that_would_mislead_is_refused_with_its_reason(name):
    async with serving() as server:
        host, _ = await server.room(["Ada"], deal=False)
        refusal = await host.call(
            "POST", "/join", {"name": name, "token": secrets.token_hex(16)}, expect=[409]
        )
        assert "name" in refusal["detail"]


async def test_what_is_stored_is_private_and_holds_no_token():
    async with serving() as server:
        host, people = await server.room(["Ada"])
        tokens = [people["Ada"].token, server.shared_screen(host).token, server.key]
        for path in games_folder().rglob("*.json*"):
            assert not [token for token in tokens if token in path.read_text(encoding="utf-8")]
        assert {stat.S_IMODE(path.stat().st_mode) for path in (games_folder() / "rooms").iterdir()} == {0o600}
