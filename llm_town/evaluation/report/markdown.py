"""The report in Markdown, for a pull request or a lab notebook."""

from collections.abc import Iterator

from llm_town.evaluation.report import outline
from llm_town.evaluation.report.replays import link
from llm_town.evaluation.results import Results
from llm_town.show.markdown import literal, table_row
from llm_town.talk.quoting import one_line


def markdown(results: Results) -> str:
    return "\n\n".join(filter(None, _blocks(results))) + "\n"


def _blocks(results: Results) -> Iterator[str]:
    headline, *details = results.verdict
    yield f"# {literal(results.title)}"
    yield f"**{literal(headline)}**"
    points = [*details, *(f"Caution: {caution}" for caution in results.cautions)]
    yield "\n".join(f"- {literal(point)}" for point in points)
    yield "## What was done"
    yield from map(literal, outline.method(results))
    for section in outline.findings(results):
        yield f"## {literal(section.title)}"
        yield literal(section.note)
        yield "\n".join(
            (table_row(section.head), "|---" * len(section.head) + "|", *map(table_row, section.rows))
        )
        yield "\n".join(
            f"- *{literal(term)}*: {literal(said)}" for term, said in section.terms.items() if said
        )
    for (heading, note), lies in ((outline.BEST, results.best_lies), (outline.WORST, results.worst_lies)):
        if lies:
            yield f"## {heading}"
            yield note
            yield "\n".join(
                f"- “{literal(lie.text)}” {literal(outline.outcome(lie))} [Replay]({link(lie)})"
                for lie in lies
            )
    for heading, lines in outline.prompt_differences(results):
        yield f"## {literal(heading)}"
        fence = "`" * max(3, *(line.count("`") + 1 for line in lines))
        yield "\n".join((f"{fence}diff", *(line[0] + one_line(line[1:]) for line in lines), fence))
    yield literal(outline.colophon(results))
