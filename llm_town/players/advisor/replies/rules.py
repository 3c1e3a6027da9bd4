"""Answers about the rules, which are no secret and so open to every role."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.players.advisor.replies.topics import quoted, topics
from llm_town.talk.wording import phrasebook, remark


class Rules(Replies):
    def _explaining(self, key: str) -> Iterator[Idea]:
        yield self.idea("explain the rules", 0.7, self.to_asker(f"explain.{key}"))

    @property
    def detail(self) -> str | None:
        """The phrases for the fine point that is asked about, if this game has it."""
        own = tuple(f"detail.{role}_" for role in ("any", *self.mind.view.rulebook.roles))
        return next((key for key in topics("detail", self.inquiry.text) if key.startswith(own)), None)

    def rules(self) -> Iterator[Idea]:
        of_the_role = f"explain.{self.inquiry.role}"
        key = self.detail or (of_the_role if of_the_role in phrasebook() else "explain.game")
        yield self.saying("explain the rules", key)

    def term(self) -> Iterator[Idea]:
        """What does that word mean?"""
        if key := next(topics("term", quoted(self.inquiry.text) or self.inquiry.text), None):
            yield self.saying("explain the word", key)
        elif self.inquiry.role:
            yield from self.rules()
        else:
            yield from self._explaining("unknown_word")

    def controls(self) -> Iterator[Idea]:
        key = self.topic("control") or "explain.controls"
        if key == "control.whisper" and not self._is_nsa:
            key = "explain.no_whispers"
        yield self.saying("explain how", key)

    def newcomer(self) -> Iterator[Idea]:
        yield self.idea(
            "welcome a beginner", 0.7, self.to_asker("explain.game"), remark("explain.first_steps")
        )

    def judge(self) -> Iterator[Idea]:
        yield self.saying("speak of the Judge", self.topic("judge") or "chat.judge")

    def win_rule(self) -> Iterator[Idea]:
        yield self.saying("explain the rules", self.topic("win") or "explain.win_rule")

    @property
    def _is_nsa(self) -> bool:
        """Its days have whispers and several ballots."""
        return "ballots" in self.mind.record.seated.options

    def voting_rule(self) -> Iterator[Idea]:
        usual = "explain.majority" if self._is_nsa else "explain.runoff"
        yield self.saying("explain the rules", self.topic("voting") or usual)

    def lying_rule(self) -> Iterator[Idea]:
        usual = "explain.bound" if self.mind.record.town_is_honest else "explain.free"
        yield self.saying("explain the rules", self.topic("speech") or usual)

    def promise_rule(self) -> Iterator[Idea]:
        yield self.saying("explain the rules", self.topic("speech") or "explain.promise_rule")

    def reveal_rule(self) -> Iterator[Idea]:
        shown = self.mind.record.seated.options.get("reveal")
        yield from self._explaining(
            {"show": "cards_shown", "no-show": "cards_hidden"}.get(str(shown), "verdicts")
        )

    def trap(self) -> Iterator[Idea]:
        """Let everybody say a set thing, which a liar cannot."""
        yield from self._explaining("no_trap" if self.mind.record.porkies else "no_oath")
