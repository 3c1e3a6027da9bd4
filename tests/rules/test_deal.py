from collections import Counter

import pytest
from pydantic import ValidationError

from llm_town.errors import UsageError
from llm_town.rules import MAFIA, NSA, find_rulebook
from llm_town.rules.deal import check_names, deal, line_up
from llm_town.rules.events import Seated
from llm_town.rules.game import Game
from tests.rules.playout import NAMES

TEN = NAMES[:10]


def test_the_default_table_is_ten_with_every_role():
    assert line_up(MAFIA) == dict.fromkeys(MAFIA.roles, 1) | {"citizen": 3}


@pytest.mark.parametrize("rulebook", [MAFIA, NSA], ids=lambda book: book.id)
def test_every_size_has_a_table_that_can_be_played(rulebook):
    for players in range(rulebook.min_seats, 31):
        assert Game(deal(rulebook, line_up(rulebook, players), NAMES[:players], seed=0)).pending


def test_roles_go_by_their_other_names_too():
    roles = {" Mafia": 1, "gay": 1, "LESBIAN": 1, "wizard": 1, "citizen": 2}
    assert line_up(MAFIA, 6, roles) == {"mafia": 1, "lover": 2, "witch": 1, "citizen": 2}


@pytest.mark.parametrize(
    ("rulebook", "players", "roles", "reason"),
    [
        (MAFIA, 4, None, "Mafia seats 5 to 30 players, not 4"),
        (MAFIA, 31, None, "not 31"),
        (NSA, 5, None, "NSA seats 6 to 30"),
        (MAFIA, None, {"mafia": 1, "citizen": 10**12}, "seats 5 to 30"),
        (MAFIA, 6, {"mafia": 1, "citizen": 4}, "add up to 5 seats, but 6"),
        (MAFIA, None, {"mafia": -1, "citizen": 7}, "negative"),
        (MAFIA, None, {"godmother": 2, "citizen": 6}, "at most one Godmother"),
        (MAFIA, None, {"mafia": 1, "nurze": 5}, "Did you mean 'nurse'"),
        (MAFIA, None, {"nsa": 1, "citizen": 5}, "unknown Mafia role 'nsa'"),
    ],
)
def test_a_line_up_is_refused_with_its_reason(rulebook, players, roles, reason):
    with pytest.raises(UsageError, match=reason):
        line_up(rulebook, players, roles)


@pytest.mark.parametrize(
    ("rulebook", "counts", "options", "reason"),
    [
        (MAFIA, {"citizen": 5, "porky": 1}, {}, "no killer: add godmother or mafia"),
        (MAFIA, {"mafia": 2, "porky": 4}, {}, "mafia side has won"),
        (MAFIA, {"mafia": 3, "citizen": 3}, {"ending": "parity"}, "mafia side has won"),
        (MAFIA, {"mafia": 1, "citizen": 4}, {}, "5 roles cannot be dealt to 6"),
        (NSA, {"user": 6}, {}, "no killer: add nsa"),
        (NSA, {"nsa": 3, "user": 3}, {}, "has won"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(rulebook, counts, options, reason):
    with pytest.raises(UsageError, match=reason):
        deal(rulebook, counts, NAMES[:6], 0, rulebook.options(**options))


def test_the_judge_may_hand_any_role_to_any_seat():
    seats = deal(MAFIA, line_up(MAFIA), TEN, 0, chosen={"Ba": "Wizard", "Za": "godmother"}).seats
    assert (seats["Ba"], seats["Za"], Counter(seats.values())) == ("witch", "godmother", line_up(MAFIA))


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"chosen": {"Ba": "witch", "Da": "witch"}}, "no Witch to hand out"),
        ({"chosen": {"Nemo": "witch"}}, "unknown player 'Nemo'"),
        ({"humans": frozenset({"Nemo"})}, "unknown player 'Nemo'"),
    ],
)
def test_but_only_what_is_on_the_table(wish, reason):
    with pytest.raises(UsageError, match=reason):
        deal(MAFIA, line_up(MAFIA), TEN, 0, **wish)


def test_the_deal_follows_the_seed_and_not_the_names_or_the_options():
    def roles(names, seed, **options):
        return list(deal(MAFIA, line_up(MAFIA), names, seed, MAFIA.options(**options)).seats.values())

    assert roles(TEN, 7) == roles(NAMES[10:20], 7, rounds=2) != roles(TEN, 8)


def test_no_seat_is_likelier_to_hold_a_role():
    deals = (deal(MAFIA, line_up(MAFIA), TEN, seed).seats for seed in range(1000))
    held = Counter(seat for seats in deals for seat in seats.items() if seat[1] != "citizen")
    assert len(held) == 70
    assert all(65 <= times <= 135 for times in held.values())


@pytest.mark.parametrize(
    "name", ["", " Ada", "Ada\n", "7up", "A" * 25, "A\x1b[0m", "<b>", "The Judge", "ALL", "ba"]
)
def test_a_name_that_would_confuse_the_table_is_refused(name):
    with pytest.raises(UsageError, match="name"):
        check_names(["Ba", name])


@pytest.mark.parametrize("name", ["Nurse", "the Godmother", "police officer"])
def test_a_seat_is_not_named_for_a_role(name):
    with pytest.raises(UsageError, match="that is a role"):
        deal(MAFIA, line_up(MAFIA), [name, *TEN[1:]], 0)


def test_names_of_any_script_are_seated():
    names = ("Zoë", "O'Neil", "Mary Ann", "李雷", "अनिल")
    assert Game(deal(MAFIA, line_up(MAFIA, 5), names, 0)).view(None).of(Seated)[0].names == names


def test_the_defaults():
    common = {"rounds": 1, "cut_ins": 3, "max_days": None, "honesty": "engine", "spare_human": True}
    common |= {"open_floor": 3, "follow_ups": 3, "vote_reasons": True, "afterwords": 3}
    common |= {"preset": "rulebook", "difficulty": "normal", "english": "full"}
    assert MAFIA.options().model_dump() == common | {
        "ending": "wipeout",
        "test_chance": 0.25,
        "day": "debate",
    }
    assert NSA.options().model_dump() == common | {"whispers": 1, "ballots": 2, "reveal": "show"}


@pytest.mark.parametrize(
    "option", [{"test_chance": "nan"}, {"test_chance": 2}, {"rounds": -1}, {"max_days": 0}, {"ballots": 2}]
)
def test_an_option_out_of_range_or_of_the_other_game_is_refused(option):
    with pytest.raises(ValidationError, match=next(iter(option))):
        MAFIA.options(**option)


def test_a_rulebook_is_found_by_its_name():
    assert find_rulebook(" NSA") is NSA
    with pytest.raises(UsageError, match="Did you mean 'mafia'"):
        find_rulebook("maffia")
