"""Something to tap at night, for those whose role has nothing to do.

A decoy takes each shape that a real task can have, so a glance at a neighbour's screen tells nothing.
"""

from collections.abc import Collection

from llm_town.players.human.form import Ask
from llm_town.players.human.player import PASSES
from llm_town.rules.dice import Dice
from llm_town.rules.view import View
from llm_town.talk.judge import Judge


def calls_a_night(public: View) -> int:
    """The most that a night here could need: killers who differ point again, and one may overrule."""
    dealt = [(public.rulebook.roles[id], count) for id, count in public.seated.counts.items()]
    is_a_group = sum(count for role, count in dealt if role.killer) > 1
    return 1 + is_a_group + (is_a_group and any(role.betrays for role, _ in dealt))


def decoy(public: View, seat: str, people: Collection[str], id: str, dice: Dice) -> Ask:
    judge, counts = Judge.of(public), public.seated.counts
    others = dice.shuffled(name for name in public.alive if name != seat)
    killers = sum(count for role, count in counts.items() if public.rulebook.roles[role].killer)
    unlisted = {seat, *others[1 : 1 + dice.below(killers + 1)]} if dice.chance(0.8) else set()
    key, options = dice.pick(("suspect", "trust", "next")), [n for n in public.alive if n not in unlisted]
    if public.day == 1 and public.seated.options.get("spare_human") and dice.chance(0.6):
        options = [name for name in options if name not in people] or options
    murdered = [name for name, out in public.out.items() if out.cause == "murder"]
    if "porky" in counts and public.day > 1 and dice.chance(0.1):
        key, options = "yes_no", ["yes", "no"]
    elif "witch" in counts and murdered and dice.chance(0.15):
        key, options = "mourn", murdered
    text = f"{judge.say('decoys', key, about=others[0])} {judge.say('decoys', 'why')}"
    passing = PASSES["seance"] * (key == "mourn" or (key != "yes_no" and dice.chance(0.25)))
    return Ask(id=id, kind="decoy", text=text, options=tuple(options), passing=passing)
