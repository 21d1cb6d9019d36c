"""The budgets on the emulated chip, at 125 MHz, with calculated SPI and flash time."""

import random
from collections.abc import Iterator
from statistics import fmean

from gincore import coach
from gincore.cards import DECK, listed
from gincore.hand import NOBODY
from gincore.history import DOWN, UP
from gincore.record import Record
from pocketgin.link.client import Client
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.loader import firmware_module
from workshop.bench.figures import Figure, played
from workshop.emulator import chips, repl
from workshop.emulator.rp2040 import Emulator

FREE_KB, BLOCK_KB, STACK_BYTES = 140, 64, 7 * 1024
_MENU = ("Score sheet", "Options", "Figures", "How to play", "Self-test")
_FULL_JOURNAL = 41 * 128 - 1

SETUP = """
import gc, time
from gincore import robots
from gincore.record import unpack
from handheld import start
app, game, navigator = start.app, start.app.game, start.app.navigator
app.context.shows_motion = False
if start.renderer.corners:  # Then `tap` can still name any of the eight jobs.
    start.renderer.corners.meaning = lambda key, *_: key
    app.context.buttons.rested_ms = lambda key: 999
def timed(work):
    gc.collect()
    began = time.ticks_us()
    work()
    ms = time.ticks_diff(time.ticks_us(), began) / 1000
    app.tidy()
    return ms
def go_to(data, count, is_open):
    gc.collect()
    record = game.record = unpack(data)
    record.moves, record.open = record.moves[:count], is_open
    game.hand, game.dealt = record.replay(), True
    record.state = int(bool(game.hand.end))
    gc.collect()
    navigator.resume()
def whole():
    start.renderer.forget()
    return timed(app.draw)
def tap(button):
    app.guard.__init__()
    app.press(button)
def settle():
    timed(app.draw)
def pick(item):
    navigator.resume()
    settle()
    navigator.open_menu()
    settle()
    navigator.screen.cursor = navigator.screen.items().index(item)
    tap(4)
def choose(place):
    navigator.screen.cursor = place
    tap(4)
    settle()
def grade():
    for _ in range(30):
        navigator.wake()
def press(button):
    return timed(lambda: (tap(button), app.draw()))
"""

_CORE = """
import gc, time
def used():
    gc.collect()
    return gc.mem_alloc()
def load(data):
    from gincore.record import unpack
    record = unpack(data)
    return record, record.replay()
def solve(cards):
    from gincore.cards import gather
    from gincore.melds import deadwood_without, weights
    table, held = weights(1), gather(cards)
    began = time.ticks_us()
    for card in cards:
        deadwood_without(table, held, card)
    return time.ticks_diff(time.ticks_us(), began) / 1000
"""


def _full_flash(records: list[Record]) -> Chip:
    """A full journal, and a match in play at the last move of a long hand."""
    flash = Chip()
    files, frame = Files(flash), firmware_module("handheld.storage.frames").frame
    files.volume.makedirs("/data/journal")
    for number in range(41):
        with files.open(f"/data/journal/{number}", "wb") as file:
            for serial in range(max(128 * number, 1), 128 * number + 128):
                record = records[serial % len(records)]
                record.serial = serial
                file.write(frame(record.pack()))
    longest = max(records, key=lambda record: len(record.moves))
    playing = Record(_FULL_JOURNAL + 1, longest.match, longest.robot, False, longest.seed)
    playing.moves = longest.moves[:-1]
    with files.open("/data/match", "wb") as file:
        file.write(frame(playing.pack()))
    return flash


class _Port:
    def __init__(self, chip: Emulator) -> None:
        self._chip = chip

    def write(self, data: bytes) -> None:
        self._chip.usb.send(data)

    def read(self) -> bytes:
        self._chip.run(1)  # A USB frame.
        return self._chip.usb.receive()

    def now(self) -> float:
        return self._chip.now_ms / 1000


def measure(
    boards: tuple[str, ...] = ("pocket", "pico-lcd-1.3", "display-pack-2.0", "pocket-b"),
) -> Iterator[Figure]:
    # Against club, since reviewing such a hand needs both it and master in memory.
    records = played(24, "club")
    for board in boards:
        chip = chips.booted(board, _full_flash(records))
        method = f"reset to the backlight, with {_FULL_JOURNAL:,} hands and a match to resume"
        yield Figure(f"{board}: Welcome page", chip.lit_at_ms, "ms", method, 1000)
        if board == "pico-lcd-1.3":
            yield _catch_up(chip)
        repl.interrupt(chip)
        repl.execute(chip, SETUP)
        yield from _screens(chip, board, records)
    yield from _core(chip, records)


def _catch_up(chip: Emulator) -> Figure:
    client = Client(_Port(chip))
    journal = client.hello().journal
    began = chip.now_ms
    for serial in range(1, 257):
        assert client.hand(journal, serial)
    seconds = (chip.now_ms - began) / 256 * 5
    method = "256 hands over the link, in whole 1 ms USB frames, scaled up"
    return Figure("Catching up 5,000 hands", seconds, "s", method, 60)


def _screens(chip: Emulator, board: str, records: list[Record]) -> Iterator[Figure]:
    """Late in a hand, where the cursor also lights DropKnock."""
    record = next(r for r in records if r.replay().history.turn == 0 and r.moves[-2] == DOWN)
    data, last = record.pack(), len(record.moves)
    ending = next(r for r in records if r.match.after(r.winner, r.points).winner != NOBODY)
    flawed = next(r for r in records if any(said.is_mistake() for said, _ in coach.review(r)))
    cursor, screens, heaps = [], {}, []

    def look(name: str) -> None:
        screens[name] = repl.value(chip, "whole()")
        heaps.append(repl.heap(chip))

    for is_open in (False, True):
        repl.execute(chip, f"go_to({data!r}, {last - 1}, {is_open})")
        # Each level leaves its names behind, and the opponent's code is loaded as it plays.
        repl.execute(chip, "[robots.ready(level) for level in robots.LADDER]")
        repl.execute(
            chip, "navigator.screen.hint(); navigator.screen.press(6); robots.ready('club')"
        )
        look("See Opp's" if is_open else "table")
        cursor += repl.value(chip, "[press(6) for _ in range(11)]")
    for name, show in (
        *((f"{item} in a hand", f"pick({item!r})") for item in ("Cards seen", "Figures")),
        ("Welcome", "navigator.home(); navigator.wake()"),
        ("showdown", f"go_to({data!r}, {last}, False)"),
        ("menu", "navigator.open_menu()"),
        *((item, f"pick({item!r})") for item in _MENU),
        ("a number", "pick('Options'); choose(3); choose(1)"),
        ("review", f"go_to({flawed.pack()!r}, 999, False); settle(); tap(1); grade()"),
        ("a step of the review", "choose(0); tap(4); settle(); tap(4)"),
        ("a mistake", "tap(0); choose(1)"),
        ("Try again", "tap(1); settle(); robots.ready('club')"),
        ("the lesson's pages", "navigator.stop_practice(); pick('Learn by playing')"),
        ("the lesson", "tap(4); tap(4)"),
        (
            "the match's end",
            f"navigator.stop_practice(); go_to({ending.pack()!r}, 999, False); tap(4)",
        ),
        ("its accuracy", "settle(); grade()"),
    ):
        repl.execute(chip, show)
        look(name)
    method = f"worst of {len(cursor)} presses, from the debounced press to the last pixel"
    yield Figure(f"{board}: cursor press", max(cursor), "ms", method, 20)
    slowest = max(screens, key=screens.__getitem__)
    method = f"describe, lay out and send every pixel; the slowest of {len(screens)} is {slowest}"
    yield Figure(f"{board}: whole screen", screens[slowest], "ms", method, 100)
    method = "the least on any of those screens, after a collection"
    free, block = min(heap.free for heap in heaps), min(heap.largest_block for heap in heaps)
    yield Figure(f"{board}: free heap", free / 1024, "KB", method, FREE_KB, floor=True)
    yield Figure(f"{board}: largest free block", block / 1024, "KB", method, BLOCK_KB, floor=True)
    moves = []
    for _ in range(3):
        repl.execute(chip, f"go_to({data!r}, {last - 2}, False); app.draw()")
        moves.append(repl.value(chip, "press(1)"))
    method = "Take Down, with its save and its picture; the median of 3"
    yield Figure(f"{board}: a move", sorted(moves)[1], "ms", method)


def _core(chip: Emulator, records: list[Record]) -> Iterator[Figure]:
    repl.restart(chip)
    longest = max((r for r in records if r.points), key=lambda record: len(record.moves))
    repl.execute(chip, f"{_CORE}\ndata = {longest.pack()!r}")
    repl.execute(chip, "before = used(); kept = load(data); after = used()")
    method = "the rules and the record, with a long hand played to its showdown"
    yield Figure(
        "gincore's heap, no robots", repl.value(chip, "after - before") / 1024, "KB", method, 26
    )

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
