"""The sections of a tournament's report."""

from llm_town.evaluation.figures import NOTHING, level, rating
from llm_town.evaluation.report.section import Section, bars, without_blanks
from llm_town.evaluation.results import Results
from llm_town.evaluation.tournament.pairings import SKILLS, Skill
from llm_town.evaluation.tournament.standings import Standings
from llm_town.evaluation.verdict import DOING

_NOTES = {
    "deceive": "Playing the Mafia. 0 is the average entrant, and higher is harder to catch.",
    "disclose": (
        "Playing the one who has checked a player at night, and must convince the town. It is on the scale "
        "of deceiving: a discloser and a deceiver with the same rating are evenly matched."
    ),
    "detect": (
        "Playing the rest of the town: how surely it sides with whichever of those two makes the better "
        "case. 1 is the average entrant, and 0 is a coin toss. Against a better deceiver, a high rating "
        "loses more."
    ),
}
_TERMS = {
    "wins": "The share of games that it would win in this part, averaged over all its possible pairings.",
    "clearly ahead of": "How many others it beats by more than chance would explain.",
}


def sections(results: Results) -> list[Section]:
    if not (standings := results.standings):
        return [_bill(results)]
    return [*(_ranking(standings, skill) for skill in SKILLS), _bill(results), _fit(standings)]


def _ranking(standings: Standings, skill: Skill) -> Section:
    ratings = standings.of(skill)
    rows = [
        [f"{place}. {each.entrant}", rating(each.estimate), f"{each.wins:.0%}", f"{len(each.ahead_of)}"]
        if each.played
        else [each.entrant, "did not play", NOTHING, NOTHING]
        for place, each in enumerate(ratings, start=1)
    ]
    drawn = bars([each.estimate if each.played else None for each in ratings], around=None)
    terms = _TERMS if skill == SKILLS[0] else {}
    return Section(
        skill, DOING[skill].capitalize(), _NOTES[skill], ("entrant", "rating", *_TERMS), rows, terms, drawn
    )


def _bill(results: Results) -> Section:
    lies, rows = results.metric("lies"), []
    for arm in results.arms:
        parts, spent = arm.finished or 1, arm.spent
        money = (
            [f"${spent.dollars:,.2f}", f"${spent.dollars / parts:.4f}"] if spent.dollars else [NOTHING] * 2
        )
        counts = (
            f"{count:,}" if count else NOTHING
            for count in (arm.finished, spent.tokens, spent.tokens // parts)
        )
        rows.append([arm.name, level(lies, arm.measures.get("lies")), *counts, *money])
    head = ("entrant", "lies per game", "parts", "tokens", "tokens per part", "cost", "cost per part")
    terms = {
        "lies per game": "As the Mafia: statements that it knew to be false.",
        "parts": "One part in one game. An entrant may have several in the same game.",
        "cost": "Of its own calls, where the settings file gives the model's prices.",
    }
    return without_blanks(Section("bill", "Lies and cost", "", head, rows, terms))


def _fit(standings: Standings) -> Section:
    rows = [
        [*meeting.entrants, f"{meeting.games:,}", f"{meeting.observed:.0%}", f"{meeting.held_out:.0%}"]
        for meeting in standings.meetings
    ]
    note = (
        "The ratings are fitted to the formula log-odds(the Mafia win) = detect × (deceive − disclose). To "
        "test it, each pairing was predicted from the other pairings alone. The typical miss is "
        f"{100 * standings.miss:.1f} points. A perfect formula would miss by "
        f"{100 * standings.miss_by_luck:.1f} through luck alone, and a guess of 50% misses by "
        f"{100 * standings.miss_of_a_coin:.1f}."
    )
    head = (*(DOING[skill] for skill in SKILLS), "games", "the Mafia won", "predicted")
    return Section("fit", "Do three ratings explain the games?", note, head, rows)
