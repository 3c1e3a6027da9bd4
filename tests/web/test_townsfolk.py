"""Models at the browser table, played by the loopback stand-in and so on the real clock."""

import asyncio
import io
import json

from rich.console import Console

from llm_town.host.plan import GameOptions
from llm_town.record.lines import Answered
from llm_town.web.townsfolk import Notices, Townsfolk
from tests.loopback import Loopback, error
from tests.standin import townsperson
from tests.web.inside import new_site, serving

ALONE = {"part": "player", "name": "Zoë", "together": False, "seats": 5, "speed": "instant", "seconds": None}


def run(test):
    return asyncio.run(asyncio.wait_for(test, 100))


def test_the_servers_model_plays_only_when_the_host_picks_it():
    async def play(url, townsfolk):
        async with serving(url=url, model="stand-in", settings={"max_days": 1, "whispers": 0}) as server:
            host, _ = await server.room(**ALONE, townsfolk=townsfolk)
            server.start(host.play())
            await host.scene("end")
            assert url.encode() not in (await server.request("GET", "/api/home", server.key))[1]
            return {line.by for line in server.transcript(host).of(Answered)}

    with Loopback(townsperson) as endpoint:
        assert "model" not in run(play(endpoint.url, "bots"))
        assert not endpoint.requests
        assert "model" in run(play(endpoint.url, "model"))


def test_when_the_endpoint_fails_only_the_host_is_told_why_and_bots_can_take_over():
    async def play(url):
        async with serving(url=url, model="stand-in", settings={"max_days": 1}) as server:
            host, people = await server.room(["Zoë"], seats=5, speed="instant", townsfolk="model")
            server.start(people["Zoë"].play())
            fault = await host.until(lambda: host.state["desk"]["fault"])
            await people["Zoë"].until(lambda: people["Zoë"].state["room"]["is_stopped"])
            assert fault not in json.dumps(people["Zoë"].state)
            await host.call("PATCH", "", {"townsfolk": "bots"})
            await host.call("POST", "/retry")
            await people["Zoë"].scene("end")

    with Loopback(lambda body: error(401, "Incorrect API key")) as endpoint:
        run(play(endpoint.url))


async def test_the_download_shows_its_progress_and_bots_play_meanwhile(monkeypatch):
    site, notices, done = new_site(), Notices(io.StringIO()), asyncio.Event()

    async def download(name):
        Console(file=notices).print("Downloading: 50%")
        await done.wait()

    monkeypatch.setattr("llm_town.web.townsfolk.is_downloaded", lambda name: done.is_set())
    models = site.rooms.townsfolk.models
    monkeypatch.setattr(models, "open", download)
    site.rooms.townsfolk = Townsfolk(GameOptions(settings={"max_days": 1}), models, notices)
    async with serving(site) as server:

        async def status():
            found = json.loads((await server.request("GET", "/api/home", server.key))[1])["townsfolk"]
            return found["is_ready"], found["is_fetching"], found["percent"]

        assert await status() == (False, False, None)
        await server.request("POST", "/api/model", server.key)
        host, _ = await server.room(part="onlooker", together=False, seats=5)
        await host.scene("end")
        assert await status() == (False, True, 50)
        done.set()
        await asyncio.sleep(1)
        assert await status() == (True, False, None)


def test_the_host_is_told_the_size_of_a_download_only_where_it_is_known():
    def size(**wanted):
        models = new_site().rooms.townsfolk.models
        return Townsfolk(GameOptions(**wanted), models, Notices(io.StringIO())).status()["size"]

    assert size() == "0.7 GB"
    assert size(settings={"mode": "direct"}) is None
