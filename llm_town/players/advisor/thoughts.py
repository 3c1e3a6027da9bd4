"""Why a seat makes its move, as it might tell itself. The phrases are in `prompts/thoughts.toml`."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache

from llm_town import files
from llm_town.players.advisor.character import Character
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.mind import Mind
from llm_town.players.moves import Move
from llm_town.rules.dice import Dice
from llm_town.rules.questions import AFTERWORD, Question
from llm_town.rules.view import View
from llm_town.talk.quoting import single_stops
from llm_town.talk.wording import compose

MARK = "(advisor)"
"""These are not a model's own thoughts, and must not pass for them."""
ODDS = (0.15, 0.27, 0.42, 0.58, 0.85)


def thought(view: View, question: Question, move: Move, character: Character) -> str:
    if not move.why or question.kind == AFTERWORD:
        return ""
    thinker = _Thinker(Mind(view, Dice(0, "thought", question.id), character))
    if target := _target(question, move):
        is_town = view.role.side == "town"
        sentences = [*(thinker.suspicion(target) if is_town else thinker.scheme(target))]
        if move.why.count(target) == 0:
            sentences.insert(0, move.why)
    else:
        sentences = [move.why, next(thinker.worries(), "") if question.is_talk else ""]
    return single_stops(" ".join([*filter(None, sentences), MARK]))


def _target(question: Question, move: Move) -> str | None:
    if question.kind in ("vote", "check"):
        return move.answer.choice
    return next((said.about for said in move.answer.statements if said.kind in ("accuse", "intends")), None)


class _Thinker:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind

    def _say(self, key: str, **slots: str) -> str:
        return self._mind.dice.pick(_phrases()[key]).format(killer=self._mind.killer_word, **slots)

    def _ground(self, name: str) -> str:
        mind = self._mind
        found = grounds(mind, name)
        return compose([found[0].remark], mind.view.rulebook.roles, mind.dice) if found else ""

    def _ally(self, name: str) -> str | None:
        return next((other for other in self._mind.accusers(name) if other != self._mind.me), None)

    def suspicion(self, name: str) -> Iterator[str]:
        mind = self._mind
        belief = mind.belief
        if mind.record.checks.get(name):
            yield self._say("checked", who=name)
            return
        yield self._ground(name) or self._say("no_grounds") * (name not in belief.proof.certain)
        if belief.proof.certain.get(name):
            yield self._say("certain", who=name)
            return
        if name in belief.proof.lies:
            yield self._say("liar", who=name)
            return
        yield self._say("likely", who=name, odds=_phrases()["odds"][bisect(ODDS, belief.suspicion[name])])
        worst = max(mind.others, key=belief.suspicion.__getitem__)
        if mind.temper.grudge and name in mind.enemies:
            yield self._say("grudge", who=name)
        elif belief.suspicion[worst] > belief.suspicion[name] + 0.05:
            yield self._say("runner_up", who=name, other=worst)
        elif ally := self._ally(name):
            yield self._say("following", who=name, other=ally)

    def scheme(self, name: str) -> Iterator[str]:
        mind = self._mind
        if mind.record.known.get(name):
            yield self._say("betrayal", who=name)
            return
        stance = mind.today.stances.get(name, "")
        yield self._say(
            "threat" if stance == mind.me or mind.record.known.get(stance) else "scapegoat", who=name
        )
        if ground := self._ground(name):
            yield self._say("handy", ground=ground)
        elif ally := self._ally(name):
            yield self._say("bandwagon", other=ally)

    def worries(self) -> Iterator[str]:
        """The most pressing first."""
        mind = self._mind
        is_town = mind.view.role.side == "town"
        if mind.in_danger:
            yield self._say("wronged" if is_town else "cornered")
        if not is_town:
            partners = (name for name in mind.others if mind.record.known.get(name))
            yield from (self._say("partner_in_trouble", who=name) for name in partners if mind.accusers(name))
            if not mind.enemies:
                yield self._say("hiding")
            return
        if not mind.story.public_role:
            cleared = (name for name, caught in mind.record.checks.items() if not caught)
            yield from (self._say("keeping_a_check", who=name) for name in cleared if mind.accusers(name))
        worst = max(mind.others, key=mind.belief.suspicion.__getitem__)
        if mind.belief.suspicion[worst] > ODDS[1]:
            yield self._say("watching", who=worst)


@cache
def _phrases() -> dict[str, list[str]]:
    return files.read_toml(files.shipped("prompts") / "thoughts.toml")
