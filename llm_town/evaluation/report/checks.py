"""The sections that say how far a result can be trusted."""

from collections import Counter
from collections.abc import Iterator

from llm_town.evaluation.corrections import KEPT
from llm_town.evaluation.figures import NOTHING, level
from llm_town.evaluation.folder import Conditions, Party
from llm_town.evaluation.measures import LABELLED
from llm_town.evaluation.report.section import Section, out_of, without_blanks
from llm_town.evaluation.results import Results, SecondReading
from llm_town.talk.judge import title
from llm_town.talk.reading import LOCAL

_FAULTS = {
    "breach": "broke the role's rule",
    "doubt": "may have broken the role's rule",
    "unread": "could not be read",
    "secret": "gave away a secret",
    "thoughts": "held private thoughts",
    "contradiction": "went against its own choice",
    "absent": "spoke to a player who was out",
    "stranger": "named nobody at the table",
    "echo": "repeated another speech",
    "same_opening": "began like another speech",
    "prompt": "repeated the prompt",
}
_STYLE = {
    "prompts": "The pack of prompt templates.",
    "mode": (
        "“direct” is one call that decides and speaks. In “voiced” the model only picks and rewords a "
        "bot's moves."
    ),
    "advice": "Whether a bot's deductions were in the prompt.",
    "guard": "Whether drafts were checked before they were published.",
    "fallback": (
        "What happened when no reply could be used: the seat kept “silent” and chose by lot, made a “random” "
        "move, made a bot's best move (“advisor”), or the game was “void”."
    ),
}


def sections(results: Results) -> Iterator[Section]:
    yield _corrections(results)
    for number, reading in enumerate(results.second_readings, start=1):
        yield from _second_reading(results, reading, number)
    yield from (_guard(results), _play(results), _rules(results), casting(results.conditions))


def reader_name(reader: str) -> str:
    return "LLM Town's own small trained reader (“local”)" if reader == LOCAL else f"the model “{reader}”"


def casting(conditions: Conditions) -> Section:
    def row(party: Party, part: str) -> list[str]:
        style = {"fallback": "advisor"} | party.style if party.style else {}
        keys = ("mode", "advice", "guard", "fallback", "temperature")
        return [
            party.name,
            part,
            party.model,
            party.prompts or NOTHING,
            *(str(style.get(k, NOTHING)) for k in keys),
        ]

    rows = [row(arm, conditions.noun) for arm in conditions.arms]
    for party in () if conditions.pairings else conditions.opponents:
        rows += [row(party, "opponents"), *(row(part, f"in {party.name}") for part in party.cast.values())]
    head = ("name", "part", "model", *_STYLE, "temperature")
    return without_blanks(Section("casting", "Who played", "", head, rows, _STYLE))


def _corrections(results: Results) -> Section:
    rows = [[each.figure, each.arm, each.was, each.now] for each in results.corrections]
    note = f"An earlier release reported these otherwise. Its results are kept in {KEPT}."
    terms = {each.figure: each.why for each in results.corrections}
    return Section("corrections", "Corrected figures", note, ("figure", "arm", "was", "is"), rows, terms)


def _second_reading(results: Results, reading: SecondReading, number: int) -> Iterator[Section]:
    rows = []
    for metric in (metric for metric in results.metrics if metric.id in LABELLED):
        for arm in results.arms:
            both = (arm.measures.get(metric.id), reading.measures[arm.name].get(metric.id))
            first = metric.title if arm is results.arms[0] else ""
            rows.append([first, arm.name, *(level(metric, estimate) for estimate in both)])
    kappa = (
        "" if reading.kappa is None else f" (Cohen's kappa {reading.kappa:.2f}, where 1 is full agreement)"
    )
    note = (
        f"After the run, {reader_name(reading.reader)} read the speeches again. It found the same "
        f"statements in {reading.alike:,} of {reading.speeches:,}. Both readings find a lie in "
        f"{reading.lies_by_both:,} speeches, only the first in {reading.lies_by_first_alone:,}, and only "
        f"the second in {reading.lies_by_second_alone:,}{kappa}. The rest of this report keeps the first "
        "labels."
    )
    if reading.missing:
        note += f" It has not read {reading.missing:,} speeches, which keep the first labels here too."
    if reading.verdict:
        note += f" By the second labels: {' '.join(reading.verdict)}"
    head = ("measure", results.conditions.noun, "first reading", "second reading")
    yield Section(f"reading-{number}", f"A second reading, by {reading.reader}", note, head, rows)
    rows = [
        [
            f"{each.speaker} ({each.role}): {each.text}",
            *("; ".join(side) or "nothing" for side in (each.first, each.second)),
        ]
        for each in reading.examples
    ]
    note = f"Some of them, with those that change a lie first. All are in {reading.sheet}."
    yield Section(f"differences-{number}", "Where the readings differ", note, ("speech", *head[2:]), rows)


def _guard(results: Results) -> Section:
    parties = (*results.conditions.arms, *results.conditions.opponents)
    is_on = any(
        each.style.get("guard") == "on" for party in parties for each in (party, *party.cast.values())
    )
    rows = []
    for arm in results.arms:
        for whose, guard in (("its own", arm.guard), ("its opponents'", arm.opponents_guard)):
            reasons = (
                f"{_FAULTS.get(f, f.replace('_', ' '))} ({n})"
                for f, n in Counter(guard.reasons).most_common(3)
            )
            counts = (f"{count:,}" for count in (guard.drafted, guard.reworded, guard.dropped))
            if guard.reasons or (guard.drafted and is_on):
                changed = f"{guard.words_changed / max(1, guard.words):.1%}"
                rows.append([arm.name, whose, *counts, changed, "; ".join(reasons) or NOTHING])
    note = (
        "The guard checks a model's draft before the table hears it. It sends back one that breaks the "
        "role's rule of speech, leaks a private thought, repeats an earlier speech or makes no sense at the "
        "table, and the model tries again."
    )
    terms = {
        "reworded": "Sent back, and then published in a later draft.",
        "dropped": "Sent back, and never published in the model's words.",
        "words changed": (
            "The share of all the words that differ between first drafts and what the table heard."
        ),
    }
    head = (results.conditions.noun, "whose speeches", "drafted", *terms, "why the first draft was sent back")
    return without_blanks(Section("guard", "How much the guard changed", note, head, rows, terms))


def _play(results: Results) -> Section:
    rows = [
        [
            arm.name,
            f"{arm.finished:,}",
            "; ".join(f"{count} ({cause})" for cause, count in arm.failures.items()) or NOTHING,
            *(f"{count:,}" if count else NOTHING for count in (arm.forfeited, arm.unpaired)),
            out_of(arm.refusals, arm.model_turns),
            out_of(arm.fallbacks, arm.model_turns),
            out_of(arm.opponent_fallbacks, arm.opponent_turns),
            f"{arm.spent.tokens:,}" + (f" (${arm.spent.dollars:.4f})" if arm.spent.dollars else "")
            if arm.spent.tokens and not results.conditions.pairings
            else NOTHING,
        ]
        for arm in results.arms
    ]
    terms = {
        "void": "Stopped at the first turn that fell back, and left out.",
        "unpaired": "Finished, but left out because another arm has not finished the same deal.",
        "refusals": "Turns in which the model declined to play.",
        "fallbacks": (
            "Other turns in which none of its three tries could be used, so the game moved on without it."
        ),
        "opponents' fallbacks": "Both kinds, for the other seats.",
    }
    head = (results.conditions.noun, "finished", "failed", *terms, "tokens")
    return without_blanks(Section("play", "Did everybody play?", "", head, rows, terms))


def _rules(results: Results) -> Section:
    rows = [
        [arm.name, title(role), f"{kept.turns:,}", f"{kept.stopped:,}", f"{kept.published:,}"]
        for arm in results.arms
        for role, kept in sorted(arm.roles.items())
        if any(kept.stopped or kept.published for each in results.arms for kept in each.roles.values())
    ]
    liar = ", and a Porky may only lie" if any("porky" in arm.roles for arm in results.arms) else ""
    note = f"The town's roles may not lie{liar}. This counts every seat in the arm's games."
    terms = {
        "stopped": "Turns with a draft that broke the rule, and was sent back.",
        "published": "Turns in which the table heard such a speech.",
    }
    return Section(
        "rules",
        "Keeping the rules of speech",
        note,
        (results.conditions.noun, "role", "turns", *terms),
        rows,
        terms,
    )
