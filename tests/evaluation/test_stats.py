from functools import partial

import numpy as np
import pytest
from scipy import stats

from benchmarks.eval_calibration import bursts, drawn, trial_run
from llm_town.evaluation.stats import deals_needed, difference, level


def sample(parts, wholes=1):
    return np.column_stack(np.broadcast_arrays(parts, wholes)).astype(float)


@pytest.mark.parametrize("design", [{"rate": 0.5}, {"rate": 0.3, "deals": 40, "votes": 30}])
def test_identical_arms_differ_one_time_in_twenty(design):
    missed, _ = trial_run(partial(drawn, **design), 0, 1000)
    assert 0.03 <= missed <= 0.07


@pytest.mark.parametrize("design", [{"rate": 0.02}, {"rate": 0.5, "deals": 6}, {"rate": 0.5, "arms": 5}])
def test_rare_wins_few_games_and_many_arms_raise_no_more_false_alarms(design):
    missed, _ = trial_run(partial(drawn, **design), 0, 1000)
    assert missed <= 0.07


def test_a_planted_effect_is_found_and_covered():
    missed, found = trial_run(partial(drawn, rate=0.35, deals=300, effect=0.15), 0.15, 1000)
    assert found > 0.9
    assert 0.03 <= missed <= 0.07


@pytest.mark.parametrize("share", [True, False])
@pytest.mark.parametrize(("rates", "deals"), [((0, 0.05), 40), ((0.02, 0.08), 100)])
def test_rare_events_that_come_in_bursts_are_covered(rates, deals, share):
    effect = 0.6 * (rates[1] - rates[0]) * (1 if share else 20)
    missed, _ = trial_run(partial(bursts, rates=rates, deals=deals, share=share), effect, 500, share=share)
    assert missed <= 0.07


@pytest.mark.parametrize("wins", range(7))
def test_a_difference_of_shares_stays_within_a_hundred_points_and_agrees_with_its_p(wins):
    found = difference(sample([1] * wins + [0] * (6 - wins)), sample([0] * 6), share=True, family=2)
    assert -1 <= found.low <= found.value <= found.high <= 1
    assert found.is_clear == (found.p < 0.05)


def test_a_mean_gives_the_paired_t_test():
    a, b = np.random.default_rng(1).normal(size=(2, 20))
    ours, theirs = difference(sample(a), sample(b), grain=0), stats.ttest_rel(a, b)
    assert (ours.low, ours.high, ours.p) == pytest.approx((*theirs.confidence_interval(), theirs.pvalue))
    assert difference(sample(a), sample(b), grain=0, family=3).p == pytest.approx(min(1, 3 * theirs.pvalue))


def test_a_share_of_independent_games_gives_wilsons_interval():
    ours = level(sample([1] * 30 + [0] * 970), share=True)
    theirs = stats.binomtest(30, 1000).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(theirs, abs=1e-4)


def test_votes_that_go_together_count_as_one():
    wins = np.array([1, 0] * 10)
    alone, together = level(sample(wins), share=True), level(sample(30 * wins, 30), share=True)
    assert (together.low, together.high) == pytest.approx((alone.low, alone.high))


def test_arms_that_never_won_are_not_called_equal():
    never = sample([0] * 50)
    assert difference(never, never, share=True).high > 0.03
    assert level(never, share=True).high > 0.06


def test_too_few_games_give_no_interval_and_nothing_to_count_gives_nothing():
    found = difference(sample([1] * 5), sample([0] * 5))
    assert (found.value, found.low, found.is_clear) == (1, None, False)
    assert difference(sample([0] * 9, 0), sample([1] * 9)) is None


def test_a_run_of_the_size_advised_finds_the_effect_four_times_in_five():
    pilot = drawn(np.random.default_rng(2), rate=0.35, deals=2000, effect=0.15)
    deals = deals_needed(difference(*pilot), 0.15, played=2000)
    _, found = trial_run(partial(drawn, rate=0.35, deals=deals, effect=0.15), 0.15, 1000)
    assert 0.75 <= found <= 0.85
