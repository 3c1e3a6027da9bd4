import asyncio

import pytest

from llm_town.players.human import Human, Leaving, pages
from llm_town.rules.debate import CALL_FOR_THE_VOTE
from llm_town.rules.events import VoteCalled
from llm_town.rules.questions import RAISE
from llm_town.rules.statements import Query, Statement
from llm_town.talk.readers import EMBEDDED
from llm_town.talk.reading import LIKELY, Point
from tests.players.typist import Typist
from tests.position import FULL, Position
from tests.talk.hearing import Fixed

NSA = "Ada:nsa Bo:nsa Cy:snowden Dev:eff Eve Fay Gus Hal"


def option(words):
    return lambda text: words in text


def play(position, seat, kind, *lines, reader=EMBEDDED.first):
    """The engine must take whatever comes back."""
    question, typist = position.until(kind, seat), Typist(*lines)
    turn = asyncio.run(Human(typist, reader).play(position.view(seat), question))
    position.game.answer(question, turn.answer)
    assert not typist.lines
    return turn, typist


def morning(seats=FULL, **options):
    return Position(seats, **options).night(kill="Jo", love="Ivy", check="Ada")


@pytest.mark.parametrize("typed", ["Fay", "fay", "FAY.", "f", "5", " 5) ", "@Fay", "I vote for Fay"])
def test_a_name_can_be_typed_in_many_ways(typed):
    turn, _ = play(morning(vote_reasons=False), "Ada", "vote", typed)
    assert (turn.answer.choice, turn.answer.by) == ("Fay", "human")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "You cannot pass"),
        ("0", "from 1 to 8"),
        ("9" * 5000, "from 1 to 8"),
        ("jo", "Jo is out"),
        ("ada", "yourself"),
        ("Bo or Cy", "not one of the options"),
        ("/dance", "/notebook"),
    ],
)
def test_a_wrong_answer_is_asked_again(typed, why):
    turn, typist = play(morning(vote_reasons=False), "Ada", "vote", typed, "Bo")
    assert turn.answer.choice == "Bo"
    assert why in typist.objections[0]


@pytest.mark.parametrize("typed", ["-1", "1 2", "1,2", "0", "#99", "9" * 20])
def test_a_slip_at_the_menu_is_not_said_aloud(typed):
    turn, typist = play(morning(), "Hal", "floor", typed, "100% agreed")
    assert turn.answer.text == "100% agreed"
    assert "Type a number" in typist.objections[0]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["Keep silent."], ""),
        (["accuse", "Bo", "Too quiet."], "I accuse Bo. Too quiet."),
        (["Ask somebody a question...", "Bo", "(1)"], "Bo, whom do you suspect?"),
        (["Keep silent, Bo."], "Keep silent, Bo."),
    ],
)
def test_an_item_of_the_menu_can_be_typed_in_words(lines, said):
    assert play(morning(), "Hal", "floor", *lines)[0].answer.text == said


def test_a_shared_prefix_names_both():
    position = Position("Ada:mafia Zoë Zora Dev Eve")
    turn, typist = play(position, "Ada", "kill", "zo", "zoe")
    assert (typist.objections, turn.answer.choice) == (["That could be Zoë or Zora."], "Zoë")


def test_commands_cost_no_turn():
    commands = ("/help", "/rules", "/ROLE", "who", "/note", "/hint")
    turn, typist = play(morning(vote_reasons=False), "Dev", "vote", *commands, "Ada")
    assert turn.answer.choice == "Ada"
    assert len({page.title for page in typist.pages}) == len(commands)


def test_quit_leaves_the_question_open():
    with pytest.raises(Leaving):
        play(morning(), "Hal", "floor", "/quit")


def test_own_words_accuse_and_ask():
    turn, _ = play(morning(), "Hal", "floor", "I think bo is mafia. Cy, what is your role?")
    assert (turn.answer.choice, turn.answer.asks) == ("Bo", Query("Cy", "role"))
    assert turn.answer.statements == (Statement("accuse", "Bo"),)


def test_the_menu_accuses_and_asks():
    turn, _ = play(morning(), "Hal", "floor", option("Accuse"), "bo", "Far too quiet.")
    assert (turn.answer.choice, turn.answer.text) == ("Bo", "I accuse Bo. Far too quiet.")
    turn, _ = play(morning(), "Hal", "floor", option("Ask some"), "cy", "1")
    assert (turn.answer.choice, turn.answer.asks) == (None, Query("Cy", "suspect"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (["I accuse Bo", "Far too quiet."], "I accuse Bo. Far too quiet."),
        (["i accuse bo!", ""], "i accuse bo!"),
        (["i think bo is one of the mafia!"], "i think bo is one of the mafia!"),
        (["I suspect Bo, too quiet"], "I suspect Bo, too quiet"),
    ],
)
def test_the_judge_asks_why_when_a_formal_accusation_has_no_reason(typed, said):
    turn, _ = play(morning(), "Hal", "floor", *typed)
    assert (turn.answer.choice, turn.answer.text) == ("Bo", said)


@pytest.mark.parametrize(
    "typed", ["Your story makes no sense, Bo.", "bo is Gus your friend?", "Bo, who's next"]
)
def test_a_challenge_or_a_loose_question_calls_for_an_answer(typed):
    turn, _ = play(morning(), "Hal", "floor", typed)
    assert (turn.answer.asks.to, turn.answer.choice) == ("Bo", None)


def test_a_question_to_the_table_goes_out_as_it_is():
    turn, _ = play(morning(), "Hal", "floor", "Did anybody sleep well?")
    assert (turn.answer.text, turn.answer.asks) == ("Did anybody sleep well?", None)


def test_a_suggested_line_is_not_recorded_as_the_persons_words():
    turn, typist = play(morning(), "Dev", "floor", "1")
    assert turn.answer.text in typist.prompts[0].options[0]
    assert (turn.answer.by, turn.answer.words_by) == ("human", "bot")


@pytest.mark.parametrize(
    ("seat", "words", "why", "nearest"),
    [
        ("Hal", "I am the Nurse.", "You cannot lie", Statement("innocent", "Hal")),
        ("Hal", "I checked Bo and he is Mafia.", "You cannot lie", Statement("accuse", "Bo")),
        ("Dev", "I trust Ada.", "You cannot lie", Statement("accuse", "Ada")),
        ("Cy", "Ada is Mafia.", "never tells the truth", Statement("trust", "Ada")),
        ("Cy", "I am a Porky.", "never tells the truth", Statement("not_role", "Cy", "porky")),
    ],
)
def test_a_breach_is_stopped_with_its_reason_and_the_nearest_legal_line(seat, words, why, nearest):
    position = morning()
    turn, typist = play(position, seat, "floor", f"Good morning. {words}", "")
    assert why in typist.objections[0]
    assert turn.rejections[0].is_slip
    assert not turn.answer.text
    offered = [
        play(morning(), seat, "floor", f"Good morning. {words}", number)[0].answer for number in ("1", "2")
    ]
    assert nearest in [said for answer in offered for said in answer.statements]
    assert all("Good morning." in answer.text for answer in offered)


def test_the_lover_may_vote_but_not_accuse():
    turn, typist = play(morning(), "Gus", "floor", "Bo is Mafia.", "1")
    assert "never accuses" in typist.objections[0]
    assert (turn.answer.statements, turn.answer.choice) == ((Statement("intends", "Bo"),), None)


def test_the_mafia_may_say_anything():
    turn, typist = play(morning(), "Ada", "floor", "I am the Nurse.")
    assert (turn.answer.statements, typist.objections) == ((Statement("role", "Ada", "nurse"),), [])


VEILED = "my stethoscope is   COLD today"
NURSE = Statement("role", "Hal", "nurse")


def in_doubt(seat):
    return Fixed(Point("role", seat, "nurse", VEILED, LIKELY))


@pytest.mark.parametrize("seat", ["Ada", "Eve"])
def test_nobody_is_asked_about_a_doubt_that_their_role_allows(seat):
    turn, _ = play(morning(), seat, "floor", VEILED, reader=in_doubt(seat))
    assert (turn.answer.text, turn.answer.statements) == (" ".join(VEILED.split()), ())


def test_a_likely_breach_is_asked_about_and_the_words_stay_the_persons():
    turn, typist = play(morning(), "Hal", "floor", VEILED, "no", reader=in_doubt("Hal"))
    assert typist.prompts[1].text == "Are you saying that you are the Nurse?"
    assert (turn.answer.text, turn.answer.statements) == (" ".join(VEILED.split()), ())
    assert (turn.disowned, turn.rejections) == ((NURSE,), ())


def test_a_likely_breach_that_was_meant_is_not_published():
    turn, typist = play(morning(), "Hal", "floor", VEILED, "yes", "", reader=in_doubt("Hal"))
    assert "You cannot lie" in typist.objections[0]
    assert (turn.answer.text, [rejection.is_slip for rejection in turn.rejections]) == ("", [True])


@pytest.mark.parametrize("seat", ["Ada", "Hal"])
def test_no_seat_may_type_what_the_reader_cannot_read(seat):
    turn, typist = play(morning(), seat, "floor", "Я медсестра, поверьте мне.", "")
    assert ("only English" in typist.objections[0], turn.answer.text) == (True, "")


def test_where_no_seat_is_bound_any_language_will_do():
    turn, _ = play(Position(NSA, "nsa"), "Eve", "floor", "Я просто пользователь.")
    assert turn.answer.text == "Я просто пользователь."


def test_a_long_speech_is_refused_and_escapes_are_dropped():
    turn, typist = play(morning(), "Hal", "floor", "la " * 400, "Good\x1b[2J day.")
    assert "at most 1,000" in typist.objections[0]
    assert turn.answer.text == "Good day."


@pytest.mark.parametrize(("how", "is_note"), [("", False), (option("note"), True)])
def test_a_whisper_or_a_note(how, is_note):
    turn, _ = play(Position(NSA, "nsa"), "Cy", "whisper", "dev", "I trust you.", how)
    assert (turn.answer.choice, turn.answer.note) == ("Dev", is_note)
    assert turn.answer.statements == (Statement("trust", "Dev"),)


@pytest.mark.parametrize(("typed", "choice"), [("", None), ("no", None), ("1", RAISE), ("y", RAISE)])
def test_without_keys_a_line_raises_the_hand(typed, choice):
    position = morning()
    speaker = position.until("floor").seat
    position.say(speaker, "Hello.")
    assert play(position, position.pending[0].seat, "hand", typed)[0].answer.choice == choice


def test_somebody_who_has_seen_the_cards_does_not_guess_them():
    position, typist = Position("Ada:godmother Bo:mafia Cy:mafia Dev Eve Fay Gus Hal"), Typist()
    typist.has_shown_secrets = True
    question = position.until("guess", "Bo")
    assert asyncio.run(Human(typist).play(position.view("Bo"), question)).answer.by == "bot"


def test_the_card_tells_a_porky_who_the_mafia_are():
    card = pages.card(Position().view("Cy"))
    assert card.title == "Cy, you are a Porky"
    assert "Ada is the Godmother. Bo is a Mafia member." in dict(card.rows)["You know"]


def test_the_notebook_holds_findings_claims_and_votes():
    position = morning().say("Bo", "I am the Nurse.", [Statement("role", "Bo", "nurse")]).ballot("Hal")
    rows = pages.notebook(position.view("Dev")).rows
    assert ("Night 1", "Dev checks Ada: Mafia.") in rows
    assert [text for label, text in rows if label == "Bo"] == ["Said: Bo is the Nurse.", "Voted for: Hal."]
    assert "checks" not in str(pages.notebook(position.view("Ivy")))


def test_a_choice_reminds_the_seat_of_its_findings():
    _, typist = play(morning(vote_reasons=False), "Dev", "vote", "Ada")
    assert typist.prompts[0].tip == "You know: Ada is the Godmother or a Mafia member."
    assert pages.findings(Position().view("Ada"), ["Ada", "Bo", "Cy"]) == "Bo is a Mafia member."


def test_killers_who_differ_are_told_why_they_are_asked_again():
    position = Position().answer("Bo", "kill", "Jo")
    assert "differ" not in play(position, "Ada", "kill", "Ivy")[1].prompts[0].text
    assert "differ" in play(position, "Ada", "kill", "Ivy")[1].prompts[0].text


def test_a_vote_takes_a_reason_in_the_persons_own_words():
    turn, typist = play(morning(), "Hal", "vote", "Bo", "x" * 201, "Far too cheerful.")
    assert (turn.answer.choice, turn.answer.text, turn.answer.words_by) == ("Bo", "Far too cheerful.", None)
    assert "a reason has at most 200" in typist.objections[0]


def test_a_forbidden_reason_is_refused_in_private_and_the_vote_stands():
    hears = Fixed(Point("accuse", "Bo", "firm", "Bo did it."))
    turn, typist = play(morning(), "Gus", "vote", "Bo", "Bo did it.", "", reader=hears)
    assert "never accuses" in typist.objections[0]
    assert (turn.answer.choice, turn.answer.statements, turn.answer.words_by) == ("Bo", (), "bot")
    assert f"“{turn.answer.text}”" in typist.prompts[-1].options[-1]


def test_an_abstention_is_asked_for_no_reason():
    turn, _ = play(Position(NSA, "nsa").night(kill="Hal"), "Eve", "vote", "")
    assert (turn.answer.choice, turn.answer.text) == (None, "")


@pytest.mark.parametrize("typed", ["/vote", "vote", option("Call for the vote")])
def test_a_person_calls_for_the_vote(typed):
    position = morning(humans=["Hal"])
    play(position, "Hal", "floor", typed)
    assert [called.speaker for called in position.of(VoteCalled)] == ["Hal"]


@pytest.mark.parametrize(("kind", "options"), [("check", {}), ("floor", {"open_floor": 0})])
def test_the_vote_cannot_be_called_without_an_open_floor_to_close(kind, options):
    turn, typist = play(morning(**options), "Dev", kind, "/vote", "1")
    assert "only with the floor" in typist.objections[0]
    assert CALL_FOR_THE_VOTE not in turn.answer.appeals
