"""The plan with which a stored game goes on.

A transcript may come from a stranger. It can seat a bot or the default embedded model. Any other model, and
any prompt pack but the default, is used only if the user names it again.
"""

from collections.abc import Mapping
from pathlib import Path

from pydantic import ValidationError

from llm_town.errors import UsageError
from llm_town.forms import explain
from llm_town.host.plan import (
    LOCAL,
    Actor,
    Plan,
    cast_models,
    choose_narrator,
    choose_reader,
    is_embedded,
    is_model,
    second_reader,
    style_for,
)
from llm_town.host.restore import stored_setup
from llm_town.models import VOICE
from llm_town.record.lines import Header
from llm_town.record.transcript import TranscriptError
from llm_town.talk.pack import DEFAULT, load_pack
from llm_town.talk.quoting import command_line, one_line
from llm_town.talk.town import Persona, Theme


def resumed_plan(
    header: Header,
    path: Path,
    *,
    model: str | None = None,
    cast: Mapping[str, str] | None = None,
    narrator: str | None = None,
    reader: str | None = None,
    prompts: str | Path | None = None,
) -> Plan:
    """`model` takes the place of every stored language model."""
    setup = stored_setup(header)
    stored = {seat.name: seat.player for seat in header.seats}
    unnamed = "?"

    def trusted(name: str) -> str:
        return name if not is_model(name) else model or (name if name in (LOCAL, VOICE) else unnamed)

    models = cast_models(setup, {seat: trusted(name) for seat, name in stored.items()}, cast or {})
    models = {seat: _as_before(name, stored[seat]) for seat, name in models.items()}
    # Where every seat was named again, so was a narrator or a reader that shared a model with one of them.
    renamed = {stored[seat]: name for seat, name in models.items() if name != unnamed and is_model(name)}
    second = second_reader(model) if header.second_reader and reader is None else None
    own_reader = header.reader not in ("", LOCAL)
    reader = reader or (renamed.get(header.reader, unnamed) if own_reader else LOCAL)
    if narrator is None:
        narrator = (renamed.get(header.narrator) or trusted(header.narrator)) if header.narrator else "none"
        narrator = narrator if is_model(narrator) else "none"  # As in a new game, bots have no narrator.
    own_prompts = any(name != DEFAULT for name in header.prompts) and any(map(is_model, stored.values()))
    if unnamed in (*models.values(), narrator, reader) or (own_prompts and prompts is None):
        flags = _naming_flags(stored, header.narrator)
        flags += ["--reader", header.reader if reader == unnamed else reader] * own_reader
        used = (*stored.values(), header.narrator or LOCAL, header.reader or LOCAL)
        if any(is_model(name) and not is_embedded(name) for name in used):
            flags += ["--base-url", "URL"]
        if own_prompts:
            flags += ["--prompts", "DIR"]
        command = one_line(command_line(["llm-town", "resume", str(path), *flags]))
        raise UsageError(
            f"a transcript cannot choose its own models or prompts. Name them again:\n  {command}"
        )

    pack = load_pack(prompts)
    try:
        actors = {
            seat.name: Actor(
                model=models[seat.name],
                persona=Persona.model_validate(seat.persona | {"name": seat.name}),
                pack=pack,
                style=style_for(is_embedded(models[seat.name]), seat.style),
            )
            for seat in header.seats
        }
        theme = Theme.model_validate(header.theme)
    except ValidationError as error:
        raise TranscriptError(f"the transcript's header is damaged: {explain(error)}") from None
    return Plan(
        setup=setup,
        actors=actors,
        narrator=choose_narrator(_as_before(narrator, header.narrator), default=LOCAL),
        theme=theme,
        pack=pack,
        luck=header.luck,
        reader=choose_reader(reader),
        second_reader=second,
    )


def _as_before(name: str, stored: str | None) -> str:
    """`local` goes on meaning the model that it meant when the game began."""
    return VOICE if (name.casefold(), stored) == (LOCAL, VOICE) else name


def _naming_flags(players: Mapping[str, str], narrator: str | None) -> list[str]:
    """The flags that name these models again, but not for whom: that could give the roles away."""
    names = [name for name in (*players.values(), narrator) if name and is_model(name)]
    if set(names) <= {LOCAL, VOICE}:
        return []
    usual = max(sorted(names), key=names.count)
    others = [f"WHO={name}" for name in sorted(set(players.values()) - {usual}) if is_model(name)]
    flags = ["--model", usual, *(["--cast", *others] if others else [])]
    return [*flags, "--narrator", narrator] if narrator and narrator != usual else flags
