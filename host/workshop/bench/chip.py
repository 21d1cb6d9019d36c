"""Each screen on the emulated chip, at 125 MHz, with calculated SPI and flash time."""

import random
from collections.abc import Iterator
from statistics import fmean

from gincore.cards import DECK, NO_CARD, listed
from gincore.history import DOWN, DROP, UP
from gincore.match import PERSON
from gincore.record import Record
from handheld.scenes import actions
from pocketgin import littlefs_layout
from pocketgin.boards import BOARDS
from pocketgin.flashing import image, micropython
from pocketgin.link.client import Client
from pocketgin.simulator import fingers
from workshop.bench import flashes
from workshop.bench.figures import Figure
from workshop.bench.learning_tour import LearningTour
from workshop.emulator import chips, repl
from workshop.emulator.rp2040 import Emulator

FREE_KB, BLOCK_KB, STACK_BYTES = 140, 64, 7 * 1024
_BOARDS = ("pocket", "pico-lcd-1.3", "display-pack-2.0", "pocket-b")

_WHOLE = """
import gc, time
from handheld import start
start.renderer.forget()
gc.collect()
began = time.ticks_us()
start.loop.redraw()
print(time.ticks_diff(time.ticks_us(), began) / 1000)
"""
_CURSOR = """
import gc, time
from handheld import start
start.loop.redraw()
for _ in range({count}):
    gc.collect()
    began = time.ticks_us()
    start.loop.context.buttons.presses.append(6)
    start.loop.turn()
    print(time.ticks_diff(time.ticks_us(), began) / 1000)
"""
_SOLVE = """
import time
from gincore.cards import gather
from gincore.melds import deadwood_without, weights
def solve(cards):
    table, held = weights(1), gather(cards)
    began = time.ticks_us()
    for card in cards:
        deadwood_without(table, held, card)
    return time.ticks_diff(time.ticks_us(), began) / 1000
"""


class Tour:
    """Visits the screens by the chip's buttons. A virtual twin tells which ones to press."""

    def __init__(self, chip: Emulator) -> None:
        self.chip, self.twin = chip, chips.twin(chip)
        self.waits: dict[str, float] = {}  # From the press that opened a screen to its last pixel.
        self.wholes: dict[str, float] = {}
        self.heaps: list[repl.Heap] = []
        chips.join(chip, self.twin)
        repl.interrupt(chip)
        repl.play_on(chip)

    def go(self, *steps: str) -> None:
        """Each is `menu`, a label, or the start of a row."""
        for step in steps:
            fingers.go(self.twin, step)
            self._look(step)
            if self.twin.scene.name == "note":
                fingers.do(self.twin, actions.ANY)

    def learn(self) -> None:
        def look() -> None:
            if self.chip.panel.picture() != self.twin.panel.picture():
                self.chip.run(700)  # The robot waits a moment before it opens a hand.
                self.chip.settle()
            self._look(self.twin.scene.name)

        LearningTour(self.twin, look).take()

    def move_the_cursor(self) -> list[float]:
        """Once round the hand. Gives each press's time, from its debouncing to its last pixel."""
        count = 11 - (self.twin.game.hand.history.taken_up != NO_CARD)
        repl.pause(self.chip)
        times = repl.execute(self.chip, _CURSOR.format(count=count))
        repl.play_on(self.chip)
        return list(map(float, times.split()))

    def to_the_showdown(self) -> None:
        while self.twin.scene.kind == "table":
            fingers.play_step(self.twin, "novice")
        self._look("the last move")

    def _look(self, step: str) -> None:
        chip, name = self.chip, self.twin.scene.name
        # The self-test shows a voltage, which the two measure differently.
        if name != "self-test" and chip.panel.picture() != self.twin.panel.picture():
            raise RuntimeError(f"after {step}, the chip does not show {name}")
        self.waits[step] = max(self.waits.get(step, 0), chip.since_the_tap()[-1])
        if (name := f"{name} ({self.twin.scene.kind})") not in self.wholes:
            repl.pause(chip)
            self.wholes[name] = float(repl.execute(chip, _WHOLE))
            self.heaps.append(repl.heap(chip))
            repl.play_on(chip)


def measure(boards: tuple[str, ...] = _BOARDS) -> Iterator[Figure]:
    match = flashes.a_match(9)
    last = match[-1]
    # The person has just taken a card, a few turns before the end.
    left = next(n for n in range(5, 9) if _is_to_drop(last, len(last.moves) - n))
    flash = flashes.caught_up(flashes.holding(match, left, flashes.FULL_JOURNAL), pace="instant")
    unused = littlefs_layout.OFFSET - max(len(_image(board)) for board in BOARDS)
    method = "below the filesystem, on the board with the largest image"
    yield Figure("Unused flash", unused / 1024, "KB", method, 16, floor=True)
    for board in boards:
        chip = Emulator(chips.flash_with(board, flash), board)
        chip.mark_stack()
        yield _start(chip, board)
        if board == "pico-lcd-1.3":
            yield _catch_up(chip)
        yield from _screens(chip, board)
    repl.pause(chip)
    yield from _solver(chip, match)


def _is_to_drop(record: Record, moves: int) -> bool:
    history = record.replay(moves).history
    return history.turn == PERSON and history.phase == DROP


def _image(board: str) -> bytes:
    return image.game(micropython.obtain(None), {"like": board})


def _start(chip: Emulator, board: str) -> Figure:
    """A latched board goes on to its match. There, as on the Welcome page, Left and Right move."""
    chip.run_until(lambda: chip.panel.showing)
    chip.tap("left")
    answered = chip.tapped_at_ms + chip.since_the_tap()[0]
    chip.press("right")
    method = f"with {flashes.FULL_JOURNAL:,} hands and a match to resume"
    return Figure(f"{board}: reset until a press is answered", answered, "ms", method, 1000)


def _catch_up(chip: Emulator) -> Figure:
    client = Client(chips.Port(chip))
    journal = client.hello().journal
    began = chip.now_ms
    for serial in range(1, 257):
        assert client.hand(journal, serial)
    seconds = (chip.now_ms - began) / 256 * 5
    method = "256 hands over the link, in whole 1 ms USB frames, scaled up"
    return Figure("Catching up 5,000 hands", seconds, "s", method, 60)


def _screens(chip: Emulator, board: str) -> Iterator[Figure]:
    tour = Tour(chip)
    if tour.twin.scene.name == "welcome":
        tour.go("Resume")
    cursors = tour.move_the_cursor()
    tour.go("menu", "Hint", "Hint", "menu", "Cards seen", "Back", "menu", "Options", "Scoring")
    tour.go("Target", "Back", "Back", "Back", "How to play", "Done", "Score sheet", "1:")
    tour.go("Step through", "Next", "Next", "Done")
    fingers.select(tour.twin, 0)
    tour.go("Open", "menu", "Show the answer", "Try again", "menu", "Stop practising")
    tour.go("Back", "Back", "Back")
    tour.to_the_showdown()
    tour.go("Review", "Back", "Next", "Sheet", "Back", "Home", "Learn", "Course", "Your first")
    tour.go("Next", "Next", "Next", "menu", "Stop the lesson", "Back", "Back")
    tour.go("menu", "Figures", "Done", "Self-test")
    tour.twin.switch_off()

    method = f"the worst of {len(cursors)}, from the debounced press to the last pixel"
    yield Figure(f"{board}: cursor press", max(cursors), "ms", method, 25)
    method = "from the fall of the pin to the last pixel"
    for what, steps in (("hint", ["Hint"]), ("review", ["1:", "Review"]), ("sheet", ["Sheet"])):
        yield Figure(f"{board}: {what}", max(map(tour.waits.__getitem__, steps)), "ms", method, 400)
    yield from figures_of(tour, board)


def figures_of(tour: Tour, board: str) -> Iterator[Figure]:
    slowest = max(tour.wholes, key=tour.wholes.__getitem__)
    method = f"describe, lay out and send; the slowest of {len(tour.wholes)} is {slowest}"
    yield Figure(f"{board}: whole screen", tour.wholes[slowest], "ms", method, 110)
    slowest = max(tour.waits, key=tour.waits.__getitem__)
    yield Figure(f"{board}: slowest press", tour.waits[slowest], "ms", slowest)
    fullest = list(tour.wholes)[tour.heaps.index(min(tour.heaps, key=lambda heap: heap.free))]
    method = f"the least on any of those screens, after a collection: {fullest}"
    free, block = min(h.free for h in tour.heaps), min(h.largest_block for h in tour.heaps)
    yield Figure(f"{board}: free heap", free / 1024, "KB", method, FREE_KB, floor=True)
    yield Figure(f"{board}: largest free block", block / 1024, "KB", method, BLOCK_KB, floor=True)
    method = "the deepest from reset to the end of that tour"
    yield Figure(f"{board}: C stack", tour.chip.stack_used(), "bytes", method, STACK_BYTES)


def _solver(chip: Emulator, records: list[Record]) -> Iterator[Figure]:
    repl.execute(chip, _SOLVE)
    hands = []
    for record in records[:6]:
        for count, move in enumerate(record.moves, 1):
            hand = record.replay(count)
            if move in (UP, DOWN):
                hands.append(bytes(listed(hand.cards[hand.history.turn])))
    rng = random.Random(0)
    crowded = [bytes(rng.sample([c for c in DECK if 4 <= c & 15 < 7], 11)) for _ in range(24)]
    times = repl.value(chip, f"[solve(cards) for cards in {hands + crowded!r}]")
    method = f"{len(hands)} hands from play"
    yield Figure("Every discard of 11, mean", fmean(times[: len(hands)]), "ms", method, 1)
    method = "those, and hands of three neighbouring ranks, where sets and runs compete most"
    yield Figure("Every discard of 11, worst", max(times), "ms", method, 5)
