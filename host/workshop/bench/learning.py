"""The screens of Learn on the emulated chip, with a match and a challenge both waiting."""

from collections.abc import Iterator

from workshop.bench import flashes
from workshop.bench.chip import Tour, figures_of
from workshop.bench.figures import Figure
from workshop.emulator import chips
from workshop.emulator.rp2040 import Emulator

_TIMED = ("learn", "coach", "card-values", "question", "verdict", "progress")


def measure(boards: tuple[str, ...] = ("pocket", "pico-lcd-1.3")) -> Iterator[Figure]:
    flash = flashes.learning()
    for board in boards:
        chip = Emulator(chips.flash_with(board, flash), board)
        chip.mark_stack()
        chip.boot()
        tour = Tour(chip)
        tour.learn()
        tour.twin.switch_off()
        for name in _TIMED:
            method = "from the fall of the pin to the last pixel"
            yield Figure(f"{board}: {name}", tour.waits[name], "ms", method, 400)
        yield from figures_of(tour, board)
