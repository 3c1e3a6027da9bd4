"""How a measure's numbers are written."""

from llm_town.evaluation.measures import Metric
from llm_town.evaluation.stats import Estimate

NOTHING = "–"


def amount(measure: Metric, value: float) -> str:
    return _number(measure, value, "") + ("%" if measure.unit == "share" else "")


def gap(measure: Metric, value: float) -> str:
    """The size of a difference, in a sentence."""
    return _number(measure, abs(value), "") + (" points" if measure.unit == "share" else "")


def signed(measure: Metric, value: float) -> str:
    return _number(measure, value, "+")


def level(measure: Metric, estimate: Estimate | None) -> str:
    """`41.0% (31.2 to 50.8)`"""
    return f"{amount(measure, estimate.value)}{_bracket(measure, estimate, '')}" if estimate else NOTHING


def change(measure: Metric, estimate: Estimate) -> str:
    """`+12.0 (-1.5 to +25.5)`"""
    return f"{signed(measure, estimate.value)}{_bracket(measure, estimate, '+')}"


def rating(estimate: Estimate) -> str:
    """`0.52 (0.20 to 0.81)`"""
    return f"{estimate.value:z.2f} ({estimate.low:z.2f} to {estimate.high:z.2f})"


def _bracket(measure: Metric, estimate: Estimate, sign: str) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    return f" ({_number(measure, estimate.low, sign)} to {_number(measure, estimate.high, sign)})"


def _number(measure: Metric, value: float, sign: str) -> str:
    if measure.unit == "share":
        return f"{100 * value:{sign}z.1f}"
    if measure.unit == "dollars":
        return f"{'-' if value < 0 else sign}${abs(value):.4f}"
    return f"{value:{sign}z,.{2 if abs(value) < 100 else 0}f}"
