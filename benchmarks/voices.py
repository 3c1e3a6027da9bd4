"""How often a model's own words are published, as a voice and as the narrator, and how long they take.

    python -m benchmarks.voices [--model M] [--games N] [--only voice|narrator] [--show]

The seats decide as `bot:sharp` does, so the model is asked for words alone. The games alternate between the
rulebooks, and each plain line is voiced and then played.
"""

import argparse
import asyncio
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from llm_town.models import Completion, Model, Models, Request
from llm_town.players.bots import sharp_bot
from llm_town.players.narrator import Narrator, cue
from llm_town.players.voice import voice
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal, line_up
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.view import View
from llm_town.talk.guard import Guard
from llm_town.talk.pack import default_pack
from llm_town.talk.town import load_town


@dataclass
class Meter:
    """A caller that counts."""

    model: Model
    show: bool
    totals: Counter[str] = field(default_factory=Counter)
    seconds: float = 0.0

    def room(self) -> int:
        return self.model.room()

    async def call(self, request: Request, *, question: str, purpose: str) -> Completion:
        reply = await self.model.complete(request)
        read = reply.prompt_tokens - reply.cached_tokens
        self.totals.update(calls=1, read=read, written=reply.completion_tokens)
        self.seconds += reply.seconds
        if self.show:
            print(f"  {request.messages[-1].content}\n  -> {reply.text}", flush=True)
        return reply

    def count(self, speaker: str, text: str | None) -> None:
        self.totals.update(lines=1, own=text is not None)
        if self.show:
            print(f"{speaker}: {text or '(no words of its own)'}", flush=True)

    def report(self, job: str) -> None:
        if lines := self.totals["lines"]:
            calls, read, written = (self.totals[key] / lines for key in ("calls", "read", "written"))
            print(
                f"{job}: its own words in {self.totals['own']} of {lines} lines. "
                f"A line took {calls:.2f} calls, "
                f"{read:.0f} fresh tokens read, {written:.0f} written and {self.seconds / lines:.1f} s."
            )


async def play(
    rules: str, seed: int, voices: Meter | None, narration: Meter | None, args: argparse.Namespace
) -> None:
    book, town, pack = RULEBOOKS[rules], load_town(), default_pack()
    cast = {persona.name: persona for persona in town.cast(args.players, seed)}
    game = Game(deal(book, line_up(book, args.players), list(cast), seed))
    while game.pending:
        question = next(iter(game.pending.values()))
        view, dice = game.view(question.seat), Dice(seed, question.id)
        answer = sharp_bot(view, question, dice)
        if voices and answer.text:
            answer = (await voice(voices, pack, cast[view.me], Guard(view, question), answer, dice)).answer
            voices.count(view.me, answer.text if answer.words_by == "model" else None)
        game.answer(question, answer)
    if narration:
        narrator, events = (
            Narrator(narration, pack, town.theme(args.theme, rules), cast, seed),
            game.view(None).events,
        )
        for index in range(len(events)):
            if moment := cue(events, index):
                told = await narrator.narrate(View(book, None, events[: index + 1]), moment)
                narration.count("Narrator", told and told[0])


async def measure(args: argparse.Namespace) -> None:
    async with Models(settings=args.settings) as models:
        model = await models.open(args.model)
        meters = {job: Meter(model, args.show) for job in ("voice", "narrator") if args.only in (None, job)}
        for seed in range(args.seed, args.seed + args.games):
            rules = list(RULEBOOKS)[seed % len(RULEBOOKS)]
            await play(rules, seed, meters.get("voice"), meters.get("narrator"), args)
        for job, meter in meters.items():
            meter.report(job)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", default="local")
    parser.add_argument("--settings", type=Path)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--players", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--theme")
    parser.add_argument("--only", choices=("voice", "narrator"))
    parser.add_argument("--show", action="store_true", help="print every draft, and what was published")
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
