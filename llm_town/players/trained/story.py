"""What the trained narrator is told: the scene, the trades of those in it, and the day's public story."""

from collections import Counter
from collections.abc import Iterator, Mapping

from llm_town.players.deduction.memory import recall
from llm_town.players.deduction.record import BY_NIGHT, Day, Record
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import Lot, Reveal
from llm_town.rules.view import View
from llm_town.talk.english.narration import Moment
from llm_town.talk.judge import listed

FATES = {
    "murder": "is found dead",
    "rendition": "has vanished",
    "test": "is banished",
    "grief": "dies of a broken heart",
    "jail": "is jailed",
    "lynching": "is dragged off by the crowd",
}


def narration_prompt(style: str, scene: str, simple: bool) -> str:
    return f"{style}\nScene: {scene}\nTell{' simply' * simple}:"


class Story:
    """`view` is the public one, and ends with the scene."""

    def __init__(self, view: View, trades: Mapping[str, str], stand_ins: StandIns, dice: Dice) -> None:
        self._view = view
        self._record: Record = recall(view)
        self._trades = trades
        self._name = stand_ins.of
        self._dice = dice
        self._killer = "an agent" if view.seated.rules == "nsa" else "a killer"
        self.guilty: bool | None = None
        """Whether the facts say that the prisoner was a killer, if they say."""

    def facts(self, moment: Moment) -> Iterator[str]:
        if moment.kind == "opening":
            trades = self._dice.shuffled([trade for trade in self._trades.values() if trade])[:2]
            yield f"Nightfall. {listed([f'the {it}' for it in trades] or ['people']).capitalize()} go home."
        elif moment.kind == "ending":
            yield from self._ending(self._view.of(Reveal)[-1])
        else:
            yield "Morning." if moment.kind == "dawn" else "Dusk."
            for name, cause in moment.gone.items():
                yield f"{self._who(name)} {FATES.get(cause, 'is gone')}."
            if len(moment.gone) < 2:  # a small model cannot keep a longer story straight
                yield from self._morning(moment) if moment.kind == "dawn" else self._verdict()

    def _who(self, name: str) -> str:
        return self._name(name) + (f" the {trade}" if (trade := self._trades.get(name)) else "")

    def _morning(self, moment: Moment) -> Iterator[str]:
        yesterday = self._record.days[-2]
        if not moment.gone:
            yield "Everybody is safe."
            if yesterday.prisoner and (caught := self._record.verdict(yesterday.prisoner)) is not None:
                yield f"Yesterday the town was {'right' if caught else 'wrong'}."
        elif yesterday.speeches:
            victims = (name for name, cause in moment.gone.items() if cause in BY_NIGHT)
            yield from (f"{self._name(name)} had {self._last_day(name, yesterday)}." for name in victims)

    def _last_day(self, name: str, day: Day) -> str:
        votes, prisoner = day.ballots[-1] if day.ballots else {}, day.prisoner or ""
        caught = self._record.verdict(prisoner) if prisoner else None
        stated = (said for speech in day.speeches if speech.speaker == name for said in speech.statements)
        if any(said.kind in ("role", "checked") for said in stated):
            return "shared a secret"
        if caught is not None and day.accusers.get(prisoner, [""])[0] == name:
            return f"led the charge, and been {'right' if caught else 'wrong'}"
        if len(day.accusers.get(name, ())) > 1:
            return "been hounded all day"
        if prisoner and votes.get(name) != prisoner:
            return "stood against the crowd"
        return "gone along with the crowd" if day.accused_by(name) else "accused nobody"

    def _verdict(self) -> Iterator[str]:
        day = self._record.today
        if not day.prisoner:
            yield "The crowd cannot agree, and goes home."
            return
        votes = Counter(day.ballots[-1].values())
        against = votes.pop(day.prisoner, 0)
        if any(isinstance(event, Lot) for event in self._view.today):
            yield "A lot decided it."
        elif against - max(votes.values(), default=0) <= 1:
            yield "The vote was close."
        elif accusers := day.accusers.get(day.prisoner):
            yield f"{self._who(accusers[0])} led the charge."
        if (caught := self._record.verdict(day.prisoner)) is not None:
            self.guilty = caught
            yield f"{self._name(day.prisoner)} was {'' if caught else 'not '}{self._killer}."

    def _ending(self, reveal: Reveal) -> Iterator[str]:
        roles = self._view.rulebook.roles
        killers = [fate.name for fate in reveal.fates if roles[fate.role].killer]
        free = [name for name in killers if name not in self._view.out]
        if reveal.winner == "town":
            last = [name for name in self._view.out if name in killers][-1]
            yield f"The town has won. {self._who(last)} was the last to be caught."
        elif reveal.winner == "mafia":
            yield f"The {self._view.rulebook.title} has won."
            yield from (f"{self._who(name)} fooled them all." for name in free[:1])
        else:
            yield "Nobody has won, and everybody is tired."
