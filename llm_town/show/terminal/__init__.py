"""The game in a terminal. `pictures.py` decides how a scene looks, and `screen.py` when it is shown."""

from llm_town.show.terminal.screen import Screen, replay

__all__ = ["Screen", "replay"]
