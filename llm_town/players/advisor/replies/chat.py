"""Answers to talk that is beside the game: manners, moods, jokes and nonsense."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies


class Chat(Replies):
    def in_kind(self) -> Iterator[Idea]:
        """For a sort that needs nothing but its phrases, `chat.SORT`."""
        answer = self.to_asker(f"chat.{self.inquiry.sort}", other=self.mind.me, word=self.inquiry.word)
        yield self.idea("get back to the game", 0.6, answer)

    def greeting(self) -> Iterator[Idea]:
        yield self.idea("be polite", 0.6, self.to_asker("reply.greeting"))

    def taste(self) -> Iterator[Idea]:
        """Do you like that?"""
        key = "chat.taste" if self.inquiry.word else "chat.personal"
        yield self.idea("get back to the game", 0.6, self.to_asker(key, word=self.inquiry.word))

    def trade(self) -> Iterator[Idea]:
        trade = self.mind.character.trade
        answer = self.to_asker(
            "chat.trade" if trade else "chat.personal", trade=trade[:1].upper() + trade[1:]
        )
        yield self.idea("tell my trade", 0.6, answer)

    def formula(self) -> Iterator[Idea]:
        yield self.idea("refuse to recite", 0.6, self.to_asker("reply.no_formula"))

    def summons(self) -> Iterator[Idea]:
        """The seat's name, and little else."""
        yield self.idea("say I am listening", 0.6, self.to_asker("react.named"))

    def seconding(self) -> Iterator[Idea]:
        """That player is right."""
        name = next((name for name in self.named if name != self.asker), "")
        key = (
            "vouched"
            if not name
            else "vouch_doubted"
            if name in self.tactics.suspects[:2]
            else "vouch_agreed"
        )
        yield self.idea("answer in kind", 0.6, self.to_asker(f"react.{key}", other=name))

    def musing(self) -> Iterator[Idea]:
        """A remark on the game that asks for nothing."""
        yield from self.naming("agree", 0.5, self.to_asker("chat.musing"))

    def anything(self) -> Iterator[Idea]:
        """A question on the game that this seat cannot answer."""
        yield from self.naming("admit I cannot say", 0.5, self.to_asker("reply.hard_to_say"))
