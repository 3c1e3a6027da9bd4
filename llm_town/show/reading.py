"""How long a scene takes to read."""

from typing import Final

from llm_town.show.scenes import Scene

LETTERS_A_SECOND: Final = 24
SKIMMING: Final = 2
"""How much faster the reasons for votes are read, since they mostly repeat the debate."""
GLANCE: Final = 0.7
"""Seconds to find the start of a new passage."""


def reading_time(scene: Scene, viewer: str) -> float:
    if scene.kind in ("passed", "whispered") or (scene.kind, scene.actor) == ("speech", viewer):
        return GLANCE
    voters = " ".join([*(arrow.source for arrow in scene.arrows), *scene.abstained])
    words = {"seated": scene.aloud, "ballot": voters, "reveal": scene.text + scene.footnote}
    reasons = sum(len(reason.text) for reason in scene.reasons)
    return GLANCE + (len(words.get(scene.kind, scene.text)) + reasons / SKIMMING) / LETTERS_A_SECOND
