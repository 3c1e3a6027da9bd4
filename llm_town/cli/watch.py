"""Watch language models play a whole game. It shows every secret, unless you watch --as somebody."""

import argparse

from llm_town.cli.options import add_game_options, add_viewer_option, game_options_from, models_from
from llm_town.cli.running import start
from llm_town.host.plan import make_plan
from llm_town.rules.events import ALL
from llm_town.show.sight import find_viewer

EXAMPLES = """\
llm-town watch
llm-town watch --rules nsa --as public
llm-town watch --model bot:sharp --roles mafia=2,police,citizen=5 --set ending=parity
llm-town watch --model llama3:8b --base-url http://localhost:11434/v1 --cast mafia=local
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    add_viewer_option(parser, default="all")


def run(args: argparse.Namespace) -> None:
    plan = make_plan(game_options_from(args))
    viewer = ALL if args.viewer is None else find_viewer(args.viewer, plan.actors)
    start(plan, models_from(args), args, viewer)
