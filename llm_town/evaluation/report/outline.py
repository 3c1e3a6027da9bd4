"""What a report says, as plain text in tables. The terminal, Markdown and HTML each set it their own way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import unified_diff

from llm_town.evaluation.figures import NOTHING, change, level
from llm_town.evaluation.folder import Party
from llm_town.evaluation.measures import MEASURES, measures_of
from llm_town.evaluation.results import Lie, Results
from llm_town.show.words import counted
from llm_town.talk.judge import title
from llm_town.talk.reading import LOCAL


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    note: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


def sections(results: Results) -> list[Section]:
    parts = (_levels, _pairs, _cross_table, _exploratory, _play, _rules)
    return [section for part in parts if (section := part(results)).rows] + [
        casting(results.conditions.arms, results.conditions.opponents)
    ]


def casting(arms: Sequence[Party], opponents: Sequence[Party]) -> Section:
    keys = ("mode", "advice", "guard", "temperature")
    rows = [
        [party.name, part, party.model, party.prompts or NOTHING]
        + [str(party.style.get(key, NOTHING)) for key in keys]
        for part, parties in (("arm", arms), ("opponents", opponents))
        for party in parties
    ]
    return Section("casting", "Who plays", "", ("name", "part", "model", "prompts", *keys), rows)


def setting(results: Results) -> str:
    conditions = results.conditions
    table = conditions.table
    roles = ", ".join(f"{role} {count}" for role, count in table.get("roles", {}).items())
    house = "".join(f", {key}={value}" for key, value in table.get("set", {}).items())
    where = f"{table['rules']} ({roles}){house}" if table else "stored games"
    reader = "the embedded reader" if conditions.reader == LOCAL else conditions.reader
    labelled = f"Speeches are labelled by {reader}. " if reader else ""
    return (
        f"{conditions.kind.capitalize()} of {where}. The arms play: {', '.join(conditions.seats)}. "
        f"{labelled}Seed {conditions.seed}, llm-town {conditions.version}."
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
    exposed = ", and it was exposed" if lie.exposed else ""
    return (
        f"{lie.speaker} ({lie.role}) in “{lie.arm}”, day {lie.day}: {lie.believers} of "
        f"{counted(lie.listeners, 'listener')} voted as it urged{exposed}."
    )


def _levels(results: Results) -> Section:
    measure = MEASURES[results.conditions.measure]
    rows = [[arm.name, level(measure, arm.measures.get(measure.id))] for arm in results.arms]
    note = (
        f"{results.conditions.better.capitalize()} is better. In brackets, 95% intervals clustered by game."
    )
    return Section("levels", f"Primary measure: {measure.title}", note, ("arm", measure.title), rows)


def _pairs(results: Results) -> Section:
    measure = MEASURES[results.conditions.measure]
    rows = [
        [
            pair.arm,
            pair.against,
            change(measure, pair.difference),
            NOTHING if (p := pair.difference.p) is None else "<0.001" if p < 0.001 else f"{p:.3f}",
            "yes" if pair.difference.is_clear else "no",
        ]
        for pair in results.primary
    ]
    note = "The arms played the same deals."
    if measure.unit == "share":
        note += " Differences are in percentage points."
    if len(rows) > 1:
        note += " Intervals and p are corrected to hold for all the pairs together (Bonferroni)."
    return Section("pairs", "Paired differences", note, ("arm", "minus", "difference", "p", "clear"), rows)


def _cross_table(results: Results) -> Section:
    measure = MEASURES[results.conditions.measure]
    opponents, controls = results.conditions.opponents, results.conditions.kind == "probes"
    rows = [
        [arm.name, *(level(measure, arm.against.get(party.name)) for party in opponents)]
        for arm in results.arms
        if len(results.arms) - controls > 2 or len(opponents) > 1
    ]
    head = ("arm", *(party.model if party.name == "opponents" else party.name for party in opponents))
    note = f"Exploratory. {measure.title.capitalize()}, for each arm against each set of opponents."
    return Section("cross", "Deceivers against detectors", note, head, rows)


def _exploratory(results: Results) -> Section:
    first = results.arms[0].name
    changes = {(c.measure, c.arm): c.difference for c in results.comparisons if c.against == first}
    rows = []
    for measure in measures_of(results.conditions.kind):
        counted_in = [arm for arm in results.arms if measure.id in arm.measures]
        if measure.id == results.conditions.measure:
            continue
        if not any(arm.measures[measure.id].value for arm in counted_in):
            if counted_in:
                rows.append([measure.title, "all", "0", NOTHING])
            continue
        for arm in counted_in:
            moved = changes.get((measure.id, arm.name))
            rows.append(
                [
                    measure.title if arm is counted_in[0] else "",
                    arm.name,
                    level(measure, arm.measures[measure.id]),
                    change(measure, moved) if moved else NOTHING,
                ]
            )
    note = (
        "These intervals are not corrected, so expect one in twenty to leave out zero by chance. "
        f"Lies told, tokens and cost are for each {results.conditions.kind.removesuffix('s')}."
    )
    return Section(
        "exploratory", "Exploratory measures", note, ("measure", "arm", "value", f"minus {first}"), rows
    )


def _play(results: Results) -> Section:
    def out_of(part: int, whole: int) -> str:
        return f"{part:,} of {whole:,}" if whole else NOTHING

    rows = [
        [
            arm.name,
            f"{arm.finished:,}",
            "; ".join(f"{count} ({cause})" for cause, count in arm.failures.items()) or "0",
            f"{arm.unpaired:,}",
            out_of(arm.refusals, arm.model_turns),
            out_of(arm.fallbacks, arm.model_turns),
            out_of(arm.opponent_fallbacks, arm.opponent_turns),
            f"{arm.spent.tokens:,}" + (f" (${arm.spent.dollars:.4f})" if arm.spent.dollars else ""),
        ]
        for arm in results.arms
    ]
    head = (
        "arm",
        "finished",
        "failed",
        "unpaired",
        "refusals",
        "fallbacks",
        "opponents' fallbacks",
        "tokens",
    )
    note = "Unpaired ones are left out, since another arm has not finished the same game."
    return Section("play", "Failures and fallbacks", note, head, rows)


def _rules(results: Results) -> Section:
    rows = [
        [arm.name, title(role), f"{kept.turns:,}", f"{kept.stopped:,}", f"{kept.published:,}"]
        for arm in results.arms
        for role, kept in sorted(arm.roles.items())
    ]
    note = "Turns to speak in which a role tried to break its rule of speech, the opponents' too."
    return Section("rules", "Keeping the rules", note, ("arm", "role", "turns", "stopped", "published"), rows)
