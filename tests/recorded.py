"""Short games whose calls were recorded from the embedded model. `make cassettes` records them anew."""

import asyncio
import sys
from pathlib import Path

import vcr

from llm_town.host.plan import GameOptions, make_plan
from llm_town.host.session import Session
from llm_town.models import Models, Patience
from llm_town.models.names import DEFAULT_HUB_ID
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer

CASSETTES = Path(__file__).parent / "cassettes"
URL = "http://127.0.0.1:1/v1"
GAMES = {
    "mafia-trained": GameOptions(
        seed=1, roles={"mafia": 1, "porky": 1, "police": 1, "citizen": 2}, settings={"max_days": 1}
    ),
    "mafia-voiced": GameOptions(
        model=f"local:{DEFAULT_HUB_ID}",
        seed=1,
        roles={"mafia": 1, "porky": 1, "police": 1, "citizen": 2},
        settings={"max_days": 1},
    ),
    "nsa-direct": GameOptions(
        rules="nsa",
        seed=1,
        players=6,
        model="bot:random",
        cast={"snowden": "local"},
        settings={"max_days": 1, "mode": "direct", "advice": "off", "whispers": 0, "ballots": 1},
    ),
}


def scrub_request(request):
    request.uri, request.headers = f"{URL}/chat/completions", {"content-type": "application/json"}
    return request


def scrub_response(response):
    return response | {"headers": {"content-type": ["application/json"]}}


def play(name, *, record=False):
    """The game's transcript and its cassette. A changed prompt matches no recorded call, and fails."""
    plan = make_plan(GAMES[name])
    writer = Writer(Transcript(plan.header()))
    recorder = vcr.VCR(
        record_mode="all" if record else "none",
        match_on=["body"],
        before_record_request=scrub_request,
        before_record_response=scrub_response,
    )

    async def host():
        async with Models() if record else Models(embedded_url=URL, patience=Patience(attempts=1)) as models:
            for model in plan.models:  # the download and the server's start are not for the cassette
                await models.open(model)
            with recorder.use_cassette(str(CASSETTES / f"{name}.yaml")) as cassette:
                await Session(plan, models, writer).run()
        return writer.transcript, cassette

    return asyncio.run(host())


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        (CASSETTES / f"{game}.yaml").unlink(missing_ok=True)
        print(game, len(play(game, record=True)[1]), "calls")
