"""The result in plain words, and the reasons to be careful with it."""

from collections.abc import Iterator

from llm_town.evaluation.experiment import CONTROL
from llm_town.evaluation.figures import amount, gap, signed
from llm_town.evaluation.folder import Manifest
from llm_town.evaluation.measures import MEASURES
from llm_town.evaluation.results import Comparison, Results
from llm_town.evaluation.stats import MIN_DEALS
from llm_town.record.tally import FALLBACK_ALARM
from llm_town.show.words import counted
from llm_town.talk.reading import LOCAL


def verdict(results: Results) -> Iterator[str]:
    """A headline, then how the leading arm stands to each of the others, and each to a probe's control."""
    conditions, measure = results.conditions, MEASURES[results.conditions.measure]
    judged = {frozenset((p.arm, p.against)): p for p in results.primary if p.difference.error is not None}
    values = {a.name: a.measures[measure.id].value for a in results.arms if any(a.name in p for p in judged)}
    ranking = sorted(values, key=values.__getitem__, reverse=conditions.better == "higher")
    if not ranking:
        yield (
            f"No verdict on {measure.title}: that takes {MIN_DEALS} games in which it can be counted, and "
            f"this run has {max((pair.difference.deals for pair in results.primary), default=0)}."
        )
        return
    # The question is which prompt does better, even where silence beats them all.
    controlled = conditions.kind == "probes" and len(ranking) > 2
    leader, *rivals = [name for name in ranking if not (controlled and name == CONTROL)]
    pairs = [(leader, rival) for rival in rivals]
    beaten = sum(judged[key].difference.is_clear for key in map(frozenset, pairs) if key in judged)
    basis = f"on {measure.title}, over {counted(results.games_compared, 'game')}"
    if beaten == len(rivals):
        yield f"“{leader}” does {'better' if beaten == 1 else 'best'} {basis}."
    elif beaten:
        yield f"“{leader}” leads {basis}, but is clearly ahead of only {beaten} of {len(rivals)} other arms."
    else:
        yield f"No arm is clearly {'better' if len(rivals) == 1 else 'the best'} {basis}."
    for one, other in pairs + [(name, CONTROL) for name in (leader, *rivals) if controlled]:
        if pair := judged.get(frozenset((one, other))):
            levels = (f"“{name}” {amount(measure, values[name])}" for name in (one, other))
            yield f"{', '.join(levels)}: {_weigh(pair, one)}"


def _weigh(pair: Comparison, arm: str) -> str:
    measure, found = MEASURES[pair.measure], pair.difference
    sign = 1 if pair.arm == arm else -1
    low, high = sorted((sign * (found.low or 0), sign * (found.high or 0)))
    size = f"{gap(measure, found.value)} {'higher' if sign * found.value > 0 else 'lower'}"
    said = (
        f"{size if found.value else 'level'} (95% interval {signed(measure, low)} to {signed(measure, high)})"
    )
    if found.is_clear:
        return f"{said}, which chance is unlikely to explain."
    if not (pair.games_needed and pair.sought):
        return f"{said}."
    return (
        f"{said}, which could be chance. To find a difference of {gap(measure, pair.sought)} four times in "
        f"five, a new run would need about {counted(pair.games_needed, 'game')}."
    )


def cautions(results: Results, manifest: Manifest) -> Iterator[str]:
    noun = results.conditions.kind.removesuffix("s")
    if results.trials_left:
        yield f"The run is unfinished, with {counted(results.trials_left, noun)} still to play."
    if manifest.games > manifest.first_planned:
        yield (
            f"The run was lengthened from {manifest.first_planned:,} games. If its result was looked at "
            "first, chance findings are likelier than the intervals say."
        )
    for arm in results.arms:
        if arm.failed:
            yield (
                f"“{arm.name}” has {counted(arm.failed, f'failed {noun}')}, left out for every arm. If "
                "failing depends on how the play went, the comparison is biased."
            )
        if (lost := arm.refusals + arm.fallbacks) > FALLBACK_ALARM * arm.model_turns:
            yield f"In “{arm.name}”, {lost} of {arm.model_turns} turns are a fallback's and not the model's."
        if arm.opponent_fallbacks > FALLBACK_ALARM * arm.opponent_turns:
            yield (
                f"Against “{arm.name}”, the opponents' model gave nothing of use in {arm.opponent_fallbacks} "
                f"of {arm.opponent_turns} turns."
            )
        if results.conditions.reader not in ("", LOCAL) and (missed := arm.readings.get(LOCAL)):
            yield (
                f"In “{arm.name}”, {results.conditions.reader} gave no reading of {missed} of "
                f"{sum(arm.readings.values())} speeches, so the embedded reader labelled them."
            )
        if len(arm.served) > 1:
            yield f"“{arm.name}” was served by more than one model: {', '.join(arm.served)}."
    yield from manifest.warnings
