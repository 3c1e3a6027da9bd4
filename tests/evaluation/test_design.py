import asyncio
import codecs
import json
import unicodedata

import pytest

from llm_town.cli import main
from llm_town.errors import UsageError
from llm_town.evaluation import load
from llm_town.evaluation.experiment import shipped_experiments
from llm_town.evaluation.folder import Trial
from llm_town.evaluation.rehearsal import check
from tests.evaluation.planted import CHARM
from tests.evaluation.runs import BOTS, ONE_DAY, run, write


@pytest.mark.parametrize("name", shipped_experiments())
def test_a_shipped_experiment_opens_by_name_from_anywhere_and_draws_no_warning(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    design = load(name)
    assert load(f"evals/{name}.toml").manifest == design.manifest
    assert asyncio.run(check(design)) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("games =", "gmaes =", "unknown key 'gmaes'. Did you mean 'games'?"),
        ("games = 6", "games = 0", "games: Input should be greater"),
        ("games = 6", "games = ", "line 2"),
        ("prompts =", "promts =", "arms[2]: unknown key 'promts'"),
        ('prompts = "charmed"', 'prompts = "absent"', "arms[2]: there is no prompt pack"),
        ('prompts = "charmed"', 'model = "bot:shrap"', "arms[2]: unknown bot"),
        ('name = "charmed"', 'name = "Plain"', "arms: the name 'Plain' is taken"),
        ("games = 6", 'games = 6\nfallback = "skip"', "fallback: Input should be"),
        ("games = 6", "games = 6\ndefaults.max_speech = 2", "defaults: option max_speech"),
        ("games = 6", 'games = 6\nmeasure = "suspicion"', "for games, unknown measure"),
        ("games = 6", 'games = 6\nseats = "porky"', "seats: unknown side, role or name 'porky'"),
        ("cut_ins", "cut_inns", "table: unknown Mafia option 'cut_inns'"),
        ('kill = "citizen"', 'kill = "mafia"', "first_night: at this table, kill cannot fall"),
        ("check =", "chek =", "first_night: unknown deed 'chek'"),
        ("table.first_night", "# ", "seats 5 to 30 players"),
        ("citizen = 2", "citizen = -1", "negative"),
        ("games = 6", 'games = 6\nprobes.source = "bot:x"', "probes.source: unknown bot"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_place(folder, old, new, said):
    path = write(folder, ONE_DAY.replace(old, new))
    with pytest.raises(UsageError) as caught:
        load(path)
    assert str(caught.value).startswith(str(path))
    assert said in str(caught.value)


@pytest.mark.parametrize("fault", ["{% if %}", "{{ no_such_name }}", '{{ 1 / 0 if kind == "vote" }}'])
def test_a_template_error_is_reported_before_any_call(folder, server, fault):
    (folder / "charmed" / "deceive.j2").write_text(f"Lie.\n{fault}")
    with pytest.raises(UsageError, match=r"deceive\.j2, line 2"):
        run(folder, ONE_DAY, base_url=server.url)
    assert not server.headers
    assert not (folder / "run").exists()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).replace("games", "Games").encode(),
    ],
)
def test_files_as_editors_save_them_read_like_clean_ones(folder, save):
    text, template = ONE_DAY.replace("plain", "naïve"), folder / "charmed" / "deceive.j2"
    template.write_bytes(b"Lie.\nCalmly.\n")
    clean = load(path := write(folder, text)).manifest
    path.write_bytes(save(text))
    template.write_bytes(save("Lie.\nCalmly.\n"))
    assert load(path).manifest == clean


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('prompts = "charmed"', 'prompts = "charmed", mode = "voiced"', "voiced mode"),
        ('prompts = "charmed"', 'prompts = "charmed", model = "bot:sharp"', "a bot reads no prompt"),
        ("games = 6", 'games = 6\nopponents.model = "bot:sharp"', "Bots hear only the statements"),
        ("games = 6", 'games = 6\nseats = "police"', "were sent the same prompts"),
    ],
)
def test_it_warns_where_a_prompt_can_have_no_effect(folder, old, new, said):
    (warning,) = asyncio.run(check(load(write(folder, ONE_DAY.replace(old, new)))))
    assert said in warning


def test_arms_share_the_deal_and_not_their_luck(folder):
    design = load(write(folder, ONE_DAY))
    plain, charmed = (design.plan(Trial(3, 0, 0, arm)) for arm in (0, 1))
    assert plain.setup == charmed.setup != design.dealer.plan(4).setup
    assert plain.luck != charmed.luck
    assert [seat for seat, actor in charmed.actors.items() if actor.pack.name == "charmed"] == plain.seats_of(
        "mafia"
    )


def test_a_named_player_has_a_seat_in_every_deal(folder):
    name = next(iter(load(write(folder, ONE_DAY)).dealer.plan(0).actors))
    design = load(write(folder, f'seats = "{name}"{ONE_DAY}'))
    assert {design.seats(design.dealer.plan(deal)) for deal in range(8)} == {(name,)}


def test_the_prompt_command_shows_exactly_what_is_sent(folder, server, capsys):
    run(folder, ONE_DAY, games=1, base_url=server.url)
    assert (
        main(["prompt", str(folder / "experiment.toml"), "--arm", "Charmed", "--kind", "floor", "--json"])
        == 0
    )
    shown = json.loads(capsys.readouterr().out)
    sent = next(body["messages"] for body in server.requests if f"about {CHARM}" in str(body))
    assert shown[0] == sent[0]
    # The record between them holds the rehearsal's speeches, and not the stand-in's.
    assert shown[1]["content"].rpartition("\n\nYou are")[2] == sent[1]["content"].rpartition("\n\nYou are")[2]


def test_a_dry_run_estimates_the_calls_and_makes_none(folder, server, capsys):
    command = ["eval", str(write(folder, ONE_DAY)), "--base-url", server.url]
    assert main([*command, "--dry-run", "--max-tokens", "10"]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert not server.headers
    assert "over the budget" in said
    assert "plain arm stand-in default direct off on" in said
    estimate = int(said.rpartition("with about ")[2].split()[0])
    assert main([*command, "--out", str(folder / "run")]) == 0
    assert 2 / 3 < estimate / len(server.requests) < 3 / 2


@pytest.mark.parametrize(
    "option", ["--shard=3/2", "--shard=x", "--games=0", "--concurrency=0", "--model=bot:x"]
)
def test_a_bad_option_is_a_usage_error(tmp_path, option):
    assert main(["eval", str(write(tmp_path, BOTS)), "--out", str(tmp_path / "run"), option]) == 2
    assert not (tmp_path / "run").exists()
