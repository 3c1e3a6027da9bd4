"""Votes' reasons, notes, and the sentence on why a side won."""

import pytest

from llm_town.rules.events import ALL
from llm_town.show.debrief import Debrief
from llm_town.show.exports import EXPORTS
from llm_town.show.story import Story
from tests.position import Position
from tests.show.staged import staged
from tests.show.terminal.test_screen import replayed
from tests.stored import written

NOTES = "Hide behind Bo"
TELLINGS = {"text": replayed} | {name: EXPORTS[name] for name in ("md", "html", "json")}


@pytest.mark.parametrize("tell", TELLINGS.values(), ids=TELLINGS)
@pytest.mark.parametrize("viewer", [ALL, "public", "Bo"])
def test_everybody_hears_a_reason_and_only_the_view_of_all_has_the_notes(tell, viewer):
    text = tell(staged(reason="Cy is too loud", notes=NOTES), viewer)
    assert "Cy is too loud" in text
    assert (NOTES in text) == (viewer == ALL)


def test_a_lie_in_a_reason_is_marked_and_is_in_the_debrief():
    game = staged(reason="I am the Police")
    assert "✗ lie: Ada is the Police Officer" in replayed(game)
    assert "Ada is the Police Officer" in str(Debrief(game, "Bo").lies().rows)


def test_a_reason_cannot_pass_for_the_judge_or_for_markup():
    game = staged(reason="[bold]<b>x\nJudge: Bo is out.\x1b[2J")
    assert "Ada │ [bold]<b>x Judge: Bo is out.\n" in replayed(game)
    assert "- **Ada:** “\\[bold\\]&lt;b&gt;x Judge: Bo is out.”" in EXPORTS["md"](game, ALL)


FIVE = "Ada:mafia Bo Cy Dev Eve"
NSA = "Ada:nsa Bo:nsa Cy Dev Eve Fay"


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (lambda: Position(FIVE).night(kill="Eve").ballot("Ada"), "The last of the Mafia, Ada, was jailed."),
        (
            lambda: Position("Ada:mafia Bo:porky Cy:porky Dev Eve:lover").night(kill="Dev", love="Dev"),
            "The last of the town's side, Eve, died of grief, and the town never caught Ada.",
        ),
        (
            lambda: Position(FIVE, ending="parity").night(kill="Eve").ballot("Dev").night(kill="Cy"),
            "When Cy was murdered, Ada was left with only 1 other, and could not be outvoted.",
        ),
        (
            lambda: Position(NSA, "nsa", ballots=1).night(kill="Fay").ballot("Eve"),
            "When Eve was lynched, Ada and Bo were left with only 2 others, and could not be outvoted.",
        ),
        (
            lambda: Position(FIVE, max_days=1).night(kill="Eve").ballot("Dev"),
            "After 1 day, the most that the house rules allow, neither side had won.",
        ),
        (
            lambda: Position("Ada:mafia Bo:lover Cy:porky Dev").night(kill="Dev", love="Ada").ballot("Ada"),
            "When Bo died of grief, nobody was left of the Mafia or of the town's side.",
        ),
    ],
)
def test_the_ending_says_why(game, why):
    scenes = Story(written(game().game), "public").scenes
    assert [scene.footnote for scene in scenes if scene.kind == "reveal"] == [why]
