"""What the power circuit must do in simulation, on fresh and on flat cells."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from workshop.hardware.layout import Layout
from workshop.hardware.spice import Story, Traces, simulate

# The Pico's own watts at VSYS, from the budget in hardware/README.md. It starts at full speed.
FULL_SPEED, WAITING = 0.095, 0.039
PLAYING = 0.35 * FULL_SPEED + 0.65 * WAITING
AUTO_BRIGHTNESS = 45  # What the firmware chooses on batteries, in percent.
# On the gate of the backlight's FET: twice its highest threshold.
LIT_VOLTS = 3.0
OFF_AMPS, CHARGING_AMPS = 5e-6, 1e-6
LEAST_HOURS, LEAST_MAH = 15, 750
# As USB is pulled out, the Pico's own capacitor may empty into the cells: 47 µF, down by 3 V.
_UNPLUGGING_COULOMBS = 141e-6
_GLIMMER_WATTS = 0.001
_THRESHOLDS = (1.0, 2.0)
_ALWAYS = ((0.1, 99.0),)
# Each cell's volts at rest, its ohms, and the brightness. Flat ones sink to 1 V each in use.
_CELLS = {"fresh": (1.62, 0.2, 100), "flat": (1.2, 2.5, AUTO_BRIGHTNESS)}
_MIDLIFE = Story(2, (1.25, 1.25), 0.5, 1.5, PLAYING, AUTO_BRIGHTNESS, ((0.5, 1),), (), _ALWAYS)

Run = Callable[[Story], Traces]


def faults(board: Layout, models: str) -> list[str]:
    def run(story: Story) -> Traces:
        return simulate(board, models, story)

    found = []
    for (age, (volts, ohms, brightness)), threshold in product(_CELLS.items(), _THRESHOLDS):
        cells = Story(0, (volts, volts), ohms, threshold, FULL_SPEED, brightness)
        for trial in (_start, _on_and_off, _hung, _usb, _poor_usb, _reversed):
            found += [f"{age} cells, Q6 at {threshold} V: {fault}" for fault in trial(run, cells)]
    hours = LEAST_MAH / playing_ma(board, models)
    return found + [f"play lasts only {hours:.1f} hours"] * (hours < LEAST_HOURS)


def playing_ma(board: Layout, models: str) -> float:
    return 1000 * float(simulate(board, models, _MIDLIFE).drawn[-1])


def figures(board: Layout, models: str) -> Iterator[str]:
    yield f"playing, on cells at 1.25 V: {playing_ma(board, models):.1f} mA"
    for age, (volts, ohms, brightness) in _CELLS.items():
        cells = Story(16, (volts, volts), ohms, 1.5, FULL_SPEED, brightness)
        story = replace(cells, presses=((1, 1.6), (3, 15)), wants_power=_ALWAYS)
        seen = simulate(board, models, story)
        held, off = seen.seconds[seen.rail > 3][-1] - 3, 1e6 * seen.drawn[-1]
        yield f"{age}, starting: {_supply(seen, 1.05, 1.15)}"
        yield f"{age}, lit at {brightness}%: {_supply(seen, 2, 2.5)}"
        yield f"{age}: forced off in {held:.1f} s; {off:.3f} µA when off"


def _supply(seen: Traces, start: float, end: float) -> str:
    vsys, bl = (seen.during(volts, start, end).min() for volts in (seen.vsys, seen.backlight))
    milliwatts = 1000 * seen.during(seen.watts, start, end).max()
    return f"VSYS {vsys:.2f} V at {milliwatts:.0f} mW, with {bl:.2f} V on BL"


def _is_on(seen: Traces, start: float, end: float) -> bool:
    return bool(seen.during(seen.rail, start, end).min() > 3)


def _is_off(seen: Traces, start: float, end: float) -> bool:
    return bool(seen.during(seen.rail, start, end).max() < 0.5)


def _sees_press(seen: Traces, start: float, end: float) -> bool:
    down = seen.during(seen.button, start + 0.01, end).max() < 0.8
    return bool(down and seen.during(seen.button, end + 0.05, end + 0.4).min() > 2)


def _start(run: Run, cells: Story) -> Iterator[str]:
    """Until the firmware takes the backlight's pin, only the board can keep the display dark."""
    seen = run(replace(cells, seconds=2, presses=((1, 1.6),), wants_power=_ALWAYS))
    dark = seen.watts[0]  # With no power yet, nothing pulls BL up.
    if seen.during(seen.watts, 1.05, 1.15).max() > dark + _GLIMMER_WATTS:
        yield f"the backlight is on before the firmware starts: {_supply(seen, 1.05, 1.15)}"
    if not _is_on(seen, 1.05, 2):
        yield "it does not start"
    elif seen.backlight[-1] < LIT_VOLTS:
        yield f"the firmware cannot light the display: BL reaches {seen.backlight[-1]:.1f} V"


def _on_and_off(run: Run, cells: Story) -> Iterator[str]:
    presses = ((1, 1.05), (2, 2.6), (4, 4.6))
    seen = run(replace(cells, seconds=9, presses=presses, wants_power=((0.1, 6),)))
    if not _is_off(seen, 0, 1) or not _is_off(seen, 1.3, 2):
        yield "it comes on unasked, or at a tap"
    if not _is_on(seen, 2.1, 6):
        yield "it does not come on and stay on"
    if not _sees_press(seen, 4, 4.6):
        yield "the chip does not see the button"
    if not _is_off(seen, 6.25, 9):
        yield "the firmware cannot switch it off"
    if (amps := seen.mean_amps(7, 9)) > OFF_AMPS:
        yield f"it draws {1e6 * amps:.1f} µA when off"


def _hung(run: Run, cells: Story) -> Iterator[str]:
    presses = ((0.5, 1.1), (4, 14), (15, 16))
    seen = run(replace(cells, seconds=17, presses=presses, wants_power=_ALWAYS))
    if not _is_on(seen, 1, 6.5):
        yield "a press of under 2.5 s cuts the power"
    if not _is_off(seen, 13.5, 15):
        yield "holding the button does not switch off a hung firmware"
    if not _is_on(seen, 15.1, 17):
        yield "it does not start again a second after being forced off"


def _usb(run: Run, cells: Story) -> Iterator[str]:
    """It is plugged in while off, and again while on. In BOOTSEL, nothing holds the latch."""
    plugged = replace(cells, seconds=6, usb=((1, 3), (4, 5)), presses=((2, 2.3),))
    playing, flashing = run(replace(plugged, wants_power=_ALWAYS)), run(plugged)
    if not _is_on(playing, 1.1, 6):
        yield "it does not run on as USB comes and goes"
    if not _sees_press(playing, 2, 2.3):
        yield "the chip does not see the button on USB"
    if not _is_on(flashing, 1.1, 3) or not _is_off(flashing, 3.3, 4):
        yield "USB does not power it while the latch is off"
    for seen in (playing, flashing):
        steady = max(seen.mean_amps(a + 0.001, b) for a, b in plugged.usb)
        charge = np.diff(seen.seconds) @ np.maximum(-seen.drawn[1:], 0) / len(plugged.usb)
        if steady > CHARGING_AMPS or charge > _UNPLUGGING_COULOMBS:
            yield f"USB charges the cells, at {1e6 * steady:.1f} µA, by {1e6 * charge:.0f} µC"


def _poor_usb(run: Run, cells: Story) -> Iterator[str]:
    """On a warm day the Pico's diode leaks into VBUS, and a charger that is switched off fades."""
    warm = replace(cells, seconds=3, leak_ohms=2000, celsius=45, wants_power=_ALWAYS)
    if not _is_on(run(replace(warm, presses=((0.5, 1.1),))), 0.7, 3):
        yield "the leakage of the Pico's diode is taken for USB"
    weak = replace(cells, seconds=4, usb=((1, 2),), usb_volts=4.4, usb_farads=470e-6, celsius=5)
    seen = run(replace(weak, wants_power=_ALWAYS))
    if not _is_on(seen, 1.1, 4):
        yield "it stops as a charger fades"
    if seen.mean_amps(1.01, 2) > CHARGING_AMPS:
        yield "USB charges the cells when it is at 4.4 V"


def _reversed(run: Run, cells: Story) -> Iterator[str]:
    """Both cells and then one, with the button pressed, and USB plugged in and pulled out."""
    volts = cells.cells[0]
    story = replace(cells, seconds=5, presses=((0.5, 1.5), (3, 3.5)), usb=((2, 4),))
    for second in (-volts, volts):
        seen = run(replace(story, cells=(-volts, second), wants_power=_ALWAYS))
        amps = max(seen.mean_amps(0, 4), seen.mean_amps(4.1, 5))
        if amps > OFF_AMPS or seen.vsys.min() < -0.3:
            yield f"reversed cells drive {1e6 * amps:.1f} µA, and VSYS to {seen.vsys.min():.1f} V"
        if seen.backwards.max() > 5:
            yield f"reversed cells put {seen.backwards.max():.1f} V on Q1's base, which takes 5"
        if not _is_on(seen, 2.1, 4):
            yield "USB does not power it with reversed cells"
