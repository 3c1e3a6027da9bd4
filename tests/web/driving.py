"""Getting a page of the browser table to where a test or a picture wants it."""

from time import monotonic

THE_END = '[data-key="Your debrief"]'

_AS_HOST = """([method, path, body]) => {
  const code = new URLSearchParams(location.search).get("room");
  const key = JSON.parse(localStorage["llm-town/host"]);
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  return fetch(`/api/rooms/${code}${path}`, { method, headers, body: JSON.stringify(body) });
}"""

_ONE_STEP = """(wanted) => {
  if (document.querySelector(wanted)) return "there";
  if (!document.querySelector(".answer")) return "waiting";
  const find = (selector) => document.querySelector(`.answer ${selector}`);
  if (!find(".pass")) find(".picks button")?.click();
  (find(".go.primary:enabled") ?? find(".pass"))?.click();
}"""


def configure(host, **settings):
    host.evaluate(_AS_HOST, ["PATCH", "", settings])


def play_until(page, wanted, host=None, others=()):
    """Pass, or tap the first face, until this is on the page. A `host` cuts the reading short."""
    deadline = monotonic() + 300
    while (step := page.evaluate(_ONE_STEP, wanted)) != "there":
        assert monotonic() < deadline, f"{wanted} never came:\n{page.inner_text('body')[-600:]}"
        for other in others:
            other.evaluate(_ONE_STEP, THE_END)
        if host and step == "waiting":
            host.evaluate(_AS_HOST, ["POST", "/next"])
        page.wait_for_timeout(110)
