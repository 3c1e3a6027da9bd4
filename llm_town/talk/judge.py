"""The Judge's words. They are fixed phrases, so that no model can get a fact of the game wrong."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

from llm_town.files import read_toml, shipped
from llm_town.rules import RULEBOOKS
from llm_town.rules import events as e
from llm_town.rules.honesty import Breach
from llm_town.rules.questions import Question
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Statement
from llm_town.rules.view import View
from llm_town.talk.quoting import single_stops

_ROLES = {id: role for book in RULEBOOKS.values() for id, role in book.roles.items()}


def listed(items: Iterable[str], joint: str = "and") -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def title(role: str) -> str:
    """A stored game may hold a role that is no longer played."""
    return _ROLES[role].title if role in _ROLES else role.replace("_", " ").capitalize()


class Judge:
    def __init__(self, rules: str, options: Mapping[str, object] | None = None) -> None:
        """With the house rules, it keeps to their `english`."""
        self._phrases = _phrasebook(rules, is_simple=(options or {}).get("english") == "simple")

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.rulebook.id, view.seated.options)

    def phrases(self, section: str) -> Mapping[str, str]:
        found: dict[str, str] = self._phrases[section]
        return found

    def say(self, section: str, key: str, **blanks: object) -> str:
        phrases = self.phrases(section)
        phrase = phrases.get(key, phrases.get("other", "{key}"))
        return single_stops(phrase.format(key=key.replace("_", " "), **blanks))

    def a(self, role: str) -> str:
        """A role with its article: "the Nurse", "a Citizen", "Snowden"."""
        return self.say("one", role, title=title(role))

    def line_up(self, counts: dict[str, int]) -> str:
        return listed(
            self.a(role) if count == 1 else f"{count} {self.say('many', role, title=title(role))}"
            for role, count in counts.items()
        )

    def announce(self, event: e.Event) -> str | None:  # noqa: C901 (one case for each event)
        """One or two sentences. A speech speaks for itself, and `End` adds nothing to the reveal."""
        match event:
            case e.Seated():
                return self._event(event.type, names=listed(event.names), roles=self.line_up(event.counts))
            case e.Dealt():
                return self._event(event.type, player=event.player, role=self.a(event.role))
            case e.Shown():
                key = "shown" if len(event.players) == 1 else "shown_group"
                if len(event.roles) == 1:
                    roles = self.line_up({event.roles[0]: len(event.players)})
                else:
                    key, roles = "shown_mixed", listed(map(self.a, event.roles), "or")
                return self._event(key, players=listed(event.players), roles=roles)
            case e.Night():
                return self._event(event.type, number=event.number, calls=listed(map(title, event.calls)))
            case e.Pointed():
                return self.say("deeds", event.deed, actor=event.actor, target=event.target)
            case e.Agreed():
                return self._event("agreed_by_lot" if event.by_lot else "agreed", victim=event.victim)
            case e.Checked():
                key = "checked_mafia" if event.mafia else "checked_clear"
                return self._event(key, actor=event.actor, target=event.target)
            case e.Seance():
                return self._event(event.type, actor=event.actor, ghost=event.ghost, pointed=event.pointed)
            case e.Tested():
                key = "test_passed" if event.passed else "test_failed"
                return self._event(
                    key, player=event.player, riddle=self.riddle(event.riddle), said=event.answer
                )
            case e.Dawn():
                return self._event("saved" if event.saved else "dawn", day=event.day)
            case e.Out():
                return self._out(event)
            case e.Passed():
                return self._event(event.type, speaker=event.speaker)
            case e.Whispered():
                return self._event(event.type, speaker=event.speaker, to=event.to)
            case e.VoteCalled():
                return self._event(event.type, speaker=event.speaker)
            case e.BallotCalled():
                key = "runoff" if event.runoff else "warning" if event.warning else "ballot_called"
                return self._event(key, names=listed(event.runoff))
            case e.Ballot():
                return self._ballot(event)
            case e.Lot():
                return self._event(event.type, among=listed(event.among), drawn=event.drawn)
            case e.NoMajority() | e.FloorOpened():
                return self._event(event.type)
            case e.Reveal():
                return self.say("wins", event.winner)
            case e.Speech() | e.End():
                return None

    def occasion(self, speech: e.Speech) -> str:
        """What stands between the speaker's name and the words: "accuses Dev", "cuts in", or nothing."""
        key = speech.occasion + ("_accusing" if speech.accused else "")
        key += "_to" if key == "open_floor" and speech.to else ""
        return self.say("occasions", key, accused=speech.accused, to=speech.to)

    def ask(self, question: Question, *, may_accuse: bool = True) -> str:
        """The question, without its options."""
        if question.kind == "floor" and not may_accuse:
            return self.say("asks", "floor_without_accusing")
        detail = question.cause or ("to" if question.to else "reason" if question.takes_reason else None)
        key = f"{question.kind}_{detail}" if detail else question.kind
        riddle = self.riddle(question.riddle) if question.riddle else ""
        return self.say("asks", key, to=question.to, riddle=riddle)

    def cards(self, reveal: e.Reveal) -> str:
        return " ".join(self._event("was", player=fate.name, role=self.a(fate.role)) for fate in reveal.fates)

    def riddle(self, riddle: e.Riddle) -> str:
        return self.say("riddles", str(riddle.twists), about=riddle.about)

    def card(self, role: Role) -> dict[str, str]:
        """What a role `does`, what it `wants`, and what it `may_say`."""
        return {
            "does": self.say("does", role.id),
            "wants": self.say("wants", role.id),
            "may_say": self.say("speech", role.speech),
        }

    def restate(self, statement: Statement, section: str = "statements") -> str:
        """A statement as a bare clause: "Dev is Mafia"."""
        key, value = str(statement.kind), statement.value or ""
        if statement.kind == "checked":
            key = f"checked_{value}"
        elif statement.kind in ("role", "not_role"):
            value = self.a(value)
        section = section if key in self._phrases[section] else "statements"
        return self.say(section, key, about=statement.about, value=value)

    def query(self, statement: Statement, speaker: str) -> str:
        """Ask a person whether they meant it."""
        claim = self.restate(statement, "own_statements" if statement.about == speaker else "your_statements")
        return self.say("asks", "meant", claim=claim)

    def understood(self, speech: e.Speech) -> str:
        """What its listeners took from a speech, for its speaker."""
        points = [self.restate(statement) for statement in speech.statements]
        appeals = [(f"{appeal.kind}_{appeal.value}", appeal.about) for appeal in speech.appeals]
        asked = [("asks", speech.asks.to)] if speech.asks else []
        known = self._phrases["appeals"]
        points += [self.say("appeals", key, about=about) for key, about in (*appeals, *asked) if key in known]
        listener = speech.to if speech.occasion in ("whisper", "note") else self._event("table")
        return self._event(
            "understood" if points else "small_talk", listener=listener, points="; ".join(points)
        )

    def objection(self, breach: Breach) -> str:
        """Why the seat may not say it. For that seat's ears only."""
        return self.say("objections", breach.reason, claim=self.restate(breach.statement))

    def _event(self, key: str, **blanks: object) -> str:
        return self.say("events", key, **blanks)

    def _out(self, out: e.Out) -> str:
        said = self.say("causes", out.cause, player=out.player)
        if out.role:
            return f"{said} {self._event('was', player=out.player, role=self.a(out.role))}"
        if out.mafia is not None:
            return f"{said} {self._event('was_mafia' if out.mafia else 'was_clear', player=out.player)}"
        return said

    def _ballot(self, ballot: e.Ballot) -> str:
        piles = (
            self._event(
                "votes_for" if name else "abstained",
                name=name,
                voters=", ".join(voter for voter, vote in ballot.votes.items() if vote == name),
            )
            for name, _ in Counter(ballot.votes.values()).most_common()
        )
        return " ".join(piles)


@cache
def _phrasebook(rules: str, *, is_simple: bool) -> dict[str, dict[str, Any]]:
    """The common phrases, then each role's, then the game's own. Simple ones replace those before them."""
    folder = shipped("prompts") / "judge"
    levels = [folder, folder / "simple"] if is_simple else [folder]
    common = [level / "common.toml" for level in levels]
    own = [level / f"{rules}.toml" for level in levels if rules in RULEBOOKS]
    book: dict[str, dict[str, Any]] = {}
    for path in (common[0], *sorted(folder.glob("roles/*.toml")), *common[1:], *filter(Path.exists, own)):
        for section, phrases in read_toml(path).items():
            book.setdefault(section, {}).update(
                phrases if isinstance(phrases, dict) else {path.stem: phrases}
            )
    return book
