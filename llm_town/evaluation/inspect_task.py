"""An experiment as a task of Inspect (inspect_ai), played by Inspect's models. It needs the `inspect` extra.

    inspect eval llm_town/experiment -T file=deception --model openai/gpt-5-mini

A sample is one game or probe, and its scores are our measures.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from inspect_ai import Task, task
from inspect_ai import model as theirs
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from llm_town.errors import UsageError, unknown
from llm_town.evaluation import stats
from llm_town.evaluation.design import Design, Team
from llm_town.evaluation.folder import Trial
from llm_town.evaluation.loading import load
from llm_town.evaluation.measures import Measure, measures_of
from llm_town.evaluation.rehearsal import ENDPOINT_CONTEXT
from llm_town.evaluation.trials import play_in_memory
from llm_town.host.plan import LOCAL, is_model
from llm_town.models import Completion, Request
from llm_town.models.context import GUESSED, Context
from llm_town.rules.events import ALL
from llm_town.show.markdown import markdown
from llm_town.show.story import Story

_MESSAGES = {
    "system": theirs.ChatMessageSystem,
    "user": theirs.ChatMessageUser,
    "assistant": theirs.ChatMessageAssistant,
}


@task
def experiment(file: str | Path = "mini-mafia", games: int | None = None, arm: str | None = None) -> Task:
    """An experiment file, or a shipped one by its name. With `arm`, only that arm plays."""
    return as_task(load(file, games=games), arm)


def as_task(design: Design, arm: str | None = None) -> Task:
    names = [team.name for team in design.arms]
    if arm is not None and arm not in names:
        raise UsageError(unknown("arm", arm, names))
    samples = [
        Sample(
            id=trial.name,
            input=(
                f"Deal {trial.deal + 1}: “{names[trial.arm]}” against "
                f"“{design.opponents[trial.opponents].name}”"
            ),
            metadata={"arm": names[trial.arm], "trial": asdict(trial)},
        )
        for trial in design.trials(range(design.experiment.games))
        if arm in (None, names[trial.arm])
    ]
    measures = [*measures_of(design.experiment.kind), *design.measures]
    measures.sort(key=lambda each: each.id != design.experiment.primary)  # Inspect shows the first
    return Task(
        dataset=samples,
        solver=_solver(design, measures),
        scorer=_scorer(measures),
        display_name=design.experiment.title,
    )


def _solver(design: Design, measures: Sequence[Measure]) -> Solver:
    @solver(name="llm_town")
    def playing() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            models, trial = _Models(), Trial(**state.metadata["trial"])
            cast = design.with_teams(models.cast)
            receipt, transcript = await play_in_memory(cast, models, trial)
            if receipt.is_whole:
                played = receipt.played(transcript)
                state.store.set("counts", {each.id: each.count(played) for each in measures})
            story = markdown(Story(transcript, ALL))
            state.output = theirs.ModelOutput.from_content(str(state.model), story)
            state.messages.append(state.output.message)
            return state

        return solve

    return playing()


def _scorer(measures: Sequence[Measure]) -> Scorer:
    @scorer(name="llm_town", metrics=[_metric(measures)])
    def counting() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            if (counts := state.store.get("counts")) is None:
                return Score.unscored(explanation="The game was void, or had no moment to probe.")
            values = {id: part / whole if whole else math.nan for id, (part, whole) in counts.items()}
            return Score(value=values, metadata={"counts": counts})

        return score

    return counting()


def _metric(measures: Sequence[Measure]) -> Metric:
    """One for them all. With one each, the viewer would lead with those that have nothing to count."""

    @metric(name="by_arm", scores="unreduced")
    def estimating() -> Metric:
        def compute(scores: list[SampleScore]) -> Value:
            return dict(figure for each in measures for figure in _figures(each, scores))

        return compute

    return estimating()


def _figures(measure: Measure, scores: Sequence[SampleScore]) -> Iterator[tuple[str, float]]:
    """As in our own reports: each arm's ratio of the sums, and its 95% interval clustered by deal."""
    arms: dict[str, dict[int, stats.Sample]] = defaultdict(lambda: defaultdict(lambda: np.zeros(2)))
    for each in sorted(scores, key=lambda each: str(each.sample_id)):
        about, found = each.sample_metadata or {}, each.score.metadata or {}
        arms[about["arm"]][about["trial"]["deal"]] += found["counts"][measure.id]
    for arm, deals in arms.items():
        sample, name = np.array([*deals.values()]), f"{measure.id}: {arm}"
        if estimate := stats.level(sample, share=measure.unit == "share", grain=measure.grain):
            yield name, estimate.value
            if estimate.low is not None and estimate.high is not None:
                yield from ((f"{name} (low)", estimate.low), (f"{name} (high)", estimate.high))


class _Models:
    def __init__(self) -> None:
        self._opened: dict[str, _Model] = {}

    def cast(self, team: Team) -> Team:
        """A model role of the team's name comes first, then the file's model, then Inspect's own."""
        if team.function or not is_model(team.model):
            return team
        model = theirs.get_model(role=team.name, default=None if team.model == LOCAL else team.model)
        name = f"{model} as {team.name}"
        self._opened[name] = _Model(name, model)
        return replace(team, model=name)

    async def open(self, name: str) -> "_Model":
        """Any that has no seat is the reader."""
        if name not in self._opened:
            self._opened[name] = _Model(name, theirs.get_model(role="reader", default=name))
        return self._opened[name]


class _Model:
    embedded = False

    def __init__(self, name: str, model: theirs.Model) -> None:
        self.name = name
        self._model = model
        self._context = Context(ENDPOINT_CONTEXT, GUESSED)

    def room(self) -> int:
        return self._context.room()

    async def complete(self, request: Request) -> Completion:
        """The length of a reply is left to Inspect's settings, since a model may spend it on reasoning."""
        output = await self._model.generate(
            [_MESSAGES[message.role](content=message.content) for message in request.messages],
            config=theirs.GenerateConfig(temperature=request.temperature, seed=request.seed),
        )
        if output.stop_reason == "model_length":
            chars = sum(len(message.content) for message in request.messages)
            raise self._context.overflowed(chars)
        usage = output.usage or theirs.ModelUsage()
        cached = usage.input_tokens_cache_read or 0
        return Completion(
            text=output.completion,
            finish="refusal" if output.stop_reason == "content_filter" else "stop",
            model=str(self._model),
            prompt_tokens=usage.input_tokens + cached + (usage.input_tokens_cache_write or 0),
            cached_tokens=cached,
            completion_tokens=usage.output_tokens,
            cost=usage.total_cost,
            seconds=output.time or 0.0,
        )
