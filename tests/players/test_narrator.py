import asyncio

import pytest

from llm_town.players.bots import play_out, sharp_bot
from llm_town.players.narrator import TRIES, Narrator, cue
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal, line_up
from llm_town.rules.events import ALL, Dawn, Out
from llm_town.talk.english.narration import Moment, review_narration
from llm_town.talk.pack import default_pack
from llm_town.talk.town import Persona, Theme, load_town
from tests.players.scripted import Scripted
from tests.position import Position

NOIR = load_town().theme("noir", "mafia")
MURDER = Moment("dawn", {"Jo": "murder"})
CALM = Moment("dawn")
JAIL = Moment("verdict", {"Bo": "jail"})
GOOD = "Dawn crawled over the docks and found Jo cold beneath a streetlamp."


def cues(events):
    return {index: moment for index in range(len(events)) if (moment := cue(events, index))}


def narrate(caller, view, moment="dawn/1", theme=NOIR, times=1):
    narrator = Narrator(caller, default_pack(), theme, {"Jo": Persona(name="Jo", trade="baker")}, seed=1)
    return [asyncio.run(narrator.narrate(view, moment)) for _ in range(times)][-1]


def morning(*seats, **picks):
    return Position(*seats).night(**{"kill": "Jo", "love": "Ivy"} | picks)


@pytest.mark.parametrize("rules", RULEBOOKS)
@pytest.mark.parametrize("seed", range(3))
def test_each_dawn_and_verdict_has_one_cue_after_its_last_death(rules, seed):
    book, names = RULEBOOKS[rules], [persona.name for persona in load_town().cast(10, seed)]
    events = play_out(deal(book, line_up(book), names, seed), dict.fromkeys(names, sharp_bot)).events
    found = cues(events)
    days = sum(isinstance(event, Dawn) for event in events)
    every = [f"{scene}/{day}" for day in range(1, days + 1) for scene in ("dawn", "verdict")]
    assert list(found.values()) in (["opening", *every, "ending"], ["opening", *every[:-1], "ending"])
    assert all(events[index].audience == ALL and not isinstance(events[index + 1], Out) for index in found)


def test_a_resumed_narrator_does_not_repeat_itself():
    narrator = Narrator(Scripted(GOOD), default_pack(), NOIR, {}, seed=1, told=[GOOD])
    assert asyncio.run(narrator.narrate(morning().view(None), "dawn/1")) is None


def test_deaths_that_come_together_are_told_together():
    table = morning(love="Jo")
    assert list(cues(table.game.events).values()) == ["opening", "dawn/1"]
    caller = Scripted(GOOD, "The rain took Jo first, and Gus followed like a tired shadow.")
    assert "Gus followed" in narrate(caller, table.view())[0]
    assert "Name Jo and Gus." in caller.prompts()[1]


def test_the_prompt_is_the_same_whoever_holds_the_roles():
    callers = Scripted(GOOD), Scripted(GOOD)
    other = "Ada:police Bo:nurse Cy Dev:godmother Eve:mafia Fay:porky Gus Hal:lover Ivy Jo:witch"
    assert narrate(callers[0], morning().view("Ada")) == (GOOD, "model")
    narrate(callers[1], morning(other).view("Ada"))
    assert callers[0].requests == callers[1].requests
    assert callers[0].requests[0].messages[-1].role == "user"


def test_the_narrator_keeps_silent_when_no_draft_passes():
    caller = Scripted("They found Ada dead at the docks, beside poor Jo.")
    assert narrate(caller, morning().view()) is None
    assert len({request.seed for request in caller.requests}) == TRIES


def test_it_copies_neither_its_examples_nor_itself():
    assert narrate(Scripted(NOIR.examples.death.replace("Sam", "Jo")), morning().view()) is None
    assert narrate(Scripted(GOOD), morning().view(), times=2) is None


def test_a_theme_needs_no_examples():
    assert narrate(Scripted(GOOD), morning().view(), theme=Theme(name="x", style="plain")) == (GOOD, "model")


@pytest.mark.parametrize(
    ("scene", "draft", "fault"),
    [
        (MURDER, "The fog rolled in, and Ivy lay dead in the square.", "bystander"),
        (MURDER, "Jo lay still, and Ada smiled a little too widely.", "bystander"),
        (MURDER, "Somebody lay dead in the square when the fog rolled in.", "unnamed"),
        (MURDER, "Jo, the town's only nurse, lay cold in the square.", "hint"),
        (MURDER, "Jo lay cold in the square, with the butcher's footprints all around.", "hint"),
        (MURDER, "Jo lay cold in the square, and Sam wept in the rain.", "stranger"),
        (MURDER, "Old Man Higgins found Jo lying cold in the square.", "stranger"),
        (MURDER, "Jo was found in the square at dawn, shaken but alive.", "wrong_fact"),
        (MURDER, "Jo was found dead.", "copied"),
        (MURDER, "Jo lay in the square, as cold as", "unfinished"),
        (MURDER, "I can't assist with violent content about Jo.", "refusal"),
        (MURDER, "Jo lay cold in the square. Use words of your own.", "thoughts"),
        (CALM, "The sun rose on another body in the gutter of the town.", "wrong_fact"),
        (Moment("opening"), "Rain fell on the town, and on the corpse in the alley.", "wrong_fact"),
        (JAIL, "They dragged Bo to the gallows under a weeping sky.", "wrong_fact"),
        (JAIL, "They dragged an innocent Bo away under a weeping sky.", "hint"),
        (JAIL, "The town had won, and Bo's day was done like a worn-out habit.", "wrong_fact"),
        (Moment("ending", winner="town"), "The Mafia had won, and the rain kept on falling.", "wrong_fact"),
        (Moment("ending", winner="mafia"), "The town had won, and the sun came out at last.", "wrong_fact"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_the_narrators_guard(scene, draft, fault):
    assert review_narration(morning().view(), scene, draft, []).fault == fault


def test_a_long_narration_is_cut_to_whole_sentences():
    draft = f'Narrator: "{GOOD} The gulls said nothing. Then Ada laughed, and'
    assert review_narration(morning().view(), MURDER, draft, []) == f"{GOOD} The gulls said nothing."
