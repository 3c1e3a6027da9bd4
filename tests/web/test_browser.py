"""Whole games in real Chromium, against `llm-town serve` as a process."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from llm_town import read_transcript
from llm_town.record.lines import Answered
from tests.browser import DESKTOP, PHONE, PROJECTOR, chromium, serious_faults, settle  # noqa: F401 (a fixture)
from tests.loopback import Loopback, error
from tests.web.driving import THE_END, configure, play_until
from tests.web.served import Server

HOSTILE = "<img src=x onerror=alert(1)> Good morning."
LISTEN = """
window.heard = [];
speechSynthesis.speak = (line) => (heard.push([line.text, line.pitch]), line.onend());
"""
PATIENCE = 120_000
"""Milliseconds. It is only ever used up on a machine that is very busy."""
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    games = tmp_path_factory.mktemp("games")
    with Server(games, "--set", "max_days=2", "test_chance=0") as running:
        running.latest = lambda: read_transcript(
            max(games.glob("*.jsonl"), key=lambda path: path.stat().st_mtime)
        )
        yield running


@pytest.fixture
def browse(chromium):  # noqa: F811
    """Each page is another person's device. None may throw, open an alert or ask another site."""
    contexts, faults = [], []

    def open_page(url, device):
        contexts.append(chromium.new_context(reduced_motion="reduce", **device))
        page, site = contexts[-1].new_page(), f"//{urlsplit(url).netloc}/"
        page.set_default_timeout(PATIENCE)
        page.add_init_script(LISTEN)
        page.on("pageerror", lambda error: faults.append(f"threw {error}"))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("dialog", lambda dialog: (faults.append(f"opened {dialog.message}"), dialog.dismiss()))
        page.on("request", lambda asked: site in asked.url or faults.append(f"fetched {asked.url}"))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def is_sound(page):
    settle(page)
    too_wide = "all => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName)"
    assert page.locator("html, #scroll, .answer .above").evaluate_all(too_wide) == []
    assert serious_faults(page) == []


def test_one_person_finishes_mafia_on_a_phone(server, browse):
    page = browse(server.link, PHONE)
    page.wait_for_selector(".way")
    assert "host=" not in page.url
    is_sound(page)
    page.tap(".way.alone")
    page.get_by_label("Size").select_option(label="6 seats")
    page.get_by_label("Your role").select_option(label="Police Officer")
    page.get_by_label("Simple English").tap()
    is_sound(page)
    page.tap("text=Deal the cards")
    expect(page.locator(".playing-card h3")).to_have_text("Police Officer")
    expect(page.locator(".lesson")).to_contain_text("Some players are Mafia.")
    page.tap(".lesson >> text=jail")
    expect(page.locator(".meaning")).to_contain_text("Prison.")
    page.get_by_label("Close").tap()
    configure(page, speed="instant")

    play_until(page, "[data-kind=floor]")
    page.fill("textarea", "I am the Nurse.")
    page.tap("#dock >> text=Say it")
    expect(page.locator(".verdict")).to_contain_text("You cannot lie.")
    is_sound(page)
    page.fill("textarea", HOSTILE)
    page.tap("#dock >> text=Say it")
    expect(page.locator("#log")).to_contain_text(HOSTILE)

    play_until(page, THE_END)
    is_sound(page)
    page.tap("#dock >> text=Your sentences")
    expect(page.locator(".sentences")).to_contain_text(HOSTILE)
    page.emulate_media(media="print")
    assert page.locator(".sentences").bounding_box()["y"] == 0
    page.emulate_media(media="screen")
    with page.expect_download() as saved:
        page.tap("text=Save as CSV")
    assert HOSTILE in saved.value.path().read_text(encoding="utf-8-sig")
    page.get_by_label("Close").tap()
    page.tap("#dock >> text=Replay")
    page.tap("#later")
    page.reload()
    expect(page.locator("#phase")).to_have_text("Night 1")


def test_one_person_finishes_nsa_at_a_phones_width_by_keyboard_alone(server, browse):
    page = browse(server.link, {"viewport": PHONE["viewport"]})

    def reach(selector):
        for _ in range(60):
            if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def activate(selector):
        reach(selector)
        page.keyboard.press("Enter")

    page.wait_for_selector(".way")
    activate(".way.alone")
    reach('[data-key="Game/Mafia"]')
    page.keyboard.press("ArrowRight")
    reach('[data-key="Size"]')
    page.keyboard.press("Home")
    activate('[data-key="go"]')
    page.wait_for_selector(".answer")
    configure(page, speed="instant")
    kinds = set()
    while not (form := page.wait_for_selector(f".answer, {THE_END}")).get_attribute("data-key"):
        kinds.add(kind := form.get_attribute("data-kind"))
        if page.locator(".picks").count():
            activate(".picks button")
        if kind == "whisper":
            activate('[data-key="Suggest"]')
            page.wait_for_selector(".lines")
        if page.is_visible("textarea"):
            reach("textarea")
            page.keyboard.type("Hello.")
        if kind == "whisper":
            is_sound(page)
        activate(".go.primary")
        form.wait_for_element_state("hidden")
    assert {"cards", "introduction", "floor", "whisper", "vote"} <= kinds
    activate(THE_END)
    expect(page.locator("dialog")).to_contain_text("Your votes")
    assert server.latest().header.rules == "nsa"


def test_a_judge_deals_chosen_cards_and_three_phones_and_a_screen_play_through_every_mishap(server, browse):
    host = browse(server.link, DESKTOP)
    host.click(".way.together")
    host.click("text=Open the room")
    host.get_by_label("Size").select_option(label="6 seats")
    code = host.inner_text(".invitation .code")
    screen = browse(server.url + host.get_attribute("text=Open the shared screen", "href"), PROJECTOR)
    cards = {"Ann": "Mafia member", "Ben": "Nurse", "Zoë": "Police Officer"}
    phones = {}
    for name, card in cards.items():
        phones[name] = phone = browse(server.url, PHONE)
        phone.fill("[name=code]", code.lower())
        phone.fill("[name=name]", name)
        phone.dblclick("button:text('Join')")
        host.get_by_label(f"{name}'s card").select_option(label=card)
    ann, ben, zoe = phones.values()
    expect(screen.locator(".faces li")).to_have_count(3)
    for page in (host, screen, ann):
        is_sound(page)

    # News that comes in the middle of a click does not lose it.
    host.hover("text=Deal the cards")
    host.mouse.down()
    configure(host, speed="instant", seconds=None)
    expect(host.get_by_label("No clock")).to_be_checked()
    host.mouse.up()
    screen.click("#bar >> text=Voices")

    # A card shows only while it is held, and the Judge sees them all.
    for name, phone in phones.items():
        phone.hover(".card-back")
        phone.mouse.down()
        expect(phone.locator("#peek h3")).to_have_text(cards[name])
        phone.mouse.up()
        expect(phone.locator(".playing-card")).to_have_count(0)
        phone.tap("#dock >> text=I am ready")
    expect(host.locator('.seat[data-name="Ben"] .role')).to_have_text("Nurse")

    # At night the killer's screen reads like anybody's.
    for phone in phones.values():
        phone.wait_for_selector("[data-kind=night]")
    assert len({phone.inner_text("#log") + phone.inner_text(".answer h2") for phone in phones.values()}) == 1
    for page in (ann, host, screen):
        is_sound(page)

    # A reload keeps the half-typed line, and a phone that was cut off catches up and is heard.
    play_until(ann, "[data-kind=floor]", others=[ben, zoe])
    ann.fill("textarea", "I slept very")
    ann.reload()
    expect(ann.locator("textarea")).to_have_value("I slept very")
    for phone in (ann, ben):
        phone.context.set_offline(True)
        phone.wait_for_selector("#offline")
    ann.fill("textarea", "I slept very well.")
    ann.tap("#dock >> text=Say it")
    ann.context.set_offline(False)
    expect(screen.locator("#log")).to_contain_text("I slept very well.")
    assert "I slept very well." not in ben.inner_text("#log")
    ben.context.set_offline(False)
    expect(ben.locator(".words", has_text="I slept very well.")).to_have_count(1)

    # The server is killed during the ballot, and then one voter lets the clock run out.
    play_until(zoe, "[data-kind=vote]", others=[ann, ben])
    server.crash()
    configure(host, seconds=2)
    expect(screen.locator(".is-ballot").first).to_be_visible()
    configure(host, seconds=None)
    assert not screen.locator(
        ".secret, .note.lie, .role:text-matches('Nurse|Police')"
    ).count() or screen.is_visible(".over")

    play_until(zoe, THE_END, others=[ann, ben])
    game = server.latest()
    assert [seat.role for name in cards for seat in game.header.seats if seat.name == name] == [
        "mafia",
        "nurse",
        "police",
    ]
    assert ("Zoë", "vote", "timeout") in {(line.seat, line.kind, line.by) for line in game.of(Answered)}
    for page in (screen, ann, ben):
        expect(page.locator("#phase")).to_have_text(zoe.inner_text("#phase"))
    heard = dict(screen.evaluate("heard"))
    assert heard["I slept very well."] != heard["The Judge is speaking."]


def test_somebody_who_watches_can_turn_the_secrets_on(server, browse):
    page = browse(server.link, PHONE)
    page.tap(".way.watch")
    page.tap('[data-key="go"]')
    page.wait_for_selector(".is-seated")
    page.tap('[data-key="pause"]')
    expect(page.locator("#status")).to_have_text("Paused")
    assert not page.locator(".role:not(:empty)").count()
    page.tap('[data-key="Options"]')
    page.get_by_label("Show the secrets").tap()
    expect(page.locator(".role:not(:empty)")).to_have_count(10)
    is_sound(page)


def test_a_game_whose_model_fails_says_why_and_goes_on_with_bots(tmp_path, browse):
    with (
        Loopback(lambda _: error(401, "<b>Incorrect</b> API key")) as endpoint,
        Server(tmp_path, "--model", "stand-in", "--base-url", endpoint.url) as failing,
    ):
        page = browse(failing.link, PHONE)
        page.tap(".way.alone")
        page.tap('[data-key="go"]')
        expect(page.locator("#desk .fault")).to_contain_text("<b>Incorrect</b> API key")
        expect(page.locator("#dock")).to_be_empty()
        is_sound(page)
        page.tap("text=Go on with bots")
        page.wait_for_selector(".playing-card")


def test_each_townsperson_the_judge_and_the_narrator_sound_different(server, browse):
    page = browse(server.url, DESKTOP)
    manners = page.evaluate(
        """async (seats) => {
          const voices = new (await import("/voices.js")).Voices(seats);
          const speeches = seats.map(({ name }) => ({ kind: "speech", actor: name }));
          const scenes = [{ kind: "dawn" }, { kind: "narration" }, ...speeches];
          return scenes.map((scene) => JSON.stringify(voices.mannerOf(scene)));
        }""",
        [{"name": f"Seat {n}", "age": 30, "sex": ("female", "male", "")[n % 3]} for n in range(30)],
    )
    assert len(set(manners)) == 32
