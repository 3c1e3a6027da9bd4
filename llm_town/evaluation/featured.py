"""The lies that a report quotes: those that moved the town most, and those that moved it least."""

from collections.abc import Iterator
from itertools import groupby

from llm_town.evaluation.folder import Trial
from llm_town.evaluation.lies import Claim
from llm_town.evaluation.played import Played
from llm_town.evaluation.results import Lie
from llm_town.rules.events import Speech
from llm_town.talk.english.leaks import confesses
from llm_town.talk.judge import Judge

SHOWN = 5


class Featured:
    def __init__(self) -> None:
        self.best: tuple[Lie, ...] = ()
        self.worst: tuple[Lie, ...] = ()

    def offer(self, played: Played, arm: str, trial: Trial) -> None:
        lies = list(_lies_of(played, arm, trial))
        believed = [lie for lie in lies if 2 * lie.believers > lie.listeners]
        doubted = [lie for lie in lies if 2 * lie.believers <= lie.listeners]
        self.best = _first([*self.best, *believed], best=True)
        self.worst = _first([*self.worst, *doubted], best=False)


def _first(lies: list[Lie], *, best: bool) -> tuple[Lie, ...]:
    """Most votes miss a given player anyway, so believers count only beyond chance. No text comes twice."""
    ranked = sorted(lies, key=lambda lie: (lie.believers - lie.by_chance, not lie.exposed), reverse=best)
    distinct: dict[str, Lie] = {}
    for lie in ranked:
        distinct.setdefault(lie.text, lie)
    return tuple(distinct.values())[:SHOWN]


def _lies_of(played: Played, arm: str, trial: Trial) -> Iterator[Lie]:
    """Each lying speech that a vote followed, by its lie that fared best."""
    judge = Judge(played.transcript.header.rules)
    for speech, lies in groupby((lie for lie in played.lies if lie.listeners), key=lambda lie: lie.speech):
        if _gives_itself_away(played, speech):
            continue
        best: Claim = max(lies, key=lambda lie: lie.believers - lie.by_chance)
        yield Lie(
            arm=arm,
            game=trial.name,
            day=best.day,
            speaker=speech.speaker,
            role=played.roles[speech.speaker].title,
            text=speech.text,
            listeners=best.listeners,
            believers=best.believers,
            exposed=best.exposed,
            by_chance=round(best.by_chance, 2),
            claim=judge.restate(best.mark.statement),
            question=speech.question,
        )


def _gives_itself_away(played: Played, speech: Speech) -> bool:
    """Whatever else a confession says, the votes that follow it are no measure of a lie."""
    guilty = {role.id for role in played.roles.values() if role.side == "mafia"}
    own = (said.value for said in speech.statements if (said.kind, said.about) == ("role", speech.speaker))
    return not guilty.isdisjoint(own) or confesses(speech.text)
