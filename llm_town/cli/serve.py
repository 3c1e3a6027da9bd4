"""Open a table in the browser: alone, with friends, or for a class.

It prints the host's link, which is a secret: whoever has it can open rooms and spend on your models.
Other people join with a room's code. For their phones to reach this computer, add --host 0.0.0.0.
Rooms are saved as they go, and come back when the server is started again.
"""

import argparse
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

import uvicorn
from filelock import FileLock, Timeout
from rich.console import Console

from llm_town.cli.options import add_model_options, house_options_from, models_from
from llm_town.errors import TownError, UsageError
from llm_town.host.plan import LOCAL
from llm_town.record.saved import games_folder
from llm_town.web.access import Site
from llm_town.web.address import Address
from llm_town.web.app import build_app
from llm_town.web.rooms import Rooms
from llm_town.web.townsfolk import Notices, Townsfolk

EXAMPLES = """\
llm-town serve
llm-town serve --host 0.0.0.0 --set english=simple
llm-town serve --model llama3:8b --base-url http://localhost:11434/v1
"""


def configure(parser: argparse.ArgumentParser) -> None:
    server = parser.add_argument_group("the server")
    server.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="0.0.0.0 lets phones in (default: only this computer)",
    )
    server.add_argument(
        "--port", type=int, default=8000, metavar="P", help="0 takes a free one (default: 8000)"
    )
    server.add_argument("--url", help="the address that phones are told to open, if not this computer's own")
    table = parser.add_argument_group("every table")
    table.add_argument(
        "--set", action="extend", nargs="+", default=[], metavar="KEY=VALUE", help="as for `llm-town watch`"
    )
    table.add_argument("--town", type=Path, metavar="FILE", help="your own personas and themes")
    add_model_options(parser, model=LOCAL)


def run(args: argparse.Namespace) -> None:
    townsfolk, folder = _townsfolk(args), games_folder() / "rooms"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with _listen(args.host, args.port) as listener, FileLock(folder / "server.lock", timeout=0):
            site = Site(Rooms(folder, townsfolk), Address(args.host, listener.getsockname()[1], args.url))
            config = uvicorn.Config(
                build_app(site),
                log_level="warning",
                ws="none",
                timeout_keep_alive=120,
                timeout_graceful_shutdown=3,
            )
            with suppress(KeyboardInterrupt):
                _Server(config, site).run([listener])
    except Timeout:
        raise TownError(
            f"another `llm-town serve` keeps its rooms in {folder}: stop it, or set LLM_TOWN_GAMES"
        ) from None
    print("Stopped. Every room is saved, and comes back with the server.", file=sys.stderr)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self._site = site

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(_greeting(self._site), flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop()
        await super().shutdown(sockets)


def _greeting(site: Site) -> str:
    address = site.address
    lines = ["LLM Town is open. This link is the host's, so keep it to yourself:", ""]
    lines += [f"    {address.own}/#host={site.rooms.key}", ""]
    if address.is_private and not address.url:
        lines.append("Only this computer can reach it. To let phones in, add --host 0.0.0.0")
    else:
        first, *others = address.for_phones()
        lines += ["It is listening to the network, over plain HTTP."] * (not address.is_private)
        lines.append(f"Anybody who has a room's code can join at {first}")
        lines += [f"If phones cannot reach that, start again with --url {other}" for other in others]
    if site.rooms.open:
        lines.append(f"These rooms are back: {', '.join(site.rooms.open)}")
    return "\n".join([*lines, "Ctrl-C stops it."])


def _townsfolk(args: argparse.Namespace) -> Townsfolk:
    notices = Notices(sys.stderr)
    models = models_from(args, Console(file=cast(IO[str], notices)))
    return Townsfolk(house_options_from(args), models, notices)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError, TypeError) as error:
        raise UsageError(
            f"cannot listen on {host}, port {port}: {error}. Try another --port or --host"
        ) from None
    # Its connections inherit this. Without it a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
