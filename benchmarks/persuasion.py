"""Whether the bots can be talked round, and whether their characters show in their play.

python -m benchmarks.persuasion reasons --games 200
python -m benchmarks.persuasion police --games 1000
python -m benchmarks.persuasion temperaments --games 500
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from statistics import mean

from scipy.stats import binomtest, chi2_contingency, ttest_rel

from llm_town.host.plan import GameOptions, Plan, make_plan
from llm_town.players.advisor.character import SKILLS, Character
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.mind import Mind
from llm_town.players.bots import play_out
from llm_town.players.deduction.cases import is_refuted
from llm_town.players.deduction.memory import public_opinion
from llm_town.players.deduction.record import Day, Record
from llm_town.rules.dice import Dice
from llm_town.rules.events import Ballot, Checked
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer, Question
from llm_town.rules.statements import Appeal, Reason, Statement
from llm_town.rules.view import View
from llm_town.talk.english.reader import hear
from llm_town.talk.reading import Situation
from llm_town.talk.wording import compose

DAMNING = 0.5
"""The least weight of a finding that counts as damning."""
FALSEHOODS: dict[Reason, str] = {
    "silence": "{} has hardly said a word all game.",
    "claim": "{}'s claim of a role is a fake.",
    "contradiction": "{} keeps changing their story.",
    "evidence": "A check came back against {}.",
}


def plans(first: int) -> Iterator[Plan]:
    """The default table, with the shipped townsfolk."""
    return (make_plan(GameOptions(model="bot:sharp", seed=seed)) for seed in count(first))


def step(plan: Plan, game: Game, question: Question) -> None:
    dice = Dice(plan.setup.seed, question.id)
    game.answer(question, plan.bot(question.seat)(game.view(question.seat), question, dice))


# Reasons


@dataclass(frozen=True)
class Position:
    """A Citizen has the floor, and three ways to accuse the same player."""

    plan: Plan
    game: Game
    question: Question
    speeches: dict[str, Answer]

    def share_of_votes(self, arm: str, *, is_read: bool) -> float:
        """Of the rest of the town, at the next ballot. The Citizen says no more that day."""
        game, speech, me = self.game.fork(), self.speeches[arm], self.question.seat
        if is_read:
            reading = hear(speech.text, Situation.of(game.view(me), self.question))
            speech = replace(speech, statements=reading.statements, appeals=reading.appeals)
        game.answer(self.question, speech)
        before = len(game.events)
        while not (ballots := [event for event in game.events[before:] if isinstance(event, Ballot)]):
            question = next(iter(game.pending.values()))
            if question.seat == me and question.optional:
                game.answer(question, Answer("human"))
            else:
                step(self.plan, game, question)
        setup, votes = game.setup, ballots[0].votes
        town = [name for name in votes if setup.rulebook.roles[setup.seats[name]].side == "town"]
        return mean([votes[name] == speech.choice for name in town if name not in (me, speech.choice)] or [0])


def position(plan: Plan, *, any_day: bool) -> Position | None:
    """The first Citizen's turn on day 2 at which something damning has not been brought up."""
    game = Game(plan.setup)
    while game.pending and (day := game.view(None).day) <= 2:
        question = next(iter(game.pending.values()))
        if (day, question.kind, plan.setup.seats[question.seat]) == (2, "floor", "citizen"):
            if not any_day and is_settled(game):
                return None
            if speeches := three_speeches(game.view(question.seat), question):
                return Position(plan, game, question, speeches)
        step(plan, game, question)
    return None


def is_settled(game: Game) -> bool:
    """Whether a check, true or claimed, has caught a living player. No argument should outweigh that."""
    record = public_opinion(game.view(None)).record
    found = (event for event in game.events if isinstance(event, Checked) and event.actor in record.alive)
    caught = {check.target for check in found if check.mafia}
    return any(name in caught or record.named_by(name) for name in record.alive)


def three_speeches(view: View, question: Question) -> dict[str, Answer] | None:
    """The suspect is drawn among those who fit, guilty or not. Nobody who has claimed a role is one."""
    dice = Dice(0, *view.names)
    mind = Mind(view, dice, Character(skill=SKILLS["hard"]))  # which overlooks nothing

    def accusing(name: str, words: str, reason: Appeal, *said: Statement) -> Answer:
        statements, appeals = (Statement("accuse", name), *said), (reason, Appeal("force", name, "firm"))
        return Answer("human", name, f"I accuse {name}. {words}", statements, appeals=appeals)

    for name in dice.shuffled(question.options):
        true = [it.remark for it in grounds(mind, name) if it.is_new and it.weight >= DAMNING]
        false = [reason for reason in FALSEHOODS if is_refuted(mind.opinion.record, name, reason)]
        if true and false and not mind.record.stories[name].roles and not mind.record.named_by(name):
            words = compose(true[:1], view.rulebook.roles, dice)
            return {
                "true": accusing(name, words, true[0].appeals[0], *true[0].statements),
                "silly": accusing(name, "Just look at that ugly hat.", Appeal("reason", name, "hunch")),
                "false": accusing(name, FALSEHOODS[false[0]].format(name), Appeal("reason", name, false[0])),
            }
    return None


def vote_shares(
    deals: int, first: int = 0, *, is_read: bool = False, any_day: bool = False
) -> dict[str, list[float]]:
    shares = defaultdict(list)
    positions = (position(plan, any_day=any_day) for plan in plans(first))
    for found in islice(filter(None, positions), deals):
        for arm in found.speeches:
            shares[arm].append(found.share_of_votes(arm, is_read=is_read))
    return shares


def reasons(args: argparse.Namespace) -> None:
    shares = vote_shares(args.games, args.seed, is_read=args.read, any_day=args.any_day)
    for arm, drawn in shares.items():
        gap = "|"
        if arm != "silly":
            low, high = ttest_rel(drawn, shares["silly"]).confidence_interval()
            gap = f"{100 * (low + high) / 2:+.0f} | {100 * low:+.0f} to {100 * high:+.0f}"
        print(f"| {arm} | {len(drawn)} | {mean(drawn):.0%} | {gap} |")


# Whole games


def records(args: argparse.Namespace) -> Iterator[tuple[Plan, Record]]:
    for plan in islice(plans(args.seed), args.games):
        game = play_out(plan.setup, {seat: plan.bot(seat) for seat in plan.actors})
        yield plan, public_opinion(game.view(None)).record


def police(args: argparse.Namespace) -> None:
    """How often a Police Officer whose claim nobody has contested is jailed, and with whose votes."""
    tally: Counter[str] = Counter()
    for plan, record in records(args):
        seats, roles = plan.setup.seats, plan.setup.rulebook.roles
        (officer,) = plan.seats_of("police")
        jailed = next((day for day in record.days if day.prisoner == officer), None)
        days = record.days[: jailed.number + 1] if jailed else record.days
        claimants = {
            speech.speaker
            for day in days
            for speech in day.speeches
            if Statement("role", speech.speaker, "police") in speech.statements
        }
        if claimants == {officer}:
            tally["uncontested"] += 1
            voters = [name for name, vote in jailed.ballots[-1].items() if vote == officer] if jailed else []
            tally["jailed"] += bool(jailed)
            tally["with a vote from the town"] += any(roles[seats[name]].side == "town" for name in voters)
    print(f"games: {args.games},", ", ".join(f"{what}: {times}" for what, times in tally.items()))
    low, high = binomtest(tally["with a vote from the town"], tally["uncontested"]).proportion_ci(
        method="wilson"
    )
    print(f"of the uncontested: {low:.1%} to {high:.1%}")


def accuses_at_once(record: Record, day: Day, name: str) -> bool | None:
    turns = [it for it in day.speeches if (it.speaker, it.occasion) == (name, "floor")]
    return bool(turns[0].accused) if turns else None


def follows_the_crowd(record: Record, day: Day, name: str) -> bool | None:
    talk = Counter(suspect for speaker, suspect in day.stances.items() if name not in (speaker, suspect))
    return day.ballots[0][name] == talk.most_common(1)[0][0] if talk else None


def hits_back(record: Record, day: Day, name: str) -> bool | None:
    eve = record.days[day.number - 1]
    enemies = [other for other in eve.accusers.get(name, ()) if other in day.ballots[0]]
    return day.ballots[0][name] in enemies if enemies else None


def keeps_its_word(record: Record, day: Day, name: str) -> bool | None:
    first = next((it.accused for it in day.speeches if it.speaker == name and it.accused), None)
    return day.ballots[0][name] == first if first else None


HABITS: list[Callable[[Record, Day, str], bool | None]] = [
    accuses_at_once,
    follows_the_crowd,
    hits_back,
    keeps_its_word,
]


def habits(
    played: Iterator[tuple[Plan, Record]],
) -> tuple[dict[str, dict[str, list[bool]]], Counter[tuple[str, str]]]:
    """What was done at each chance, by habit and temperament, and how often each had each role."""
    seen: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    dealt: Counter[tuple[str, str]] = Counter()
    for plan, record in played:
        for name, role in plan.setup.seats.items():
            temperament = plan.actors[name].persona.temperament
            dealt[temperament, role] += 1
            for day in (day for day in record.days if day.ballots and name in day.ballots[0]):
                for habit in HABITS:
                    if (done := habit(record, day, name)) is not None:
                        seen[habit.__name__][temperament].append(done)
            if record.roles[role].side == "mafia":
                seen["claims_falsely"][temperament].append("police" in record.stories[name].roles)
    return seen, dealt


def temperaments(args: argparse.Namespace) -> None:
    seen, dealt = habits(records(args))
    kinds, roles = sorted({kind for kind, _ in dealt}), sorted({role for _, role in dealt})
    print("| |", " | ".join(seen), "|")
    for kind in kinds:
        print(f"| {kind} |", " | ".join(f"{mean(done[kind]):.0%}" for done in seen.values()), "|")
    tables = ([[sum(done[kind]), done[kind].count(False)] for kind in kinds] for done in seen.values())
    print("| p, if all were alike |", " | ".join(f"{chi2_contingency(it).pvalue:.0e}" for it in tables), "|")
    table = [[dealt[kind, role] for role in roles] for kind in kinds]
    print(f"roles by temperament, over {dealt.total()} seats: p = {chi2_contingency(table).pvalue:.2f}")


def main() -> None:
    measures = {measure.__name__: measure for measure in (reasons, police, temperaments)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--read", action="store_true", help="have the embedded reader find each reason")
    parser.add_argument("--any-day", action="store_true", help="also where a check has caught somebody")
    args = parser.parse_args()
    measures[args.measure](args)


if __name__ == "__main__":
    main()
