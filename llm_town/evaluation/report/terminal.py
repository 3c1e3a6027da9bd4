"""The report in a terminal. The verdict comes last, where the eye is."""

from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from llm_town.evaluation.report.outline import findings
from llm_town.evaluation.report.section import Section
from llm_town.evaluation.results import Results
from llm_town.talk.quoting import one_line

_ORDER = (
    *("exploratory", "rules", "guard", "play", "corrections", "biases", "bill"),
    *("cross", "levels", "pairs", "deceive", "disclose", "detect"),
)


def print_results(results: Results, folder: Path, console: Console) -> None:
    found = {section.id: section for section in findings(results)}
    for id in (*_ORDER, *(id for id in found if id.startswith("reading-"))):
        if id in found:
            print_section(found[id], console)
    for caution in results.cautions:
        console.print(Text(f"Caution: {one_line(caution)}", "yellow"))
    for index, sentence in enumerate(results.verdict):
        console.print(Text(one_line(sentence), "" if index else "bold"))
    console.print(Text(f"\nThe full report is {folder / 'report.html'}", "dim"), soft_wrap=True)


def print_section(section: Section, console: Console) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in section.head:
        table.add_column(Text(one_line(heading)), overflow="fold")
    # A narrow screen should fold the figures before it folds an arm's name.
    table.columns[0].no_wrap = section.head[0] in ("arm", "entrant")
    for row in section.rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))
    console.print(Text(one_line(section.title), "bold"))
    if section.note:
        console.print(Text(section.note, "dim"))
    console.print(table)
    console.print()
