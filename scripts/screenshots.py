"""Pictures of the replay page or the terminal from a stored game, or of the browser table.

    python -m scripts.screenshots GAME.jsonl OUT.png [--lie N] [--phone | --terminal FIRST LAST]
    python -m scripts.screenshots --tour FOLDER [--walk phone laptop friends class aside]

With a game, it opens the page in Chromium, shows everything, and stops at a lie: by default the one that a
model put into the most words, or else the Nth. With --terminal it draws those rows of what `replay` prints.
With --tour it starts a server, plays at it, and takes a picture of every screen. Those named
web-*.png are the ones in docs/.
"""

import argparse
import io
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from llm_town.errors import TownError
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.rules.events import ALL
from llm_town.show.page import page
from llm_town.show.scenes import Scene
from llm_town.show.story import Story
from llm_town.show.terminal import Screen
from llm_town.show.words import CREDITS
from scripts import tour
from tests.browser import DESKTOP, PHONE, find_chromium


def choose(scenes: list[Scene], nth: int | None) -> int:
    """The place on the timeline."""
    lies = [
        at
        for at, scene in enumerate(scenes)
        if any(verdict.label == "lie" for aside in scene.asides for verdict in aside.verdicts)
    ]
    if not 1 <= (1 if nth is None else nth) <= len(lies):
        sys.exit(f"this game has {len(lies)} speeches with a lie, so there is none to stop at")
    if nth:
        return lies[nth - 1]
    return max(
        lies, key=lambda at: (CREDITS["model"].words in scenes[at].asides[0].credit, len(scenes[at].text))
    )


WINDOW = """<body style="margin:0"><pre style="display:inline-block; margin:0; padding:18px 22px;
font:15px/1.25 'DejaVu Sans Mono',monospace; color:{foreground}; background:{background}">{code}</pre>"""


def terminal(transcript: Transcript, first: int, last: int) -> str:
    printed = io.StringIO()
    console = Console(file=printed, width=88, force_terminal=True, color_system="256")
    screen = Screen(ALL, console)
    for scene in Story(transcript, ALL).scenes:
        screen.draw(scene)
    window = Console(file=io.StringIO(), width=88, record=True)
    window.print(Text.from_ansi("\n".join(printed.getvalue().split("\n")[first - 1 : last])), end="")
    return window.export_html(theme=MONOKAI, code_format=WINDOW, inline_styles=True)


def picture(browser: Browser, args: argparse.Namespace) -> None:
    try:
        transcript = read_transcript(args.game)
    except TownError as error:
        sys.exit(str(error))
    device = PHONE if args.phone else DESKTOP
    tab = browser.new_page(reduced_motion="reduce", device_scale_factor=1.5, **device)
    if args.terminal:
        tab.set_content(terminal(transcript, *args.terminal))
        tab.locator("pre").screenshot(path=args.out)
    else:
        tab.set_content(page(transcript, ALL))
        tab.click("#view-all")
        tab.click("#spoil")
        tab.fill("#position", str(choose(Story(transcript, ALL).to_read(), args.lie)))
        tab.evaluate("document.activeElement.blur()")
        tab.screenshot(path=args.out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", type=Path, nargs="?")
    parser.add_argument("out", type=Path, nargs="?")
    parser.add_argument("--lie", type=int, metavar="N", help="stop at the Nth speech with a lie")
    parser.add_argument("--phone", action="store_true", help="at a phone's width")
    parser.add_argument("--terminal", type=int, nargs=2, metavar=("FIRST", "LAST"), help="rows of the text")
    parser.add_argument("--tour", type=Path, metavar="FOLDER", help="every screen of the browser table")
    parser.add_argument(
        "--walk", nargs="+", default=[], choices=tour.WALKS, help="only these parts of the tour"
    )
    args = parser.parse_args()
    if not (args.tour or args.out):
        parser.error("give a game and a picture's name, or --tour")
    program = find_chromium() or sys.exit("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        if args.tour:
            tour.take(browser, args.tour, args.walk)
        else:
            picture(browser, args)
    print(f"Wrote {args.tour or args.out}")


if __name__ == "__main__":
    main()
