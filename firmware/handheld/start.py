"""Wires the parts together, runs the main loop, and tells the player if it stops.

There is no watchdog: the RP2040's outlives Ctrl-C, and would reset the board at the REPL.
"""

import gc

from gincore import robots
from gincore.native import const
from handheld.built import BOARD_JSON
from handheld.draw.renderer import Renderer
from handheld.error_pages import ErrorPages
from handheld.game.options import Options
from handheld.game.play import Game
from handheld.hal import chip, flash
from handheld.hal.battery import Battery
from handheld.hal.buttons import LEFT, Buttons
from handheld.hal.display import Display
from handheld.hal.latch import Latch
from handheld.input.controls import Controls
from handheld.link.answers import Answers
from handheld.link.lines import Link
from handheld.loop import Loop
from handheld.power import Power
from handheld.screens.context import Context
from handheld.screens.learn import learn as learn  # Loading it first keeps the C stack shallow.
from handheld.screens.match import match_screen
from handheld.screens.navigator import Navigator
from handheld.screens.settings.selftest import SelfTest
from handheld.screens.welcome import Welcome
from handheld.storage import board_copy, crashes, old_program
from handheld.storage.hands import HandStore
from handheld.storage.settings import Settings

_MOST_CRASHES = const(3)

# These are kept here for the REPL, and for the virtual handheld.
controls: Controls
renderer: Renderer
power: Power
loop: Loop | None = None


def run(display: Display, latch: Latch | None) -> None:
    global controls, loop, renderer
    # A pin's handler runs on top of whatever the C stack holds, and nested imports take most of
    # that stack. So the robots, like all else, are loaded before any pin is watched.
    for level in robots.LADDER:
        robots.ready(level)
    gc.collect()  # What is made from now on can then fill the gaps that loading has left.
    buttons = Buttons(display.board)
    battery = Battery(display.board, buttons.note_edge, latch)
    controls = Controls(buttons, display.board["controls"])
    renderer = Renderer(display, controls.scheme)
    pages = ErrorPages(renderer, controls.scheme, buttons, battery)
    try:
        display.start()
        was_asleep = chip.was_reset_asleep()
        # In a pocket, a button may well be down as it restarts in its sleep, or Power is squeezed.
        is_in_a_pocket = was_asleep or (latch and battery.in_use())
        if LEFT in buttons.held() and not buttons.is_menu_held() and not is_in_a_pocket:
            pages.at_the_repl("Left was held at power-on.")
            return
        game = _open_game(pages, battery)
        loop = _show_first_screen(
            Context(game, display, buttons, battery, controls.scheme.names), pages, was_asleep
        )
        loop.run()
    except KeyboardInterrupt:
        _hush()
        pages.at_the_repl("A computer stopped the game.")
    except Exception as error:
        _hush()
        loop = None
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


def _show_first_screen(context: Context, pages: ErrorPages, was_asleep: bool) -> Loop:
    """After a crash or a sleep, or with a Power button, that is the match where it was left."""
    global power
    game, buttons, battery = context.game, context.buttons, context.battery
    after_crash = crashes.in_a_row() > 0
    game.options.watch(
        lambda: renderer.set_look(game.options.is_large(), game.options.get("deck") == "4")
    )
    navigator = Navigator(context, Welcome, match_screen)
    if buttons.is_menu_held() and not was_asleep:
        navigator.open(SelfTest(navigator))
    elif (after_crash or was_asleep or battery.latch) and game.unfinished():
        navigator.resume()
    power = Power(context, pages, after_crash)
    challenges = context.challenge.store.journal
    link = Link(
        Answers(game, challenges, chip.unique_id(), context.board["name"]), buttons, battery
    )
    started = Loop(navigator, controls, renderer, power, link)
    if not isinstance(navigator.screen, Welcome):
        controls.ignore_double_taps()  # A press that was made while it started must not play.
    # The display is lit only once it has a picture.
    if was_asleep:
        power.backlight.sleep()
    else:
        power.wake()
    return started


def _hush() -> None:
    if loop:
        loop.context.buzzer.hush()


def _may_restart(error: Exception, battery: Battery) -> bool:
    """Saves the crash. One that cannot be counted must not restart, or it could loop for ever."""
    count = crashes.in_a_row() + 1
    is_counted = not battery.is_flat() and crashes.save(error, count % _MOST_CRASHES)
    return is_counted and count < _MOST_CRASHES
