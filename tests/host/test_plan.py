from collections import Counter
from pathlib import Path

import pytest

from llm_town.errors import UsageError
from llm_town.host.plan import GameOptions, Person, make_plan
from llm_town.host.resume import resumed_plan
from llm_town.models import VOICE
from llm_town.players.advisor.character import SKILLS, TEMPERS, Character
from tests.standin import plan_for


def models_by_role(plan):
    return {plan.setup.seats[seat]: actor.model for seat, actor in plan.actors.items()}


def test_a_name_outranks_a_role_and_a_role_a_side():
    cast = {"Porky": "bot:sharp", "mafia": "bot:random"}
    models = models_by_role(plan_for(cast=cast))
    assert [models[role] for role in ("godmother", "mafia", "porky", "nurse")] == [
        "bot:random",
        "bot:random",
        "bot:sharp",
        "stand-in",
    ]
    (porky,) = plan_for(cast={"Oscar": "x"}).seats_of("oscar")
    assert plan_for(cast={"oscar": "mine", "town": "a", "mafia": "b"}).actors[porky].model == "mine"


def test_changing_a_player_changes_no_draw():
    assert plan_for().setup.seats == plan_for(model="bot:random", cast={"town": "local"}).setup.seats


def test_the_embedded_model_is_advised_and_an_endpoint_is_not():
    styles = {
        a.model: (a.style.mode, a.style.advice) for a in plan_for(cast={"mafia": "local"}).actors.values()
    }
    assert styles == {VOICE: ("voiced", "shortlist"), "stand-in": ("direct", "off")}


@pytest.mark.parametrize(("model", "narrator"), [("local", VOICE), ("bot:sharp", None)])
def test_the_narrator_is_the_model_unless_that_is_a_bot(model, narrator):
    assert plan_for(model=model, narrator=None).narrator == narrator


def test_guard_off_lets_a_breach_through_the_engine_too():
    assert plan_for(settings={"Guard": "OFF"}).setup.options.honesty == "prompt"


def test_seats_and_names_are_independent_of_roles():
    plans = [plan_for(seed=seed).setup.seats for seed in range(600)]
    by_seat = Counter(list(seats.values()).index("godmother") for seats in plans)
    by_name = Counter(name for seats in plans for name, role in seats.items() if role == "godmother")
    assert len(by_seat) == 10
    assert max(by_seat.values()) < 90
    assert max(by_name.values()) < 40


def test_a_person_gets_the_role_that_they_chose():
    plan = plan_for(person=Person(name="Zoë 李", role="Lesbian"))
    assert plan.setup.seats["Zoë 李"] == "lover"
    assert plan.actors["Zoë 李"].model == "human"


@pytest.mark.parametrize("name", ["Judge", "the judge", "", "Ada\nJudge: hi", "<b>"])
def test_a_person_cannot_take_any_name(name):
    with pytest.raises(UsageError):
        plan_for(person=Person(name=name))


def test_the_header_holds_no_path(tmp_path):
    (tmp_path / "deceive.j2").write_text("Lie.")
    header = plan_for(model=f"local:{tmp_path}/m.gguf", narrator=None, prompts=tmp_path).header()
    assert str(tmp_path) not in repr(header)


def test_a_name_typed_in_an_ascii_locale_is_read_as_utf8():
    typed = "Zoë".encode().decode("ascii", errors="surrogateescape")
    assert plan_for(person=Person(name=typed)).setup.humans == {"Zoë"}


def test_nsa_keeps_its_two_agents_and_says_how_that_leans_unless_an_even_table_is_asked_for():
    usual, even = (
        plan_for(rules="nsa", players=15, settings={"preset": it}) for it in ("rulebook", "Balanced")
    )
    assert len(usual.seats_of("nsa")) == 2 < len(even.seats_of("nsa"))
    assert "leans to the town" in usual.lean
    assert even.lean is plan_for().lean is None
    with pytest.raises(UsageError, match="--roles"):
        plan_for(rules="nsa", roles={"nsa": 2, "user": 8}, settings={"preset": "balanced"})


def test_a_seats_character_comes_from_its_persona_and_the_difficulty():
    plan = plan_for(cast={"Walter": "bot:sharp"}, settings={"difficulty": "easy"})
    assert plan.character("Walter") == Character(TEMPERS["stubborn"], SKILLS["easy"], "pensioner")


@pytest.mark.parametrize(
    ("wanted", "model", "mode", "advice"),
    [
        ({}, VOICE, "voiced", "shortlist"),
        ({"settings": {"temperature": 0.2}}, VOICE, "voiced", "shortlist"),
        ({"settings": {"mode": "direct"}}, "local", "direct", "shortlist"),
        ({"settings": {"guard": "off"}}, "local", "voiced", "shortlist"),
        ({"prompts": "lie-low"}, "local", "voiced", "shortlist"),
        ({"model": "local:org/Tiny-1.7B"}, "local:org/Tiny-1.7B", "voiced", "shortlist"),
        ({"model": "local:org/Smol-3B"}, "local:org/Smol-3B", "direct", "notes"),
        ({"model": "local:org/8b", "settings": {"mode": "voiced"}}, "local:org/8b", "voiced", "shortlist"),
    ],
)
def test_local_is_the_trained_voice_unless_the_game_needs_a_chat_model(wanted, model, mode, advice):
    plan = make_plan(GameOptions(**wanted))
    parts = {(actor.model, actor.style.mode, actor.style.advice) for actor in plan.actors.values()}
    assert (parts, plan.narrator) == ({(model, mode, advice)}, model)


@pytest.mark.parametrize("named", [None, "local"])
@pytest.mark.parametrize(("settings", "model"), [({}, VOICE), ({"mode": "direct"}, "local")])
def test_a_resumed_game_keeps_its_embedded_model(settings, model, named):
    header = make_plan(GameOptions(settings=settings)).header()
    assert resumed_plan(header, Path("game.jsonl"), model=named).models == [model]


def test_the_trained_voice_cannot_play_in_direct_mode():
    with pytest.raises(UsageError, match="takes no other mode"):
        make_plan(GameOptions(model=VOICE, settings={"mode": "direct"}))
