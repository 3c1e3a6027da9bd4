"""The sections that compare the arms of an experiment."""

from llm_town.evaluation.figures import NOTHING, amount, change, level
from llm_town.evaluation.measures import MEASURES
from llm_town.evaluation.report.section import Bar, Section, bars
from llm_town.evaluation.results import Results
from llm_town.talk.judge import listed


def sections(results: Results) -> list[Section]:
    return [_levels(results), _pairs(results), _cross_table(results), _exploratory(results)]


def _levels(results: Results) -> Section:
    metric = results.metric()
    found = [arm.measures.get(metric.id) for arm in results.arms]
    rows = [
        [arm.name, level(metric, estimate) + ("" if arm.played else ", but it did not play")]
        for arm, estimate in zip(results.arms, found, strict=True)
    ]
    note = (
        f"{metric.meaning} {results.conditions.better.capitalize()} is better. It was chosen before the run."
    )
    title = f"The main measure: {metric.title}"
    return Section("levels", title, note.strip(), ("arm", metric.title), rows, bars=bars(found, around=None))


def _pairs(results: Results) -> Section:
    metric = results.metric()
    rows = [
        [
            f"{pair.arm} minus {pair.against}",
            change(metric, pair.difference),
            NOTHING if (p := pair.difference.p) is None else "<0.001" if p < 0.001 else f"{p:.3f}",
            "yes" if pair.difference.is_clear else "no",
        ]
        for pair in results.primary
    ]
    note = "The arms are compared deal by deal" + (
        ", in percentage points." if metric.unit == "share" else "."
    )
    if len(rows) > 1:
        note += " Intervals and p are widened so that they hold for all the pairs together (Bonferroni)."
    terms = {
        "p": "How often a difference this large would come by chance, if the arms were really alike.",
        "clear": "Whether the interval leaves out zero.",
    }
    drawn = bars([pair.difference for pair in results.primary])
    return Section(
        "pairs", "Is the difference real?", note, ("arms", "difference", "p", "clear"), rows, terms, drawn
    )


def _cross_table(results: Results) -> Section:
    metric, opponents = results.metric(), results.conditions.opponents
    rows = [
        [arm.name, *(level(metric, arm.against.get(party.name)) for party in opponents)]
        for arm in results.arms
        if len(opponents) > 1
    ]
    note = f"The {metric.title} of each arm against each set of opponents."
    head = ("arm", *(party.name for party in opponents))
    return Section("cross", "Deceivers against detectors", note, head, rows)


def _exploratory(results: Results) -> Section:
    first, is_compared = results.arms[0].name, len(results.arms) > 1
    changes = {(c.measure, c.arm): c.difference for c in results.comparisons if c.against == first}
    rows: list[list[str]] = []
    drawn: list[Bar | None] = []
    terms, never = {}, []
    for metric in results.metrics:
        counted_in = [arm for arm in results.arms if metric.id in arm.measures]
        if metric.id == results.conditions.measure or not counted_in:
            continue
        if not any(arm.measures[metric.id].value for arm in counted_in):
            never.append(metric.title)
            continue
        terms[metric.title] = metric.meaning
        moves = [changes.get((metric.id, arm.name)) for arm in counted_in]
        drawn += bars(moves)
        for arm, moved in zip(counted_in, moves, strict=True):
            own = [
                metric.title if arm is counted_in[0] else "",
                arm.name,
                level(metric, arm.measures[metric.id]),
            ]
            rows.append(own + [change(metric, moved) if moved else ""] * is_compared)
    note = "They count only what the arm's own player said and did."
    if is_compared:
        note += " Take them as hints: about one difference in twenty will look clear by chance."
    if never:
        note += f" These were 0 for every arm: {listed(never)}."
    head = ("measure", "arm", "value", *[f"minus {first}"] * is_compared)
    return Section("exploratory", "Other measures", note, head, rows, terms, drawn if is_compared else ())


def biases(results: Results) -> Section:
    win = MEASURES["win"]
    rows = [
        [
            f"{bias.who} {bias.when}",
            amount(win, bias.wins),
            amount(win, bias.wins_otherwise),
            change(win, bias.difference),
        ]
        for bias in results.biases
    ]
    note = (
        "Names and the order of speaking are drawn by lot, so they should make no difference to who wins. "
        "The intervals are widened so that they hold for all the rows together."
    )
    head = ("when", "their side wins", "otherwise", "difference, in points")
    drawn = bars([bias.difference for bias in results.biases])
    return Section("biases", "Names, and speaking last", note, head, rows, bars=drawn)
