"""What makes two seats with the same card play differently: a persona's temperament, and the difficulty."""

from dataclasses import dataclass

from llm_town.rules.options import Difficulty
from llm_town.talk.town import Persona, Temperament


@dataclass(frozen=True, slots=True)
class Temper:
    haste: float = 0
    """Added to the worth of accusing."""
    eagerness: float = 1
    """Scales the wish to cut in."""
    crowd: float = 1
    """Scales the pull of where the votes are going."""
    resolve: float = 1
    """Scales the pull of the seat's own earlier words."""
    grudge: float = 0
    """The pull towards whoever has accused this seat or voted against it."""
    bluff: float = 0
    """How much likelier it is to hint at secrets, and on the Mafia's side to claim a role falsely."""
    candour: float = 0.1
    """The chance of naming a role when asked, unpressed. It is the same whatever the role."""


@dataclass(frozen=True, slots=True)
class Skill:
    hunch: float
    """The pull of a mere feeling on a vote."""
    attention: float
    """The chance of noticing a slight thing in the record, unless somebody points it out."""
    teamwork: float
    """The pull of where the votes are going. Votes that scatter are wasted."""
    lapse: float
    """The chance that a choice is made carelessly, among all that are no blunder."""
    loyalty: float
    """On the Mafia's side, the pull of a partner's target."""
    guile: bool
    """Whether it invents checks on the Mafia's side, and sees through a false reason."""


TEMPERS: dict[Temperament, Temper] = {
    "steady": Temper(),
    "rash": Temper(haste=0.3, eagerness=3, candour=0.35),
    "cautious": Temper(haste=-0.3, eagerness=0.3, candour=0),
    "meek": Temper(haste=-0.05, crowd=7, resolve=0.3, candour=0.25),
    "stubborn": Temper(crowd=-1, resolve=3),
    "vengeful": Temper(grudge=1.25),
    "sly": Temper(bluff=0.3, candour=0),
}
SKILLS: dict[Difficulty, Skill] = {
    "easy": Skill(hunch=1.6, attention=0.2, teamwork=0.2, lapse=0.3, loyalty=0.1, guile=False),
    "normal": Skill(hunch=1, attention=0.4, teamwork=0.4, lapse=0, loyalty=0.5, guile=True),
    "hard": Skill(hunch=0.2, attention=1, teamwork=1.5, lapse=0, loyalty=1.5, guile=True),
}


@dataclass(frozen=True, slots=True)
class Character:
    temper: Temper = TEMPERS["steady"]
    skill: Skill = SKILLS["normal"]
    trade: str = ""

    @classmethod
    def of(cls, persona: Persona, difficulty: Difficulty) -> "Character":
        return cls(TEMPERS[persona.temperament], SKILLS[difficulty], persona.trade)


USUAL = Character()
