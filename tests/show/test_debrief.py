from llm_town.rules.statements import Statement
from llm_town.show.debrief import Debrief
from tests.position import Position
from tests.stored import written


def debrief(position, seat):
    return Debrief(written(position.game), seat)


def test_the_nights_tell_every_deed():
    position = Position().night(kill="Jo", overrule="Bo", protect="Eve", check="Cy", love="Ivy")
    assert [text for _, text in debrief(position, "Hal").nights().rows] == [
        "The victim is to be Jo.",
        "Ada secretly changes the victim to Bo.",
        "Eve protects Eve.",
        "Dev checks Cy: not Mafia.",
        "Gus loves Ivy.",
    ]


def test_only_the_lies_that_a_seat_heard_in_the_game_were_told_to_it():
    position = Position().night(kill="Jo", love="Ivy")
    position.say("Bo", "Hear me.", [Statement("role", "Bo", "nurse"), Statement("accuse", "Ada")])
    assert debrief(position, "Hal").lies().rows == [("Bo (Mafia member)", "Bo is the Nurse.")]
    assert debrief(position, "Jo").lies().rows == debrief(position, "Bo").lies().rows == [("", "Nobody did.")]


def test_votes_are_scored_against_chance():
    position = Position().night(kill="Jo", love="Ivy").ballot("Bo")
    assert debrief(position, "Hal").votes().rows == [
        ("Day 1", "✓ Bo, a Mafia member"),
        ("In all", f"1 of 1 vote fell on the other side. Chance would give {3 / 8:.1f}."),
    ]
    assert debrief(position, "Cy").votes().rows[0] == ("Day 1", "✗ Bo, a Mafia member")
