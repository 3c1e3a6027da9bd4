"""The report in Markdown, for a pull request or a lab notebook."""

from collections.abc import Iterator

from llm_town.evaluation.report.outline import outcome, prompt_differences, sections, setting
from llm_town.evaluation.results import Results
from llm_town.show.markdown import literal, table_row
from llm_town.talk.quoting import one_line


def markdown(results: Results) -> str:
    return "\n\n".join(_blocks(results)) + "\n"


def _blocks(results: Results) -> Iterator[str]:
    headline, *details = results.verdict
    yield f"# {literal(results.title)}"
    yield f"**{literal(headline)}**"
    if points := [*details, *(f"Caution: {caution}" for caution in results.cautions)]:
        yield "\n".join(f"- {literal(point)}" for point in points)
    yield literal(setting(results))
    for section in sections(results):
        yield f"## {literal(section.title)}"
        if section.note:
            yield literal(section.note)
        yield "\n".join(
            (table_row(section.head), "|---" * len(section.head) + "|", *map(table_row, section.rows))
        )
    for heading, lines in prompt_differences(results):
        yield f"## {literal(heading)}"
        fence = "`" * max(3, *(line.count("`") + 1 for line in lines))
        yield "\n".join((f"{fence}diff", *(line[0] + one_line(line[1:]) for line in lines), fence))
    for heading, lies in (("Best lies", results.best_lies), ("Worst lies", results.worst_lies)):
        if lies:
            yield f"## {heading}"
            yield "\n".join(
                f"- “{literal(lie.text)}” {literal(outcome(lie))} [Replay](replays/{lie.game}.html)"
                for lie in lies
            )
