"""Turns what a player wants into presses of the virtual handheld's buttons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gincore import robots
from gincore.history import DOWN, PASS, UP, Move, card_of, is_knock
from pocketgin.simulator.handheld import BUTTONS, RELEASE_MS, VirtualHandheld

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

_LONG_PRESS_MS = 420
_TAKES: "dict[int, Button]" = {UP: "take_up", DOWN: "take_down", PASS: "pass"}


def cards_shown(device: VirtualHandheld) -> list[int]:
    return [card for cards, _ in device.scene.hand for card in cards]


def press_label(device: VirtualHandheld, label: str) -> None:
    device.press(BUTTONS[device.scene.labels.index(label)])


def select(device: VirtualHandheld, place: int) -> bool:
    """Moves the cursor to a card or menu item, counted from 0. False if it cannot go there."""
    start = device.scene.cursor
    count = len(device.scene.items or cards_shown(device))
    if start < 0 or not 0 <= place < count:
        return False
    forward = (place - start) % count <= count // 2
    button: Button = "right" if forward else "left"
    if device.scene.items:
        button = "drop" if forward else "take_down"
    while device.scene.cursor != place:
        device.press(button)
        if device.scene.cursor == start:
            return False
    return True


def open_menu(device: VirtualHandheld) -> None:
    """From a lower row of cards, the first press only goes up."""
    for _ in range(2):
        if device.scene.name != "menu":
            device.press("menu")


def sort(device: VirtualHandheld) -> None:
    """At the table: changes the order of the deadwood, and leaves the cursor on its card.

    With four buttons, that can be done only before taking.
    """
    if device.scene.cursor < 0:
        device.press("left")
    if device.scene.cursor < 0 or device.has_corners:
        return
    card = cards_shown(device)[device.scene.cursor]
    device.await_guard("pass")
    device.hold("pass")
    device.run(_LONG_PRESS_MS)
    device.hold("pass", False)
    device.run(RELEASE_MS)
    select(device, cards_shown(device).index(card))


def pick(device: VirtualHandheld, item: str) -> None:
    """In a list: selects the item whose words start so."""
    select(device, next(i for i, text in enumerate(device.scene.items) if text.startswith(item)))
    device.press("drop_knock")


def set_number(device: VirtualHandheld, typed: str) -> bool:
    """In the editor for a number. False if it does not fit, or is not allowed."""

    def shown() -> str:
        return device.scene.lines[0][1].replace(" ", "")

    whole, _, part = typed.replace(",", ".").partition(".")
    before, _, after = shown().replace("[", "").replace("]", "").partition(".")
    wanted = whole.zfill(len(before)) + part.ljust(len(after), "0")
    if len(wanted) != len(before + after):
        return False
    while not shown().startswith("["):
        device.press("right")
    for digit in wanted:
        while f"[{digit}]" not in shown():
            device.press("take_down")
        device.press("right")
    press_label(device, "Set")
    return device.scene.name != "number"


def choose_opponent(device: VirtualHandheld, level: str) -> None:
    """On the Welcome page."""
    wanted = robots.LADDER.index(level)
    while device.scene.robot != robots.identity(level)[0]:
        rung = robots.LADDER.index(device.game.options.get("level"))
        device.press("left" if wanted < rung else "right")


def play_step(
    device: VirtualHandheld, level: str = "club", before_drop: Callable[[], None] = lambda: None
) -> None:
    """At the table: lets the robot move, or makes the move that `level` would make."""
    if device.scene.name.startswith("robot"):
        # A press would first wait for as long as a double tap lasts, and the wait might end.
        (device.tap if device.scene.busy else device.press)("left")
        return
    if device.scene.name == "cover":
        device.press("drop_knock")
    game = device.app.context.game
    move = robots.move(level, game.record.view(game.hand))
    play(device, move, before_drop)


def play(
    device: VirtualHandheld, move: Move, before_drop: Callable[[], None] = lambda: None
) -> None:
    if move in _TAKES:
        device.press(_TAKES[move])
    else:
        select(device, cards_shown(device).index(card_of(move)))
        before_drop()
        device.press("drop_knock" if is_knock(move) else "drop")
