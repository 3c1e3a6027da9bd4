"""Small phrases that the displays and reports share."""

from typing import NamedTuple


class Credit(NamedTuple):
    words: str
    choice: str
    share: str


CREDITS = {
    "model": Credit("a model's words", "a model's choice", "by a model"),
    "fallback": Credit("plain wording", "a fallback's choice", "by the fallback"),
    "forced": Credit("plain wording", "the only choice", "forced"),
    "bot": Credit("a bot's words", "a bot's choice", "by a bot"),
    "human": Credit("a person's words", "a person's choice", "by a person"),
    "timeout": Credit("no words in time", "no choice in time", "for want of time"),
}
_WAYS_OUT = {
    "murder": "murdered",
    "jail": "jailed",
    "rendition": "rendered",
    "lynching": "lynched",
    "grief": "died of grief",
    "test": "failed the Test",
}


def way_out(cause: str) -> str:
    """A new role's cause, such as "shot", stands for itself."""
    return _WAYS_OUT.get(cause, cause or "out")


def fate_of(cause: str) -> str:
    """As it follows a name: "was jailed", "died of grief"."""
    return way_out(cause) if cause in ("grief", "test") else f"was {way_out(cause)}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def span(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 60 else f"{seconds // 60:.0f} min {seconds % 60 // 1:.0f} s"
