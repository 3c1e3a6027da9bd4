"""What the table says to things that a person types, printed for somebody to judge.

    python -m benchmarks.answers [FILE] [--model M] [--base-url URL]

Each line of FILE is typed by Hal, a Citizen, on the second day of one game between bots. The next two
speeches are printed under it, or the Judge's refusal if a Citizen may not say it.
The default file is held out: whoever studies its answers must write another.
"""

import argparse
import asyncio
from pathlib import Path

from llm_town.host.calls import CallLog, LoggedModel
from llm_town.host.seating import BotPlayer
from llm_town.models import Models
from llm_town.players.bots import BOTS, sharp_bot
from llm_town.players.human import Human
from llm_town.players.model import ModelPlayer
from llm_town.players.player import Player
from llm_town.players.prompting import Prompter
from llm_town.players.style import Style
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer
from llm_town.talk.pack import default_pack
from llm_town.talk.town import Persona
from tests.players.typist import Typist
from tests.position import Position

HELD_OUT = Path(__file__).parent / "data" / "typed.txt"
PERSON = "Hal"
HEARD = 2


def second_day() -> Game:
    """The bots have talked until it is the person's turn."""
    table = Position(humans=[PERSON]).night(kill="Jo", love="Ada").ballot("Fay").night(kill="Ivy")
    game = table.game
    while (question := next(iter(game.pending.values()))).seat != PERSON or question.kind != "floor":
        is_bot = question.seat != PERSON
        view, dice = game.view(question.seat), Dice(1, question.id)
        game.answer(question, sharp_bot(view, question, dice) if is_bot else Answer("human"))
    return game


async def exchange(game: Game, line: str, player: Player) -> str:
    (question,), before = game.pending.values(), len(game.events)
    turn = await Human(Typist(line, "no", "")).play(game.view(PERSON), question)
    if turn.rejections:
        return f"{PERSON}: {line}\n    The Judge, in private: {turn.rejections[0].reason}"
    game.answer(question, turn.answer)
    said: list[Speech] = []
    while len(said) < HEARD and (question := next(iter(game.pending.values()))).kind != "vote":
        is_person = question.seat == PERSON
        answer = (
            Answer("human") if is_person else (await player.play(game.view(question.seat), question)).answer
        )
        game.answer(question, answer)
        said = [event for event in game.events[before + 1 :] if isinstance(event, Speech)]
    return "\n".join([f"{PERSON}: {line}", *(f"    {s.speaker} ({s.by}): {s.text}" for s in said)])


async def run(args: argparse.Namespace) -> None:
    game, lines = second_day(), args.file.read_text(encoding="utf-8").splitlines()
    print(*(f"{s.speaker}: {s.text}" for s in game.view(None).today if isinstance(s, Speech)), "", sep="\n")
    async with Models(base_url=args.base_url, concurrency=len(lines)) as models:
        player: Player
        if args.model in BOTS:
            player = BotPlayer(BOTS[args.model], 1)
        else:
            caller = LoggedModel(await models.open(args.model), CallLog((), lambda call: None), None)
            player = ModelPlayer(caller, Prompter(default_pack(), Persona(name="Anybody"), Style()), 1)
        print(*await asyncio.gather(*(exchange(game.fork(), line, player) for line in lines)), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", metavar="FILE", type=Path, default=HELD_OUT)
    parser.add_argument("--model", default="bot:sharp", metavar="M")
    parser.add_argument("--base-url", metavar="URL")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
