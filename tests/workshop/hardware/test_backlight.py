"""The board keeps the display dark until the firmware starts. No KiCad or ngspice is needed."""

from workshop.hardware import BOARD, HARDWARE, layout, pins

# Adafruit's pull-up, the lowest threshold of its backlight's FET, and each resistor's tolerance.
PULL_UP_OHMS, THRESHOLD_VOLTS, TOLERANCE = 10_000, 0.5, 0.05


def test_the_board_keeps_the_backlight_dark_with_resistors_at_their_worst():
    board = layout.read(HARDWARE / BOARD)
    bl = board.parts["J1"].pad(pins.HEADER.index("BL") + 1).net
    resistor = board.parts["R13"]
    assert {pad.net for pad in resistor.pads} == {bl, "GND"}
    down = float(resistor.fields["Value"].replace("k", "e3")) * (1 + TOLERANCE)
    assert 3.3 * down / (down + PULL_UP_OHMS * (1 - TOLERANCE)) < THRESHOLD_VOLTS
