"""Does what cannot wait for the game to load, and then starts it."""

from handheld.built import BOARD
from handheld.hal.display import Display
from handheld.hal.latch import Latch

latch = None
if BOARD["power_hold"] is not None and BOARD["power_button"] is not None:
    latch = Latch(BOARD["power_hold"], BOARD["power_button"])
# This turns the backlight off, and the panel can come out of its reset while the game loads.
display = Display(BOARD)

try:
    from handheld import start

    start.run(display, latch)
except SystemExit:
    latch = None  # That asks for a soft reset, through which the power must stay on.
    raise
finally:
    if latch:
        # Nothing minds the cells at the REPL, so there the power lasts only as long as USB does.
        latch.let_go()
