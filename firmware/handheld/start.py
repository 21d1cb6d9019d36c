"""Wires the parts together, runs the main loop, and tells the player if it stops.

There is no watchdog: the RP2040's outlives Ctrl-C, and would reset the board at the REPL.
"""

import gc

from gincore import robots
from gincore.native import const
from handheld.built import BOARD_JSON
from handheld.game.options import Options
from handheld.game.play import Game
from handheld.hal import chip, flash
from handheld.hal.battery import Battery
from handheld.hal.buttons import LEFT, Buttons
from handheld.hal.display import Display
from handheld.hal.latch import Latch
from handheld.link.answers import Answers
from handheld.link.lines import Link
from handheld.storage import board_copy, crashes, old_program
from handheld.storage.hands import HandStore
from handheld.storage.settings import Settings
from handheld.ui.app import App
from handheld.ui.context import Context
from handheld.ui.error_pages import ErrorPages
from handheld.ui.renderer import Renderer

_MOST_CRASHES = const(3)

# These are kept here for the REPL, and for the virtual handheld.
renderer: Renderer
app: App | None = None


def run(display: Display, latch: Latch | None) -> None:
    global app, renderer
    # A pin's handler runs on top of whatever the C stack holds, and nested imports take most of
    # that stack. So the robots, like all else, are loaded before any pin is watched.
    for level in robots.LADDER:
        robots.ready(level)
    gc.collect()  # What is made from now on can then fill the gaps that loading has left.
    buttons = Buttons(display.board)
    battery = Battery(display.board, buttons.stir, latch)
    renderer = Renderer(display)
    pages = ErrorPages(renderer, buttons, battery)
    try:
        display.start()
        was_asleep = chip.was_reset_asleep()
        # In a pocket, a button may well be down as it restarts in its sleep, or Power is squeezed.
        is_in_a_pocket = was_asleep or (latch and battery.in_use())
        if LEFT in buttons.held() and not buttons.is_menu_held() and not is_in_a_pocket:
            pages.at_the_repl("Left was held at power-on.")
            return
        game = _open_game(pages, battery)
        link = Link(Answers(game, chip.unique_id(), display.board["name"]), buttons, battery)
        context = Context(game, display, buttons, battery)
        app = App(context, renderer, pages, crashes.in_a_row() > 0, was_asleep)
        while True:
            idle_ms = app.step()
            if idle_ms:
                link.serve(idle_ms)
    except KeyboardInterrupt:
        _hush()
        pages.at_the_repl("A computer stopped the game.")
    except Exception as error:
        _hush()
        app = None
        pages.crashed(error, _may_restart(error, battery))


def _open_game(pages: ErrorPages, battery: Battery) -> Game:
    if battery.is_flat():
        pages.flat(is_saved=True)  # What follows may write to flash, which is not safe just now.
    while not flash.is_mounted:
        pages.ask_to_erase()
        flash.erase()
    board_copy.keep(BOARD_JSON)
    if old_program.is_there():
        pages.updating()
        old_program.clear()
    store = HandStore()
    return Game(store, Options(Settings(store.notices)))


def _hush() -> None:
    if app:
        app.context.buzzer.hush()


def _may_restart(error: Exception, battery: Battery) -> bool:
    """Saves the crash. One that cannot be counted must not restart, or it could loop for ever."""
    count = crashes.in_a_row() + 1
    is_counted = not battery.is_flat() and crashes.save(error, count % _MOST_CRASHES)
    return is_counted and count < _MOST_CRASHES
