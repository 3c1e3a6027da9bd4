"""How it ended for each player, who really played, and the bill."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from llm_town.record.tally import Honesty, Tally
from llm_town.rules.events import By, Out, Reveal
from llm_town.show.sight import Sight
from llm_town.show.words import CREDITS, counted, fate_of, span, way_out
from llm_town.talk.judge import listed, title
from llm_town.talk.quoting import one_line

FULL_OF_FALLBACKS = (
    "So many of the model's replies were replaced by fallbacks that this game should not be taken "
    "for its play. `llm-town doctor` may say why."
)


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    role: str
    won: bool
    fate: str
    """Survival or the way out, and the role's own aims that were met."""
    honesty: Honesty | None
    """Only for the viewer who sees everything."""
    survived: bool
    aims: tuple[tuple[str, bool], ...]
    """Each of the role's own aims, and whether it was met."""


def standings(sight: Sight, reveal: Reveal) -> Iterator[Standing]:
    judge = sight.judge
    causes = {out.player: out.cause for out in sight.of(Out)}
    for fate in reveal.fates:
        end = "survived" if fate.survived else way_out(causes.get(fate.name, ""))
        aims = tuple((one_line(judge.say("aims", aim)), met) for aim, met in fate.aims.items())
        honesty = replace(sight.tally.honesty.get(fate.name, Honesty())) if sight.backstage else None
        story = one_line(", ".join([end, *(aim for aim, met in aims if met)]))
        yield Standing(fate.name, one_line(title(fate.role)), fate.won, story, honesty, fate.survived, aims)


def why_it_ended(sight: Sight, reveal: Reveal) -> str:
    """One sentence, from the cards that are turned up and from who left last."""
    roles = {fate.name: role for fate in reveal.fates if (role := sight.role(fate.role))}
    alive = [fate.name for fate in reveal.fates if fate.survived]
    killers = [name for name in alive if name in roles and roles[name].killer]
    townsfolk = [name for name in alive if name in roles and roles[name].side == "town"]
    gone = [out for out in sight.of(Out) if out.player in roles]
    if reveal.winner == "draw":
        key, decisive = "days" if killers else "both", gone
    elif reveal.winner == "town":
        key, decisive = "town", [out for out in gone if roles[out.player].killer]
    elif townsfolk:
        key, decisive = "parity" if len(killers) > 1 else "parity_alone", gone
    else:
        key, decisive = "wipeout", [out for out in gone if roles[out.player].side == "town"]
    if len(roles) < len(reveal.fates) or not (decisive or key == "days"):  # under rules that are gone
        return ""
    last = {"player": decisive[-1].player, "fate": fate_of(decisive[-1].cause)} if decisive else {}
    days, others = counted(sight.days, "day"), counted(len(alive) - len(killers), "other")
    return one_line(
        sight.judge.say("because", key, killers=listed(killers), others=others, days=days, **last)
    )


def colophon(sight: Sight) -> list[str]:
    """So that nobody takes a bot's or the fallback's play for a model's. Empty for a seat or the public."""
    if not sight.backstage:
        return []
    total = sight.tally
    players = Counter(player or "unrecorded" for player in sight.backstage.players.values())
    cast = listed(f"{player} ({counted(seats, 'seat')})" for player, seats in players.most_common())
    narrated = f", narrated by {sight.backstage.narrator}" if sight.backstage.narrator else ""
    notes = [f"Played by {cast}{narrated}. Seed {sight.backstage.seed}."]
    for what, shares in (("Choices", total.choices), ("Speeches", total.wordings)):
        if shares:
            notes.append(
                f"{what}: {', '.join(f'{n} {CREDITS[by].share}' for by, n in shares.most_common())}."
            )
    if total.offered:
        notes.append(f"A model chose among {fmean(total.offered):.1f} options on average.")
    return [one_line(note) for note in notes]


def accounts(total: Tally, seed: int) -> dict[str, str]:
    """By label. What does not apply is empty."""
    sizes, spent = total.offered or [0], total.spent
    shortlists = f"models chose among {fmean(sizes):.1f} options on average ({min(sizes)} to {max(sizes)})"
    tokens = (
        f"{spent.prompt_tokens:,} read ({spent.cached_tokens:,} from the cache) and "
        f"{spent.completion_tokens:,} written, in {counted(spent.calls, 'call')}"
    )
    return {
        "Choices": _shares(total.choices),
        "Words": _shares(total.wordings),
        "Narration": _shares(total.narrations),
        "Read by": one_line(_shares(total.readings)),
        "Shortlists": shortlists if total.offered else "",
        "Tokens": tokens if spent.calls else "none: no model was called",
        "Money": f"${spent.dollars:,.4f}" if total.is_priced else "",
        "Time": f"{span(total.seconds)} in model calls" if spent.calls else "",
        "Seed": str(seed),
    }


def _shares(by: Counter[By] | Counter[str]) -> str:
    return ", ".join(f"{who} {count / by.total():.0%} ({count})" for who, count in by.most_common())
