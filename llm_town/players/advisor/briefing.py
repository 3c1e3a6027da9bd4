"""What is certain and what is likely, in a few lines for a prompt or for a person's hint."""

from collections.abc import Iterable, Iterator

from llm_town.players.advisor.mind import Mind
from llm_town.rules.dice import Dice
from llm_town.rules.view import View
from llm_town.talk.wording import called

MAX_NOTES = 6
MAX_LISTED = 6


def notes(view: View) -> list[str]:
    """Most important first."""
    mind = Mind(view, Dice(0))
    return [*_certain(mind), *_likely(mind)][:MAX_NOTES]


def _listed(names: Iterable[str]) -> str:
    shown = list(names)
    more = f" and {len(shown) - MAX_LISTED} more" if len(shown) > MAX_LISTED else ""
    return ", ".join(shown[:MAX_LISTED]) + more


def _certain(mind: Mind) -> Iterator[str]:
    proof, killer = mind.proof, mind.killer_word
    known = {name: proof.certain.get(name) for name in mind.others}
    if caught := [name for name, guilty in known.items() if guilty]:
        heading = "Your partners" if mind.view.role.killer else f"Certainly {killer}"
        yield f"{heading}: {_listed(caught)}."
    if liars := [name for name in mind.others if name in proof.lies and not known[name]]:
        proven = ", so not on the town's side" if proof.is_binding else ""
        yield f"Caught lying{proven}: {_listed(liars)}."
    for role, rivals in proof.disputes.items():
        if mind.me not in rivals and any(name in known for name in rivals):
            yield f"{_listed(rivals)} each claim to be {called(mind.record.roles[role])}: somebody is lying."
    cleared = [name for name, guilty in known.items() if guilty is False]
    if cleared and mind.view.role.side == "town":
        yield f"Certainly not {killer}: {_listed(cleared)}."


def _likely(mind: Mind) -> Iterator[str]:
    is_town = mind.view.role.side == "town"
    belief = mind.belief if is_town else mind.public
    open_ = [name for name in mind.record.alive if name not in belief.proof.certain]
    open_.sort(key=lambda name: -belief.suspicion[name])
    if open_ and belief.suspicion[open_[0]] - belief.suspicion[open_[-1]] > 0.05:
        odds = (f"{'you' if name == mind.me else name} ({belief.suspicion[name]:.0%})" for name in open_[:3])
        heading = f"Most likely {mind.killer_word}" if is_town else "The table most suspects"
        yield f"{heading}: {_listed(odds)}."
    elif is_town and open_:
        yield "There is no real evidence against anybody else yet."
    for role, claimants in belief.proof.claimants.items():
        for name in claimants:
            if name in mind.others and role not in belief.proof.disputes and name not in belief.proof.lies:
                yield f"{name} claims to be {called(mind.record.roles[role])}, and nobody has disputed it."
    if mind.in_danger and mind.me in mind.record.alive:
        yield "Today's vote is heading your way."
