"""Reading speeches that belong to no game."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from rich.console import Console

from llm_town.rules.rulebook import Role
from llm_town.talk.english.reader import hear
from llm_town.talk.reading import LOCAL, ROLES, Reading, Situation

Said = tuple[str, Situation]


def at_a_table(speaker: str, names: Sequence[str], roles: Mapping[str, Role] = ROLES) -> Situation:
    """The speaker may be among `names` in any letter case, or not at all."""
    if speaker not in names:
        speaker = next((name for name in names if name.casefold() == speaker.casefold()), speaker)
    return Situation(speaker, tuple(dict.fromkeys((*names, speaker))), roles)


def hear_all(
    speeches: Sequence[Said],
    reader: str,
    warn: Callable[[str], None],
    base_url: str | None = None,
    settings: Path | None = None,
    console: Console | None = None,
) -> Iterator[Reading]:
    """With a model as the reader, it runs its own event loop."""
    if reader.strip().casefold() == LOCAL:
        return (hear(*speech) for speech in speeches)
    # Only here, since the client of an endpoint takes longer to import than a speech takes to read.
    from llm_town.host.plan import choose_reader
    from llm_town.host.reading import read_all
    from llm_town.models import Models

    models = Models(base_url=base_url, settings=settings, console=console)
    return iter(asyncio.run(read_all(speeches, choose_reader(reader), models, warn)))
