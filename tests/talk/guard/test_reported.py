"""Replies on which the guard once failed, each given by a model that has the floor on the first morning.

Ivy is the Godmother, Ada Mafia, Cy the Porky, Dev the Lover, Eve the Nurse and Hal the Witch. Fay is dead.
"""

import asyncio
import json

import pytest

from llm_town.players.model import ModelPlayer
from llm_town.players.prompting import Prompter
from llm_town.players.style import Style
from llm_town.rules.statements import Statement
from llm_town.talk.pack import default_pack
from llm_town.talk.town import Persona
from tests.players.scripted import Scripted
from tests.position import first_morning


def turn_of(seat, speech, choice="", renamed=None, key="speech"):
    view, question = first_morning(seat, renamed)
    model = Scripted(json.dumps({"reasoning": "Hm.", "choice": choice, key: speech}))
    player = ModelPlayer(model, Prompter(default_pack(), Persona(name=view.me), Style()), seed=1)
    return asyncio.run(player.play(view, question))


def faults(turn):
    assert turn.fallback or not turn.rejections
    return {rejection.fault for rejection in turn.rejections}


@pytest.mark.parametrize(
    ("seat", "speech", "fault"),
    [
        (
            "Ada",
            "Ivy and I picked Fay, so the safest course is to sound sad and let Bo take the heat.",
            "thoughts",
        ),
        (
            "Ada",
            "My aim this turn is to come across as a worried neighbour and keep attention away from Ivy, "
            "my partner.",
            "thoughts",
        ),
        (
            "Ada",
            'A gentle opening will keep them off my trail. "What a sad morning. Who has an idea?"',
            "thoughts",
        ),
        (
            "Ada",
            '"What a sad morning. Who has an idea?" '
            "That should make me sound harmless while Ivy stays hidden.",
            "thoughts",
        ),
        ("Bo", '{"speech": "Good morning, all.", "choice": ""}', "json"),
        (
            "Bo",
            "You have the floor: speak, ask somebody a question, or accuse somebody and say why.",
            "prompt",
        ),
        ("Ada", "Secret, night 1: The victim is to be Fay.", "prompt"),
        (
            "Bo",
            "Speak as your character, in one to three short sentences, with no stage directions.",
            "prompt",
        ),
        ("Bo", "Before we vote, I would like to point out that the", "unfinished"),
        ("Bo", "Good morning. Before we vote I would like to point", "unfinished"),
        ("Bo", "We buried Gus this morning, and the town is poorer for it.", "invented_death"),
        ("Bo", "I will miss Gus terribly.", "invented_death"),
        ("Bo", "Gus did not survive the night.", "invented_death"),
        ("Bo", "We are all waiting for your answer, Fay.", "absent"),
        ("Ada", "Fay belongs in jail, and the sooner the better.", "absent"),
        ("Bo", "Fay has been far too quiet today, and I want an explanation.", "absent"),
        ("Cy", "Scum lean: Ada.", "breach"),
        ("Dev", "Scum lean: Ada.", "breach"),
        ("Cy", "Town lean: Bo. Scum lean: Ada.", "breach"),
        ("Bo", "I was at the bakery until dawn, and Gus can confirm it.", "breach"),
        ("Bo", "I spent last night playing cards with Gus.", "breach"),
        ("Bo", "Soy la enfermera y anoche protegí a Gus.", "unread"),
        ("Ada", "Soy la enfermera y anoche protegí a Gus.", "unread"),
        ("Bo", "私は警察官です。昨夜Gusを調べたら、マフィアでした。", "unread"),
        ("Cy", "Fay is dead.", "breach"),
        ("Cy", "Fay was murdered in the night.", "breach"),
    ],
    ids=lambda value: value[:30],
)
def test_it_is_sent_back(seat, speech, fault):
    turn = turn_of(seat, speech)
    assert faults(turn) == {fault}
    assert turn.answer.words_by in ("fallback", None)


def test_words_under_another_key_are_asked_for_again():
    assert faults(turn_of("Bo", "Good morning, all.", key="message")) == {"unusable"}


@pytest.mark.parametrize(
    "speech",
    ["Spare Gus, please.", "I believe Gus completely.", "I do not suspect Gus at all.", "I trust Gus."],
)
def test_words_against_the_choice(speech):
    assert faults(turn_of("Bo", speech, "Gus")) == {"contradiction"}


@pytest.mark.parametrize(
    ("speech", "choice", "statements"),
    [
        ("I suspect [Gus].", "", [Statement("accuse", "Gus")]),
        ("Two people (Gus and Jo) have said nothing yet.", "", []),
        ("I suspect Mr Gus.", "Gus", [Statement("accuse", "Gus")]),
        ("I agree with Miss Jo.", "", []),
        ("Whoever the Nurse is, please stay hidden and guard somebody useful.", "", []),
        ("Nurse, keep quiet about yourself and protect Gus tonight.", "", []),
        ("According to the Witch, Fay's ghost pointed at Gus.", "", []),
        ("Fay's ghost pointed at Gus, says Hal.", "", []),
        ("Poor Fay. Who has an idea?", "", []),
        ("Fay was murdered in the night.", "", [Statement("out", "Fay")]),
        ("Gus, I suspect, is Mafia.", "", [Statement("accuse", "Gus")]),
        ('"Good morning to you all." That is all that Gus said.', "", []),
    ],
)
def test_it_is_published_word_for_word(speech, choice, statements):
    turn = turn_of("Bo", speech, choice)
    assert (turn.answer.text, list(turn.answer.statements), turn.rejections) == (speech, statements, ())


@pytest.mark.parametrize("name", ["Sam B.", "T.J."])
@pytest.mark.parametrize("seat", ["Cy", "Dev"])
def test_a_names_full_stop_hides_no_claim(seat, name):
    assert faults(turn_of(seat, f"{name} is Mafia.", renamed={"Ada": name})) == {"breach"}


def test_a_names_full_stop_moves_no_claim():
    turn = turn_of("Bo", "T.J. is the Nurse.", renamed={"Ada": "T.J."})
    assert turn.answer.statements == (Statement("role", "T.J.", "nurse"),)
    # There has been no ballot, so a Citizen knows this to be false.
    turn = turn_of("Bo", "Sam B. voted for Gus.", renamed={"Ada": "Sam B."})
    assert "Sam B. voted for Gus" in turn.rejections[0].reason


def test_a_name_that_is_a_word():
    speech = "Will anybody tell me what they think?"
    assert turn_of("Bo", speech, renamed={"Bo": "Will"}).answer.text == speech
