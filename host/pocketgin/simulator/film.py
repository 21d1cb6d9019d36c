"""Films one hand on the virtual handheld, at a person's pace, as a looping GIF."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from pocketgin.errors import Failure
from pocketgin.simulator import fingers, pictures
from pocketgin.simulator.desk import Setup
from pocketgin.simulator.handheld import VirtualHandheld

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

_ZOOM = 2
_FRAME_MS = 20  # Browsers slow down any frame that is shorter.
_WELCOME_MS = 1200
_THINKING_MS = 700
_STEP_MS = 120
_BEFORE_DROP_MS = 500
_RESULT_MS = 3000


class _Filmed(VirtualHandheld):
    """Once `rolling`, it keeps each picture that it shows, and for how many ms."""

    shows_motion = True
    rolling = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.board, setup.seed)
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        self._pixels_sent = -1

    def run(self, ms: int) -> None:
        if not self.rolling:
            super().run(ms)
            return
        for _ in range(0, ms, _FRAME_MS):
            if self.panel.pixels_sent != self._pixels_sent:
                self._pixels_sent = self.panel.pixels_sent
                self.frames.append(pictures.image(self.panel).quantize())
                self.durations.append(0)
            super().run(_FRAME_MS)
            self.durations[-1] += _FRAME_MS

    def run_until_still(self) -> None:
        while self.scene.is_busy or self.renderer.moving:
            self.run(_FRAME_MS)

    def tap(self, button: "Button") -> None:
        super().tap(button)
        self.run(_STEP_MS)


def check(path: Path) -> None:
    if path.suffix.lower() != ".gif":
        raise Failure(f"the film is a GIF: give it a name that ends in .gif, not {path}")
    if not path.parent.is_dir():
        raise Failure(f"there is no folder {path.parent}: make it, or put the film elsewhere")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise Failure(f"{path} cannot be written: choose another name for the film")


def make(setup: Setup, path: Path) -> float:
    """From the Welcome page to the first showdown. Returns the film's length in seconds."""
    device = _Filmed(setup)
    with device:
        setup.apply(device)
        device.rolling = True
        _play_a_hand(device)
        device.rolling = False
    size = (device.panel.size[0] * _ZOOM, device.panel.size[1] * _ZOOM)
    frames = (frame.resize(size, Image.Resampling.NEAREST) for frame in device.frames)
    next(frames).save(
        path, "gif", save_all=True, append_images=frames, duration=device.durations, loop=0
    )
    return sum(device.durations) / 1000


def _play_a_hand(device: _Filmed) -> None:
    device.run(_WELCOME_MS)
    fingers.press_label(device, "Start 100")
    device.run_until_still()
    while device.scene.kind == "table":
        device.run(_THINKING_MS)
        fingers.play_step(device, before_drop=lambda: device.run(_BEFORE_DROP_MS))
        device.run_until_still()
    device.run(_RESULT_MS)
