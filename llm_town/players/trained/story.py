"""What the trained narrator is told: the scene, the trades of those in it, and the day's public story."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from llm_town.players.deduction.memory import recall
from llm_town.players.deduction.record import BY_NIGHT, Day
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import Lot, Reveal
from llm_town.rules.view import View
from llm_town.talk.english.narration import Moment

# The model was trained on these very words, so a prompt pack cannot change them.
FATES = {
    "murder": "is found dead",
    "rendition": "has vanished",
    "test": "is banished",
    "grief": "dies of a broken heart",
    "jail": "is jailed",
    "lynching": "is dragged off by the crowd",
}
_OUTCOMES = {True: "right", False: "wrong", None: "unsure"}


@dataclass(frozen=True, slots=True)
class Plot:
    facts: Sequence[str]
    turn: str
    """Which of a theme's closing lines suit it."""
    details: Sequence[tuple[str, str]] = ()
    """Each trade that is worth a detail, and the occasion of it."""
    guilty: bool | None = None
    """The Judge's word on the prisoner, if the facts give it."""
    aside: str = ""
    """The one of the facts that the story can do without."""

    def scene(self, *, in_full: bool) -> str:
        return " ".join(fact for fact in self.facts if in_full or fact != self.aside)


def narration_prompt(style: str, scene: str, sayings: Sequence[str], simple: bool) -> str:
    uses = (f"Use: {saying}" for saying in sayings)
    return "\n".join([style, f"Scene: {scene}", *uses, f"Tell{' simply' * simple}:"])


class Plotter:
    """`view` is the public one, and ends with the scene."""

    def __init__(self, view: View, trades: Mapping[str, str], stand_ins: StandIns) -> None:
        self._view = view
        self._record = recall(view)
        self._trades = trades
        self._name = stand_ins.of

    def plot(self, moment: Moment, dice: Dice) -> Plot:
        match moment.kind:
            case "opening":
                trades = dice.shuffled([trade for trade in self._trades.values() if trade])[:2]
                return Plot(
                    ["Nightfall. Everybody goes home."], "nightfall", [(it, "night") for it in trades]
                )
            case "dawn":
                return self._morning(moment)
            case "verdict":
                return self._dusk(moment)
            case "ending":
                return self._ending(self._view.of(Reveal)[-1])

    def _who(self, name: str) -> str:
        return self._name(name) + (f" the {trade}" if (trade := self._trades[name]) else "")

    def _fates(self, moment: Moment) -> Iterator[str]:
        return (f"{self._who(name)} {FATES.get(cause, 'is gone')}." for name, cause in moment.gone.items())

    def _morning(self, moment: Moment) -> Plot:
        yesterday, facts = self._record.days[-2], ["Morning.", *self._fates(moment)]
        aside, was_bold = "", False
        if not moment.gone:
            facts.append("Everybody is safe.")
            if (caught := self._caught(yesterday)) is not None:
                facts.append(aside := f"Yesterday the town was {_OUTCOMES[caught]}.")
            return Plot(facts, "calm", aside=aside)
        (name, cause), *others = moment.gone.items()
        if yesterday.ballots and cause in BY_NIGHT and not others:  # a small model loses a longer thread
            part, was_bold = self._last_day(name, yesterday)
            facts.append(aside := f"{self._name(name)} had {part}.")
        return Plot(facts, "silenced" if was_bold else "loss", [(self._trades[name], "gone")], aside=aside)

    def _caught(self, day: Day) -> bool | None:
        return self._record.verdict(day.prisoner) if day.prisoner else None

    def _last_day(self, name: str, day: Day) -> tuple[str, bool]:
        """The victim's part in it, and whether that took courage."""
        votes, prisoner = day.ballots[-1] if day.ballots else {}, day.prisoner or ""
        stated = (said for speech in day.speeches if speech.speaker == name for said in speech.statements)
        if any(said.kind in ("role", "checked") for said in stated):
            return "shared a secret", True
        if (caught := self._caught(day)) is not None and day.accusers.get(prisoner, [""])[0] == name:
            return f"led the charge, and been {_OUTCOMES[caught]}", True
        if len(day.accusers.get(name, ())) > 1:
            return "been hounded all day", False
        if prisoner and votes.get(name) != prisoner:
            return "stood against the crowd", True
        return "gone along with the crowd" if day.accused_by(name) else "accused nobody", False

    def _dusk(self, moment: Moment) -> Plot:
        day, facts = self._record.today, ["Dusk.", *self._fates(moment)]
        if not day.prisoner:
            return Plot([*facts, "The crowd cannot agree, and goes home."], "undecided")
        details = [(self._trades[day.prisoner], "taken")]
        if len(moment.gone) > 1:
            return Plot(facts, "loss", details)
        if aside := self._how_it_went(day, day.prisoner):
            facts.append(aside)
        if (caught := self._caught(day)) is not None:
            killer = "an agent" if self._view.seated.rules == "nsa" else "a killer"
            facts.append(f"{self._name(day.prisoner)} was {'' if caught else 'not '}{killer}.")
        return Plot(facts, _OUTCOMES[caught], details, caught, aside)

    def _how_it_went(self, day: Day, prisoner: str) -> str:
        votes = Counter(day.ballots[-1].values())
        against = votes.pop(prisoner, 0)
        if any(isinstance(event, Lot) for event in self._view.today):
            return "A lot decided it."
        if against - max(votes.values(), default=0) <= 1:
            return "The vote was close."
        accusers = day.accusers.get(prisoner)
        return f"{self._who(accusers[0])} led the charge." if accusers else ""

    def _ending(self, reveal: Reveal) -> Plot:
        roles = self._view.rulebook.roles
        killers = [fate.name for fate in reveal.fates if roles[fate.role].killer]
        if reveal.winner == "town":
            last = [name for name in self._view.out if name in killers][-1]
            return Plot([f"The town has won. {self._who(last)} was the last to be caught."], "town")
        if reveal.winner == "mafia":
            free = next(name for name in killers if name not in self._view.out)
            facts = [f"The {self._view.rulebook.title} has won. {self._who(free)} fooled them all."]
            return Plot(facts, "mafia", [(self._trades[free], "free")])
        return Plot(["Nobody has won, and everybody is tired."], "draw")
