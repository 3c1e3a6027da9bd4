"""A stand-in for a model that can play whole games on `Loopback`, and a short way to host one."""

import asyncio
import json
import random
import re

from llm_town.host.plan import GameOptions, make_plan
from llm_town.host.session import Session
from llm_town.models import Models, Patience
from tests.loopback import prompt_of

QUICK = Patience(timeout=10, deadline=30, attempts=12, backoff=0.002)

WORDS = (
    "apples autumn barley baskets bells bridges candles carts chimneys clouds copper fences fields gardens "
    "harbours hedges kettles ladders lanterns markets meadows mills orchards pebbles ribbons rivers roofs "
    "sparrows stables teapots thistles turnips wagons walnuts wells windows"
)


def small_talk(dice, length=300):
    """Words that assert nothing, and never the same twice."""
    text = " ".join(dice.choices(WORDS.split(), k=length // 4 + 1))
    return text[: length - 1].rstrip().ljust(length - 1, "s").capitalize() + "."


def private_part(body):
    return body["messages"][-1]["content"].rpartition("\n\nYou are ")[2]


def options_in(body):
    listed = re.search(r"^Options: (.*)$", private_part(body), re.MULTILINE)
    return listed[1].removesuffix(', or ""').split(", ") if listed else []


def is_talk(body):
    return "Your manner:" in private_part(body)


def is_reading(body):
    return body["messages"][0]["content"].startswith("You label one speech")


def townsperson(body, length=300):
    """Makes small talk, accuses nobody, and picks at random. The same prompt gets the same reply."""
    dice = random.Random(prompt_of(body))
    if is_reading(body):
        return json.dumps({"labels": []})
    if "Answer with exactly one of your options." in body["messages"][0]["content"]:
        return dice.choice(re.findall(r"Options: (.*)$", private_part(body), re.MULTILINE)[-1].split("; "))
    if "The record:" not in body["messages"][-1]["content"]:
        return small_talk(dice, 80)
    if is_talk(body):
        whisper = "You may whisper" in private_part(body)
        choice = dice.choice(options_in(body)) if whisper else ""
        return json.dumps({"reasoning": "Say little.", "choice": choice, "speech": small_talk(dice, length)})
    return json.dumps({"reasoning": "A guess.", "choice": dice.choice(options_in(body)), "speech": ""})


def plan_for(**wanted):
    return make_plan(GameOptions(**{"seed": 1, "model": "stand-in", "narrator": "none"} | wanted))


def hosted(plan, url=None, writer=None, *, budget=None, patience=QUICK, timing=None):
    """Play the game to its end, and return its transcript."""

    async def play():
        async with Models(base_url=url, budget=budget, patience=patience) as models:
            return await Session(plan, models, writer).run(timing)

    return asyncio.run(play())
