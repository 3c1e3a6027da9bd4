"""One game of each rulebook, as text from every seat, so that a change of the rules shows as a diff.

Write them anew with `python -m tests.rules.playthrough`.
"""

from dataclasses import MISSING, fields, is_dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from llm_town.rules.events import ALL
from llm_town.rules.questions import HAND
from tests.position import Position
from tests.rules.playout import random_answer, steps

FOLDER = Path(__file__).parent / "playthroughs"
TABLES = {
    "mafia": partial(
        Position,
        "Ada:godmother Bo:mafia Cy:porky Dev:police Eve:nurse Fay:witch Gus:lover Hal",
        test_chance=1,
        afterwords=3,
        seed=4,
    ),
    "nsa": partial(Position, "Ada:nsa Bo:nsa Cy:snowden Dev:eff Eve Fay Gus", "nsa", afterwords=3, seed=2),
}


def brief(value):
    if is_dataclass(value):
        shown = [
            f"{field.name}={brief(getattr(value, field.name))}"
            for field in fields(value)
            if field.name not in ("audience", "question")
            and (field.default is MISSING or getattr(value, field.name) != field.default)
        ]
        return f"{type(value).__name__}({', '.join(shown)})"
    if isinstance(value, dict):
        return "{" + " ".join(f"{key}:{item}" for key, item in value.items()) + "}"
    return "[" + " ".join(map(brief, value)) + "]" if isinstance(value, tuple) else str(value)


def playthrough(rules):
    """The public events, numbered. Then each seat's secrets and choices, between runs of those numbers."""
    game = TABLES[rules]().game
    asked = list(steps(game, partial(random_answer, talks=0.25)))
    lines = ["# public", *(f"{n:3} {brief(e)}" for n, e in enumerate(game.view(None).events, 1))]
    for seat, role in game.setup.seats.items():
        lines += ["", f"# {seat}, {role}"]
        choices = [(q, len(view.events)) for q, view in asked if q.seat == seat]
        choices = [(q, at) for q, at in choices if not q.is_talk and q.kind != HAND]
        public, entries = 0, []
        for seen, event in enumerate(game.view(seat).events, 1):
            public += event.audience == ALL
            entries.append(public if event.audience == ALL else f"told  {brief(event)}")
            entries += [
                f"asked {q.id} {brief(q.options)}: {game.answers[q.id].choice}"
                for q, at in choices
                if at == seen
            ]
        for kind, run in groupby(entries, type):
            run = list(run)
            lines += [f"public {run[0]}-{run[-1]}"] if kind is int else run
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for rules in TABLES:
        (FOLDER / f"{rules}.txt").write_text(playthrough(rules), encoding="utf-8")
