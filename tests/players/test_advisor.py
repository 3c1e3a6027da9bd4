from dataclasses import replace

import pytest

from llm_town.players.advisor import moves, notes, shortlist, wants_to_cut_in
from llm_town.players.advisor.mind import Mind
from llm_town.players.advisor.tactics import tactics_of
from llm_town.players.advisor.tactics.conspirator import Conspirator
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.dice import Dice
from llm_town.rules.mafia import MAFIA
from llm_town.rules.statements import Statement
from tests.position import Position
from tests.talk.hearing import heard

NSA = "Ada:nsa Bo:nsa Cy:snowden Dev:eff Eve Fay Gus Hal Ivy Jo"


def morning(**picks):
    """Day 1 of the default table: Ada and Bo are the Mafia, Cy the Porky, Dev the Police, and Jo is dead."""
    return Position(rounds=6).night(**{"kill": "Jo", "love": "Hal", "check": "Ivy"} | picks)


def offered(game, seat, kind, pick=shortlist, **picks):
    """The answers that the seat is offered at its next such question, over several throws."""
    question = game.until(kind, seat, **picks)
    return [move.answer for seed in range(8) for move in pick(game.view(seat), question, Dice(seed))]


def best(game, seat, kind, **picks):
    return offered(game, seat, kind, lambda *asked: moves(*asked)[:1], **picks)


def choices(answers):
    return {answer.choice for answer in answers}


def typed(game, speaker, text):
    """Speak as a person does: the statements and the question are what the reader hears."""
    hearing = heard(text, speaker, game.view().names)
    accused = next((said.about for said in hearing.statements if said.kind == "accuse"), None)
    return game.say(speaker, text, hearing.statements, accused, asks=next(iter(hearing.queries), None))


def test_the_police_reveal_a_catch_and_vote_for_nobody_else():
    game = morning().ballot("Fay").night(kill="Eve", check="Bo", protect="Dev")
    assert all(
        Statement("checked", "Bo", "mafia") in answer.statements for answer in best(game, "Dev", "floor")
    )
    assert choices(offered(game, "Dev", "vote")) == {"Bo"}


def test_nobody_is_checked_twice():
    assert "Ivy" not in choices(offered(morning().ballot("Fay"), "Dev", "check"))


def test_the_mafia_spare_a_partner_until_the_partner_is_lost():
    assert "Bo" not in choices(offered(morning(), "Ada", "vote"))
    game = morning().say("Bo", "I confess.", [Statement("role", "Bo", "mafia")])
    game.ballot("Fay").night(kill="Ivy")
    game.say("Bo", "Dev voted for Fay.", [Statement("voted", "Dev", "Fay")])
    assert choices(best(game, "Ada", "vote")) == {"Bo"}


def test_a_caught_mafia_member_counter_claims():
    game = morning(check="Bo").say("Dev", "Got one.", [Statement("checked", "Bo", "mafia")], accuse="Bo")
    assert all(
        Statement("checked", "Dev", "mafia") in answer.statements for answer in best(game, "Bo", "defence")
    )


def test_the_holder_of_a_role_cuts_in_on_a_false_claim_and_exposes_it():
    game = morning().say("Bo", "I am the Nurse.", [Statement("role", "Bo", "nurse")])
    eager = {
        seat: sum(wants_to_cut_in(game.view(seat), Dice(n)) for n in range(50)) for seat in ("Eve", "Ivy")
    }
    assert eager["Eve"] > 35 > 5 > eager["Ivy"]
    assert choices(best(game, "Eve", "floor")) == {"Bo"}


@pytest.mark.parametrize(("cy", "betrays"), [("mafia", True), ("citizen", False)])
def test_the_godmother_betrays_only_when_the_win_is_safe(cy, betrays):
    game = Position(f"Ada:godmother Bo:mafia Cy:{cy} Dev:mafia Eve Fay")
    assert ("Bo" in choices(offered(game, "Ada", "overrule"))) is betrays


def test_the_test_offers_only_the_lie():
    game = Position(test_chance=1).night(kill="Jo", love="Hal").ballot("Ivy")
    riddle = game.until("test", "Cy").riddle
    assert choices(offered(game, "Cy", "test")) == {"yes", "no"} - {
        riddle.truth(riddle.about in ("Ada", "Bo"))
    }


def test_a_porky_votes_for_the_mafia_to_save_itself():
    game = morning()
    for accuser, suspect in zip(
        ("Dev", "Eve", "Fay", "Hal", "Ivy"), ("Cy", "Cy", "Cy", "Bo", "Bo"), strict=True
    ):
        game.say(accuser, "You.", accuse=suspect)
    assert choices(best(game, "Cy", "vote")) == {"Bo"}


def test_the_lover_shields_the_beloved_and_accuses_nobody():
    game = morning().say("Ada", "I suspect Hal.", accuse="Hal")
    assert all(Statement("trust", "Hal") in answer.statements for answer in best(game, "Gus", "floor"))
    assert choices(offered(game, "Gus", "floor", moves)) == {None}
    assert "Hal" not in choices(offered(game, "Gus", "vote"))


def test_snowden_waits_for_an_agent_and_meanwhile_confides():
    game = Position(NSA, "nsa").night(kill="Jo", check="Eve")
    assert not any(
        Statement("role", "Cy", "snowden") in answer.statements for answer in offered(game, "Cy", "floor")
    )
    assert {(answer.choice, answer.note) for answer in best(game, "Cy", "whisper")} == {("Eve", True)}
    game = Position(NSA, "nsa").night(kill="Jo", check="Bo")
    assert choices(best(game, "Cy", "floor")) == {"Bo"}


def test_the_eff_member_guards_themself_and_then_snowden():
    game = Position(NSA, "nsa")
    assert choices(best(game, "Dev", "protect")) == {"Dev"}
    game.night(kill="Jo", check="Bo").say("Cy", "Got one.", [Statement("checked", "Bo", "mafia")])
    assert choices(best(game.ballot("Bo").ballot("Bo"), "Dev", "protect")) == {"Cy"}


def test_an_accusation_cites_what_happened():
    game = morning().ballot({name: "Ivy" if name == "Ada" else "Bo" for name in Position().view().names})
    game.night(kill="Fay")
    cases = [answer for answer in offered(game, "Hal", "floor", moves) if answer.choice == "Ada"]
    assert cases
    assert all(Statement("voted", "Ada", "Ivy") in answer.statements for answer in cases)


@pytest.mark.parametrize(
    ("charge", "words"),
    [
        ("I saw Hal near the body. Hal is Mafia.", ["eyes shut"]),
        ("Hal is too quiet. I suspect Hal.", ["Listening", "Quiet", "noise", "Loud"]),
        ("Hal voted for Ivy, so I suspect Hal.", ["never"]),
    ],
)
def test_a_defence_answers_its_charge_and_its_accuser(charge, words):
    for answer in offered(typed(morning(), "Ada", charge), "Hal", "defence"):
        assert "Ada" in answer.text
        assert any(word in answer.text for word in words)


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("Dev, why did you vote for Fay?", "explain my vote"),
        ("dev are you mafia?", "deny it"),
        ("Dev, why did you accuse Eve?", "say I never did"),
        ("Dev, do you trust me?", "vouch for Ivy"),
        ("Dev, what do you think of Hal?", "vouch for Hal"),
        ("Dev, did you check anybody?", "keep my nights secret"),
        ("Dev, what is your role?", "keep my role secret"),
        ("Dev, who will you vote for?", "name Gus"),
        ("Dev, why are you so quiet?", "explain my silence"),
        ("Dev, why should we trust you?", "give my word"),
        ("Dev, why shouldn't we vote you out?", "give my word"),
        ("Dev, prove that you're not mafia", "give my word"),
        ("Dev, are you lying about your story?", "deny it"),
        ("Dev, why are you defending Gus?", "deny any alliance"),
        ("Dev, Gus is a fraud. Why are you still following him?", "claim my own mind"),
        ("Dev, how come you are so sure?", "say I never did"),
        ("Dev, why do you think they killed Jo?", "guess at a motive"),
        ("Dev, who is the nurse?", "refuse to guess"),
        ("Dev, where were you last night?", "wave it away"),
        ("Dev, will you vote for Hal with me?", "promise to vote for Ada"),
        ("Dev, do you agree?", "ask for a name"),
        ("Dev, Hal or Gus?", "pick Gus"),
        ("Dev, what should we do today?", "give my plan"),
        ("Dev, what's your read on the table?", "name Cy"),
        ("Dev, do you regret yesterday?", "admit my mistake"),
        ("Dev, whose side are you on?", "deny it"),
        ("Dev, who would you never vote for?", "vouch for Ivy"),
        ("Dev, anything to say for yourself?", "give my word"),
        ("Dev, who is Cy's partner?", "look next at Bo"),
        ("Dev, how are you?", "answer in kind"),
        ("Dev, what is the capital of Peru?", "answer in kind"),
    ],
)
def test_a_typed_question_is_answered_to_the_point(question, label):
    game = morning().ballot("Fay").night(kill="Eve", check="Hal")
    asked = typed(game, "Ivy", question).until("reply", "Dev")
    labels = {move.label for move in shortlist(game.view("Dev"), asked, Dice(1))}
    assert label in labels
    assert not labels & {"stand by my vote", "look ahead instead", "name nobody yet", "decline to answer"}


def test_the_first_to_accuse_never_says_that_they_followed_another():
    game = typed(typed(morning(), "Ivy", "I suspect Fay."), "Dev", "I suspect Fay.")
    votes = dict.fromkeys(game.view().alive, "Eve") | {"Ivy": "Fay", "Eve": "Fay"}
    game = game.ballot(votes).night(kill="Hal", check="Gus")
    replies = offered(typed(game, "Fay", "Ivy, why did you vote for me?"), "Ivy", "reply")
    assert replies
    assert not any("Dev" in reply.text for reply in replies)


@pytest.mark.parametrize("question", ["which of the two cops do you believe?", "who's the real cop?"])
def test_a_question_about_rival_claimants_is_answered_with_one_of_them(question):
    game = typed(typed(morning(), "Dev", "I am the Police Officer."), "Ada", "I am the Police Officer.")
    replies = offered(typed(game, "Ivy", f"Eve, {question}"), "Eve", "reply")
    assert {said.about for reply in replies for said in reply.statements if said.kind == "accuse"} <= {
        "Ada",
        "Dev",
    }
    assert all("Ada" in reply.text or "Dev" in reply.text for reply in replies)


def test_a_claimant_explains_a_late_claim():
    game = typed(
        typed(morning(), "Dev", "I am the Police Officer."), "Ivy", "Dev, why did you wait to say so?"
    )
    asked = game.until("reply", "Dev")
    assert [move.label for move in shortlist(game.view("Dev"), asked, Dice(1))] == ["explain the delay"]


def test_a_player_who_passed_and_then_spoke_is_not_called_silent():
    game = morning()
    game.until("floor", "Fay")
    game = typed(typed(typed(game, "Gus", "Good morning."), "Fay", "I am innocent."), "Ivy", "Hello.")
    assert "Fay" not in Mind(game.view("Hal"), Dice(1)).today.passed


def test_nobody_makes_the_same_charge_all_day():
    game = morning()
    for _ in range(3):
        game = typed(game, "Ivy", "I suspect Fay.")
    assert "Fay" not in choices(offered(game, "Ivy", "floor"))


def test_the_godmother_is_not_offered_a_change_of_victim_that_gains_nothing():
    assert choices(offered(Position(), "Ada", "overrule", kill="Jo", love="Hal")) == {None}


def test_few_whisper_and_to_different_players():
    game = Position(NSA, "nsa").night(kill="Jo")
    question = game.until("whisper", "Eve")
    offers = [shortlist(game.view("Eve"), question, Dice(seed)) for seed in range(60)]
    listeners = [move.answer.choice for moves in offers for move in moves if move.answer.text]
    assert 3 < len(listeners) < 20
    assert len(set(listeners)) > 1


def test_notes_put_what_is_certain_first():
    game = morning(check="Bo")
    assert notes(game.view("Dev"))[0] == "Certainly Mafia: Bo."
    assert notes(game.view("Ada"))[0] == "Your partners: Bo."
    assert notes(game.view("Hal")) == ["There is no real evidence against anybody else yet."]


def test_a_new_role_plays_as_its_side_does():
    assert tactics_of(replace(MAFIA.roles["citizen"], id="mayor")) is Tactics
    assert tactics_of(replace(MAFIA.roles["mafia"], id="hitman")) is Conspirator


def test_the_nurse_follows_the_game():
    quiet = choices(best(morning().ballot("Fay"), "Eve", "protect"))
    claimed = morning().say("Dev", "I am the Police.", [Statement("role", "Dev", "police")]).ballot("Fay")
    assert len(quiet) > 1
    assert "Dev" in choices(offered(claimed, "Eve", "protect"))


def test_a_shortlisted_vote_follows_the_debate():
    game = morning().say("Fay", "I suspect Ivy.", accuse="Ivy").say("Hal", "I suspect Bo.", accuse="Bo")
    assert choices(offered(game, "Hal", "vote")) <= {"Ivy", "Bo"}
