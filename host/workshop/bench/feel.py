"""How the emulated chip answers, moves and rests, on batteries."""

import random
from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING

from gincore.hand import Hand
from gincore.history import DOWN, UP, is_drop
from gincore.match import PERSON
from gincore.record import Record
from workshop.bench.figures import Figure, played
from workshop.emulator import chips, repl
from workshop.emulator.rp2040 import Emulator

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

BATTERY_MV = 3900
_PRESSES = 60
_TURNS = 3
_SLOW_HZ = 18e6
# Mostly what a player does in a turn.
_WEIGHTS: "dict[Button, int]" = {
    "take_up": 2,
    "take_down": 6,
    "pass": 2,
    "drop": 6,
    "drop_knock": 3,
    "left": 2,
    "right": 2,
    "menu": 1,
}

# It plays one move and whatever follows from it, and times the frames of each motion.
_MOTIONS = """
import time
from gincore.record import unpack
from handheld import start
loop, renderer, game = start.loop, start.renderer, start.loop.game
loop.jobs.clear()
def motions(data, count, move):
    record = game.record = unpack(data)
    record.moves, record.state = record.moves[:count], 0
    game.hand, game.dealt = record.replay(), True
    loop.navigator.resume()
    if count:
        loop.redraw()
        loop.turn()
        loop.navigator.screen.play(move)
    loop.redraw()
    found, times = [], []
    while renderer.moving or loop.scene.is_busy:
        sprites = renderer.painter.sprites
        wait_ms = loop.turn()
        if renderer.moving and renderer.painter.sprites is not sprites:
            times.append(time.ticks_us())
        elif times and not renderer.moving:
            gaps = [time.ticks_diff(b, a) / 1000 for a, b in zip(times[1:], times[2:])]
            found.append((1000 * len(gaps) / sum(gaps), max(gaps)))
            times = []
        time.sleep_ms(min(wait_ms, 20))
    return found
"""


def measure(boards: tuple[str, ...] = ("pocket", "pico-lcd-1.3")) -> Iterator[Figure]:
    chip = _on_batteries(pace="instant", level="club")
    yield from _presses(chip)
    yield from _rest(chip)
    yield _share_at_full_speed()
    for board in boards:
        yield from _motions(chips.booted(board), board)


def _on_batteries(**options: str) -> Emulator:
    chip = Emulator(chips.flash_with("pocket", chips.with_options(None, **options)), "pocket")
    chip.unplug()
    chip.power(BATTERY_MV)
    chip.boot()
    return chip


def _presses(chip: Emulator) -> Iterator[Figure]:
    firsts: list[float] = []
    drawn = random.Random(1).choices(list(_WEIGHTS), list(_WEIGHTS.values()), k=_PRESSES)
    for button in ("take_up", *drawn):
        chip.press(button)
        firsts += chip.since_the_tap()[:1]
    firsts.sort()
    method = f"from the fall of the pin; {len(firsts)} random presses that drew anything"
    yield Figure("First pixel, median", firsts[len(firsts) // 2], "ms", method)
    yield Figure("First pixel, worst", firsts[-1], "ms", method, 30)


def _rest(chip: Emulator) -> Iterator[Figure]:
    chip.run(3000)
    yield Figure("Busy while waiting for a press", chip.rest(10_000)[0], "%", "over 10 s", 1.5)
    chip.run(120_000)
    busy, stopped = chip.rest(60_000)
    method = "over a minute, once the display sleeps"
    yield Figure("Busy while asleep", busy, "%", method, 0.05)
    yield Figure("In lightsleep", stopped, "%", method, 99, floor=True)
    fell_at = chip.now_ms
    chip.hold("drop")
    chip.run_until(lambda: chip.panel.showing)
    yield Figure(
        "Waking", chip.now_ms - fell_at, "ms", "from the fall of the pin to the light", 200
    )


def _share_at_full_speed() -> Figure:
    """The battery's life is calculated from this."""
    chip = _on_batteries(level="master")
    chip.press("take_up")
    chip.press("left")
    chip.press("pass")
    chip.press("left")
    turn: tuple[Button | None, ...] = ("take_down", "left", "left", "drop", None, None)
    looks = []
    for button in turn * _TURNS:
        for look in range(200):
            if button and look in (0, 16):
                chip.hold(button, not look)
            chip.run(5)
            looks.append(chip.pll.hz > _SLOW_HZ)
    method = f"{_TURNS} turns of 6 s against master, with four presses each"
    return Figure("Time at full speed in play", 100 * fmean(looks), "%", method, 35)


def _motions(chip: Emulator, board: str) -> Iterator[Figure]:
    records = played(40, "club")
    repl.interrupt(chip)
    repl.execute(chip, _MOTIONS)
    rates: dict[str, tuple[float, float]] = {}
    for name, (record, count) in {"the deal": (records[0], 0), **_moves(records)}.items():
        found = repl.value(chip, f"motions({record.pack()!r}, {count}, {record.moves[count]})")
        rates |= {f"{name}, motion {place}": rate for place, rate in enumerate(found, 1)}
    slowest, longest = (
        min(rates, key=lambda name: rates[name][0]),
        max(rates, key=lambda name: rates[name][1]),
    )
    method = f"the slowest of {len(rates)} motions is {slowest}"
    yield Figure(f"{board}: frames a second", rates[slowest][0], "", method, 30, floor=True)
    yield Figure(f"{board}: longest frame", rates[longest][1], "ms", f"in {longest}")


def _moves(records: list[Record]) -> dict[str, tuple[Record, int]]:
    """A hand and a number of moves, for each kind of a person's move. The robot then answers."""
    found: dict[str, tuple[Record, int]] = {}
    for record in records:
        hand = record.replay(0)
        for count, move in enumerate(record.moves):
            seat, draws = hand.history.turn, len(hand.draws[PERSON])
            hand.play(move)
            if seat == PERSON and draws > 2 and (name := _kind(hand, move)):
                found.setdefault(name, (record, count))
    return found


def _kind(hand: Hand, move: int) -> str:
    if hand.showdown:
        return "gin" if hand.end == "gin" else "a knock with lay-offs" * bool(hand.showdown.layoffs)
    if hand.end or (move not in (UP, DOWN) and not is_drop(move)):
        return ""
    if is_drop(move) and hand.history.moves[-2] == UP:
        return "a drop and a regrouping"
    return {UP: "Take Up", DOWN: "Take Down"}.get(move, "a drop")
