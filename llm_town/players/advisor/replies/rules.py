"""Answers about the rules, which are no secret and so open to every role."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.talk.wording import phrasebook


class Rules(Replies):
    def _explaining(self, key: str) -> Iterator[Idea]:
        yield self.idea("explain the rules", 0.7, self.to_asker(f"explain.{key}"))

    def rules(self) -> Iterator[Idea]:
        role = self.inquiry.role
        yield from self._explaining(role if role and f"explain.{role}" in phrasebook() else "game")

    def voting_rule(self) -> Iterator[Idea]:
        yield from self._explaining("majority" if "ballots" in self.mind.record.seated.options else "runoff")

    def lying_rule(self) -> Iterator[Idea]:
        yield from self._explaining("bound" if self.mind.record.town_is_honest else "free")

    def reveal_rule(self) -> Iterator[Idea]:
        shown = self.mind.record.seated.options.get("reveal")
        yield from self._explaining(
            {"show": "cards_shown", "no-show": "cards_hidden"}.get(str(shown), "verdicts")
        )

    def trap(self) -> Iterator[Idea]:
        """Let everybody say a set thing, which a liar cannot."""
        yield from self._explaining("no_trap" if self.mind.record.porkies else "no_oath")
