"""Getting one answer from a person. Commands work at every prompt, and a wrong answer costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from llm_town.players.human import pages
from llm_town.players.human.console import Console, Leaving, Page, Prompt
from llm_town.rules.questions import ACCUSING, Question
from llm_town.rules.view import View
from llm_town.talk.english.names import match_name
from llm_town.talk.judge import listed
from llm_town.talk.quoting import one_line

COMMANDS: Final = {
    "help": "this page",
    "rules": "how the game goes, and what each role at this table does",
    "role": "your card: what you know, what you want and what you may say",
    "who": "who is alive and who is out",
    "notebook": "everybody's claims and votes, and your own findings",
    "hint": "what follows from all that you have seen, and what you might do",
    "vote": "call for the vote, when you have the floor",
    "quit": "save the game and leave (Ctrl-C and Ctrl-D do the same)",
}
CALL: Final = "/vote"
ALIASES: Final = {"?": "help", "alive": "who", "notes": "notebook", "save": "quit", "exit": "quit"}

HELP: Final = Page(
    "Help",
    [
        ("To choose", "Type a number from the list, a name, or the start of one. Tab completes names."),
        ("To speak", "Type your own words, or the number of a suggested line. ↑ brings back what you typed."),
        ("To accuse", 'When you have the floor, say whom and why: "I suspect Dev, who keeps dodging."'),
        ("To ask", 'When you have the floor, name them, and they must answer: "Dev, why that vote?"'),
        ("To follow up", "You are asked as soon as you have had your answer. At other times, press c."),
        ("To pass", "Leave the line empty, where passing is allowed."),
        *((f"/{command}", use) for command, use in COMMANDS.items()),
    ],
)


def number_in(typed: str) -> int | None:
    digits = typed.lstrip("#(").rstrip(".)")
    return int(digits) if digits.isdecimal() and len(digits) < 9 else None


@dataclass(frozen=True)
class Asker:
    console: Console
    view: View
    question: Question | None = None

    @property
    def may_call_the_vote(self) -> bool:
        has_floor = self.question is not None and self.question.kind in ACCUSING
        return has_floor and bool(self.view.seated.options.get("open_floor"))

    async def line(self, prompt: Prompt, *, is_speech: bool = False) -> str:
        """The first line that is no command. It is empty for a pass. A speech may also be `CALL`."""
        prompt = replace(prompt, completions=(*self.view.names, *(f"/{command}" for command in COMMANDS)))
        while True:
            typed = one_line(await self.console.read(prompt))
            if typed.casefold().lstrip("/") == "pass":
                return ""
            if (command := self._command(typed)) is None:
                return typed
            if command == "vote" and is_speech and self.may_call_the_vote:
                return CALL
            self._obey(command)
            prompt = replace(prompt, again=False)

    async def pick(self, text: str, options: Sequence[str], *, or_else: str | None = None) -> int | None:
        """The place of the chosen option. `or_else` says what passing means, where it is allowed."""
        listing = [*options, or_else] if or_else else list(options)
        known = pages.findings(self.view, options)
        tips = (known and f"You know: {known}", or_else and f"An empty line picks {len(listing)}.")
        prompt = Prompt(text, listing, " ".join(filter(None, tips)))
        while True:
            typed = await self.line(prompt)
            if not typed and or_else:
                return None
            if (place := place_in(listing, typed)) is not None:
                return place if place < len(options) else None
            self.console.object(self._why_not(typed, listing))
            prompt = replace(prompt, again=True)

    async def choose(self, text: str, options: Sequence[str], *, or_else: str | None = None) -> str | None:
        place = await self.pick(text, options, or_else=or_else)
        return None if place is None else options[place]

    def _why_not(self, typed: str, options: Sequence[str]) -> str:
        how = f"Type a number from 1 to {len(options)}, or the start of an option."
        if not typed:
            return f"You cannot pass here. {how}"
        if len(starts := [o for o in options if o.casefold().startswith(typed.casefold())]) > 1:
            return f"That could be {listed(starts, 'or')}."
        if (name := match_name(typed, self.view.names)) and name not in options:
            why = "is out of the game" if name in self.view.out else "cannot be chosen here"
            return f"{'You cannot choose yourself here' if name == self.view.me else f'{name} {why}'}. {how}"
        return f"That is not one of the options. {how}"

    def _command(self, typed: str) -> str | None:
        """A command needs no slash if it is nobody's name. It is empty for one that does not exist."""
        word = typed.casefold().removeprefix("/")
        word = ALIASES.get(word, word)
        if typed.startswith("/"):
            found = [command for command in COMMANDS if command.startswith(word)]
            return found[0] if len(found) == 1 else ""
        return (
            word if word in COMMANDS and typed.casefold() not in map(str.casefold, self.view.names) else None
        )

    def _obey(self, command: str) -> None:
        book: dict[str, Callable[[View], Page]] = {
            "help": lambda view: HELP,
            "rules": pages.rules,
            "role": pages.card,
            "who": pages.table,
            "notebook": pages.notebook,
            "hint": lambda view: pages.hint(view, self.question),
        }
        if command == "quit":
            raise Leaving
        if command in book:
            self.console.open(book[command](self.view))
        elif command == "vote":
            self.console.object(
                "You can call for the vote only with the floor, in a game with an open floor."
            )
        else:
            self.console.object(f"The commands are {listed(f'/{command}' for command in COMMANDS)}.")


def place_in(options: Sequence[str], typed: str) -> int | None:
    """Which option is meant, by its number, its words in any case, or a start that no other shares."""
    if (number := number_in(typed)) is not None:
        return number - 1 if 1 <= number <= len(options) else None
    starts = [option for option in options if typed and option.casefold().startswith(typed.casefold())]
    found = starts[0] if len(starts) == 1 else match_name(typed, options) if typed else None
    return None if found is None else options.index(found)
