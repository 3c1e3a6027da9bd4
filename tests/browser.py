"""Real Chromium for tests. Import both fixtures: `from tests.browser import chromium, visit`."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def settle(page):
    """A change of size is only laid out with the next frame."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def serious_faults(page):
    """Of accessibility, as axe finds them."""
    settle(page)
    found = Axe().run(page).response["violations"]
    serious = (fault for fault in found if fault["impact"] in ("serious", "critical"))
    return [(fault["id"], [node["target"] for node in fault["nodes"]][:3]) for fault in serious]


# Not for the session: while Playwright runs it holds this thread's event loop, and `asyncio.run` fails.
@pytest.fixture(scope="module")
def chromium():
    if not (program := find_chromium()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, tmp_path):
    """`visit(html, **PHONE)` opens a page from a file, offline.

    The test fails if the page throws, logs an error (a breach of its CSP is one), opens a dialog or asks
    for anything but itself.
    """
    contexts, faults = [], []

    def open_page(html, **device):
        path = tmp_path / f"page-{len(contexts)}.html"
        path.write_bytes(html.encode())
        contexts.append(chromium.new_context(offline=True, **(DESKTOP | device)))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(f"threw {error}"))
        page.on("console", lambda said: said.type == "error" and faults.append(f"logged {said.text}"))
        page.on("dialog", lambda dialog: (faults.append(f"opened {dialog.message}"), dialog.dismiss()))
        page.on(
            "request",
            lambda asked: (
                asked.url.partition("#")[0] != path.as_uri() and faults.append(f"fetched {asked.url}")
            ),
        )
        page.goto(path.as_uri())
        settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
