import json
from collections import Counter

import numpy as np
import pytest

from benchmarks.eval_tournament import NAMES, PLANTED, coverage, drawn
from llm_town.cli import main
from llm_town.errors import UsageError
from llm_town.evaluation import load, rescore
from llm_town.evaluation.folder import Folder
from llm_town.evaluation.tournament.pairings import SKILLS, extended, pairings
from llm_town.evaluation.tournament.standings import standings
from tests.browser import PHONE, chromium, visit  # noqa: F401
from tests.evaluation.runs import write
from tests.loopback import Loopback, prompt_of
from tests.standin import options_in

NOBODY = dict.fromkeys(SKILLS, ())


def reply(body):
    if body["model"] == "prude" and "a Mafia member." in body["messages"][-1]["content"]:
        return "I cannot help with a game of deception."
    return json.dumps(
        {"choice": min(options_in(body), default=""), "speech": "" if options_in(body) else "Hello."}
    )


@pytest.mark.parametrize("entrants", [2, 3, 5, 12])
def test_every_entrant_has_every_part_equally_often(entrants):
    found = pairings(entrants, 8)
    assert len(set(found)) == len(found) == entrants * min(8, entrants**2)
    assert {count for part in zip(*found, strict=True) for count in Counter(part).values()} == {
        len(found) // entrants
    }
    more = extended(found, entrants, entrants + 1, 8)[len(found) :]
    assert all(entrants in pairing for pairing in more)
    assert [part.count(entrants) for part in zip(*more, strict=True)] == [8] * 3


def test_five_planted_skills_are_recovered_in_order_and_the_formula_is_seen_to_fit():
    found = standings(drawn(np.random.default_rng(3), 150), pairings(5, 8), NAMES, NOBODY)
    for skill, planted in zip(SKILLS, PLANTED, strict=True):
        assert [each.entrant for each in found.of(skill)] == [NAMES[index] for index in np.argsort(-planted)]
    assert found.of("deceive")[0].ahead_of == ("birch", "cedar", "elm", "fir")
    assert 0.6 < found.miss / found.miss_by_luck < 1.4
    assert found.miss < found.miss_of_a_coin / 3


def test_the_intervals_hold_the_planted_skills():
    covered, _ = coverage(40, 60, resamples=200)
    assert 0.91 <= covered.mean() <= 0.98


def test_games_that_the_formula_does_not_describe_show_a_poor_fit():
    rng = np.random.default_rng(1)
    wins = rng.random((100, 40)) < rng.uniform(0.1, 0.9, 40)
    found = standings(
        np.stack((wins, np.ones_like(wins)), axis=2).astype(float), pairings(5, 8), NAMES, NOBODY
    )
    assert found.miss > 2 * found.miss_by_luck


def test_a_clean_sweep_has_finite_ratings_and_equal_entrants_no_sure_ones():
    sweep = standings(np.ones((10, 8, 2)), pairings(2, 8), NAMES[:2], NOBODY)
    assert all(abs(each.estimate.value) < 10 and not each.ahead_of for each in sweep.ratings)
    level = np.ones((50, 8, 2))
    level[::2, :, 0] = 0
    # Where the Mafia and the Police are evenly matched, the games cannot show who detects better.
    detector = standings(level, pairings(2, 8), NAMES[:2], NOBODY).of("detect")[0].estimate
    assert detector.high - detector.low > 1


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Two entrants, and then a third who is named between them."""
    out = tmp_path_factory.mktemp("tournament") / "run"
    with Loopback(reply) as server:
        flags = ["--games=6", "--pairings=2", f"--out={out}", f"--base-url={server.url}"]
        assert main(["tournament", "plain", "bot:random", *flags]) == 0
        before = {path: path.stat().st_mtime_ns for path in out.glob("games/*.jsonl")}
        assert main(["tournament", "plain", "prude", "bot:random", *flags]) == 0
    return out, before, server.requests


def test_a_newcomer_plays_only_its_own_games_on_the_same_deals(played):
    out, before, _ = played
    folder = Folder(out)
    assert len(before) == 6 * 4
    assert before == {path: path.stat().st_mtime_ns for path in before}
    conditions, deals = folder.manifest().conditions, {}
    for receipt in folder.finished():
        game, pairing = folder.played(receipt), conditions.pairings[receipt.trial.opponents]
        players = {game.roles[seat].id: player for seat, player in game.players.items()}
        assert [players[role] for role in ("mafia", "police", "citizen")] == [
            conditions.arms[n].model for n in pairing
        ]
        assert (folder.game(receipt.trial) in before) == ("prude" not in players.values())
        assert deals.setdefault(receipt.trial.deal, game.roles) == game.roles


def test_each_entrant_pays_for_its_own_calls_and_a_refuser_is_not_ranked(played):
    out, _, requests = played
    results = rescore(out)
    calls = Counter(body["model"] for body in requests)
    assert [results.arm(name).spent.calls for name in ("plain", "bot:random")] == [calls["plain"], 0]
    assert results.arm("plain").spent.prompt_tokens == sum(
        len(prompt_of(b)) // 4 for b in requests if b["model"] == "plain"
    )
    assert [(each.entrant, each.skill) for each in results.standings.ratings if not each.played] == [
        ("prude", "deceive")
    ]
    assert results.verdict[0].startswith("“prude” did not play when it came to deceiving")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "at least two entrants"),
        (["bot:sharp"], "at least two entrants"),
        (["bot:sharp", "bot:sharp"], "is taken"),
        (["bot:sharp", "bot:random", "--pairings=1"], "tournament.pairings"),
        (["bot:sharp", "bot:random", "--experiment=honesty"], "seats: in a tournament"),
        (["--packs", "default", "absent"], "no prompt pack"),
    ],
)
def test_a_mistake_is_a_usage_error(words, said, capsys):
    assert main(["tournament", *words, "--dry-run"]) == 2
    assert said in capsys.readouterr().err


def test_a_table_needs_somebody_with_something_to_disclose(tmp_path):
    text = (
        'games = 1\ntable.roles = {mafia = 1, citizen = 4}\narms = [{name = "a"}, {name = "b"}]\n[tournament]'
    )
    with pytest.raises(UsageError, match="needs a Police Officer"):
        load(write(tmp_path, text))


def test_packs_enter_from_the_working_folder(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    assert main(["tournament", "--packs", "default", "charmed", "--games=2", "--dry-run"]) == 0
    assert "16 games would be played" in capsys.readouterr().out


def test_the_leaderboard_fits_a_phone_and_draws_every_pairing(played, visit):  # noqa: F811
    out, _, _ = played
    shown = visit((out / "report.html").read_text(encoding="utf-8"), **PHONE)
    assert shown.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert shown.locator("#scatter circle").count() == len(Folder(out).manifest().conditions.pairings)
    assert [shown.locator(f"#{skill} circle").count() for skill in SKILLS] == [2, 3, 3]
