"""The reader: prose to statements, with no model call.

A speech is cut into sentences of plain words (`text`). Words become tags (`tagging`, from `names` and the
`lexicon`), missing `commas` are put back, odd turns of phrase are straightened (`rewrites`), and pronouns
become players (`reference`). Each clause gets its `gaps` filled and a mood (`clauses`). Asserted clauses are
matched against the `grammar`, and what that leaves over is searched for `hints`. Questions, votes and deaths
are `cues`.
"""

from collections.abc import Iterable, Sequence

from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Query, Topic
from llm_town.talk.reader import cues, grammar
from llm_town.talk.reader.claims import Claims
from llm_town.talk.reader.clauses import Clause, clauses
from llm_town.talk.reader.hearing import Hearing
from llm_town.talk.reader.hints import is_hint
from llm_town.talk.reader.names import match_name, roster
from llm_town.talk.reader.pattern import seats
from llm_town.talk.reader.reference import Referents
from llm_town.talk.reader.tagging import ALL_ROLES, vocabulary
from llm_town.talk.reader.text import sentences, tidy, words

__all__ = ["MAX_TEXT", "Hearing", "hear", "match_name"]

MAX_TEXT = 10_000
"""Characters read of one speech, ten times what the game allows. The rest counts as unread."""

_VERDICTS = ("accuse", "trust", "innocent", "checked")


def hear(
    text: str,
    speaker: str,
    names: Sequence[str],
    *,
    roles: Iterable[Role] | None = None,
    addressee: str | None = None,
) -> Hearing:
    """Read one speech. `roles` are the rulebook's, by default those of every rulebook. `addressee` is who
    "you" means when no name says otherwise."""
    table = tuple(dict.fromkeys((*names, speaker)))
    listener = _Listener(speaker, table, ALL_ROLES if roles is None else tuple(roles), addressee)
    for sentence in sentences(tidy(text[:MAX_TEXT])):
        listener.listen(sentence)
    return listener.hearing(text[MAX_TEXT:].strip())


class _Listener:
    def __init__(
        self, speaker: str, names: tuple[str, ...], roles: tuple[Role, ...], addressee: str | None
    ) -> None:
        self._speaker, self._names = speaker, names
        self._roster, self._vocabulary = roster(names), vocabulary(roles)
        you = names.index(addressee) if addressee in names and addressee != speaker else None
        self._referents = Referents(names.index(speaker), you)
        self._claims = Claims(speaker, names, self._vocabulary)
        self._left: list[tuple[str, Clause]] = []
        self._unfinished: str | None = None
        self._topics: dict[str, Topic] = {}
        self._vote: int | None = None
        self._mourned: list[int] = []
        self._named: list[int] = []
        self._formula = False

    def listen(self, sentence: str) -> None:
        said = words(sentence)
        tags = self._vocabulary.tag(said, self._roster)
        self._named += [seats(tag)[0] for tag in tags if tag.startswith("WHO:")]
        if (start := cues.formula_start(said)) is not None:
            self._formula = True
            tags = self._vocabulary.tag(said[:start], self._roster)
        heard = list(clauses(self._referents.resolve(tags)))
        self._claims.described = None
        self._left += [(sentence, self._read(clause)) for clause in heard]
        # The result of a check or a seance may come a sentence later.
        self._unfinished = (self._unfinished or sentence) if self._claims.is_waiting else None
        for seat, topic in cues.questioned(heard, self._referents.addressed):
            name = self._names[seat]
            if name != self._speaker and self._topics.get(name, "other") == "other":
                self._topics[name] = topic

    def _read(self, clause: Clause) -> Clause:
        """Take in one clause, and return what is left of it."""
        if (vote := cues.declared_vote(clause)) is not None:
            self._vote = vote
        self._mourned += cues.mourned(clause)
        return grammar.read(self._claims, clause)

    def hearing(self, overflow: str) -> Hearing:
        self._claims.settle_checks()
        unfinished = self._unfinished if self._claims.is_waiting else None
        statements = tuple(dict.fromkeys(self._claims.statements))
        judged = {self._names.index(said.about) for said in statements if said.kind in _VERDICTS}
        hints = [sentence for sentence, left in self._left if is_hint(left, judged)]
        return Hearing(
            statements=statements,
            unread=tuple(dict.fromkeys(filter(None, (*hints, unfinished, overflow)))),
            queries=tuple(Query(name, topic) for name, topic in self._topics.items()),
            vote=None if self._vote is None else self._names[self._vote],
            mourned=tuple(self._names[seat] for seat in dict.fromkeys(self._mourned)),
            named=tuple(self._names[seat] for seat in dict.fromkeys(self._named)),
            self_suspicion=self._claims.self_suspicion,
            formula=self._formula,
        )
