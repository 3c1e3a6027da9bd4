"""How long a game of `bot:sharp` is, with the rules of debate and without them.

python -m benchmarks.pace
"""

import argparse
from collections import Counter

from llm_town.players.bots import play_out, sharp_bot
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal, line_up
from llm_town.rules.events import Dawn, Speech, speeches
from llm_town.rules.options import UNRECORDED
from llm_town.talk.town import load_town


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for book in RULEBOOKS.values():
        for label, options in (("rounds only", UNRECORDED), ("default", {})):
            total: Counter[str] = Counter()
            for seed in range(games):
                names = [persona.name for persona in load_town().cast(10, seed)]
                setup = deal(book, line_up(book), names, seed, book.options(**options))
                events = play_out(setup, dict.fromkeys(names, sharp_bot)).events
                total["days"] += sum(isinstance(event, Dawn) for event in events)
                total["speeches"] += sum(isinstance(event, Speech) for event in events)
                total["open floor"] += sum(said.occasion == "open_floor" for said in speeches(events))
                total["reasons"] += sum(said.occasion == "vote" for said in speeches(events))
                total["characters"] += sum(len(said.text) for said in speeches(events))
            figures = ", ".join(f"{count / games:.1f} {what}" for what, count in total.items())
            print(f"{book.title}, {label}: {figures}")


if __name__ == "__main__":
    main()
