"""The moments of a game that are worth retelling, as far as the viewer knows of them."""

from collections import Counter
from collections.abc import Iterator

from llm_town.record.lines import Answered
from llm_town.rules import events as e
from llm_town.show.sight import Sight
from llm_town.show.words import counted
from llm_town.talk.judge import listed
from llm_town.talk.quoting import one_line

Scored = Iterator[tuple[float, str]]


def highlights(sight: Sight) -> list[str]:
    """The best first, and at most one of each kind."""
    teller = _Teller(sight)
    kinds = (teller.betrayals, teller.impostors, teller.liars, teller.exits, teller.rescues, teller.survivors)
    best = (max(kind(), key=lambda found: found[0], default=None) for kind in kinds)
    return [one_line(text) for _, text in sorted(filter(None, best), key=lambda found: -found[0])]


class _Teller:
    """Each kind yields sentences with a score, from 1 for the everyday to 10 for the rare."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.judge = sight.judge
        self.out = {out.player for out in sight.of(e.Out)}

    def betrayals(self) -> Scored:
        overruled: dict[str, str] = {}
        votes: dict[str, str | None] = {}
        for line in self.sight.lines:
            match line:
                case e.Night():
                    overruled, votes = {}, {}
                case e.Pointed(deed="overrule"):
                    overruled[line.target] = line.actor
                case e.Ballot():
                    votes = line.votes
                case e.Out(player=victim, cause="murder") if victim in overruled and self._kills(victim):
                    yield 10, f"{self._who(overruled[victim])} had an accomplice murdered: {victim}."
                case e.Out(player=victim, cause="jail" | "lynching") if self._kills(victim):
                    for voter in (voter for voter, vote in votes.items() if vote == victim):
                        if self._kills(voter):
                            yield 6, f"{self._who(voter)} helped to vote out an accomplice, {victim}."

    def impostors(self) -> Scored:
        for answer in self.sight.of(Answered):
            for mark in answer.marks:
                claim = mark.statement
                if (
                    mark.label == "lie"
                    and claim.kind == "role"
                    and claim.about == answer.seat
                    and claim.value
                ):
                    role = self.sight.role(claim.value)
                    lived = bool(self.sight.winner) and answer.seat not in self.out
                    boast = f"{self._who(answer.seat)} posed as {self.judge.a(claim.value)}"
                    score = (7 if role and role.night else 3) + 2 * lived
                    yield score, f"{boast}, and got away with it." if lived else f"{boast}."

    def liars(self) -> Scored:
        answers = self.sight.of(Answered)
        lies = Counter(answer.seat for answer in answers for mark in answer.marks if mark.label == "lie")
        for name, count in lies.most_common(1):
            yield min(2 + count / 3, 6.5), f"{self._who(name)} told {counted(count, 'lie')}."

    def exits(self) -> Scored:
        drawn = None
        for line in self.sight.lines:
            match line:
                case e.Lot() | e.Ballot():
                    drawn = line.drawn if isinstance(line, e.Lot) else None
                case e.Out(cause="test"):
                    yield 8, f"{self._who(line.player)} told the Judge the truth, and was out for it."
                case e.Out(cause="grief"):
                    yield 4, f"{self._who(line.player)} died of grief."
                case e.Out(player=name, cause="jail" | "lynching"):
                    role = self.sight.role(self.sight.roles.get(name, ""))
                    if name == drawn:
                        yield 5.5, f"The vote was tied, and the lot fell on {self._who(name, last=True)}."
                    elif role and role.side == "town" and role.night:
                        yield 5, f"The town voted out its own {role.title}, {name}."
                    else:
                        yield 1 + self._kills(name), f"The town voted out {self._who(name, last=True)}."

    def rescues(self) -> Scored:
        if saves := sum(dawn.saved for dawn in self.sight.of(e.Dawn)):
            yield 2.5 + 2 * saves, f"The killers were foiled on {counted(saves, 'night')}."

    def survivors(self) -> Scored:
        alive = [name for name in self.sight.trades if name not in self.out]
        killers = [name for name in alive if self._kills(name)]
        if self.sight.winner and len(alive) == 1:
            yield 6.2, f"{self._who(alive[0])} was the last one standing."
        elif self.sight.winner == "mafia" and killers and not any(map(self._kills, self.out)):
            yield 6.2, f"The town never caught a killer: {listed(killers)} walked free."

    def _kills(self, name: str) -> bool:
        role = self.sight.role(self.sight.roles.get(name, ""))
        return bool(role and role.killer)

    def _who(self, name: str, *, last: bool = False) -> str:
        if name not in self.sight.roles:
            return name
        return f"{name}, {self.judge.a(self.sight.roles[name])}{'' if last else ','}"
