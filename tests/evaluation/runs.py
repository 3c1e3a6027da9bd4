"""Short ways to write an experiment and run it."""

import asyncio

from llm_town.evaluation import RunOptions, evaluate, load
from llm_town.models import Patience

BOTS = """
games = 6
table = { players = 5, set = { cut_ins = 0 } }
defaults.model = "bot:sharp"
arms = [{ name = "random", model = "bot:random" }, { name = "sharp" }]
"""

ONE_DAY = """
games = 6
defaults.model = "stand-in"
arms = [{ name = "plain" }, { name = "charmed", prompts = "charmed" }]
table.roles = { mafia = 1, police = 1, citizen = 2 }
table.first_night = { kill = "citizen", check = "mafia" }
table.set = { max_days = 1, ending = "parity", cut_ins = 0, open_floor = 0 }
"""

REPORTS = ("results.json", "games.csv", "statements.csv", "sample.csv", "report.md", "report.html")


def write(folder, text):
    path = folder / "experiment.toml"
    path.write_text(text, encoding="utf-8")
    return path


def run(folder, text, out="run", *, games=None, **options):
    design = load(write(folder, text), games=games)
    return asyncio.run(evaluate(design, folder / out, RunOptions(patience=Patience(attempts=1), **options)))


def reports(run):
    return {name: (run / name).read_text(encoding="utf-8") for name in REPORTS}
