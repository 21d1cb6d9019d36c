"""How the emulated chip answers its buttons and its link while it has long work to do."""

import random
from collections.abc import Callable, Iterator

from pocketgin.boards import BUTTONS
from pocketgin.link.client import seal
from pocketgin.simulator.flash import Chip
from workshop.bench import flashes
from workshop.bench.figures import Figure
from workshop.emulator import chips
from workshop.emulator.rp2040 import Emulator

LINK_MS, PRESS_MS = 300, 120
_PLAYING_PRESSES = 60
_ASKING_EVERY_MS = 100  # As `pocketgin log` does.


class Asker:
    """Runs the chip, and says `hello` all the while. `waits` has how long each answer took."""

    def __init__(self, chip: Emulator) -> None:
        self.chip = chip
        self.waits: list[float] = []
        self._asked_at: float | None = None
        self._due_at = 0.0
        chip.run_until(lambda: chip.usb.connected)

    def run_until(self, done: Callable[[], object]) -> None:
        def asking() -> object:
            self._ask()
            return done()

        self.chip.run_until(asking, 60_000)

    def run(self, ms: float) -> None:
        end = self.chip.now_ms + ms
        self.run_until(lambda: self.chip.now_ms >= end)

    def tap(self, button: int) -> None:
        self.chip.tapped_at_ms = self.chip.now_ms
        for is_down in (True, False):
            self.chip.hold(BUTTONS[button], is_down)
            self.run(30)

    def _ask(self) -> None:
        chip, tag = self.chip, len(self.waits) + 1
        if self._asked_at is None and chip.now_ms >= self._due_at:
            self._asked_at = chip.now_ms
            chip.usb.send(seal(f"?{tag} {tag - 1} hello"))
        elif self._asked_at is not None and chip.usb.received.count(b"\n") == 2:
            assert f"={tag} pocketgin".encode() in chip.usb.receive()
            self.waits.append(chip.now_ms - self._asked_at)
            self._asked_at, self._due_at = None, chip.now_ms + _ASKING_EVERY_MS


def while_grading(flash_holds: Chip, presses: int) -> tuple[Asker, list[float]]:
    """From the start, it opens and closes the menu. Gives each press's time to its first pixel."""
    chip = Emulator(chips.flash_with("pocket", flash_holds), "pocket")
    chip.run_until(lambda: chip.panel.showing)
    asker, firsts = Asker(chip), []
    for press in range(presses):
        asker.run(700 + 7 * press)
        asker.tap(BUTTONS.index("menu"))
        asker.run_until(chip.since_the_tap)
        firsts.append(chip.since_the_tap()[0])
    return asker, firsts


def measure() -> Iterator[Figure]:
    match = flashes.a_match(9)
    asker, firsts = while_grading(flashes.holding(match, journalled=100), 24)
    method = f"while it counts 100 hands and grades a match of {len(match)}"
    yield Figure("First pixel during long work, worst", max(firsts), "ms", method, PRESS_MS)
    yield Figure("A request during long work, worst", max(asker.waits), "ms", method, LINK_MS)

    rng = random.Random(1)
    asker = Asker(chips.booted("pocket", chips.with_options(level="master")))
    for button in (3, *rng.choices(range(8), (2, 6, 2, 6, 3, 1, 1, 2), k=_PLAYING_PRESSES)):
        asker.tap(button)
        asker.run(600)
    method = f"{len(asker.waits)} requests, during random presses from See Opp's against master"
    yield Figure("A request during play, worst", max(asker.waits), "ms", method, LINK_MS)
