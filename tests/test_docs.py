"""The manual is checked against the product."""

import doctest
import re
import shlex
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from llm_town.cli.dispatch import COMMANDS, build_parser
from llm_town.record.lines import Header, Line, Seat
from scripts.reference import reference

ROOT = Path(__file__).parent.parent
READMES = ("README.md", "training/README.md", "transcripts/samples/README.md")
PAGES = [*(ROOT / name for name in READMES), *sorted((ROOT / "docs").glob("*.md"))]
pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language="[a-z]*"):
    fenced = re.findall(
        r"^```([a-z]*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )
    return [text for kind, text in fenced if re.fullmatch(language, kind)]


def test_the_command_reference_is_up_to_date():
    assert (ROOT / "docs/commands.md").read_text(encoding="utf-8").strip() == reference(), "run `make docs`"


@pages
def test_every_command_in_the_docs_parses(page):
    text = "".join(blocks(page)).replace("\\\n", " ")
    for line in re.findall(r"^(?:\$ )?(?:\w+=\S+ )*llm-town (.*)$", text, re.MULTILINE):
        words = shlex.split(re.split(r" [|<>&]", line)[0], comments=True)
        if "--help" not in words:
            assert words[0] in COMMANDS
            build_parser(words[0]).parse_args(words)


@pages
def test_console_examples_run_and_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode == 0, f"{command}\n{done.stderr}"
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(shown or "...", done.stdout, flags), done.stdout


@pages
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, None, 0)
    assert not doctest.DocTestRunner().run(examples).failed


@pages
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pages
def test_links_to_a_section_lead_to_its_heading(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = re.findall(r"\]\(([\w./-]+\.md)?#([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [(to, part) for to, part in links if part not in anchors(page.parent / (to or page.name))] == []


def test_every_stored_field_is_in_the_page_on_transcripts():
    page = (ROOT / "docs/transcripts.md").read_text(encoding="utf-8")
    names = {field.name for kind in (Header, Seat, *get_args(Line)) for field in fields(kind)}
    assert [name for name in names if f"`{name}`" not in page] == []
