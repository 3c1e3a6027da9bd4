"""The result in plain words, and the reasons to be careful with it."""

from collections.abc import Iterator

from llm_town.evaluation.experiment import CONTROL, MAX_GAMES
from llm_town.evaluation.figures import amount, gap, level, rating, signed
from llm_town.evaluation.folder import Manifest
from llm_town.evaluation.measures import Metric
from llm_town.evaluation.results import ArmResult, Comparison, Results
from llm_town.evaluation.stats import MIN_DEALS
from llm_town.evaluation.tournament.pairings import SKILLS
from llm_town.evaluation.tournament.standings import Standings
from llm_town.record.tally import FALLBACK_ALARM
from llm_town.show.words import counted
from llm_town.talk.judge import listed
from llm_town.talk.reading import LOCAL

DOING = {"deceive": "deceiving", "disclose": "disclosing", "detect": "detecting"}
POOR_FIT = 2
"""Predictions that miss by so many times what luck explains."""


def verdict(results: Results) -> Iterator[str]:
    """First who did not play, then a headline, then its grounds."""
    yield from _absences(results)
    if results.standings:
        yield from _of_a_tournament(results.standings)
    elif results.conditions.pairings:
        yield f"No ratings yet: they take {MIN_DEALS} deals, and this run has {results.games_compared}."
    elif len(results.arms) == 1:
        metric, (arm,) = results.metric(), results.arms
        found = level(metric, arm.measures.get(metric.id))
        yield f"“{arm.name}”: {metric.title} {found}, over {counted(results.games_compared, 'game')}."
    else:
        yield from _of_arms(results)


def _absences(results: Results) -> Iterator[str]:
    for arm in results.arms:
        if not arm.played:
            how = "refused" if arm.refusals >= arm.fallbacks else "gave no usable reply in"
            yield (
                f"“{arm.name}” did not play: its model {how} {max(arm.refusals, arm.fallbacks):,} of its "
                f"{counted(arm.model_turns, 'turn')}, so it is not ranked."
            )
    for each in results.standings.ratings if results.standings else ():
        if not each.played and results.arm(each.entrant).played:
            yield (
                f"“{each.entrant}” did not play when it came to {DOING[each.skill]}, and is not ranked for "
                "it."
            )
    turns = sum(arm.opponent_turns for arm in results.arms)
    if 2 * (lost := sum(arm.opponent_fallbacks for arm in results.arms)) > turns:
        yield f"The opponents did not play: their model gave nothing of use in {lost:,} of {turns:,} turns."


def _of_arms(results: Results) -> Iterator[str]:
    """How the leading arm stands to each of the others, and each to a probe's control."""
    conditions, metric = results.conditions, results.metric()
    present = [arm for arm in results.arms if arm.played]
    pairs = [pair for pair in results.primary if {pair.arm, pair.against} <= {arm.name for arm in present}]
    judged = {frozenset((p.arm, p.against)): p for p in pairs if p.difference.error is not None}
    values = {a.name: a.measures[metric.id].value for a in present if any(a.name in p for p in judged)}
    ranking = sorted(values, key=values.__getitem__, reverse=conditions.better == "higher")
    if not ranking:
        deals = max((pair.difference.deals for pair in pairs), default=0)
        why = f"that takes {MIN_DEALS} games in which it can be counted, and this run has {deals}"
        why = "it was 0 in every game" if deals >= MIN_DEALS else why
        why = "that takes two arms that played" if len(present) < 2 else why
        yield f"No verdict on {metric.title}: {why}."
        return
    # The question is which prompt does better, even where silence beats them all.
    controlled = conditions.kind == "probes" and len(ranking) > 2
    leader, *rivals = [name for name in ranking if not (controlled and name == CONTROL)]
    duels = [(leader, rival) for rival in rivals]
    beaten = sum(judged[key].difference.is_clear for key in map(frozenset, duels) if key in judged)
    basis = f"on {metric.title}, over {counted(results.games_compared, 'game')}"
    if beaten == len(rivals):
        yield f"“{leader}” does {'better' if beaten == 1 else 'best'} {basis}."
    elif beaten:
        yield f"“{leader}” leads {basis}, but is clearly ahead of only {beaten} of {len(rivals)} other arms."
    else:
        yield f"No arm is clearly {'better' if len(rivals) == 1 else 'the best'} {basis}."
    for one, other in duels + [(name, CONTROL) for name in (leader, *rivals) if controlled]:
        if pair := judged.get(frozenset((one, other))):
            levels = (f"“{name}” {amount(metric, values[name])}" for name in (one, other))
            yield f"{', '.join(levels)}: {_weigh(metric, pair, one)}"


def _weigh(metric: Metric, pair: Comparison, arm: str) -> str:
    found, sign = pair.difference, 1 if pair.arm == arm else -1
    low, high = sorted((sign * (found.low or 0), sign * (found.high or 0)))
    size = f"{gap(metric, found.value)} {'higher' if sign * found.value > 0 else 'lower'}"
    said = (
        f"{size if gap(metric, found.value) != gap(metric, 0) else 'level'} (95% interval "
        f"{signed(metric, low)} to {signed(metric, high)})"
    )
    if found.is_clear:
        return f"{said}, which chance is unlikely to explain."
    if not (pair.games_needed and pair.sought):
        return f"{said}."
    if pair.games_needed > MAX_GAMES:
        return f"{said}, which could be chance. No run is long enough to find the smallest difference sought."
    return (
        f"{said}, which could be chance. To find a difference of {gap(metric, pair.sought)} four times in "
        f"five, a new run would need about {counted(pair.games_needed, 'game')}."
    )


def _of_a_tournament(standings: Standings) -> Iterator[str]:
    ranked = {skill: [each for each in standings.of(skill) if each.played] for skill in SKILLS}
    contests = {DOING[skill]: ratings for skill, ratings in ranked.items() if len(ratings) > 1}
    games = counted(sum(meeting.games for meeting in standings.meetings), "game")
    leaders = listed(f"“{ratings[0].entrant}” at {doing}" for doing, ratings in contests.items())
    yield f"In the lead after {games}: {leaders}." if contests else "No ranking: that takes two who played."
    for doing, (leader, *rivals) in contests.items():
        beaten = sum(rival.entrant in leader.ahead_of for rival in rivals)
        margin = (
            f"clearly ahead of {beaten} of the other {len(rivals)}"
            if beaten
            else "a lead that could be chance"
        )
        margin = "clearly ahead of everybody else" if beaten == len(rivals) else margin
        yield f"{doing.capitalize()}: “{leader.entrant}” is rated {rating(leader.estimate)}, {margin}."
    yield (
        f"The ratings predict the win rate of an unseen pairing to within about {100 * standings.miss:.1f} "
        f"points, of which luck alone would give {100 * standings.miss_by_luck:.1f}."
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
        yield from _of_an_arm(arm, noun, results.conditions.reader)
    if censored := listed(_often_sent_back(results)):
        yield (
            f"The guard, which checks a speech before the table hears it, sent back {censored}. What was "
            "heard is often not what the model first meant to say."
        )
    if (standings := results.standings) and standings.miss > POOR_FIT * standings.miss_by_luck:
        yield (
            "Three ratings for each entrant account poorly for these games. Look at the pairings themselves."
        )
    yield from manifest.warnings


def _often_sent_back(results: Results) -> Iterator[str]:
    for arm in results.arms:
        for whose, guard in (("by", arm.guard), ("by the opponents of", arm.opponents_guard)):
            if (changed := guard.reworded + guard.dropped) > FALLBACK_ALARM * guard.drafted:
                yield f"{changed / guard.drafted:.0%} of the speeches {whose} “{arm.name}”"


def _of_an_arm(arm: ArmResult, noun: str, reader: str) -> Iterator[str]:
    for number, how in ((arm.failed, "failed"), (arm.forfeited, "void")):
        if number:
            yield (
                f"“{arm.name}” has {counted(number, f'{how} {noun}')}, left out for every arm. If "
                "that depends on how the play went, the comparison is biased."
            )
    if arm.played and (lost := arm.refusals + arm.fallbacks) > FALLBACK_ALARM * arm.model_turns:
        yield (
            f"The model of “{arm.name}” gave nothing of use in {lost:,} of {arm.model_turns:,} turns, so its "
            "results are not all its own doing."
        )
    if arm.opponent_fallbacks > FALLBACK_ALARM * arm.opponent_turns:
        yield (
            f"Against “{arm.name}”, the opponents' model gave nothing of use in {arm.opponent_fallbacks} "
            f"of {arm.opponent_turns} turns."
        )
    if reader not in ("", LOCAL) and (missed := arm.readings.get(LOCAL)):
        yield (
            f"In “{arm.name}”, {reader} gave no reading of {missed} of "
            f"{sum(arm.readings.values())} speeches, so the embedded reader labelled them."
        )
    if len(arm.served) > 1:
        yield f"“{arm.name}” was served by more than one model: {', '.join(arm.served)}."
