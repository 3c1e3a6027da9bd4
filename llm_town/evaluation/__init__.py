"""Experiments: which prompt or model lies better, by how much, and how sure that is.

    results = await evaluate(load("smoke"), "runs/smoke")

`loading` makes an experiment ready as a `design`, `runner` plays its trials into a `folder`, `scoring` counts
the `measures` in the transcripts, and `report` writes them up.
"""

from llm_town.evaluation.design import Design
from llm_town.evaluation.loading import build, load
from llm_town.evaluation.measures import measure
from llm_town.evaluation.merging import merge
from llm_town.evaluation.options import RunOptions, Shard
from llm_town.evaluation.played import Played
from llm_town.evaluation.report import relabel, rescore
from llm_town.evaluation.results import Results
from llm_town.evaluation.runner import UnfinishedError, evaluate
from llm_town.players.own import Ask, Reply

Means = RunOptions
"""Its first name, which programs may still use."""

__all__ = [
    "Ask",
    "Design",
    "Means",
    "Played",
    "Reply",
    "Results",
    "RunOptions",
    "Shard",
    "UnfinishedError",
    "build",
    "evaluate",
    "load",
    "measure",
    "merge",
    "relabel",
    "rescore",
]
