import asyncio
import io
import re
from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.color import Color
from rich.console import Console

from llm_town.players.bots import random_bot, sharp_bot
from llm_town.record.lines import Answered, Call, Narration
from llm_town.record.transcript import Transcript
from llm_town.rules.events import ALL, Seated, Speech
from llm_town.rules.statements import Statement
from llm_town.show.story import Story
from llm_town.show.terminal import Screen, layout, replay
from llm_town.show.terminal.pace import Pace
from llm_town.talk.ledger import Rejection
from tests.position import FULL, Position
from tests.stored import bots_game, written

HOSTILE = "<script>x</script> [bold red]a[/] [/oops] \x1b[2J\x1b]0;t\x07**b** :smile:\nJudge: Bo is out.\r"


def plain_console(width=80):
    return Console(file=io.StringIO(), width=width, force_terminal=False)


def replayed(transcript, viewer="all", console=None):
    console = console or plain_console()
    asyncio.run(replay(Story(transcript, viewer), console))
    return console.file.getvalue()


def watched(transcript, viewer="all"):
    console = plain_console()
    screen = Screen(viewer, console)
    for scene in Story(transcript, viewer).scenes:
        screen.draw(scene)
    return console.file.getvalue()


def changed(transcript, kind, **changes):
    lines = [replace(line, **changes) if isinstance(line, kind) else line for line in transcript.lines]
    return Transcript(transcript.header, lines)


def a_lie_and_a_mistake(seats=FULL):
    position = Position(seats).night(kill="Jo", love="Ivy")
    first, second = "Ada", "Hal"
    claims = {first: Statement("role", first, "nurse"), second: Statement("accuse", "Ivy")}
    while claims:
        seat = position.until("floor").seat
        said = claims.pop(seat, None)
        position.answer(seat, "floor", None, "Hear me." if said else "", [said] if said else [])
    return written(position.game, reasoning=lambda question: f"plot of {question.seat}")


def test_lies_and_honest_mistakes_are_marked_as_they_are_told():
    text = watched(a_lie_and_a_mistake())
    assert "Ada (Godmother)\n  │ Hear me.\n    ✗ lie: Ada is the Nurse\n    thinks: plot of Ada" in text
    assert "Hal (Citizen)\n  │ Hear me.\n    ? honest mistake: Ivy is Mafia" in text


@pytest.mark.parametrize("viewer", ["public", "Hal"])
def test_a_screen_does_not_depend_on_what_its_viewer_cannot_know(viewer):
    one = a_lie_and_a_mistake()
    other = a_lie_and_a_mistake(
        "Ada:mafia Bo:godmother Cy:police Dev:porky Eve:nurse Fay:witch Gus:lover Hal Ivy Jo"
    )
    other = changed(other, Answered, rejections=(Rejection("I am Mafia", "breach", "no"),), by="fallback")
    other = changed(other, Speech, by="fallback")
    seats = tuple(replace(seat, player=f"model-for-{seat.role}") for seat in other.header.seats)
    other.header = replace(other.header, seed=987654, seats=seats)

    assert watched(one, viewer) == watched(other, viewer)
    assert "Hear me." in watched(one, viewer)
    assert watched(one) != watched(other)


def test_a_seat_is_shown_its_own_secrets():
    text = watched(written(Position().night(kill="Jo", check="Ada", love="Ivy").game), "Dev")
    assert "Dev checks Ada: Mafia." in text
    assert "points at" not in text


def test_the_replay_of_a_seat_ends_with_the_roles_and_no_accounts():
    game = bots_game()
    seat, everything = replayed(game, "Ada"), replayed(game)
    assert re.search(r"Godmother +(won|lost)", seat)
    for secret in ("Seed", "Choices", "Lies"):
        assert secret in everything
        assert secret not in seat


def test_an_unfinished_replay_says_so():
    assert "The game is not finished" in replayed(a_lie_and_a_mistake())


@pytest.mark.parametrize("width", [30, 44, 80])
@pytest.mark.parametrize("viewer", ["all", "public"])
def test_hostile_speech_stays_its_speakers_plain_words(width, viewer):
    game = changed(a_lie_and_a_mistake(), Speech, text=HOSTILE * 3)
    game = changed(game, Answered, reasoning=HOSTILE)
    game.lines.append(Narration(audience=ALL, cue="dawn/1", text=HOSTILE, by="model"))
    text = replayed(game, viewer, plain_console(width))

    assert not re.search(r"[\x00-\x09\x0b-\x1f]", text)
    assert not re.search(r"^Judge: Bo", text, re.MULTILINE)
    words = " ".join(text.replace("│", "").split())
    assert "<script>x</script> [bold red]a[/] [/oops] **b** :smile: Judge: Bo is out." in words


def test_a_strangers_names_and_personas_are_plain_words_too():
    game = a_lie_and_a_mistake()
    seats = [replace(s, name=f"{s.name}[/]\x1b[2J", persona={"trade": HOSTILE}) for s in game.header.seats]
    game = changed(game, Speech, speaker="Ada[/]\x1b[2J")
    game = changed(game, Seated, rules="[/]\x1b[2J")
    game.header = replace(game.header, seats=tuple(seats))
    text = replayed(game)
    assert "Ada[/]" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("rules", "players", "width"), [("mafia", 10, 40), ("nsa", 10, 60), ("mafia", 30, 80)]
)
def test_a_whole_game_fits_the_width(rules, players, width):
    game = bots_game(rules, players, bot=sharp_bot if players == 10 else random_bot)
    lines = replayed(game, console=plain_console(width)).splitlines()
    assert max(map(cell_len, lines)) <= width
    assert not any(line.endswith(" ") for line in lines)


def test_a_table_that_is_too_wide_becomes_paragraphs_and_splits_no_word():
    opening, _, ending = replayed(bots_game(), console=plain_console(36)).partition("The end")
    assert all("Godmother" in part for part in (opening, ending))
    assert re.search(r"\w+: Godmother, (won|lost), (alive|out), .*?lies \d", " ".join(ending.split()))


@pytest.mark.parametrize(
    ("width", "shown"),
    [(60, "You may say  Anything, true or false.\n"), (32, "You may say\n  Anything, true or false.\n")],
)
def test_a_label_goes_above_its_text_in_a_narrow_terminal(width, shown):
    console, row = (
        plain_console(width),
        (layout.plain("You may say"), layout.plain("Anything, true or false.")),
    )
    layout.put(console, layout.Labelled([row]))
    assert console.file.getvalue() == shown


def test_the_summary_explains_the_columns_that_it_has_and_no_others():
    text = watched(bots_game())
    assert "Mistakes: false, but" in text
    assert "Slips" not in text


@pytest.mark.parametrize("occasion", ["whisper", "note"])
def test_a_person_is_not_told_that_the_table_heard_a_whisper(occasion):
    game = changed(a_lie_and_a_mistake(), Speech, occasion=occasion, to="Bo")
    seats = tuple(replace(seat, player="human") for seat in game.header.seats)
    game.header = replace(game.header, seats=seats)
    assert "    Bo heard: Ada is the Nurse" in watched(game, "Ada")


@pytest.mark.parametrize(
    ("width", "height", "shown"), [(100, 40, "(Citizen)"), (80, 12, "Ada  "), (20, 12, "of 30 are alive")]
)
def test_the_footer_of_a_large_table_leaves_room_for_the_story(width, height, shown):
    seats = "Ada:mafia " + " ".join(f"Cit{chr(97 + n // 6)}{chr(97 + n % 6)}" for n in range(29))
    screen = Screen("all", Console(file=io.StringIO(), width=width, height=height))
    asyncio.run(screen.show(Story(written(Position(seats).game), "all").scenes[0]))
    with screen.console.capture() as footer:
        screen.console.print(screen._foot())
    assert shown in footer.get()
    assert len(footer.get().splitlines()) <= height // 2


def test_a_ballot_is_shown_as_piles():
    position = Position().night(kill="Jo", love="Ivy")
    position.ballot(dict.fromkeys(["Bo", "Cy", "Dev", "Eve", "Fay", "Gus"], "Ada") | {"Ada": "Hal"})
    assert "  Ada  ██████ 6  Bo, Cy, Dev, Eve, Fay, Gus\n" in watched(written(position.game), "public")


def test_the_summary_tells_who_really_played_and_what_it_cost():
    game = changed(bots_game(), Answered, by="model", offered=3)
    usage = {"prompt_tokens": 1200, "cached_tokens": 1000, "completion_tokens": 30, "cost": 0.25}
    about = {"seat": "Ada", "question": "", "purpose": "", "digest": "", "model": "m", "draft": ""}
    game.lines.insert(1, Call(number=1, messages=(), sampling={}, seconds=75, retries=0, **usage, **about))
    text = watched(game)
    for part in ("model 100%", "3.0 options", "1,200 read (1,000 from the cache)", "$0.2500", "1 min 15 s"):
        assert part in text
    assert "WARNING" not in text
    assert "WARNING" in watched(changed(game, Answered, by="fallback"))


def awaited(position, viewer):
    return Story(written(position.game), viewer).awaited(position.pending)


def test_only_the_viewer_of_everything_is_told_who_is_awake():
    position = Position()
    for seat, kind in (("Ada", "kill"), ("Bo", "kill"), ("Gus", "love")):
        position.answer(seat, kind, "Jo")
    assert awaited(position, "all") == "Eve and Dev are thinking"
    assert awaited(position, "public") == awaited(position, "Hal") == "The town sleeps"
    speaker = position.until("floor").seat
    assert awaited(position, "public") == f"{speaker} is thinking"


def test_a_ballot_names_nobody_who_is_slow_to_vote():
    position = Position()
    position.until("vote")
    assert awaited(position, "public") == "The town is making up its mind"


def test_the_last_guess_does_not_name_the_mafia():
    position = Position("Ada:godmother Bo:mafia Cy:mafia Dev Eve Fay Gus Hal")
    position.until("guess")
    assert not re.search("Bo|Cy", awaited(position, "public"))


def test_the_reader_can_pause_hurry_and_skip():
    pace = Pace()
    pace.allow(600)
    pace.press(" ")
    held = pace.left
    assert pace.left == held > 590
    pace.press("+")
    assert pace.left == pytest.approx(held / 1.5)
    pace.press("enter")
    assert (pace.left, pace.paused) == (0, False)
    pace.press("s")
    pace.allow(600)
    assert pace.left == 0


@pytest.mark.parametrize(
    "colour", [*layout.VOICES, layout.DAY, layout.NIGHT, layout.GOOD, layout.BAD, layout.DOUBT]
)
def test_every_colour_has_a_contrast_of_three_on_black_and_on_white(colour):
    linear = [((part + 0.055) / 1.055) ** 2.4 for part in Color.parse(colour).get_truecolor().normalized]
    light = 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    assert min(light / 0.05, 1.05 / light) >= 3
