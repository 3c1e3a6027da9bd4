"""A school on one core: how soon a tap reaches every screen of its room, and what a crash loses.

    python -m benchmarks.web [--rooms 10] [--people 30] [--seconds 120] [--kills 0]

It starts `llm-town serve` on loopback, on one core. Each room has its scripted people, a Judge and a shared
screen. They play far faster than a class: nobody needs time to read, and a speech is typed in a second.
With --kills the server is killed that often, at random moments, and the transcripts are then searched for
every answer that it had accepted.
"""

import argparse
import asyncio
import os
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from llm_town import read_transcript
from llm_town.record.lines import Answered
from llm_town.web.roster import Roster
from tests.stored import NAMES
from tests.web.served import Screen, Server, join, open_room

SPEECHES = (
    "Good morning. I have been listening closely, and I want to hear from the quiet ones before we vote.",
    "Let us not rush. We lost a neighbour last night, and a careless vote would lose another.",
    "I have no proof yet, so I will watch how the votes fall today.",
)


class Class:
    def __init__(self, host: Screen, people: list[Screen], delays: dict[str, list[float]]) -> None:
        self.host, self.people, self._delays = host, people, delays
        self.screens = [host, *people]
        self.accepted: list[str] = []
        self._taps: dict[object, int] = defaultdict(int)
        self._unseen: list[tuple[str, float, Callable[[Screen], bool], set[Screen]]] = []

    async def follow(self, screen: Screen) -> None:
        def look(*_: object) -> None:
            for tap in [tap for tap in self._unseen if screen in tap[3] and tap[2](screen)]:
                kind, began, _, waiting = tap
                waiting.remove(screen)
                if not waiting:
                    self._unseen.remove(tap)
                    self._delays[kind].append(perf_counter() - began)

        await screen.follow(look)

    @property
    def unseen(self) -> list[float]:
        return [perf_counter() - began for _, began, _, _ in self._unseen]

    async def play(self, person: Screen, dice: random.Random) -> None:
        done = None
        while True:
            ask = await person.until(lambda done=done: (now := person.state.get("ask")) is not done and now)
            await asyncio.sleep(dice.uniform(0.5, 1.5) if ask["is_talk"] else dice.uniform(1, 6))
            choice = dice.choice(ask["options"][:4]) if ask["options"] and not ask["is_talk"] else None
            text = (
                dice.choice(SPEECHES) if ask["is_talk"] else "It is only a feeling." * (ask["kind"] == "vote")
            )
            self._expect(person, ask)
            with suppress(OSError, EOFError):
                reply = {"question": ask["id"], "choice": choice, "text": text, "meant": [False] * 3}
                verdict = await person.call("POST", "/answer", reply, expect=(200, 409))
                assert "refused" not in verdict, verdict
                done = ask
                if "accepted" in verdict and not ask["id"].startswith("tap/"):
                    self.accepted.append(ask["id"])

    def _expect(self, person: Screen, ask: dict) -> None:
        """Note how each screen will show that this was tapped."""
        now = person.state["now"]
        moment, stage = _moment(person), now["stage"]
        self._taps[moment] += 1
        living = len(self.people) - sum(scene["kind"] == "out" for scene in person.scenes)
        left = living - self._taps[moment]

        def shows(screen: Screen) -> bool:
            if _moment(screen) != moment:
                return _moment(screen) > moment
            seen = screen.state["now"]
            return (
                seen["left"] <= left
                if stage == "night"
                else stage != "floor" and person.name not in seen["awaited"]
            )

        if stage != "reading":
            self._unseen.append((stage, perf_counter(), shows, set(self.screens)))


def _moment(screen: Screen) -> tuple[int, int]:
    """The public clock, and the call of the night."""
    call = (screen.state.get("now") or {}).get("call")
    return (screen.scenes[-1]["moment"] if screen.scenes else 0), call[0] if call else 0


def pin(server: Server) -> psutil.Process:
    if hasattr(os, "sched_setaffinity"):
        for thread in psutil.Process(server.process.pid).threads():
            os.sched_setaffinity(thread.id, {min(os.sched_getaffinity(0))})
    return psutil.Process(server.process.pid)


async def measure(server: Server, games: Path, args: argparse.Namespace) -> None:
    dice, wire, process = random.Random(1), server.wire(), pin(server)
    delays: dict[str, list[float]] = defaultdict(list)
    classes, tasks = [], []
    for _ in range(args.rooms):
        host = await open_room(wire, server.key, speed="instant", seconds=None, seats=args.people)
        people = [await join(wire, host.code, name) for name in NAMES[: args.people]]
        classes.append(room := Class(host, people, delays))
        tasks += [asyncio.create_task(room.follow(screen)) for screen in room.screens]
        invitation = await host.until(lambda host=host: host.state.get("invitation"))
        room.screens.append(shared := Screen(wire, host.code, invitation["screen"]))
        tasks += [
            asyncio.create_task(job) for job in (room.follow(shared), *(room.play(p, dice) for p in people))
        ]
    for room in classes:
        await room.host.call("POST", "/deal", {})

    began, cpu, memory = perf_counter(), sum(process.cpu_times()[:2]), 0
    for _ in range(args.kills):
        # Each time, only once answers are being accepted again.
        before = sum(len(room.accepted) for room in classes)
        while sum(len(room.accepted) for room in classes) < before + args.rooms:
            await asyncio.sleep(0.05)
        await asyncio.sleep(dice.uniform(0, 2))
        await asyncio.to_thread(server.crash)
    while not args.kills and perf_counter() - began < args.seconds:
        await asyncio.sleep(1)
        memory = max(memory, process.memory_info().rss)
    for task in tasks:
        if not task.cancel():
            task.result()

    print(f"{args.rooms} rooms of {args.people} people, {sum(len(room.screens) for room in classes)} screens")
    if not args.kills:
        share = (sum(process.cpu_times()[:2]) - cpu) / (perf_counter() - began)
        print(f"The server used {share:.0%} of a core and {memory / 1e6:.0f} MB")
        # A tap that is long overdue counts with the time that it has had.
        delays["overdue"] = [waited for room in classes for waited in room.unseen if waited > 0.25]
        print(f"{'From a tap to its last screen':30} {'taps':>6} {'median':>8} {'95%':>8} {'worst':>8}")
        delays["all"] = [*chain(*delays.values())]
        for kind, times in delays.items():
            if len(times) > 1:
                cuts = quantiles(times, n=20, method="inclusive")
                print(
                    f"{kind:30} {len(times):6}",
                    *(f"{t * 1e3:5.0f} ms" for t in (cuts[9], cuts[18], max(times))),
                )
    lost = 0
    for room in classes:
        roster = Roster.model_validate_json((games / "rooms" / f"{room.host.code}.json").read_bytes())
        stored = {
            line.question
            for line in read_transcript(games / str(roster.game)).of(Answered)
            if line.by == "human"
        }
        lost += sum(question not in stored for question in room.accepted)
    print(f"{args.kills} kills, {sum(len(room.accepted) for room in classes)} accepted answers, {lost} lost")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, default in (("rooms", 10), ("people", 30), ("seconds", 120), ("kills", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    with TemporaryDirectory() as games, Server(games) as server:
        asyncio.run(measure(server, Path(games), parser.parse_args()))


if __name__ == "__main__":
    main()
