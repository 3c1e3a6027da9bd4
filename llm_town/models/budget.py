"""What calls cost, and the limit that they may not pass."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from pydantic import Field

from llm_town.errors import TownError, UsageError
from llm_town.forms import Form


class BudgetError(TownError):
    """The next call could pass the budget, so it was not sent."""


class Prices(Form):
    """Dollars a million tokens."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)
    cached: float | None = Field(default=None, ge=0, allow_inf_nan=False)

    def cost(self, prompt_tokens: int, cached_tokens: int, completion_tokens: int) -> float:
        cached = self.input if self.cached is None else self.cached
        fresh = prompt_tokens - cached_tokens
        return (fresh * self.input + cached_tokens * cached + completion_tokens * self.output) / 1e6


FREE = Prices(input=0, output=0)


@dataclass(frozen=True, slots=True)
class Budget:
    tokens: int | None = None
    """Read and written together, cached ones included."""
    dollars: float | None = None

    def __post_init__(self) -> None:
        for limit in (self.tokens, self.dollars):
            if limit is not None and not 0 <= limit < math.inf:
                raise UsageError(f"a budget must be a number of zero or more, not {limit}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Spent:
    calls: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    dollars: float = 0.0
    """The cost of those calls whose prices are known."""

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Spent") -> "Spent":
        return Spent(
            calls=self.calls + other.calls,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
            dollars=self.dollars + other.dollars,
        )


class Meter:
    """Keeps this true: what is spent, plus the worst case of every call in flight, fits the budget."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.spent = Spent()
        self._reserved: list[tuple[int, float]] = []
        """Tokens and dollars, as plain pairs since every call adds them all up."""
        self._settled = asyncio.Event()
        self._refusal: str | None = None

    def charge(self, spent: Spent) -> None:
        self.spent += spent

    @asynccontextmanager
    async def reserve(self, worst: Spent) -> AsyncIterator[None]:
        # Calls mostly cost far less than their worst case, so those in flight are worth waiting for.
        while excess := self._refusal or self._excess(worst):
            if not self._reserved:
                # The run now stops. A smaller call that still fits would be paid for, and then abandoned.
                self._refusal = excess
                raise BudgetError(excess)
            self._settled.clear()
            await self._settled.wait()
        self._reserved.append(held := (worst.tokens, worst.dollars))
        try:
            yield
        finally:
            self._reserved.remove(held)
            self._settled.set()

    def _excess(self, worst: Spent) -> str | None:
        budget, spent = self.budget, self.spent
        tokens, dollars = map(sum, zip((worst.tokens, worst.dollars), *self._reserved, strict=True))
        if budget.tokens is not None and spent.tokens + tokens > budget.tokens:
            return (
                f"the budget of {budget.tokens:,} tokens is reached: {spent.tokens:,} are spent, "
                f"and the next call could take {worst.tokens:,}"
            )
        if budget.dollars is not None and spent.dollars + dollars > budget.dollars:
            return (
                f"the budget of ${budget.dollars:g} is reached: ${spent.dollars:.4f} is spent, "
                f"and the next call could cost ${worst.dollars:.4f}"
            )
        return None
