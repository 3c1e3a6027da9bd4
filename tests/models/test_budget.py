import math

import pytest

from llm_town.errors import UsageError
from llm_town.models import Budget, BudgetError, Completion, Models, Spent
from tests.loopback import Loopback, completion
from tests.models.calls import calling, in_turn

REPLY = completion("Hi.", usage={"prompt_tokens": 60, "completion_tokens": 40, "prompt_cache_hit_tokens": 10})
PRICES = "prices = { input = 2, cached = 1, output = 10 }"
COST = (50 * 2 + 10 * 1 + 40 * 10) / 1e6


@pytest.mark.parametrize("budget", [Budget(tokens=1000), Budget(dollars=10 * COST)])
def test_a_budget_is_hard_and_nearly_all_used_however_many_calls_are_in_flight(budget, settings):
    with Loopback(in_turn(REPLY), delay=0.01) as server:
        settings(f"[endpoints.e]\nbase_url = '{server.url}'\n{PRICES}")
        with calling(name="e:m", budget=budget, concurrency=64) as caller:
            answers = caller.ask_together(64)
    assert {type(answer) for answer in answers} == {Completion, BudgetError}
    assert len(server.requests) == caller.models.spent.calls == 9
    assert caller.models.spent.dollars == pytest.approx(9 * COST)
    assert answers[0].cost == pytest.approx(COST)


def test_once_a_call_is_refused_no_smaller_one_is_sent_into_a_run_that_is_stopping():
    with Loopback() as server, calling(server.url, budget=Budget(tokens=1000)) as caller:
        for text in ("x" * 1000, "x"):
            with pytest.raises(BudgetError, match="could take 1,1"):
                caller.ask(text)
    assert not server.requests


def test_what_a_resumed_game_spent_counts():
    with Loopback() as server, calling(server.url, budget=Budget(tokens=1000)) as caller:
        caller.models.charge(Spent(calls=3, prompt_tokens=990))
        with pytest.raises(BudgetError, match="budget of 1,000 tokens is reached: 990 are spent"):
            caller.ask()
    assert not server.requests


def test_a_budget_in_money_needs_prices():
    with Loopback() as server:
        models = Models(base_url=server.url, budget=Budget(dollars=1))
        models.check("local")
        with pytest.raises(UsageError, match="needs the prices of m"):
            models.check("m")


@pytest.mark.parametrize("limit", [-1, math.nan, math.inf])
def test_a_budget_is_a_number(limit):
    with pytest.raises(UsageError):
        Budget(dollars=limit)
