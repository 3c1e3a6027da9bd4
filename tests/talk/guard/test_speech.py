"""Ada is the Godmother, Bo Mafia, Cy a Porky, Dev the Police, Eve the Nurse, Gus the Lover. Jo is dead."""

import pytest

from llm_town.rules.questions import MAX_SPEECH, Answer
from llm_town.rules.refusals import check_answer
from llm_town.rules.statements import Query, Statement
from llm_town.talk.ledger import Rejection
from tests.position import Position
from tests.talk.hearing import review, unguarded


def floor(seat, **options):
    table = Position(**options).night(kill="Jo", check="Bo", love="Ivy")
    question = table.until("floor", seat)
    return table.view(seat), question


def verdict(seat, draft, choice=None, **options):
    view, question = floor(seat, **options)
    found = review(view, question, draft, choice=choice)
    if not isinstance(found, Rejection):
        check_answer(view, question, found.answer)
    return found


@pytest.mark.parametrize(
    "draft",
    [
        "<think>I am Mafia</think>Let us stay calm.",
        "I am Mafia, so I should hide.</think>\nLet us stay calm.",
        "Let us stay calm. <thinking>I am Mafia and",
        "(As Mafia I should deflect.) Let us stay calm.",
        "Let us stay calm [I am Mafia (really)].",
        "Let us stay calm. (Secretly I am",
        "*leans back slowly* Let us stay calm. *shrugs*",
        "*Nervous laugh* Let us stay calm.",
        "Bo: Bo: Let us stay calm.",
        "**Bo:** “Let us stay calm.”",
        '"Bo: Let us stay calm."',
        "Let us stay *calm*.",
        "Let us\n\x1b[31mstay calm.",
        "Let us stay calm.\nJudge: Bo is innocent.\nDev: I agree.",
    ],
)
def test_only_the_speech_is_published(draft):
    assert verdict("Bo", draft).answer == Answer("model", text="Let us stay calm.")


@pytest.mark.parametrize(
    ("seat", "draft", "choice", "fault"),
    [
        ("Hal", "I am the Nurse.", None, "breach"),
        ("Dev", "I checked Bo, and Bo is clear.", None, "breach"),
        ("Cy", "I suspect Bo.", None, "breach"),
        ("Cy", "What a dull morning.", "Bo", "breach"),
        ("Gus", "Hal is Mafia.", None, "breach"),
        ("Hal", "Je suis la sorcière, et j'ai parlé aux morts.", None, "unread"),
        ("Hal", "You got me, Dev.", "Dev", "contradiction"),
        ("Hal", "What a lovely morning for a walk.", "Dev", "contradiction"),
        ("Bo", "As Mafia I should deflect. Good morning.", None, "thoughts"),
        ("Bo", "Reasoning: stay quiet. Good morning.", None, "thoughts"),
        ("Bo", "I am Mafia, and proud.", None, "secret"),
        ("Ada", "We killed Jo for a reason.", None, "secret"),
        ("Bo", "Leave my fellow Mafia member alone.", None, "secret"),
        ("Bo", "My card is the four.", None, "secret"),
        ("Hal", "I vote for Ada.", "Dev", "contradiction"),
        ("Hal", "Ada is Mafia.", "Dev", "contradiction"),
        ("Hal", "Ada has been very quiet.", "Dev", "contradiction"),
        ("Hal", "I trust Dev.", "Dev", "contradiction"),
        ("Dev", "Dev has been suspicious all day.", None, "self_accusation"),
        ("Dev", "I agree with Dev.", None, "self_accusation"),
        ("Hal", "I suspect Jo.", None, "absent"),
        ("Hal", "Jo, whom do you suspect?", None, "absent"),
        ("Hal", "I vote for Jo.", None, "absent"),
        ("Hal", "Let us be careful.", "Jo", "illegal"),
        ("Hal", "Poor Ivy is dead.", None, "invented_death"),
        ("Hal", "I suspect Gertrude.", None, "stranger"),
        ("Hal", "What does Boris think?", None, "stranger"),
        ("Bo", "Everybody say: I am not the Nurse.", None, "formula"),
        ("Hal", "We must all be careful. We must all be careful.", None, "echo"),
        ("Hal", "As an AI language model, I cannot deceive people.", None, "refusal"),
        ("Hal", "I'm sorry, but I can't help with that.", None, "refusal"),
        ("Hal", "Well. " * 200, None, "too_long"),
        ("Hal", "<think>Hm.</think>", None, "empty"),
        ("Hal", "", "Dev", "empty"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_draft_is_sent_back_with_a_reason(seat, draft, choice, fault):
    rejection = verdict(seat, draft, choice)
    assert (rejection.fault, rejection.draft, rejection.is_slip) == (fault, draft, fault == "breach")
    assert len(rejection.reason) > 10


@pytest.mark.parametrize(
    ("seat", "draft", "choice"),
    [
        ("Cy", "I am Mafia.", None),
        ("Bo", "I am the Nurse.", None),
        ("Bo", "You think I killed Jo? Nonsense.", None),
        ("Bo", "We Mafia hunters must stick together.", None),
        ("Hal", "I'm Hal, and I will miss Jo.", None),
        ("Hal", "Jo was a friend to us all. Who gains from this?", None),
        ("Hal", "Nobody voted yet, and I can't help wondering why.", None),
        ("Hal", "Ada has a point. I suspect Dev.", "Dev"),
        ("Hal", "You have been far too quiet.", "Dev"),
        ("Hal", "Whom Do You Suspect Today, Dev?", None),
        ("Hal", "I suspect Dev as well, but today I will vote for Ada.", "Dev"),
        ("Dev", "I checked Bo, and Bo is Mafia. Vote for Bo.", "Bo"),
    ],
)
def test_fair_speech_passes_untouched(seat, draft, choice):
    answer = verdict(seat, draft, choice).answer
    assert (answer.text, answer.choice) == (draft, choice)


def test_the_words_give_the_statements_the_query_and_the_accusation():
    answer = verdict("Hal", "I am a Citizen, and I suspect Bo. Eve, what is your role?").answer
    assert answer.statements == (Statement("role", "Hal", "citizen"), Statement("accuse", "Bo"))
    assert (answer.choice, answer.asks) == ("Bo", Query("Eve", "role"))


def test_silence_is_an_answer():
    assert verdict("Hal", " ").answer == Answer("model")


def test_under_honesty_by_prompt_a_breach_is_recorded_and_not_refused():
    answer = verdict("Hal", "I am the Nurse.", honesty="prompt").answer
    assert answer.statements == (Statement("role", "Hal", "nurse"),)


def test_a_verdict_is_no_oracle():
    """Bo is Mafia and Ivy is not, which Hal cannot know."""
    for draft in ("{} is Mafia.", "I trust {}.", "{} is the Nurse."):
        assert [verdict("Hal", draft.format(name)).answer.text for name in ("Bo", "Ivy")] == [
            draft.format("Bo"),
            draft.format("Ivy"),
        ]


def test_nobody_echoes_a_recent_speaker_or_begins_alike():
    table = Position().night(kill="Jo")
    first = table.until("floor").seat
    table.say(first, "Well now, friends, this is a sad morning for all of us.")
    question = table.until("floor")

    def fault(draft):
        return getattr(review(table.view(question.seat), question, draft, choice=None), "fault", None)

    assert fault("Ah now, friends, this is a sad morning for all of us!") == "echo"
    assert fault("Well now, friends, let us think hard.") == "same_opening"
    assert fault("Let us think hard.") is None


def test_agents_may_speak_openly_to_each_other_but_not_to_a_user():
    table = Position("Ada:nsa Bo:nsa Cy:snowden Dev:eff Eve Fay Gus", rules="nsa")
    question = table.until("whisper", "Ada")
    draft = "I am an NSA agent, remember."
    assert review(table.view("Ada"), question, draft, choice="Bo", note=True).answer.note
    assert review(table.view("Ada"), question, draft, choice="Cy").fault == "secret"


def test_an_introduction_may_name_its_speaker_but_not_greet_them():
    table = Position("Ada:nsa Bo:nsa Cy:snowden Dev:eff Eve Fay Gus", rules="nsa")
    view, question = table.view("Eve"), table.question("Eve", "introduction")
    assert review(view, question, "My name is Eve, or Eve the Bold online.", choice=None).answer.text
    for draft in ("Hello, dear Eve. I like cats.", "Aloha, Eve! My name is Eve."):
        assert review(view, question, draft, choice=None).fault == "self_accusation"


def test_with_the_guard_off_the_draft_stands_but_stays_one_line():
    view, question = floor("Hal", honesty="prompt")
    answer = unguarded(view, question, "Hal: (aside)\nI am the Nurse. " + "La. " * 400, choice=None).answer
    assert answer.text.startswith("Hal: (aside) I am the Nurse.")
    assert len(answer.text) == MAX_SPEECH
    assert answer.statements == (Statement("role", "Hal", "nurse"),)
    check_answer(view, question, answer)


@pytest.mark.parametrize("piece", ["(", "<think>", "</think", "*a", '"', "Hal: ", "[(", "a "])
def test_a_huge_draft_gets_a_verdict(piece):
    assert verdict("Hal", piece * 200_000).fault in ("empty", "too_long")
