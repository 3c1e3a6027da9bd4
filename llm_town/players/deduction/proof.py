"""What follows for certain from the rules of honesty: who has lied, and who cannot be a Porky."""

from functools import cached_property

from llm_town.players.deduction.record import Record


class Proof:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.knowledge = record.knowledge
        self.enforced = record.seated.options["honesty"] == "engine"

    @property
    def is_binding(self) -> bool:
        """Whether a lie proves that its teller is not on the town's side."""
        return self.enforced and self.record.town_is_honest

    @cached_property
    def lies(self) -> dict[str, str]:
        """Who was caught in a lie, and of what sort: vote, witness, story, check, role or confession."""
        tellers = (name for name, story in self.record.stories.items() if story.slip or story.roles)
        return {name: lie for name in tellers if (lie := self._lie_of(name))}

    @cached_property
    def claimants(self) -> dict[str, list[str]]:
        """Who claims each of the town's special roles."""
        found: dict[str, list[str]] = {}
        for name, story in self.record.stories.items():
            if story.roles and self.record.is_special(story.roles[-1]):
                found.setdefault(story.roles[-1], []).append(name)
        return found

    @property
    def disputes(self) -> dict[str, list[str]]:
        """The roles that have more claimants than cards."""
        counts = self.record.seated.counts
        return {role: names for role, names in self.claimants.items() if len(names) > counts[role]}

    @cached_property
    def certain(self) -> dict[str, bool]:
        """Whether each player is a killer, where that is certain. A liar who is no Porky is one."""
        unmasked = [name for name in self.lies if self.is_binding and not self.may_be_porky(name)]
        return dict.fromkeys(unmasked, True) | self.record.known

    def may_be_porky(self, name: str) -> bool:
        if self.knowledge.possible[name].isdisjoint(self.record.porky_roles):
            return False
        if not self.enforced:
            return True
        story = self.record.stories[name]
        return not story.told_a_truth and all(
            self.record.known.get(about, killer) == killer for about, killer in story.inverted
        )

    def _lie_of(self, name: str) -> str | None:
        story, roles = self.record.stories[name], self.record.roles
        if story.slip:
            return story.slip
        if any(role in roles and roles[role].side != "town" for role in story.roles):
            return "confession"
        # Where the town may lie, to pass for an ordinary player is only prudent.
        claimed = [role for role in story.roles if self.record.town_is_honest or self.record.is_special(role)]
        if len(claimed) > 1 or (claimed and claimed[0] in story.denied):
            return "story"
        for target, caught in story.checks.items():
            if self.record.known.get(target, caught) != caught:
                return "check"
        return None if self.knowledge.possible[name].issuperset(claimed) else "role"
