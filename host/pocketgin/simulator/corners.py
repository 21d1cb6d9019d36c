"""Finds the way to each job on a handheld with four buttons. The firmware has the scheme itself."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from pocketgin.boards import BUTTONS

if TYPE_CHECKING:
    from handheld.hal.profiles import Button
    from handheld.ui.scene import Scene

# In the order of `Scene.corners`.
KEYS: "tuple[Button, ...]" = ("left", "right", "take_up", "take_down")
_MOST_STEPS = 5


def key_for(scene: "Scene", job: "Button") -> "Button | None":
    """The one press that does this now."""
    meanings = [meaning for meaning, _, _ in scene.corners]
    number = BUTTONS.index(job)
    if number in meanings:
        return KEYS[meanings.index(number)]
    if job in ("left", "right", "menu"):
        return job
    label = scene.labels[number]
    if label in ("Back", "Next") and scene.labels[BUTTONS.index("drop")] == "Back":
        return "left" if label == "Back" else "right"
    if scene.name == "number" and label == "Back":
        return "menu"
    return None if any(scene.labels) else "take_down"


def keys_for(scene: Callable[[], "Scene"], job: "Button") -> "Iterator[Button]":
    """Press each before asking for the next. There are none if the job is not on offer."""
    for _ in range(_MOST_STEPS):
        now = scene()
        if key := key_for(now, job):
            yield key
            return
        if now.corners[2][1] != "More" or not now.labels[BUTTONS.index(job)]:
            return
        yield "take_up"


def face(scene: "Scene", key: "Button") -> tuple[str, bool]:
    """The label of a button on any board, and whether it is lit."""
    if scene.corners:
        return scene.corners[KEYS.index(key)][1:] if key in KEYS else ("", False)
    number = BUTTONS.index(key)
    return (scene.labels[number], scene.lit[number]) if number < len(scene.labels) else ("", False)
