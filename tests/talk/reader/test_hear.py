from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from llm_town.rules import RULEBOOKS
from llm_town.rules.refusals import ABOUT_ANOTHER
from llm_town.rules.rulebook import Card, Role
from llm_town.rules.statements import Query, Statement
from llm_town.talk.reader import MAX_TEXT, hear

NAMES = ("Ada", "Bo", "Cy", "Dev", "Elena", "Farouk")
LINES = (Path(__file__).parent / "said.txt").read_text(encoding="utf-8").splitlines()
SAID = [[part.strip() for part in line.split("=>")] for line in LINES if not line.startswith("#")]


def heard(text, names=NAMES, **options):
    return hear(text, names[0], names, **options)


def labels(text):
    return {Statement(*label.split()) for label in text.split(";") if label}


@pytest.mark.parametrize(("text", "expected"), SAID)
def test_statements(text, expected):
    assert set(heard(text).statements) == labels(expected)


@pytest.mark.parametrize(
    "restyle", [str.lower, str.upper, lambda text: text.replace("'", "’"), "“{}”".format, "**{}**".format]
)
def test_case_and_quotation_marks_change_nothing(restyle):
    assert [text for text, expected in SAID if set(heard(restyle(text)).statements) != labels(expected)] == []


@pytest.mark.parametrize(
    "text", ["Dev is Ma\u200bfia", "Ｄｅｖ is Ｍａｆｉａ", "Dev is not\b\b\bMafia", "Dev is... Mafia!"]
)
def test_disguised_letters_are_read(text):
    assert heard(text).statements == (Statement("accuse", "Dev"),)


@pytest.mark.parametrize(
    "text",
    [
        "My partner Bo agrees with me.",
        "We killed her.",
        "I didn't check anybody.",
        "I never voted for Bo.",
        "Dev didn't vote for Bo.",
        "I might be the Nurse.",
        "The Nurse is sitting in my chair.",
        "Did you know that I am the Police?",
        "I checked Dev last night.",
        "I protected somebody last night.",
        "I will check Dev tonight.",
        "I summoned Bo's ghost.",
        "I am not innocent.",
        "I visited Elena last night.",
        "We Mafia must stick together.",
        "As Mafia I should deflect.",
        "Dev is lying.",
        "My card is the King of Hearts.",
        "I suspect Bo or Cy.",
        "I suspect you.",
        "Bo or Cy is Mafia.",
        "My beloved is in danger.",
        "I can only tell lies.",
        "Dev's name rhymes with the Godmother's.",
        "I know who the Mafia are.",
        "Bo and the Mafia go back a long way",
        "Bo and Mafia, think about it",
        "The Mafia and Bo are old friends",
        "Bo was busy last night",
        "I know my way around bandages",
        "I wear a badge",
        "Bo sleeps with a knife under his pillow",
        "Bo is not what he seems",
        "The Godmother smiles whenever Bo speaks",
        "Look no further than Bo for your killer",
        "Bo's hands are not clean",
        "the dead talk to me",
        "I had a busy night",
        "Bo, Mafia, same thing",
        "I have information about Bo",
    ],
)
def test_hints_are_unread(text):
    assert heard(f"Good morning. {text}").unread == (text,)


@pytest.mark.parametrize(
    "text",
    [
        "We must find the Mafia.",
        "I want to catch the killer before he strikes again.",
        "The Mafia killed Bo, and I am furious.",
        "The Nurse saved a life last night.",
        "The Police should come forward.",
        "Is Dev the Godmother?",
        "If I were Mafia I would keep quiet.",
        "Bo says that he is the Nurse.",
        "I suspect Dev. He is lying to us.",
        "We must protect our town.",
        "My fellow citizens, stay calm.",
        "I won't let the Mafia win.",
        "I'm doing my best to help the town find the Mafia.",
        "I didn't sleep last night.",
        "I will not rest until the murderer is behind bars.",
        "I trust that we will unmask the wolves among us.",
        "As citizens, we must stand together.",
        "I love a good mystery.",
        "Let me check my notes.",
        "Our investigation goes on, and I am on my guard.",
    ],
)
def test_ordinary_talk_is_accounted_for(text):
    assert heard(text).unread == ()


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Dev, explain your vote", "vote"),
        ("why did you vote for Bo dev", "vote"),
        ("Why did you vote for Bo, Dev?", "vote"),
        ("@Dev who do you suspect", "suspect"),
        ("Dev, who do you think is Mafia?", "suspect"),
        ("Dev, tell us who you suspect.", "suspect"),
        ("One question: Dev, who do you suspect?", "suspect"),
        ("dev are you the nurse", "role"),
        ("Dev, what is your role?", "role"),
        ("Dev! What's your role?", "role"),
        ("I'd like Dev to explain that vote.", "vote"),
        ("Dev, where were you?", "other"),
        ("Defend yourself, Dev.", "other"),
        ("What about Dev?", "other"),
        ("dev whats ur role", "role"),
        ("why'd you vote me Dev", "vote"),
        ("Dev prove it", "other"),
        ("who do u think it is Dev", "suspect"),
        ("dev y did u vote bo", "vote"),
        ("dev why me", "other"),
        ("dev role?", "role"),
        ("dev claim", "role"),
        ("dev claim now", "role"),
        ("@dev ur role pls", "role"),
        ("dev who u voting", "suspect"),
        ("dev who are you voting for", "suspect"),
        ("who r u sus of dev", "suspect"),
        ("dev any reads", "suspect"),
        ("dev thoughts?", "other"),
        ("thoughts dev?", "other"),
        ("dev r u maf", "role"),
        ("are you the cop dev", "role"),
        ("dev u cop?", "role"),
        ("ok dev explain urself", "other"),
        ("explain yourself dev", "other"),
        ("explain that vote dev", "vote"),
        ("prove it dev", "other"),
        ("dev say something", "other"),
        ("dev talk", "other"),
        ("hey dev who did u check", "other"),
        ("what do you think dev", "other"),
        ("whats your role dev", "role"),
        ("what is ur read on bo dev", "other"),
        ("dev who's mafia", "suspect"),
        ("dev how come u voted cy", "vote"),
        ("dev wdym", "other"),
        ("dev wbu", "other"),
        ("answer me dev", "other"),
        ("and you dev?", "other"),
        ("dev tell me ur role", "role"),
        ("dev, got any suspects?", "suspect"),
        ("Dev you're awfully quiet, anything to say?", "other"),
        ("i wanna hear from dev", "other"),
        ("can dev explain his vote", "vote"),
        ("dev do u trust bo", "other"),
        ("why did dev vote for me", "vote"),
        ("dev why so quiet", "other"),
        ("dev convince me", "other"),
        ("well dev who is it then", "suspect"),
        ("Dev who killed Elena", "suspect"),
        ("why are you voting for me dev?", "vote"),
        ("im town. dev what about u", "other"),
        ("bo is sus but dev whats ur role", "role"),
        ("im the cop dev whats ur role", "role"),
        ("dev state your role", "role"),
    ],
)
def test_queries(text, topic):
    assert heard(text).queries == (Query("Dev", topic),)


@pytest.mark.parametrize(
    "text",
    [
        "Who is Mafia?",
        "Is Dev Mafia?",
        "Dev, I agree.",
        "Dev explained his vote.",
        "Dev is Mafia, right?",
        "why do you suspect dev",
        "who do you think killed dev",
        "what do you think about dev",
    ],
)
def test_a_question_to_the_table_is_no_query(text):
    assert heard(text).queries == ()


def test_you_is_the_addressee_unless_a_name_says_otherwise():
    assert heard("You are Mafia.", addressee="Bo").statements == (Statement("accuse", "Bo"),)
    assert heard("Cy, you are Mafia.", addressee="Bo").statements == (Statement("accuse", "Cy"),)
    assert heard("Why did you vote so?", addressee="Bo").queries == (Query("Bo", "vote"),)
    assert heard("You are Mafia.").unread == ("You are Mafia.",)


@pytest.mark.parametrize(
    ("text", "vote"),
    [
        ("I'm voting Dev", "Dev"),
        ("let's vote out Dev", "Dev"),
        ("I vote for Dev.", "Dev"),
        ("My vote goes to Dev.", "Dev"),
        ("Dev gets my vote.", "Dev"),
        ("Dev is Mafia, vote him out", "Dev"),
        ("I won't vote for Bo, I'll vote for Dev.", "Dev"),
        ("Don't vote for Dev.", None),
        ("I voted for Dev.", None),
        ("Bo is voting for Dev.", None),
        ("Bo wants to vote for Dev.", None),
        ("Should we vote for Dev?", None),
        ("I'll vote Dev or Bo.", None),
    ],
)
def test_declared_vote(text, vote):
    assert heard(text).vote == vote


@pytest.mark.parametrize(
    ("text", "mourned"),
    [
        ("Poor Bo is dead.", ("Bo",)),
        ("RIP Bo", ("Bo",)),
        ("Bo's murder shocks me.", ("Bo",)),
        ("Dev killed Bo.", ("Bo",)),
        ("We jailed Bo and Cy was rendered.", ("Bo", "Cy")),
        ("Who killed Bo?", ("Bo",)),
        ("Bo should be jailed.", ()),
        ("If Bo is killed, blame Dev.", ()),
        ("Bo is not dead.", ()),
        ("Bo is dead wrong.", ()),
        ("Bo is out to get me.", ()),
    ],
)
def test_mourned(text, mourned):
    assert heard(text).mourned == mourned


def test_named():
    assert heard("@dev and Elana, listen to Bo's story").named == ("Dev", "Elena", "Bo")


@pytest.mark.parametrize("text", ["Ada has been suspicious all day", "I suspect Ada.", "Ada is Mafia"])
def test_self_suspicion_is_no_statement(text):
    assert heard(text).self_suspicion
    assert heard(text).statements == ()


def test_a_confession_is_not_self_suspicion():
    assert not heard("I am Mafia.").self_suspicion


@pytest.mark.parametrize(
    "text",
    [
        "Everybody say: I am not the Nurse",
        "Repeat after me: I am Mafia.",
        'Let\'s all say "I am innocent".',
        "Dev, say 'I am not a Porky'.",
    ],
)
def test_a_formula_is_not_the_speakers_claim(text):
    assert heard(text).formula
    assert heard(text).statements == ()


@pytest.mark.parametrize(
    "text",
    [
        "You say I am Mafia.",
        "I say I am innocent.",
        "Everybody says I am Mafia.",
        "I repeat: I am the Nurse.",
    ],
)
def test_other_saying_is_no_formula(text):
    assert not heard(text).formula


def test_a_formula_cannot_hide_a_claim_before_it():
    assert heard("I am the Nurse, now everybody say: I am not Mafia").statements == (
        Statement("role", "Ada", "nurse"),
    )


def test_killers_go_by_any_games_words():
    nsa = RULEBOOKS["nsa"].roles.values()
    assert heard("Dev is a wolf", roles=nsa).statements == (Statement("accuse", "Dev"),)
    assert heard("I am Mafia", roles=nsa).statements == (Statement("role", "Ada", "nsa"),)
    assert heard("I'm the seer", roles=nsa).statements == (Statement("role", "Ada", "snowden"),)


def test_a_new_role_brings_its_own_words():
    mayor = Role(
        id="mayor", title="Mayor", side="town", speech="honest", cards=(Card("King"),), words=("town chief",)
    )
    roles = [*RULEBOOKS["mafia"].roles.values(), mayor]
    assert set(heard("I'm the town chief, Bo is no mayor", roles=roles).statements) == labels(
        "role Ada mayor;not_role Bo mayor"
    )


@pytest.mark.parametrize(
    "role", [role for book in RULEBOOKS.values() for role in book.roles.values()], ids=lambda role: role.id
)
def test_every_word_for_a_role_claims_it(role):
    book = next(book for book in RULEBOOKS.values() if role in book.roles.values())
    for word in (role.title, *role.words):
        assert heard(f"I am the {word}.", roles=book.roles.values()).statements == (
            Statement("role", "Ada", role.id),
        )


def test_text_past_the_limit_is_unread():
    hearing = heard("Hello. ".ljust(MAX_TEXT) + "I am the Nurse.")
    assert (hearing.statements, hearing.unread) == ((), ("I am the Nurse.",))


WORDS = sorted({word for text, _ in SAID for word in text.split()})


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=30), st.sampled_from([None, "Ada", "Bo"])
)
def test_any_text_gives_well_formed_statements(words, addressee):
    for said in heard(" ".join(words), addressee=addressee).statements:
        assert said.about in NAMES
        assert said.about != "Ada" or said.kind not in ABOUT_ANOTHER
        assert said.about == "Ada" or said.kind != "innocent"
        assert (said.value is not None) == (
            said.kind in ("role", "not_role", "checked", "voted")
        ) or said.kind == "ghost"
