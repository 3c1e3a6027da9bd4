"""Take a seat among the AI townsfolk. Your role's rule of speech binds you as it binds them.

Type /help at any prompt. Ctrl-C saves the game, and `llm-town resume` goes on at the same question.
When standard input is not a terminal, give one answer a line: a number picks from the list, and an
empty line passes where passing is allowed.
"""

import argparse
import os
from contextlib import suppress
from dataclasses import replace

from llm_town.cli.options import add_game_options, game_options_from, models_from
from llm_town.cli.running import start
from llm_town.errors import UsageError
from llm_town.host.plan import LOCAL, Person, Plan, make_plan, player_name
from llm_town.models import VOICE, VOICE_DOWNLOAD, is_downloaded
from llm_town.players.human import Leaving
from llm_town.show.terminal import lobby

EXAMPLES = """\
llm-town play
llm-town play --model bot:sharp --name Zoë --role porky
llm-town play --rules nsa --role snowden --model llama3:8b --base-url http://localhost:11434/v1
"""

BOT = "bot:sharp"


def configure(parser: argparse.ArgumentParser) -> None:
    seat = parser.add_argument_group("your seat")
    seat.add_argument("--name", help="what the table calls you (default: your persona's name)")
    seat.add_argument("--role", help="the role that you want (default: dealt at random)")
    seat.add_argument("--persona", metavar="NAME", help="which of the townsfolk you are")
    add_game_options(parser, model=None)


def run(args: argparse.Namespace) -> None:
    with suppress(Leaving):
        if args.model is None:
            args.model = LOCAL
            if lobby.is_open() and not is_downloaded(VOICE):
                _plan(args)  # a mistake in the options is told before any question
                _choose_the_townsfolk(args)
        while _play(args) and lobby.wants_another_game():
            # The last game keeps its file, and the same seed would deal the same cards.
            args.out = args.seed = None


def _plan(args: argparse.Namespace) -> Plan:
    person = Person(name=args.name, role=args.role, persona=args.persona)
    return make_plan(replace(game_options_from(args), person=person))


def _play(args: argparse.Namespace) -> bool:
    plan = _plan(args)
    (seat,) = plan.setup.humans
    return start(plan, models_from(args), args, seat)


def _choose_the_townsfolk(args: argparse.Namespace) -> None:
    options = [
        f"Download the embedded language model: {VOICE_DOWNLOAD}, once, and then it needs no network",
        "Start now, against bots: they reason well, and talk plainly",
        "Use my own endpoint: OpenAI, Ollama, or any other that speaks the same protocol",
    ]
    while (choice := lobby.pick("Welcome to LLM Town. Who shall play the townsfolk?", options)) == 2:
        try:
            _name_an_endpoint(args)
        except UsageError as error:
            lobby.object_to(str(error))
        else:
            return
    args.model = (LOCAL, BOT)[choice]


def _name_an_endpoint(args: argparse.Namespace) -> None:
    usual = "OPENAI_BASE_URL" if os.environ.get("OPENAI_BASE_URL") else "OpenAI"
    tip = f"Such as http://localhost:11434/v1. An empty line: {usual}. A key is read from OPENAI_API_KEY."
    base_url = args.base_url or lobby.ask("What is its address?", tip=tip) or None
    model = player_name(lobby.ask("Which model?", tip="Next time, give these as --base-url and --model."))
    wished = argparse.Namespace(**vars(args) | {"base_url": base_url, "model": model})
    _plan(wished).check(models_from(wished))
    args.base_url, args.model = base_url, model
