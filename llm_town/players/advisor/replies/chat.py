"""Answers to talk that is beside the game: manners, moods, jokes and nonsense."""

import re
from collections.abc import Iterator
from dataclasses import replace

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.talk.english.subjects import alternatives, sum_in
from llm_town.talk.wording import phrasebook


class Chat(Replies):
    def _saying(self, key: str, **slots: str) -> Idea:
        """With the line's own subject, where it has one and `chat.KEY_of` takes it."""
        word = slots.pop("word", self.subject)
        # A quip needs a thing, and words in quotes may be any part of speech.
        is_apt = word and not (
            key.startswith(("jest", "teased", "mercy", "bribe", "away")) and word.startswith("“")
        )
        if is_apt and f"chat.{key}_of" in phrasebook():
            key = f"{key}_of"
        return self.idea("answer in kind", 0.6, self.to_asker(f"chat.{key}", word=word, **slots))

    def in_kind(self) -> Iterator[Idea]:
        """For a sort that needs nothing but its phrases, which are named after it."""
        sort = self.inquiry.sort
        for key in (f"{table}.{sort}" for table in ("reply", "plan", "explain")):
            if key in phrasebook():
                yield self.idea("answer in kind", 0.6, self.to_asker(key))
                return
        yield self._saying(sort, other=self.mind.me)

    def _by_topic(self, table: str) -> Iterator[Idea]:
        if key := self.topic(table):
            # The chair picks the phrase, so that a seat's favourite dish is the same tomorrow.
            chair = self.mind.view.names.index(self.mind.me)
            yield self.idea("answer in kind", 0.6, replace(self.to_asker(key), variant=chair))
        else:
            yield self._saying(self.inquiry.sort)

    def personal(self) -> Iterator[Idea]:
        is_closed = re.match(r"(?i)(are|r|is|do|did|have|can|were) ", self.inquiry.text)
        if is_closed and not self.topic("life"):
            yield self._saying("not_really")
        else:
            yield from self._by_topic("life")

    def taste(self) -> Iterator[Idea]:
        """A favourite answers "what music do you like?", and not "do you like opera?"."""
        is_open = re.search(r"(?i)\b(wh(at|ich|o)|fav|best)", self.inquiry.text)
        yield from self._by_topic("like") if is_open else [self._saying("taste")]

    def mood(self) -> Iterator[Idea]:
        yield from self._by_topic("mood")

    def aside(self) -> Iterator[Idea]:
        if self.inquiry.role:  # a killer in the small talk is a joke
            yield from self.jest_role()
        elif re.match(
            r"(?i)(did |has |have )?(any\w+|you|u)( guys| all)? (see|saw|seen|watch)", self.inquiry.text
        ):
            yield self._saying("missed")
        else:
            yield from self._by_topic("news")

    def excuse(self) -> Iterator[Idea]:
        yield from self._by_topic("excuse")

    def trivia(self) -> Iterator[Idea]:
        yield from self._by_topic("trivia")

    def _of_a_player(self, names: list[str], otherwise: str) -> Iterator[Idea]:
        yield self._saying(self.inquiry.sort, other=names[0]) if names else self._saying(otherwise)

    def jest_quiet(self) -> Iterator[Idea]:
        yield from self._of_a_player(self.third_parties, "teased_quiet")

    def jest_player(self) -> Iterator[Idea]:
        yield from self._of_a_player(self.third_parties, "teased")

    def jest_role(self) -> Iterator[Idea]:
        key = f"jest_{self.inquiry.role}"
        yield self._saying(key if f"chat.{key}" in phrasebook() else "jest_mob")

    def mourning(self) -> Iterator[Idea]:
        gone = list(self.mind.record.out)
        yield from self._of_a_player([name for name in self.named if name in gone] or gone[::-1], "fear")

    def jest_victim(self) -> Iterator[Idea]:
        is_jailed = any(day.prisoner in self.named for day in self.mind.record.days)
        yield from [self._saying("jest_jail")] if is_jailed else self.mourning()

    def to_the_jailed(self) -> Iterator[Idea]:
        jailed = [day.prisoner for day in reversed(self.mind.record.days) if day.prisoner]
        if set(self.named) & (self.mind.record.out.keys() - jailed):
            yield self._saying("mourning", other=self.named[0])
        else:
            yield from self._of_a_player([name for name in self.named if name in jailed] or jailed, "sorry")

    def either(self) -> Iterator[Idea]:
        """Cats or dogs?"""
        things = alternatives(self.inquiry.text, self.mind.view.names)
        yield self._saying("either", word=self.mind.dice.pick(things) if things else "")

    def sums(self) -> Iterator[Idea]:
        if result := sum_in(self.inquiry.text):
            yield self.idea("do the sum", 0.8, self.to_asker("fact.sum", count=result))
        yield self._saying("sums")

    def trade(self) -> Iterator[Idea]:
        trade = self.mind.character.trade
        yield self._saying("trade" if trade else "no_trade", trade=trade[:1].upper() + trade[1:])

    def seconding(self) -> Iterator[Idea]:
        """That player is right."""
        for name in self.third_parties[:1]:
            key = "vouch_doubted" if name in self.tactics.suspects[:2] else "vouch_agreed"
            yield self.idea("answer in kind", 0.8, self.to_asker(f"react.{key}", other=name))
        yield self._saying("assent")

    def theory(self) -> Iterator[Idea]:
        """A remark on the game that asks for nothing."""
        yield from self.naming("take it further", 0.6, self.to_asker("chat.theory"))

    def unsure(self) -> Iterator[Idea]:
        yield from self.naming("offer a lead", 0.6, self.to_asker("chat.unsure"))

    def unclear(self) -> Iterator[Idea]:
        """To ask back is better than to answer another question."""
        for name in self.third_parties[:1]:
            ask = self.to_asker("chat.unclear_player", other=name)
            yield self.idea("ask what was meant", 0.8, *self.weighing(name), ask)
        yield self._saying("unclear")
