"""Score a run of `eval` or `tournament` again from its transcripts, and write its reports.

No model is needed, unless --reader names one to label the speeches a second time. Both sets of labels are
then kept, and the reports show where they differ.
"""

import argparse
import asyncio
from pathlib import Path

from rich.console import Console

from llm_town.cli.eval import add_endpoint_options, endpoint_options
from llm_town.evaluation import relabel, rescore
from llm_town.evaluation.report.terminal import print_results

EXAMPLES = """\
llm-town report runs/smoke
llm-town report runs/mine --reader llama3:70b --base-url http://localhost:11434/v1
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder of a run, finished or not")
    parser.add_argument("--reader", metavar="local|M", help="who labels the speeches a second time")
    add_endpoint_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.reader is None:
        results = rescore(args.folder)
    else:
        results = asyncio.run(relabel(args.folder, args.reader, endpoint_options(args)))
    print_results(results, args.folder, Console())
