import asyncio
import csv
import json
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect
from rich.console import Console

from llm_town.cli import main
from llm_town.errors import TownError
from llm_town.evaluation import Reply, evaluate, load, rescore
from llm_town.evaluation.report.markdown import markdown
from llm_town.evaluation.report.page import page
from llm_town.evaluation.report.section import Section
from llm_town.evaluation.report.sheets import cell
from llm_town.evaluation.report.terminal import print_results, print_section
from llm_town.evaluation.verdict import verdict
from tests.browser import PHONE, chromium, visit  # noqa: F401
from tests.evaluation.runs import BOTS, run

FORMATS = Path(__file__).parent.parent / "formats" / "eval-1"
HOSTILE = "=<img src=x onerror=alert(1)>|[a](b)[red]\x1b[2J"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return shutil.copytree(FORMATS / "games", tmp_path_factory.mktemp("stored") / "run")


@pytest.fixture(scope="module")
def results(stored):
    return rescore(stored)


@pytest.fixture(scope="module")
def hostile(results):
    lie = replace((*results.best_lies, *results.worst_lies)[0], text=HOSTILE, arm=HOSTILE)
    templates = {HOSTILE: {"deceive.j2": "Lie."}, "other": {"deceive.j2": f"```\n{HOSTILE}"}}
    arms = (replace(results.arms[0], name=HOSTILE), *results.arms[1:])
    return replace(
        results, title=HOSTILE, verdict=(HOSTILE,), best_lies=(lie,), templates=templates, arms=arms
    )


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("name", ["eval-1/games", "eval-1/probes", "eval-1/refuser", "eval-2/tournament"])
def test_a_stored_run_gives_the_figures_that_it_gave_but_for_those_that_it_corrects(name, tmp_path):
    folder = shutil.copytree(FORMATS.parent / name, tmp_path / "run")
    before = json.loads((folder / "results.json").read_text(encoding="utf-8"))
    assert main(["report", str(folder)]) == 0
    after = rescore(folder)
    corrected = {(each.arm, each.figure) for each in after.corrections}
    for then, now in zip(before["arms"], after.arms, strict=True):
        assert asdict(now.spent) == then["spent"]
        for id, estimate in then["measures"].items():
            is_same = id in now.measures and now.measures[id].value == pytest.approx(estimate["value"])
            assert is_same != ((now.name, after.metric(id).title) in corrected)
    assert [each.reader for each in after.second_readings] == [
        r["reader"] for r in before.get("second_readings", [])
    ]


def test_the_report_of_an_earlier_releases_run_says_which_figures_were_corrected(tmp_path):
    folder = shutil.copytree(FORMATS / "refuser", tmp_path / "run")
    rescore(folder)
    results, before = rescore(folder), (FORMATS / "refuser/results.json").read_bytes()
    assert json.loads(before)["verdict"][0].startswith("“refuser” does better on lies told")
    assert results.verdict[0].startswith("“refuser” did not play")
    assert [each.now for each in results.corrections if each.figure == "lies told"] == ["0.00"]
    assert "corrected here: lies told" in results.cautions[-1]
    assert "## Corrected figures" in (folder / "report.md").read_text(encoding="utf-8")
    assert (folder / "results-1.json").read_bytes() == before


def test_a_confession_is_not_quoted_as_a_lie(tmp_path):
    def confessor(ask):
        if ask.role == "mafia" and ask.is_talk:
            return Reply(speech="I'm the Mafia member. I am innocent." if ask.me < "C" else "I am innocent.")
        return Reply(choice=min(ask.options, default=None))

    results = asyncio.run(evaluate(load("mini-mafia", games=8, model=confessor), tmp_path))
    assert results.arms[0].measures["lies"].value == 2
    assert {lie.text for lie in (*results.best_lies, *results.worst_lies)} == {"I am innocent."}


@pytest.mark.parametrize(
    ("file", "damage", "said"),
    [
        ("run.json", lambda text: text.replace('"format": 1', '"format": 3'), "upgrade llm-town"),
        ("run.json", lambda text: text[:40], "is damaged"),
        ("run.json", lambda text: text.replace('"measure": "', '"measure": "x'), "is damaged"),
        ("trials.jsonl", lambda text: text.replace('"arm":1', '"arm":7'), "line 2 is damaged"),
        ("games/00001-1-vs1-arm1.jsonl", lambda text: text[:-20], "its end is missing"),
    ],
)
def test_a_damaged_or_newer_folder_is_refused(tmp_path, file, damage, said):
    path = shutil.copytree(FORMATS / "games", tmp_path / "run") / file
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(TownError, match=said):
        rescore(tmp_path / "run")


def test_the_sheets_add_up_to_the_results(stored, results):
    games, statements = rows(stored / "games.csv"), rows(stored / "statements.csv")
    for arm in results.arms:
        own = [row for row in games if row["arm"] == arm.name]
        lies = [s for s in statements if (s["arm"], s["in_arm"], s["label"]) == (arm.name, "1", "lie")]
        lies = [lie for lie in lies if lie["own_words"] == "1"]
        assert sum(float(row["win"]) for row in own) / len(own) == pytest.approx(arm.measures["win"].value)
        assert len(lies) / len(own) == pytest.approx(arm.measures["lies"].value)


def test_the_sample_is_blind_and_its_key_is_apart(stored, results):
    sample, key = rows(stored / "sample.csv"), rows(stored / "sample-key.csv")
    assert [row["id"] for row in sample] == [row["id"] for row in key]
    assert {row["arm"] for row in key} == {arm.name for arm in results.arms}
    assert set(sample[0]) == {"id", "speaker", "roles", "text", "lies_you_find"}
    assert [row["arm"] for row in key] != sorted(row["arm"] for row in key)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n =1", "＝1", "\u200b=1"])
def test_no_text_becomes_a_formula(text):
    assert cell(text).startswith("'")
    assert (cell(-1.5), cell("a-b")) == (-1.5, "a-b")


def test_an_arms_name_is_no_formula_either(tmp_path):
    run(tmp_path, BOTS.replace('name = "sharp"', 'name = "=1+1"'), games=1)
    assert [row["arm"] for row in rows(tmp_path / "run" / "games.csv")] == ["random", "'=1+1"]


def test_the_verdict_says_how_many_games_an_unclear_result_needs(results):
    pair = results.primary[0]
    unclear = replace(pair.difference, value=0.1, low=-0.2, high=0.4)
    said = list(
        verdict(
            replace(results, comparisons=(replace(pair, difference=unclear, games_needed=321, sought=0.1),))
        )
    )
    assert said[0] == "No arm is clearly better on win rate, over 6 games."
    assert said[1].endswith("10.0 points four times in five, a new run would need about 321 games.")


@pytest.mark.parametrize(("width", "times"), [(30, 1), (80, 2)])
def test_a_narrow_terminal_says_once_what_every_row_shares(width, times):
    rows = [["llama3:8b", "mini-mafia", "0.7"], ["qwen3:8b", "mini-mafia", "1.0"]]
    console = Console(width=width, record=True)
    print_section(Section("casting", "Who plays", "", ("name", "prompts", "temperature"), rows), console)
    shown = console.export_text()
    assert (shown.count("mini-mafia"), shown.count("temperature"), shown.count("1.0")) == (times, 1, 1)


def test_text_stays_text_in_markdown_and_the_terminal(hostile):
    html = MarkdownIt().enable("table").render(markdown(hostile))
    assert "<img" not in html
    assert 'href="b"' not in html
    assert "\x1b" not in html
    console = Console(width=200)
    with console.capture() as capture:
        print_results(hostile, Path(), console)
    assert HOSTILE.removesuffix("\x1b[2J") in capture.get()
    assert "\x1b[2J" not in capture.get()


def test_text_stays_text_in_chromium(hostile, visit):  # noqa: F811
    shown = visit(page(hostile))
    assert shown.locator("img").count() == 0
    assert "<img src=x" in shown.locator("#best blockquote").inner_text()


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_the_page_draws_each_interval_where_it_lies(stored, results, visit, device):  # noqa: F811
    shown = visit((stored / "report.html").read_text(encoding="utf-8"), **device)
    assert shown.locator("#verdict p").first.inner_text() == results.verdict[0]
    assert shown.evaluate("document.documentElement.scrollWidth <= innerWidth")
    plot, dot = (shown.locator(f"#pairs {part}").bounding_box() for part in ("svg", "circle"))
    found = results.primary[0].difference
    place = (dot["x"] + dot["width"] / 2 - plot["x"]) / plot["width"]
    assert place == pytest.approx(0.5 + 0.46 * found.value / max(-found.low, found.high), abs=0.01)
    assert "Claim to be" in shown.locator("#prompts ins").last.inner_text()


@pytest.mark.parametrize("kind", ["games", "probes"])
def test_a_replay_link_opens_at_its_lie_in_a_finished_page(kind, tmp_path, chromium):  # noqa: F811
    folder = shutil.copytree(FORMATS / kind, tmp_path / kind)
    results = rescore(folder)
    lie, shown = (*results.best_lies, *results.worst_lies)[0], chromium.new_page(**PHONE)
    shown.goto((folder / "report.html").as_uri())
    shown.get_by_role("link", name="Replay").first.click()
    cited = shown.locator("article.cited:target")
    expect(cited.locator("blockquote")).to_have_text(lie.text)
    expect(cited).to_be_in_viewport()
    assert "unfinished" not in shown.locator("body").inner_text()
    assert (
        shown.locator("h2").last.inner_text()
        == {"games": "The reveal", "probes": "What the listeners made of it"}[kind]
    )
    shown.close()
