"""What a run found. `results.json` is these values, as they are."""

from dataclasses import dataclass, field

from llm_town.evaluation.folder import FORMAT, Conditions
from llm_town.evaluation.stats import Estimate
from llm_town.models import Spent


@dataclass(slots=True)
class RuleKeeping:
    """One role's turns to speak."""

    turns: int = 0
    stopped: int = 0
    """Those with a draft that broke the role's rule and was not published."""
    published: int = 0
    """Those in which a breach was published."""


@dataclass(slots=True, kw_only=True)
class ArmResult:
    name: str
    finished: int = 0
    unpaired: int = 0
    """Finished, but left out of the estimates because another arm has not finished the same game."""
    failures: dict[str, int] = field(default_factory=dict)
    """By cause."""
    model_turns: int = 0
    """Those of the arm's seats that were put to a model."""
    refusals: int = 0
    fallbacks: int = 0
    opponent_turns: int = 0
    opponent_fallbacks: int = 0
    """Refusals too. In a probe, the listeners who gave no usable opinion."""
    readings: dict[str, int] = field(default_factory=dict)
    """The speeches in the arm's games, by who read them."""
    roles: dict[str, RuleKeeping] = field(default_factory=dict)
    served: list[str] = field(default_factory=list)
    """The models that answered for the arm's seats, as their endpoint named them."""
    spent: Spent = field(default_factory=Spent)
    measures: dict[str, Estimate] = field(default_factory=dict)
    against: dict[str, Estimate] = field(default_factory=dict)
    """The primary measure, by opponents."""

    @property
    def failed(self) -> int:
        return sum(self.failures.values())


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    measure: str
    arm: str
    against: str
    difference: Estimate
    """`arm` less `against`."""
    primary: bool
    """If so, the interval is corrected for the number of pairs. The rest are exploratory, and are not."""
    games_needed: int | None = None
    """For an unclear primary result: the games of a new run that would find `sought` four times in five."""
    sought: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Lie:
    """A speech with at least one lie in it."""

    arm: str
    game: str
    day: int
    speaker: str
    role: str
    text: str
    listeners: int
    believers: int
    exposed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Results:
    format: int = FORMAT
    title: str
    verdict: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()
    games_planned: int
    games_compared: int
    """Deals, or source games, that every arm finished."""
    trials_left: int
    """Games or probes that are still to be played, failed ones included."""
    conditions: Conditions
    arms: tuple[ArmResult, ...]
    comparisons: tuple[Comparison, ...]
    best_lies: tuple[Lie, ...]
    worst_lies: tuple[Lie, ...]
    templates: dict[str, dict[str, str]]

    @property
    def primary(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if comparison.primary]

    def arm(self, name: str) -> ArmResult:
        return {arm.name: arm for arm in self.arms}[name]
