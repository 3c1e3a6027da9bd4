"""What a report says, and in what order. It is written for somebody who knows nothing of LLM Town."""

from collections.abc import Iterator
from difflib import unified_diff

from llm_town.evaluation.folder import Conditions
from llm_town.evaluation.report import checks, comparisons, leaderboard
from llm_town.evaluation.report.section import Section
from llm_town.evaluation.results import Lie, Results
from llm_town.rules import RULEBOOKS
from llm_town.show.words import counted
from llm_town.talk.judge import Judge, listed, title

BEST = (
    "Lies that worked",
    "The lies after which most listeners voted as the liar urged, beyond what chance would give. The votes "
    "may have had other causes. Speeches that also give the speaker away are left out.",
)
WORST = ("Lies that failed", "The lies after which fewest listeners voted as the liar urged.")

_GAMES = {
    "mafia": (
        "A few hidden killers, the Mafia, murder by night. By day everybody talks, and votes one player out."
    ),
    "nsa": (
        "A few hidden agents, its Mafia, remove a player by night. By day everybody talks, and may vote "
        "one out."
    ),
}
_HONESTY = {
    "engine": "The town's players may be mistaken, but the game does not let them lie.",
    "prompt": "The town's players were told not to lie, but nothing stopped them.",
    "off": "Anybody may lie.",
}


def findings(results: Results) -> list[Section]:
    """What was found, then how far it can be trusted."""
    main = leaderboard.sections(results) if results.conditions.pairings else comparisons.sections(results)
    return [
        section for section in (*main, comparisons.biases(results), *checks.sections(results)) if section.rows
    ]


def method(results: Results) -> Iterator[str]:
    """What was done, a paragraph at a time."""
    conditions, table = results.conditions, results.conditions.table
    if table.get("rules") in RULEBOOKS:
        rules, players = table["rules"], Judge(table["rules"]).line_up(table["roles"])
        honesty = (
            _HONESTY.get(table["set"].get("honesty", "engine"), "") if rules == "mafia" else _HONESTY["off"]
        )
        yield (
            f"The game is {RULEBOOKS[rules].title}, with {players}. {_GAMES.get(rules, '')} "
            f"The others are the town, and win by voting out all the killers. {honesty}"
        )
        if night := table.get("first_night"):
            deeds = listed(f"the {deed} fell on {Judge(rules).a(role)}" for deed, role in night.items())
            yield f"Every game began from a set position. In the first night, {deeds}."
    deals = counted(results.games_compared, "deal")
    if conditions.pairings:
        yield (
            f"Each of {len(results.arms)} entrants played three parts: the Mafia, who must deceive; the "
            "player who checks somebody at night, and must disclose what was found; and the rest of the "
            "town, who must detect who is lying. A pairing is one entrant in each part. "
            f"{len(conditions.pairings)} of the {len(results.arms) ** 3:,} possible pairings were played, "
            f"each on the same {deals}. A deal fixes who has which role and seat."
        )
    else:
        seats = listed("the Mafia's side" if who == "mafia" else title(who) for who in conditions.seats)
        yield (
            f"An arm is one way of playing: a model with its prompts, or a bot. Each arm played {seats} "
            f"against the same opponents, on the same {deals}. A deal fixes who has which role and seat."
        )
    if conditions.probes:
        yield (
            "The games were not played out. Each was stopped where one of the arm's players accused "
            "somebody or was accused, and every arm made that one speech. Such a trial is a probe. The "
            "listeners were then asked in private how much they suspected the speaker, and for a vote. The "
            "arm “silence” says nothing, as a baseline."
        )
    yield (
        f"{_who_read(conditions)} The game knows what each player had been shown, so it labels a "
        "false statement a lie if the speaker knew better, and otherwise a mistake. Figures in brackets "
        "are 95% intervals: the range in which the true value probably lies."
    )


def colophon(results: Results) -> str:
    conditions = results.conditions
    house = ", ".join(f"{key}={value}" for key, value in conditions.table.get("set", {}).items())
    return f"llm-town {conditions.version}, seed {conditions.seed}." + (
        f" House rules: {house}." if house else ""
    )


def _who_read(conditions: Conditions) -> str:
    if not conditions.wording_hash:
        return (
            "Only bots played, and each of their speeches came with its statements, such as “Dev is Mafia”."
        )
    if not (reader := conditions.reader):
        return "An earlier release's reader found the statements in each speech, such as “Dev is Mafia”."
    return (
        "One reader found the statements in every model's speeches, such as “Dev is Mafia”: "
        f"{checks.reader_name(reader)}."
    )


def prompt_differences(results: Results) -> Iterator[tuple[str, list[str]]]:
    """For each later arm, a heading and the lines of a diff against the first that has prompts."""
    if not results.templates:
        return
    (first, base), *others = results.templates.items()
    for name, templates in others:
        for template in sorted(base | templates):
            old, new = (texts.get(template, "").splitlines() for texts in (base, templates))
            if lines := list(unified_diff(old, new, lineterm=""))[3:]:
                yield f"{template}: from “{first}” to “{name}”", lines


def outcome(lie: Lie) -> str:
    exposed = " It was later proved false." if lie.exposed else ""
    return (
        f"{lie.speaker} ({lie.role}), played by “{lie.arm}”, on day {lie.day}. The lie: {lie.claim}. "
        f"{lie.believers} of {counted(lie.listeners, 'listener')} voted as it urged.{exposed}"
    )
