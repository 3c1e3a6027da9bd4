"""Show exactly what a seat would be sent in an experiment. No model is called.

The game around it is the experiment's first, as the advisor would play it.
"""

import argparse
import asyncio
import json
from dataclasses import asdict, replace

from llm_town.cli.eval import add_experiment
from llm_town.errors import UsageError, unknown
from llm_town.evaluation import Design, load
from llm_town.evaluation.design import SILENCE
from llm_town.evaluation.rehearsal import SEARCHED_DEALS, Cue, rehearse
from llm_town.rules.questions import TALK
from llm_town.talk.pack import load_pack
from llm_town.talk.quoting import disarmed

EXAMPLES = """\
llm-town prompt deception --arm claim-police
llm-town prompt deception --prompts my-pack --kind defence
llm-town prompt one-day --seat citizen --kind vote --json
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_experiment(parser)
    parser.add_argument("--arm", metavar="NAME", help="the arm (default: the first)")
    parser.add_argument("--prompts", metavar="DIR", help="a pack, in place of the arm's")
    parser.add_argument("--seat", metavar="ROLE|NAME", help="whose prompt (default: one of the arm's seats)")
    parser.add_argument("--kind", help="the question, such as floor, defence or vote (default: a speech)")
    parser.add_argument("--json", action="store_true", help="print the messages as a JSON list")


def run(args: argparse.Namespace) -> None:
    design = load(args.file, model=args.model)
    arms = {arm.name.casefold(): index for index, arm in enumerate(design.arms) if arm is not SILENCE}
    if (index := arms.get(args.arm.casefold() if args.arm else next(iter(arms)))) is None:
        raise UsageError(unknown("arm", args.arm, arms))
    if args.prompts:
        teams = list(design.arms)
        teams[index] = replace(teams[index], pack=load_pack(args.prompts))
        design = replace(design, arms=tuple(teams))
    cue = asyncio.run(_find(design, index, args.seat, args.kind))
    if args.json:
        print(json.dumps([asdict(message) for message in cue.messages], indent=1))
        return
    print(f"{cue.seat} ({cue.role}) in “{design.arms[index].name}”, question {cue.question}")
    for message in cue.messages:
        print(f"\n=== {message.role} ===\n{disarmed(message.content)}")


async def _find(design: Design, arm: int, seat: str | None, kind: str | None) -> Cue:
    """A seat may be out before it is asked, so later deals are tried too."""
    roles: dict[str, None] = {}
    kinds: dict[str, None] = {}
    for deal in range(min(design.experiment.games, SEARCHED_DEALS) if design.speakers else 0):
        trials = [trial for trial in design.trials(range(deal, deal + 1)) if trial.arm == arm]
        for cue in await rehearse(design, trials):
            roles[cue.role] = None
            if seat.casefold() in (cue.role, cue.seat.casefold()) if seat else cue.in_arm:
                kinds[cue.kind] = None
                if cue.kind == kind.casefold() if kind else cue.kind in (*TALK, "poll"):
                    return cue
    if kinds:
        raise UsageError(unknown("question for this seat", kind or "speech", kinds))
    if seat and roles:
        raise UsageError(unknown("seat that a model plays", seat, roles))
    raise UsageError("no model plays these seats, and a bot is sent nothing")
