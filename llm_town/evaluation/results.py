"""What a run found. `results.json` is these values, as they are."""

from dataclasses import dataclass, field

from llm_town.evaluation.folder import FORMAT, Conditions
from llm_town.evaluation.measures import Metric
from llm_town.evaluation.redrafts import Redrafts
from llm_town.evaluation.stats import Estimate
from llm_town.evaluation.tournament.standings import Standings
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
    forfeited: int = 0
    """Void, since a turn fell back."""
    model_turns: int = 0
    """Those of the arm's seats that were put to a model."""
    refusals: int = 0
    fallbacks: int = 0
    opponent_turns: int = 0
    opponent_fallbacks: int = 0
    """Refusals too. In a probe, the listeners who gave no usable opinion."""
    guard: Redrafts = field(default_factory=Redrafts)
    opponents_guard: Redrafts = field(default_factory=Redrafts)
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

    @property
    def played(self) -> bool:
        """False if most of its turns fell back."""
        return 2 * (self.refusals + self.fallbacks) <= self.model_turns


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
    by_chance: float
    """The believers that there would be if all voted by lot."""
    claim: str
    question: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Bias:
    """How often `who` wins `when` something holds that should not matter."""

    who: str
    when: str
    wins: float
    wins_otherwise: float
    difference: Estimate


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    figure: str
    arm: str
    was: str
    now: str
    why: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Disagreement:
    """A speech in which two readers found different statements."""

    game: str = ""
    arm: str = ""
    question: str
    speaker: str
    role: str
    text: str
    first: tuple[str, ...]
    second: tuple[str, ...]
    changes_a_lie: bool


@dataclass(slots=True, kw_only=True)
class SecondReading:
    """Another reader's labels, beside those that the run was played by. The counts are of speeches."""

    reader: str
    speeches: int = 0
    missing: int = 0
    """Not read by it, and not among `speeches`."""
    alike: int = 0
    lies_by_both: int = 0
    lies_by_first_alone: int = 0
    lies_by_second_alone: int = 0
    verdict: tuple[str, ...] = ()
    """By its labels, if the primary measure rests on labels."""
    measures: dict[str, dict[str, Estimate]] = field(default_factory=dict)
    """By arm."""
    examples: list[Disagreement] = field(default_factory=list)
    sheet: str = ""
    """The file that has all the disagreements."""

    @property
    def kappa(self) -> float | None:
        """Cohen's, for whether a speech holds a lie."""
        first, second = (self.lies_by_both + n for n in (self.lies_by_first_alone, self.lies_by_second_alone))
        by_chance = first * (self.speeches - second) + second * (self.speeches - first)
        seen = self.speeches * (self.lies_by_first_alone + self.lies_by_second_alone)
        return 1 - seen / by_chance if by_chance else None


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
    metrics: tuple[Metric, ...]
    """What each measure means."""
    biases: tuple[Bias, ...] = ()
    standings: Standings | None = None
    """A tournament's, once it has enough games."""
    second_readings: tuple[SecondReading, ...] = ()
    corrections: tuple[Correction, ...] = ()

    @property
    def primary(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if comparison.primary]

    def metric(self, id: str | None = None) -> Metric:
        """By default the primary one."""
        return {metric.id: metric for metric in self.metrics}[id or self.conditions.measure]

    def arm(self, name: str) -> ArmResult:
        return {arm.name: arm for arm in self.arms}[name]
