import pytest

from llm_town.rules.statements import Statement
from llm_town.talk.ledger import mark, promises
from tests.position import Position


@pytest.mark.parametrize(
    ("speaker", "statement", "label", "breach"),
    [
        ("Hal", Statement("accuse", "Ada"), "true", None),
        ("Hal", Statement("accuse", "Ivy"), "mistake", None),
        ("Bo", Statement("accuse", "Ivy"), "lie", None),
        ("Bo", Statement("accuse", "Ada"), "true", None),
        # The Mafia do not know the Porky.
        ("Bo", Statement("trust", "Cy"), "mistake", None),
        ("Ada", Statement("role", "Ada", "mafia"), "true", None),
        ("Cy", Statement("innocent", "Cy"), "lie", None),
        ("Dev", Statement("checked", "Ada", "mafia"), "true", None),
        # Bo is Mafia, but Dev never checked.
        ("Dev", Statement("checked", "Bo", "mafia"), "lie", "false"),
        ("Cy", Statement("accuse", "Ada"), "true", "true"),
        ("Bo", Statement("witness", "Hal"), "lie", None),
    ],
)
def test_a_statement_is_labelled_by_what_its_speaker_knew(speaker, statement, label, breach):
    (entry,) = mark(Position().night(kill="Jo", check="Ada").game, speaker, [statement])
    assert (entry.label, entry.breach) == (label, breach)


def test_a_mark_keeps_what_the_speaker_knew():
    (entry,) = mark(Position().night(check="Ada").game, "Dev", [Statement("trust", "Ada")])
    assert entry.knew == ("godmother", "mafia")


def test_a_promise_is_no_lie_and_is_kept_or_broken_by_the_next_ballot():
    table = Position().night(kill="Jo", love="Ivy")
    true, false = table.until("floor").seat, "Hal"
    assert mark(table.game, true, [Statement("intends", false)]) == ()
    table.say(true, "You have my vote.", [Statement("intends", false)])
    table.say(false, "And you mine.", [Statement("intends", true)])
    table.ballot(dict.fromkeys(table.view().alive, false) | {false: "Fay"}).night().ballot("Fay")
    made = [(promise.speaker, promise.is_kept) for promise in promises(table.game.events)]
    assert made == [(true, True), (false, False)]
