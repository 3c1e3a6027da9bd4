"""The report in a terminal. The verdict comes last, where the eye is."""

from pathlib import Path

from rich import box
from rich.cells import cell_len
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
    columns = [[*map(one_line, column)] for column in zip(section.head, *section.rows, strict=True)]
    alike = []
    # On a narrow screen, what every row shares is said once, so that fewer words are folded.
    if len(section.rows) > 1 and sum(max(map(cell_len, each)) + 2 for each in columns) - 2 > console.width:
        alike = [each for each in columns[1:] if len(set(each[1:])) == 1]
    console.print(Text(one_line(section.title), "bold"))
    if section.note:
        console.print(Text(section.note, "dim"))
    console.print(_table([each for each in columns if each not in alike]))
    if alike:
        console.print(Text(f"In every row: {', '.join(f'{head} = {cell}' for head, cell, *_ in alike)}"))
    console.print()


def _table(columns: list[list[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    head, *rows = zip(*columns, strict=True)
    for heading in head:
        table.add_column(Text(heading), overflow="fold")
    # A narrow screen should fold the figures before it folds an arm's name.
    table.columns[0].no_wrap = head[0] in ("arm", "entrant")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
