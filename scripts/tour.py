"""A walk through every screen of the browser table, with a picture of each.

Bots play the townsfolk, and the class is scripted: its people take the lines that the page suggests.
"""

import asyncio
import threading
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from tests.browser import DESKTOP, PHONE, PROJECTOR
from tests.loopback import Loopback, error
from tests.web.driving import THE_END, configure, play_until
from tests.web.served import Server, crowd

CLASS = (
    "Amara Ben Chloé Dev Elif Finn Grace Hiro Inês Jonas Kofi Lena Mateo Nia Omar Priya Quinn Rosa Sven "
    "Tariq Uma Viktor Wren Ximena Yusuf"
)

DOWNLOAD = {
    "offered": {},
    "downloading": {"is_fetching": True, "percent": 40},
    "failed": {"is_fetching": False, "fault": "cannot download the model: there is no connection"},
}


class Tour:
    def __init__(self, browser: Browser, server: Server, folder: Path) -> None:
        self.browser, self.server, self.folder = browser, server, folder

    def open(self, url: str, device: dict[str, object]) -> Page:
        page = self.browser.new_context(reduced_motion="reduce", **device).new_page()
        page.on("pageerror", lambda error: print("The page threw:", error))
        page.set_default_timeout(120_000)
        page.goto(url)
        return page

    def snap(self, page: Page, name: str) -> None:
        page.wait_for_timeout(250)
        page.screenshot(path=self.folder / f"{name}.png")

    def alone(self, device: dict[str, object], label: str) -> None:
        page = self.open(self.server.link, device)
        page.wait_for_selector(".way")
        self.snap(page, f"{label}-home")
        page.click(".way.alone")
        page.fill("[name=name]", "Robin")
        page.get_by_label("Your role").select_option(label="Police Officer")
        self.snap(page, f"{label}-set-up")
        page.click("text=Deal the cards")
        page.wait_for_selector(".playing-card")
        self.snap(page, f"{label}-card")
        play_until(page, "[data-kind=check]", page)
        page.click(".picks button >> nth=2")
        self.snap(page, f"{label}-night")
        play_until(page, "[data-kind=floor]", page)
        page.wait_for_selector(".lines")
        self.snap(page, f"{label}-floor")
        page.fill("textarea", "I am the Nurse, so trust me.")
        page.click("#dock >> text=Say it")
        page.wait_for_selector(".verdict")
        self.snap(page, f"{label}-refused")
        page.fill("textarea", "Good morning. Who do you all suspect, and why?")
        page.click("#dock >> text=Say it")
        page.wait_for_selector(".waiting")
        self.snap(page, f"{label}-day")
        play_until(page, "[data-kind=vote]", page)
        page.click(".picks button >> nth=1")
        self.snap(page, f"{label}-vote")
        play_until(page, ".is-ballot", page)
        self.snap(page, f"{label}-ballot")
        for tool in ("Notebook", "Rules"):
            page.click(f"#tools >> text={tool}")
            page.wait_for_selector("dialog")
            self.snap(page, f"{label}-{tool.lower()}")
            page.keyboard.press("Escape")
        configure(page, speed="instant")
        play_until(page, THE_END, page)
        self.snap(page, f"{label}-end")
        page.click("#dock >> text=Your debrief")
        page.wait_for_selector("dialog")
        self.snap(page, f"{label}-debrief")
        page.keyboard.press("Escape")
        page.click("#dock >> text=Your sentences")
        page.wait_for_selector("dialog")
        self.snap(page, f"{label}-sentences")
        page.pdf(path=self.folder / f"{label}-sentences.pdf")
        page.keyboard.press("Escape")
        page.click("#dock >> text=Replay")
        page.wait_for_selector("#begin")
        page.keyboard.press("End")
        self.snap(page, f"{label}-replay")
        page.goto(self.server.url)
        page.wait_for_selector("text=Saved games")
        page.screenshot(path=self.folder / f"{label}-saved.png", full_page=True)
        page.context.close()

    def together(self, pupils: int, seats: int, label: str) -> None:
        host = self.open(self.server.link, DESKTOP)
        host.click(".way.together")
        self.snap(host, f"{label}-host-part")
        host.click("text=Open the room")
        host.get_by_label("Size").select_option(label=f"{seats} seats")
        code = host.inner_text(".invitation .code")
        screen = self.open(
            self.server.url + host.get_attribute("text=Open the shared screen", "href"), PROJECTOR
        )
        phone = self.open(f"{self.server.url}/?room={code}", PHONE)
        phone.fill("[name=name]", "Zoë")
        self.snap(phone, f"{label}-phone-join")
        phone.click("text=Join")
        holding = threading.Event()

        async def speak(person, ask):
            while holding.is_set():
                await asyncio.sleep(0.1)
            if ask["is_talk"] or ask["kind"] == "vote":
                lines = await person.call("GET", "/suggestions")
                if ask["is_talk"]:
                    return {"text": lines[0]} if lines else {}
                return {"choice": ask["options"][hash(person.name) % 3]}
            return None

        def snap_all(name: str) -> None:
            for page, device in ((screen, "projector"), (phone, "phone"), (host, "host")):
                self.snap(page, f"{label}-{device}-{name}")

        with crowd(self.server, code, CLASS.split()[:pupils], speak):
            host.get_by_label("Zoë's card").select_option(label="Mafia member")
            snap_all("lobby")
            configure(host, seconds=180)
            host.click("text=Deal the cards")
            phone.wait_for_selector(".card-back")
            self.snap(phone, f"{label}-phone-deal")
            self.hold(phone, ".card-back", f"{label}-phone-card")
            play_until(phone, "[data-kind=night]", host)
            snap_all("night")
            self.hold(phone, ".answer .holdable", f"{label}-phone-task")
            play_until(phone, ".is-dawn")
            play_until(phone, "[data-kind=floor]", host)
            phone.click('[data-key="Suggest"]')
            phone.wait_for_selector(".lines")
            self.snap(phone, f"{label}-phone-typing")
            host.click("#desk >> text=Room")
            host.click("dialog >> text=Talk aloud")
            self.snap(host, f"{label}-host-room")
            host.keyboard.press("Escape")
            phone.reload()
            phone.click("#dock >> text=Accuse…")
            phone.click(".picks button >> nth=3")
            phone.click("#dock >> text=Claim…")
            self.snap(phone, f"{label}-phone-claim")
            phone.click("#dock >> text=I am innocent")
            snap_all("floor")
            holding.set()
            phone.click("#dock >> text=I have spoken")
            phone.click("#dock >> text=Raise your hand")
            snap_all("day")
            holding.clear()
            configure(host, aloud=False)
            play_until(phone, "[data-kind=vote]", host)
            phone.click(".picks button >> nth=1")
            snap_all("vote")
            play_until(phone, ".is-ballot")
            snap_all("ballot")
            if seats <= 12:
                configure(host, speed="instant")
                play_until(phone, THE_END, host)
                snap_all("end")
                host.click("#dock >> text=Everybody's sentences")
                host.wait_for_selector(".sentences")
                host.pdf(path=self.folder / f"{label}-sentences.pdf")
        for page in (host, screen, phone):
            page.context.close()

    def watch(self, device: dict[str, object], label: str) -> None:
        for secrets in ("public", "secrets"):
            page = self.open(self.server.link, device)
            page.click(".way.watch")
            page.get_by_label("Show the secrets").set_checked(secrets == "secrets")
            self.snap(page, f"{label}-watch-set-up")
            page.click("[data-key=go]")
            page.wait_for_selector("#table")
            play_until(page, ".is-night", page)
            self.snap(page, f"{label}-watch-{secrets}-night")
            play_until(page, ".is-floor_opened", page)
            self.snap(page, f"{label}-watch-{secrets}-day")
            configure(page, speed="instant")
            play_until(page, '[data-key="Another game"]', page)
            self.snap(page, f"{label}-watch-{secrets}-end")
            page.context.close()

    def whisper(self, device: dict[str, object], label: str) -> None:
        page = self.open(self.server.link, device)
        page.click(".way.alone")
        page.get_by_label("NSA").check()
        page.click("text=Deal the cards")
        page.wait_for_selector(".playing-card")
        self.snap(page, f"{label}-nsa-card")
        configure(page, speed="instant")
        play_until(page, "[data-kind=whisper]")
        self.snap(page, f"{label}-whisper-whom")
        page.click(".picks button >> nth=1")
        page.click('[data-key="Suggest"]')
        page.wait_for_selector(".lines")
        page.fill("textarea", "I think we can trust each other.")
        self.snap(page, f"{label}-whisper")
        page.click(".go.primary")
        play_until(page, "[data-kind=vote]")
        self.snap(page, f"{label}-whispered")
        page.context.close()

    def download(self, device: dict[str, object], label: str) -> None:
        """The server's news of its model is made up, so that nothing is fetched."""
        page = self.open(self.server.link, device)
        page.wait_for_selector(".way")
        key = {"Authorization": f"Bearer {self.server.key}"}
        home = page.request.get(f"{self.server.url}/api/home", headers=key).json() | {"rooms": []}
        page.route("**/api/home", lambda route: route.fulfill(json=home))
        page.route("**/api/games", lambda route: route.fulfill(json=[]))
        for name, state in DOWNLOAD.items():
            home["townsfolk"] |= {"model": "local", "is_ready": False, **state}
            page.reload()
            page.wait_for_selector(".panel")
            page.screenshot(path=self.folder / f"{label}-model-{name}.png", full_page=True)
        page.context.close()

    def fault(self, device: dict[str, object], label: str) -> None:
        with (
            Loopback(lambda _: error(401, "Incorrect API key")) as endpoint,
            TemporaryDirectory() as games,
            Server(
                games, "--model", "stand-in", "--base-url", endpoint.url, "--set", "honesty=off"
            ) as server,
        ):
            page = self.open(server.link, device)
            page.click(".way.alone")
            page.get_by_label("Your role").select_option(label="Police Officer")
            page.get_by_label("Bots").check()
            page.click("text=Deal the cards")
            page.wait_for_selector(".playing-card")
            self.snap(page, f"{label}-card-honesty-off")
            configure(page, speed="instant")
            play_until(page, "[data-kind=floor]")
            self.snap(page, f"{label}-floor-honesty-off")
            page.goto(server.url)
            page.click(".way.alone")
            page.click("text=Deal the cards")
            page.wait_for_selector("#table")
            play_until(page, "#desk .fault", page)
            self.snap(page, f"{label}-fault")
            page.context.close()

    def aside(self) -> None:
        """The screens that a usual game of Mafia does not pass."""
        for device, label in ((PHONE, "phone"), (DESKTOP, "laptop")):
            for walk in (self.watch, self.whisper, self.download, self.fault):
                walk(device, label)

    def hold(self, page: Page, button: str, name: str) -> None:
        page.hover(button)
        page.mouse.down()
        self.snap(page, name)
        page.mouse.up()


WALKS = {
    "phone": lambda tour: tour.alone(PHONE, "phone"),
    "laptop": lambda tour: tour.alone(DESKTOP, "laptop"),
    "friends": lambda tour: tour.together(4, 12, "friends"),
    "class": lambda tour: tour.together(25, 30, "class"),
    "aside": Tour.aside,
}


POSTERS = {
    "web-table": (560, "friends-projector-day friends-phone-card"),
    "web-phones": (620, "friends-phone-deal class-phone-night friends-phone-typing friends-phone-vote"),
    "web-class": (630, "class-projector-floor"),
}
"""The pictures in the docs: their height, and the screens that stand side by side in each."""


def poster(browser: Browser, out: Path, height: int, screens: list[Path]) -> None:
    style = f"height: {height}px; border: 5px solid #3b364c; border-radius: 18px"
    sources = (f"data:image/png;base64,{b64encode(screen.read_bytes()).decode()}" for screen in screens)
    images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
    page = browser.new_page(**PROJECTOR)
    page.set_content(f'<div style="display: inline-flex; gap: 14px">{images}</div>')
    page.locator("div").screenshot(path=out, omit_background=True)
    page.close()


def take(browser: Browser, folder: Path, walks: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as games, Server(games, "--url", "http://192.168.1.20:8000") as server:
        for walk in walks or WALKS:
            WALKS[walk](Tour(browser, server, folder))
    for name, (height, screens) in POSTERS.items():
        if all(map(Path.exists, paths := [folder / f"{screen}.png" for screen in screens.split()])):
            poster(browser, folder / f"{name}.png", height, paths)
