"""Experiments: which prompt lies better, by how much, and how sure that is.

    results = await evaluate(load("smoke"), "runs/smoke")

`design` makes an experiment file ready, `runner` plays its trials into a `folder`, `scoring` counts the
`measures` in the transcripts, and `report` writes them up.
"""

from llm_town.evaluation.design import Design, load
from llm_town.evaluation.merging import merge
from llm_town.evaluation.report import rescore
from llm_town.evaluation.results import Results
from llm_town.evaluation.runner import RunOptions, Shard, UnfinishedError, evaluate

Means = RunOptions
"""Its first name, which programs may still use."""

__all__ = [
    "Design",
    "Means",
    "Results",
    "RunOptions",
    "Shard",
    "UnfinishedError",
    "evaluate",
    "load",
    "merge",
    "rescore",
]
