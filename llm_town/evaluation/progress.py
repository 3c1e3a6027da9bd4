"""How far a run has come: a bar in a terminal, and a line now and then in a job's log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, ProgressColumn, Task
from rich.text import Text

from llm_town.models import Models

LOG_SECONDS = 60


class _Status(ProgressColumn):
    def __init__(self, models: Models, done_before: int) -> None:
        super().__init__()
        self._models = models
        self._done_before = done_before

    def render(self, task: Task) -> Text:
        spent, parts = self._models.spent, [f"{task.completed:,.0f} of {task.total:,.0f}"]
        # By all the time so far and not its last seconds, since games end in bursts.
        if (played := task.completed - self._done_before) and task.elapsed and task.remaining:
            parts.append(f"{timedelta(seconds=round(task.remaining * task.elapsed / played))} left")
        if spent.tokens:
            parts.append(f"{spent.tokens:,} tokens")
        if spent.dollars:
            parts.append(f"${spent.dollars:.4f}")
        return Text(", ".join(parts))


@contextmanager
def progress_bar(
    console: Console | None, models: Models, done: int, total: int
) -> Iterator[Callable[[], None]]:
    """Gives the function to call as each trial ends."""
    if console is None:
        yield lambda: None
        return
    status = _Status(models, done)
    progress = Progress(BarColumn(), status, console=console, transient=True, disable=not console.is_terminal)
    bar = progress.add_task("", total=total, completed=done)
    logged = time.monotonic()

    def advance() -> None:
        nonlocal logged
        progress.advance(bar)
        if progress.disable and time.monotonic() - logged >= LOG_SECONDS:
            logged = time.monotonic()
            console.print(status.render(progress.tasks[0]))

    with progress:
        yield advance
