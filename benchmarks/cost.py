"""Fresh characters and serial steps for each published speech, beside TextArena's SecretMafia-v0.

    pip install textarena    # for this benchmark only
    python -m benchmarks.cost

Both play whole games against one loopback stand-in, with 8 players and speeches of 300 characters. Fresh
characters are those of a prompt beyond the longest start that it shares with any earlier request of the game;
the reply schema counts as part of the prompt. Serial steps are the longest chain of requests of which each
arrives after the one before was answered. On a busy machine, raise `--delay`, or requests that are sent
together will seem to wait for one another.

In LLM Town the stand-in also rewrites its notes at full length in every reply, declares its claims, and gives
each vote a reason. Those reasons and the words after the reveal are paid for, and not counted as speeches.
"""

import argparse
import json
import random
import re
import time
from bisect import insort
from functools import partial
from itertools import takewhile

import openai
import textarena
from textarena.agents.basic_agents import STANDARD_GAME_PROMPT

from llm_town.models import Patience
from llm_town.players.replies import MAX_NOTES
from llm_town.rules.events import Speech
from tests.loopback import Loopback, prompt_of
from tests.standin import hosted, plan_for, private_part, small_talk, townsperson

REASON = 100
SAME_TABLE = {
    "roles": {"mafia": 2, "nurse": 1, "police": 1, "citizen": 4},
    "settings": {"rounds": 3, "ending": "parity", "cut_ins": 0, "open_floor": 0},
}


def fresh_characters(requests: list[dict]) -> int:
    earlier: list[str] = []
    fresh = 0
    for body in requests:
        prompt = json.dumps(body.get("response_format", "")) + prompt_of(body)
        insort(earlier, prompt)
        # In sorted order, the longest shared start is with a neighbour.
        at = earlier.index(prompt)
        neighbours = earlier[max(at - 1, 0) : at] + earlier[at + 1 : at + 2]
        fresh += len(prompt) - max((shared(prompt, other) for other in neighbours), default=0)
    return fresh


def shared(one: str, other: str) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def serial_steps(arrivals: list[float], delay: float) -> int:
    steps, free = 0, 0.0
    for arrival in arrivals:
        if arrival >= free:
            steps, free = steps + 1, arrival + delay
    return steps


def secret_mafia(url: str, seed: int) -> int:
    """Play one game as TextArena's own agents do, and return the number of speeches."""
    client = openai.OpenAI(base_url=url, api_key="none")
    env = textarena.make("SecretMafia-v0")
    env.reset(num_players=8, seed=seed)
    speeches, done = 0, False
    while not done:
        _, observation = env.get_observation()
        speeches += env.phase.name == "DAY_DISCUSSION"
        messages = [
            {"role": "system", "content": STANDARD_GAME_PROMPT},
            {"role": "user", "content": observation},
        ]
        reply = client.chat.completions.create(model="stand-in", messages=messages)
        done, _ = env.step(reply.choices[0].message.content)
    return speeches


def secret_mafia_player(body: dict) -> str:
    dice = random.Random(prompt_of(body))
    asked = re.findall(
        r"^\[GAME\] (Day breaks.*|(?:Night|Voting).*(?:\nValid.*)?)", prompt_of(body), re.MULTILINE
    )
    targets = re.findall(r"\[\d+\]", asked[-1])
    return dice.choice(targets) if targets else small_talk(dice)


def thorough_townsperson(body: dict) -> str:
    reply, dice = townsperson(body), random.Random(prompt_of(body)[::-1])
    if '"reasoning"' not in reply:
        return reply
    filled = json.loads(reply) | {"claims": [], "asks": "", "notes": small_talk(dice, MAX_NOTES)}
    if "Whom do you vote" in private_part(body):
        filled["speech"] = small_talk(dice, REASON)
    return json.dumps(filled)


def ours(**wanted):
    def play(url: str, seed: int) -> int:
        game = hosted(plan_for(seed=seed, **wanted), url, patience=Patience())
        return sum(speech.occasion != "afterword" for speech in game.of(Speech))

    return play


def measure(name: str, play, reply, *, games: int, delay: float) -> None:
    fresh = steps = speeches = calls = 0
    for seed in range(1, games + 1):
        arrivals: list[float] = []
        with Loopback(reply, delay=lambda _, seen=arrivals: seen.append(time.monotonic()) or delay) as server:
            speeches += play(server.url, seed)
        fresh += fresh_characters(server.requests)
        steps += serial_steps(arrivals, delay)
        calls += len(arrivals)
    print(f"{name:<44}{speeches:>9}{fresh / speeches:>8.0f}{steps / speeches:>7.2f}{calls / speeches:>7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--delay", type=float, default=0.08, help="seconds that each reply takes")
    row = partial(measure, **vars(parser.parse_args()))
    print(f"{'':<44}{'speeches':>9}{'fresh':>8}{'steps':>7}{'calls':>7}")
    row("TextArena SecretMafia-v0", secret_mafia, secret_mafia_player)
    for name, table in (("the same table", SAME_TABLE), ("default game", {"narrator": "stand-in"})):
        for who, reader in (("embedded", "local"), ("a model as", "stand-in")):
            row(f"LLM Town, {name}, {who} reader", ours(reader=reader, **table), thorough_townsperson)


if __name__ == "__main__":
    main()
