"""The page, in real Chromium."""

from dataclasses import replace
from itertools import combinations
from math import dist

import pytest

from llm_town.players.bots import random_bot
from llm_town.record.transcript import Transcript
from llm_town.rules.events import ALL, Out, Seated
from llm_town.show.page import cast
from llm_town.show.page import page as render
from tests.browser import DESKTOP, PHONE, chromium, serious_faults, settle, visit  # noqa: F401 (fixtures)
from tests.show.staged import HOSTILE, HOSTILE_SHOWN, LIE, THOUGHT, breached, staged
from tests.stored import bots_game

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}


@pytest.fixture
def watch(visit):  # noqa: F811
    def open_game(game=None, viewer=ALL, **device):
        return visit(render(game or staged(), viewer), **({"reduced_motion": "reduce"} | device))

    return open_game


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def see_all(page):
    page.click("#view-all")
    if page.is_visible("#warning"):
        page.click("#spoil")


def arrows(page, kind):
    ends = "all => all.map((arrow) => arrow.dataset.source + '>' + arrow.dataset.target)"
    return set(page.locator(f".arrow.{kind}").evaluate_all(ends))


def roles(page):
    return [role for role in page.locator(".seat .role").all_text_contents() if role]


def position(page):
    return int(page.input_value("#position"))


def test_it_opens_without_spoilers_and_the_timeline_fills_only_as_one_watches(watch):
    page = watch()
    assert page.get_attribute("#view-public", "aria-pressed") == "true"
    assert roles(page) == []
    assert page.locator("#log > li").count() == 1
    assert (
        page.locator("#track .gone, #track .lie, #track .is-night, #track .is-dawn, .seat.out").count() == 0
    )
    assert "wins" not in page.inner_text("body") + page.title()

    press(page, "]", "]", "ArrowRight")
    assert page.locator("#track .gone").count() == page.locator(".seat.out").count() == 1
    assert page.text_content(".seat.out .exit") == "murdered"
    press(page, "End")
    assert "The town wins." in page.inner_text(".now")
    assert len(roles(page)) == 6
    press(page, "Home")
    assert roles(page) == []


def test_everything_marks_a_lie_with_what_was_known_thought_and_who_spoke(watch):
    page = watch()
    see_all(page)
    page.click("#next-lie")
    now = page.text_content(".now")
    assert all(
        part in now for part in (LIE, "Ada is a Mafia member, and knew it.", THOUGHT, "a model's words")
    )
    assert "Ada>Cy" in arrows(page, "accuse")
    assert page.get_attribute(".seat.lying", "data-name") == "Ada"

    page.click("#view-public")
    assert LIE in page.text_content(".now")
    assert page.locator(".note, .credit, .badge, .lied, .lying, .secret, #track .lie").count() == 0
    assert roles(page) == []


def test_everything_marks_a_breach_that_was_published(watch):
    page = watch(breached())
    see_all(page)
    press(page, "End")
    assert page.text_content(".note.slip") == "Against the role's rule Cy is a Porky."


def test_a_seat_sees_its_own_night_and_no_other(watch):
    page = watch()
    page.select_option("#view-seat", "Eve")
    page.click("#spoil")
    page.click("#later")
    page.click("#forward")
    assert "night" in page.get_attribute("#stage", "class")
    assert (arrows(page, "check"), arrows(page, "kill")) == ({"Eve>Dev"}, set())
    assert roles(page) == ["not Mafia", "Police"]

    page.click('.seat[data-name="Ada"]')
    page.click("#forward")
    assert page.input_value("#view-seat") == "Ada"
    assert (arrows(page, "check"), arrows(page, "kill")) == (set(), {"Ada>Fay"})


def test_a_ballot_is_drawn_as_arrows_and_counted(watch):
    page = watch()
    press(page, "End", "ArrowLeft", "ArrowLeft")
    assert arrows(page, "vote") == {"Ada>Cy", "Bo>Ada", "Cy>Dev", "Dev>Ada", "Eve>Ada"}
    assert arrows(page, "accuse") == set()
    assert page.text_content('.seat[data-name="Ada"] .votes') == "3"


def test_it_plays_pauses_and_stops_at_the_end(watch):
    page = watch()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    press(page, " ")
    page.clock.run_for(6000)
    press(page, " ")
    paused = position(page)
    page.clock.run_for(60_000)
    assert position(page) == paused > 1

    page.click("#speed")
    page.click("#play")
    page.clock.run_for(120_000)
    assert position(page) == int(page.get_attribute("#position", "max"))
    assert page.get_attribute("#play", "aria-label") == "Play"


def test_every_control_is_reached_by_keyboard_and_the_timeline_seeks(watch):
    page = watch()
    reached = []
    controls = page.locator("button:visible, select, input, #scroll").evaluate_all(
        "all => all.map((e) => e.id || e.title)"
    )
    for _ in controls:
        press(page, "Tab")
        reached.append(page.evaluate("document.activeElement.id || document.activeElement.title"))
    assert sorted(reached) == sorted(controls)
    assert "Ada" in reached
    press(page, "ArrowRight")
    assert position(page) == 1
    page.fill("#position", "3")
    assert page.locator("#log > li").count() == 4
    press(page, "v", "Tab", "Enter")
    assert page.input_value("#view-seat") == "Ada"


def test_a_seats_export_offers_that_seat_and_the_public_alone(watch):
    page = watch(staged(finished=False), "Eve")
    assert page.input_value("#view-seat") == "Eve"
    assert page.locator("#view-seat option:enabled").count() == 1
    assert page.is_hidden("#view-all")
    press(page, "End")
    assert page.is_visible("#unfinished")


def test_hostile_speech_stays_that_players_plain_words(watch):
    game = staged(HOSTILE, HOSTILE)
    seats = tuple(replace(seat, persona={"trade": HOSTILE}) for seat in game.header.seats)
    page = watch(Transcript(replace(game.header, seats=seats, rules="</title><script>"), game.lines))
    see_all(page)
    press(page, "l")
    assert page.text_content(".now .speaker") == "Ada"
    assert page.text_content(".now .words") == page.text_content(".now .reasoning bdi") == HOSTILE_SHOWN
    assert (page.locator("script").count(), page.locator("img, a").count()) == (2, 0)


def test_its_policy_stops_a_script_that_is_not_its_own(chromium):  # noqa: F811
    page = chromium.new_page(offline=True)
    page.set_content(render(staged(), ALL).replace("</body>", "<script>document.title = 'ran'</script>"))
    assert (page.title(), page.locator(".seat").count()) == ("LLM Town: Mafia, 6 players", 6)
    page.close()


@pytest.mark.parametrize("device", [DESKTOP, PHONE, NARROW], ids=["desktop", "phone", "narrow"])
@pytest.mark.parametrize("players", [5, 30])
def test_every_seat_and_control_is_on_the_screen(watch, players, device):
    page = watch(bots_game("mafia", players, bot=random_bot), **device)
    see_all(page)
    press(page, "End")
    settle(page)
    width, height = device["viewport"].values()
    measure = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    for box in page.locator(".bust, .name, .role, button:visible, select, input").evaluate_all(measure):
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height
    faces = page.locator(".bust").evaluate_all(measure)
    assert len(faces) == players
    assert all(dist((a["x"], a["y"]), (b["x"], b["y"])) > a["width"] for a, b in combinations(faces, 2))
    sizes = "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator(".name").evaluate_all(sizes)) >= 11
    assert page.inner_text("#phase") in ("The town wins.", "The Mafia win.")
    assert "Won: " not in page.inner_text("#log")
    assert page.locator("html, header, footer, #scroll").evaluate_all(
        "all => all.every((e) => e.scrollWidth <= e.clientWidth)"
    )


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "arrive")])
def test_reduced_motion_is_respected(watch, motion, animation):
    page = watch(reduced_motion=motion)
    assert page.locator(".now").evaluate("(now) => getComputedStyle(now).animationName") == animation


@pytest.mark.parametrize("missing", [object, Seated, Out])
def test_a_game_with_missing_events_still_plays(watch, missing):
    game = staged()
    page = watch(replace(game, lines=[line for line in game.lines if not isinstance(line, missing)]))
    press(page, "End", "v")
    if page.is_visible("#warning"):
        page.click("#spoil")
    press(page, *"v" * 6, "[", "l")
    assert page.get_attribute("#view-all", "aria-pressed") == "true"
    assert page.locator(".now").count() == 1


def test_a_ballot_has_its_reasons_as_text_and_only_everything_has_the_notes(watch):
    page = watch(staged(reason=HOSTILE[:150], notes="Hide behind Bo."))
    press(page, "End")
    assert page.inner_text(".reason q").startswith(HOSTILE_SHOWN[:100])
    assert "The last of the Mafia, Ada, was jailed." in page.inner_text("#log")
    assert "Hide behind Bo." not in page.inner_text("body")
    see_all(page)
    assert "Hide behind Bo." in page.inner_text(".is-ballot")


@pytest.mark.parametrize("spoil", [lambda page: page.click(".seat >> nth=0"), lambda page: press(page, "v")])
def test_a_face_or_a_key_spoils_nothing_until_the_viewer_agrees(watch, spoil):
    page = watch()
    spoil(page)
    assert (page.is_visible("#warning"), roles(page)) == (True, [])
    press(page, "Enter")
    assert (page.is_visible("#warning"), roles(page)) == (False, [])
    spoil(page)
    page.click("#spoil")
    assert page.input_value("#view-seat") == "Ada"


@pytest.mark.parametrize(("key", "is_warned", "step"), [("v", True, 0), ("ArrowRight", False, 1)])
def test_keys_wait_while_the_warning_is_open_and_work_the_instant_it_closes(watch, key, is_warned, step):
    page = watch()
    page.evaluate(
        """(key) => {
          const press = (key, on) => on.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          press("v", document.body);
          press("End", warning);
          spare.click();
          press(key, spare);
        }""",
        key,
    )
    assert (page.is_visible("#warning"), position(page)) == (is_warned, step)


def test_the_arrow_keys_step_on_while_the_menu_of_seats_has_the_focus(watch):
    page = watch()
    page.select_option("#view-seat", "Bo")
    page.click("#spoil")
    page.focus("#view-seat")
    press(page, "ArrowRight", "ArrowRight")
    assert (page.input_value("#view-seat"), position(page)) == ("Bo", 2)


def test_a_reload_keeps_the_place_and_a_link_to_a_secret_warns_first(watch):
    page = watch()
    see_all(page)
    press(page, "l")
    place, link = position(page), page.evaluate("location.href")
    page.reload()
    assert (position(page), page.is_visible("#warning"), len(roles(page))) == (place, False, 6)

    friend = page.context.new_page()
    friend.goto(link)
    assert (friend.is_visible("#warning"), roles(friend)) == (True, [])
    assert LIE in friend.text_content(".now")
    friend.click("#spoil")
    assert position(friend) == place


def test_somebody_who_scrolls_back_is_left_there(watch):
    page = watch(bots_game())
    page.clock.install()
    page.fill("#position", "25")
    page.click("#play")
    page.evaluate("document.getElementById('scroll').scrollTop = 0")
    page.clock.run_for(20_000)
    assert position(page) > 26
    assert page.evaluate("document.getElementById('scroll').scrollTop") == 0
    page.click("#latest")
    assert page.evaluate("document.getElementById('scroll').scrollTop") > 0


def test_axe_finds_nothing_serious(watch):
    page = watch()
    assert serious_faults(page) == []
    see_all(page)
    press(page, "End")
    assert serious_faults(page) == []


def test_a_portrait_takes_the_personas_age_and_sex_or_else_the_shipped_ones():
    def looks(**persona):
        header = staged().header
        (seat,) = cast(replace(header, seats=(replace(header.seats[0], name="Walter", persona=persona),)))
        return seat.get("age"), seat.get("sex")

    assert looks(trade="pensioner") == (81, "male")
    assert looks(trade="vet", age=9, sex="Female") == (9, "female")
    assert looks(trade="vet", age="<b>", sex=[]) == (None, None)
