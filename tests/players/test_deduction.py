import pytest

from llm_town.players.deduction import deduce, suspicion
from llm_town.players.deduction.belief import Belief
from llm_town.players.deduction.opinion import Opinion
from llm_town.players.deduction.proof import Proof
from llm_town.players.deduction.record import Record
from llm_town.rules.statements import Statement
from tests.position import Position


def morning(**picks):
    """Day 1 of the default table: Ada and Bo are the Mafia, Cy the Porky, Dev the Police, and Jo is dead."""
    return Position(rounds=3).night(**{"kill": "Jo", "love": "Eve", "check": "Ivy"} | picks)


def claim(name, target, result):
    return name, "I have news.", [Statement("role", name, "police"), Statement("checked", target, result)]


def test_without_evidence_the_others_are_alike_and_the_chances_add_up():
    odds = suspicion(morning().view("Hal"))
    assert odds["Hal"] == 0
    assert odds["Ada"] == odds["Ivy"] > 10 * odds["Jo"]
    assert sum(odds.values()) == pytest.approx(2, abs=0.001)


def test_a_check_is_certain_for_the_police_and_nothing_to_others():
    game = morning(check="Bo")
    assert suspicion(game.view("Dev"))["Bo"] == 1
    assert suspicion(game.view("Hal")) == suspicion(morning(check="Ivy").view("Hal"))


def test_an_undisputed_claim_is_believed():
    odds = suspicion(morning(check="Bo").say(*claim("Dev", "Bo", "mafia")).view("Hal"))
    assert odds["Bo"] > 0.7 > 0.2 > odds["Dev"]


def test_of_two_who_claim_one_role_one_is_lying():
    game = morning(check="Bo").say(*claim("Dev", "Bo", "mafia")).say(*claim("Bo", "Dev", "mafia"))
    belief = deduce(game.view("Hal"))
    assert belief.proof.disputes == {"police": ["Bo", "Dev"]}
    assert belief.credit("Bo") + belief.credit("Dev") <= 1
    assert min(belief.suspicion["Bo"], belief.suspicion["Dev"]) > 2 * belief.suspicion["Ivy"]


def test_a_verdict_exposes_a_false_check():
    game = morning().say(*claim("Bo", "Ivy", "mafia")).ballot("Ivy")
    belief = deduce(game.view("Hal"))
    assert belief.proof.lies == {"Bo": "check"}
    assert belief.credit("Bo") < 0.001
    assert "Bo" not in belief.proof.certain  # A Porky could have said the same.


def test_a_liar_who_also_told_a_truth_is_no_porky():
    game = morning().say(*claim("Bo", "Ivy", "mafia")).ballot("Ivy").night(kill="Fay")
    game.say("Bo", "Hal voted for Ivy.", [Statement("voted", "Hal", "Ivy")])
    assert deduce(game.view("Hal")).proof.certain["Bo"] is True


@pytest.mark.parametrize(
    ("lie", "sort"), [(Statement("witness", "Ivy"), "witness"), (Statement("voted", "Ivy", "Hal"), "vote")]
)
def test_a_publicly_false_statement_is_caught(lie, sort):
    assert deduce(morning().say("Ada", "So there.", [lie]).view("Hal")).proof.lies == {"Ada": sort}


def test_what_a_known_porky_says_is_read_backwards():
    game = morning(check="Cy").say(
        "Cy", "Hm.", [Statement("witness", "Ivy"), Statement("trust", "Bo"), Statement("accuse", "Hal")]
    )
    odds = suspicion(game.view("Dev"))
    assert (odds["Bo"], odds["Hal"], odds["Ivy"]) == (1, 0, 0)


def test_a_lie_proves_nothing_where_the_town_may_lie():
    game = Position("Ada:nsa Bo:nsa Cy:snowden Dev:eff Eve Fay Gus Hal", "nsa").night(kill="Hal")
    belief = deduce(game.say("Eve", "I saw Fay.", [Statement("witness", "Fay")]).view("Gus"))
    assert "Eve" not in belief.proof.certain
    assert 0.5 < belief.suspicion["Eve"] < 1


def test_a_ghost_raises_the_suspicion_of_whom_it_points_at():
    game = morning().ballot("Ivy").night(kill="Hal", protect="Hal", seance="Jo")
    belief = deduce(game.view("Fay"))
    ((_, pointed),) = belief.record.ghosts
    others = [name for name in belief.record.alive if name != pointed]
    assert belief.suspicion[pointed] > max(belief.suspicion[name] for name in others)


def test_remembering_gives_what_starting_afresh_would_even_for_an_older_view():
    game = morning(check="Bo")
    views = [
        game.view("Hal"),
        game.say(*claim("Dev", "Bo", "mafia")).view("Hal"),
        game.ballot("Bo").view("Hal"),
    ]
    for view in (*views, *reversed(views)):
        record = Record(view, public=False)
        record.catch_up(view.events)
        opinion = Opinion(view)
        opinion.catch_up(view.public().events)
        assert suspicion(view) == Belief(Proof(record), opinion.argued).suspicion
