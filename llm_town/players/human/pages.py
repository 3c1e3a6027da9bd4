"""What a person can look up. Every page is made from the seat's view alone."""

from collections.abc import Iterator, Sequence

from llm_town.players.advisor import notes, shortlist
from llm_town.players.deduction import suspicion
from llm_town.players.human.console import Page
from llm_town.rules import events as e
from llm_town.rules.dice import Dice
from llm_town.rules.honesty import has_bound_seats, rule_of
from llm_town.rules.questions import Question
from llm_town.rules.view import View
from llm_town.talk.judge import Judge, listed


def card(view: View, tip: str = "Type /rules at any prompt for more.") -> Page:
    judge, role = Judge.of(view), view.role
    text = judge.card(role)
    rows = [
        ("Your role", text["does"]),
        ("You know", findings(view, view.names) or "Your own role, and nobody else's."),
        ("You want", text["wants"]),
        ("Your rule", judge.say("speech", rule_of(view.seated.options, role))),
        ("The others", f"{_who_may_lie(view)} {tip}".strip()),
    ]
    return Page(f"{view.me}, you are {judge.a(role.id)}", rows)


def findings(view: View, names: Sequence[str]) -> str:
    """What the Judge has shown this seat of these players, and what follows from it by counting."""
    judge = Judge.of(view)
    shown = {name for event in view.of(e.Shown) for name in event.players}
    shown |= {event.target for event in view.of(e.Checked)}
    told = [name for name in names if name in shown and name != view.me]
    return " ".join(f"{name} is {_certain(view, judge, name)}." for name in told)


def _certain(view: View, judge: Judge, name: str) -> str:
    """What this player is known to be, or not to be. It is empty if that is nothing much."""
    in_play = view.seated.counts
    possible = [role for role in in_play if role in view.knowledge.possible[name]]
    if len(possible) <= 2 and len(possible) < len(in_play):
        return listed(map(judge.a, possible), "or")
    killers = (judge.a(role) for role in in_play if view.rulebook.roles[role].killer)
    return f"not {listed(killers, 'or')}" if view.knowledge.is_killer(name) is False else ""


def _who_may_lie(view: View) -> str:
    speech = {view.rulebook.roles[id].speech for id in view.seated.counts}
    key = "with_porkies" if "porky" in speech else "honest_town"
    return Judge.of(view).say("rules", key if has_bound_seats(view) else "anybody_lies")


def rules(view: View) -> Page:
    judge, options = Judge.of(view), view.seated.options

    def rule(key: str) -> str:
        return judge.say("rules", key, ballots=options.get("ballots"))

    day = rule("day") + (f" {rule(str(options['reveal']))}" if "reveal" in options else "")
    rows = [("Night", rule("night")), ("Day", day)]
    rows += [("Debate", rule("debate"))] * bool(options.get("open_floor"))
    rows.append(("Speech", _who_may_lie(view) + f" {rule('mistakes')}" * has_bound_seats(view)))
    rows.append(("The end", rule(str(options.get("ending", "end")))))
    for id, count in view.seated.counts.items():
        role = view.rulebook.roles[id]
        rows.append((role.title + (f" ×{count}" if count > 1 else ""), judge.card(role)["does"]))
    return Page(f"The rules of {view.rulebook.title}", rows)


def table(view: View) -> Page:
    judge = Judge.of(view)
    rows = [("Alive", listed(f"{name} (you)" if name == view.me else name for name in view.alive))]
    rows += [("Out", judge.announce(out) or "") for out in view.out.values()]
    rows.append(("In play", f"At the start: {judge.line_up(view.seated.counts)}."))
    return Page(f"{len(view.alive)} of {len(view.names)} are alive", rows)


def notebook(view: View) -> Page:
    judge = Judge.of(view)
    rows: list[tuple[str, str]] = []
    night = 0
    for event in view.events:
        night += isinstance(event, e.Night)
        if isinstance(event, e.Shown | e.Pointed | e.Agreed | e.Checked | e.Seance | e.Tested):
            rows.append((f"Night {night}" if night else "The deal", judge.announce(event) or ""))
    for name in view.names:
        label = f"†{name}" if name in view.out else name
        rows += [(label, entry) for entry in _entries(view, judge, name)] or [(label, "Nothing yet.")]
    return Page("Your notebook", rows)


def _entries(view: View, judge: Judge, name: str) -> Iterator[str]:
    if certain := _certain(view, judge, name):
        yield f"Certain: {certain}."
    speeches = [speech for speech in e.speeches(view.events) if speech.speaker == name]
    if claims := dict.fromkeys(judge.restate(said) for speech in speeches for said in speech.statements):
        yield f"Said: {'; '.join(claims)}."
    if votes := [ballot.votes[name] or "nobody" for ballot in view.of(e.Ballot) if name in ballot.votes]:
        yield f"Voted for: {', then '.join(votes)}."


def hint(view: View, question: Question | None) -> Page:
    rows = [("Worked out", note) for note in notes(view)]
    odds = suspicion(view)
    others = sorted((name for name in view.alive if name != view.me), key=lambda name: -odds[name])
    if any(0 < odds[name] < 1 for name in others):
        rows.append(("Suspicion", ", ".join(f"{name} {odds[name]:.0%}" for name in others)))
    if question:
        best = shortlist(view, question, Dice(0, question.id))[:2]
        rows += [("You might", f"{move.label[:1].upper()}{move.label[1:]}. {move.why}") for move in best]
    return Page("A hint", rows or [("", "There is nothing more to work out.")])
