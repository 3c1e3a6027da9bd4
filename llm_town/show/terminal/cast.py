"""The players as one viewer knows them: their colours, their roles, and who is out."""

import re
from itertools import cycle

from rich.console import RenderableType
from rich.text import Text

from llm_town.show.scenes import NameCard, Scene
from llm_town.show.terminal.layout import VOICES, Flow, Grid, plain
from llm_town.talk.quoting import one_line


class Cast:
    def __init__(self) -> None:
        self.known: dict[str, str] = {}
        """What the viewer has been told of each player's role."""
        self.out: set[str] = set()
        self._seats: tuple[NameCard, ...] = ()
        self._colours: dict[str, str] = {}

    def learn(self, scene: Scene) -> None:
        if scene.seats:
            self._seats = scene.seats
            self._colours = dict(zip((one_line(seat.name) for seat in scene.seats), cycle(VOICES)))
        for badge in scene.badges:
            if scene.kind == "shown":
                self.known.setdefault(badge.name, badge.label.replace(" or ", "/"))
            elif badge.exact:
                self.known[badge.name] = badge.label
        if scene.kind == "out":
            self.out.add(scene.actor)

    def colour(self, name: str) -> str:
        return self._colours.get(one_line(name), "")

    def name(self, name: str) -> Text:
        return plain(name, f"bold {self.colour(name)}")

    def prose(self, words: str, style: str = "") -> Text:
        """`words`, with each name in its player's colour."""
        text = plain(words, style)
        names = "|".join(map(re.escape, sorted(self._colours, key=len, reverse=True)))
        for mention in re.finditer(rf"(?<!\w)(?:{names})(?!\w)", text.plain):
            text.stylize(self.colour(mention[0]), *mention.span())
        return text

    def roster(self, viewer: str) -> RenderableType:
        return Grid(
            (
                self.name(seat.name) + (" (you)" if seat.name == viewer else ""),
                plain(self.known.get(seat.name, "")),
                plain(seat.trade, "italic"),
                plain(seat.player, "dim"),
            )
            for seat in self._seats
        )

    def strip(self, width: int, height: int) -> RenderableType:
        """The table in at most `height` lines: with the known roles, or else without, or else as a count."""
        for with_roles in (True, False):
            flow = Flow([self._badge(seat.name, with_role=with_roles) for seat in self._seats])
            if len(list(flow.lines(width))) <= height:
                return flow
        return Text(f"{len(self._seats) - len(self.out)} of {len(self._seats)} are alive")

    def _badge(self, name: str, *, with_role: bool) -> Text:
        badge = plain(f"†{name}", "dim strike") if name in self.out else self.name(name)
        if with_role and name in self.known:
            return Text.assemble(badge, " ", plain(f"({self.known[name]})", "dim"))
        return badge
