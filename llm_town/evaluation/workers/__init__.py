"""Playing a run's games in other processes, on this machine or on a Dask cluster.

The invariants, in plain words:

- A worker only thinks: it runs the rules, the prompts, the reader and the bots.
- Every model call is made by the process that started the run. So there is one budget and one rate limit,
  and no key, address or settings file ever reaches a worker.
- That process writes every file too, as the lines come in. So workers need no shared disk, and when one is
  lost its games go on elsewhere from their last line.

`crew` is that process's side and `worker` the other. They send `messages` over a `channel`, which
`processes` or `cluster` sets up.
"""

import pickle
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from llm_town.errors import UsageError
from llm_town.evaluation.design import Design
from llm_town.evaluation.extras import missing_extra
from llm_town.evaluation.options import RunOptions
from llm_town.evaluation.workers.crew import Crew, WorkersError
from llm_town.evaluation.workers.messages import Briefing, ModelInfo, edition
from llm_town.evaluation.workers.processes import run_processes
from llm_town.host.tasks import task_group
from llm_town.models import ModelSource

__all__ = ["WorkersError", "hired"]


@asynccontextmanager
async def hired(design: Design, models: ModelSource, options: RunOptions) -> AsyncIterator[Crew]:
    opened = {name: await models.open(name) for name in design.models}
    dumps = pickle.dumps
    if options.cluster:
        try:
            from cloudpickle import dumps  # type: ignore[import-untyped, no-redef]

            from llm_town.evaluation.workers.cluster import run_cluster
        except ImportError:
            raise missing_extra("a cluster", "cluster") from None
    try:
        packed = dumps(replace(design, sources=None, measures=()))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise UsageError(
            f"a player cannot be sent to the workers: define it at the top of a module ({error})"
        ) from None
    described = {name: ModelInfo(model.name, model.embedded, model.room()) for name, model in opened.items()}
    crew = Crew(Briefing(edition(), packed, described), opened, options.tell)
    async with task_group() as group:
        hiring = group.create_task(
            run_cluster(crew, options.cluster)
            if options.cluster
            else run_processes(crew, options.workers, makes_calls=bool(opened))
        )
        try:
            await crew.assembled(1 if options.cluster else options.workers)
            yield crew
        finally:
            hiring.cancel()
            await crew.hang_up()
