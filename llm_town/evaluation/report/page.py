"""The report as one HTML page, which runs no script and fetches nothing."""

from llm_town.evaluation.report import outline
from llm_town.evaluation.report.replays import link
from llm_town.evaluation.report.templates import render
from llm_town.evaluation.results import Results


def page(results: Results) -> str:
    quoted = (("best", *outline.BEST, results.best_lies), ("worst", *outline.WORST, results.worst_lies))
    return render(
        "report",
        results=results,
        method=list(outline.method(results)),
        sections=outline.findings(results),
        quoted=[group for group in quoted if group[-1]],
        differences=list(outline.prompt_differences(results)),
        colophon=outline.colophon(results),
        outcome=outline.outcome,
        link=link,
    )
