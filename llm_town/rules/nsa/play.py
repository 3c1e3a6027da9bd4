"""The course of a game of NSA."""

from functools import partial

from llm_town.rules.cycle import nights_and_days
from llm_town.rules.debate import Debate, spoken
from llm_town.rules.events import ALL, BallotCalled, Lot, NoMajority, Occasion, Out, Whispered, Winner
from llm_town.rules.night import agree_on_victim, dawn, fall, leaders
from llm_town.rules.nsa.options import options_of
from llm_town.rules.questions import Script
from llm_town.rules.rulebook import Table


def play(table: Table) -> Script[Winner]:
    questions = [table.question(seat, "introduction", optional=True) for seat in table.alive]
    for question, answer in zip(questions, (yield questions), strict=True):
        yield spoken(question, "introduction", answer)
    return (yield from nights_and_days(table, night, day))


def night(table: Table) -> Script[None]:
    yield from fall(table, agree_on_victim(table))
    yield from dawn(table, "rendition", partial(leave, table))


def day(table: Table) -> Script[None]:
    debate = Debate(table, defend_at_once=False)
    yield from debate.talk()
    yield from whisper(table)

    defended: set[str] = set()
    ballots = options_of(table).ballots
    for number in range(1, ballots + 1):
        last = number == ballots
        call = BallotCalled(audience=ALL, number=number, warning=last)
        picks = yield from debate.ballot(call, may_abstain=True)
        if not (tied := leaders(picks)):
            continue
        suspect = table.dice("defence", str(number)).pick(tied)
        if 2 * picks.count(suspect) > len(table.alive) and (last or suspect in defended):
            yield leave(table, suspect, "lynching")
            return
        if not last:
            if len(tied) > 1:
                yield Lot(audience=ALL, among=tied, drawn=suspect)
            defended.add(suspect)
            yield from debate.defend(suspect)
    yield NoMajority(audience=ALL)


def whisper(table: Table) -> Script[None]:
    """The table sees who whispers to whom. Of a note it sees nothing."""
    for _ in range(options_of(table).whispers):
        questions = [
            table.question(seat, "whisper", table.others(seat), optional=True) for seat in table.alive
        ]
        for question, answer in zip(questions, (yield questions), strict=True):
            if to := answer.choice:
                if not answer.note:
                    yield Whispered(audience=ALL, speaker=question.seat, to=to)
                occasion: Occasion = "note" if answer.note else "whisper"
                yield spoken(question, occasion, answer, audience=(question.seat, to), to=to)


def leave(table: Table, player: str, cause: str) -> Out:
    shown = options_of(table).reveal == "show"
    return table.remove(player, cause, role=table.roles[player].id if shown else None)


def decided(table: Table) -> Winner | None:
    agents = len(table.killers())
    return "town" if not agents else "mafia" if 2 * agents >= len(table.alive) else None
