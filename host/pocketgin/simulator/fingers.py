"""Turns what a player wants into presses of the virtual handheld's buttons, on any board."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gincore import robots
from gincore.history import DOWN, PASS, UP, Move, card_of, is_knock
from handheld.scenes import actions
from handheld.scenes.actions import Action
from handheld.scenes.cards import Example, OpenHands
from handheld.scenes.pages import Digits, Home, Page
from handheld.scenes.scene import form
from pocketgin import boards
from pocketgin.simulator.handheld import BUTTONS, RELEASE_MS, VirtualHandheld

if TYPE_CHECKING:
    from handheld.hal.profiles import Button
    from handheld.scenes.actions import Text

_LONG_PRESS_MS = 420
_TAKES = {UP: actions.TAKE_UP, DOWN: actions.TAKE_DOWN, PASS: actions.PASS}


def shown(device: VirtualHandheld, text: "Text") -> str:
    """Its long form or its short one, whichever the display has."""
    return form(text, device.renderer.canvas.is_large)


def cards_shown(device: VirtualHandheld) -> list[int]:
    scene = device.scene
    hand = scene.hand if isinstance(scene, Example | OpenHands) else []
    return [card for cards, _ in hand for card in cards]


def rows(device: VirtualHandheld) -> list[str]:
    scene = device.scene
    return [shown(device, row) for row in scene.rows] if isinstance(scene, Page) else []


def labelled(device: VirtualHandheld) -> dict[str, Action]:
    """The scene's actions, by each form of their labels."""
    offered = device.scene.actions.values()
    found = {form(action.label, short): action for action in offered for short in (False, True)}
    found.pop("", None)
    return found


def button_for(device: VirtualHandheld, name: str) -> "Button | None":
    """The one press that now does the action of that name. A button with a label comes first."""
    labels = device.scheme.labelled()
    for number in sorted(range(len(BUTTONS)), key=lambda n: n >= len(labels) or not labels[n]):
        action = device.scheme.action(number)
        if action and action.name == name and boards.pins_of(device.board, BUTTONS[number]):
            return BUTTONS[number]
    return None


def do(device: VirtualHandheld, name: str) -> bool:
    """With four buttons, it may first have to be brought into view. False if nothing does it."""
    offered = device.scene.actions
    for _ in offered if name in offered else ():
        beside = [action.name for action in device.scheme.beside]
        if button := button_for(device, name):
            device.press(button)
            return True
        if name in beside:
            device.press("right" if beside.index(name) else "left")
        elif more := button_for(device, actions.MORE):
            device.press(more)
        elif name == actions.LEAVE and device.has_corners and do(device, actions.MENU):
            pick(device, shown(device, offered[name].label))
            return True
    return False


def press_label(device: VirtualHandheld, label: str) -> None:
    if not do(device, labelled(device)[label].name):
        raise ValueError(f"no button leads to {label}")


def select(device: VirtualHandheld, place: int) -> bool:
    """Moves the cursor to a card, row or digit, counted from 0. False if it cannot go there."""
    scene = device.scene
    start, is_a_number = scene.cursor, isinstance(scene, Digits)
    count = len(scene.digits if isinstance(scene, Digits) else rows(device) or cards_shown(device))
    if start < 0 or not 0 <= place < count:
        return False
    ways = (actions.UP, actions.DOWN) if rows(device) else (actions.LEFT, actions.RIGHT)
    # With four buttons, a number's cursor goes only to the right.
    way = ways[is_a_number or (place - start) % count <= count // 2]
    while device.scene.cursor != place:
        if not do(device, way) or device.scene.cursor == start:
            return False
    return True


def open_menu(device: VirtualHandheld) -> None:
    """From a lower row of cards, a stick's first press only goes up."""
    if actions.MENU in device.scene.actions and not button_for(device, actions.MENU):
        do(device, actions.UP)
    do(device, actions.MENU)


def pick(device: VirtualHandheld, item: str) -> None:
    """In a list: selects the item whose words start so."""
    select(device, next(i for i, text in enumerate(rows(device)) if text.startswith(item)))
    do(device, actions.ONWARD)


def go(device: VirtualHandheld, step: str) -> None:
    """The step is `menu`, a label, or the start of a row."""
    if step == "menu":
        open_menu(device)
    elif step in labelled(device):
        press_label(device, step)
    else:
        pick(device, step)


def sort(device: VirtualHandheld) -> None:
    """At the table: changes the order of the deadwood, and leaves the cursor on its card.

    With four buttons, that can be done only before taking.
    """
    if do(device, actions.SORT) or device.has_corners:
        return
    card = cards_shown(device)[device.scene.cursor]
    device.wait_out_double_tap("pass")
    device.hold("pass")
    device.run(_LONG_PRESS_MS)
    device.hold("pass", False)
    device.run(RELEASE_MS)
    select(device, cards_shown(device).index(card))


def set_number(device: VirtualHandheld, typed: str) -> bool:
    """In the editor for a number. False if it does not fit, or is not allowed."""
    scene = device.scene
    assert isinstance(scene, Digits)
    whole, _, part = typed.replace(",", ".").partition(".")
    wanted = whole.zfill(len(scene.digits) - scene.decimals) + part.ljust(scene.decimals, "0")
    if len(wanted) != len(scene.digits):
        return False
    for place, (was, digit) in enumerate(zip(list(scene.digits), wanted, strict=True)):
        select(device, place)
        for _ in range((int(digit) - was) % 10):
            do(device, actions.UP)
    do(device, actions.ONWARD)
    return not isinstance(device.scene, Digits)


def choose_opponent(device: VirtualHandheld, level: str) -> None:
    """On the Welcome page."""
    wanted = robots.LADDER.index(level)
    while isinstance(device.scene, Home) and device.scene.robot != robots.identity(level)[0]:
        rung = robots.LADDER.index(device.game.options.get("level"))
        do(device, actions.LEFT if wanted < rung else actions.RIGHT)


def play_step(
    device: VirtualHandheld, level: str = "club", before_drop: Callable[[], None] = lambda: None
) -> None:
    """At the table: lets the robot move, or makes the move that `level` would make."""
    if actions.HURRY in device.scene.actions:
        device.tap("left")  # A press would first wait out a double tap, and the turn might come.
        return
    if do(device, actions.ANY):
        return
    do(device, actions.ONWARD)  # Where two people play, the cards are covered until then.
    game = device.loop.context.game
    move = robots.move(level, game.record.view(game.hand))
    play(device, move, before_drop)


def play(
    device: VirtualHandheld, move: Move, before_drop: Callable[[], None] = lambda: None
) -> None:
    if move in _TAKES:
        do(device, _TAKES[move])
    else:
        select(device, cards_shown(device).index(card_of(move)))
        before_drop()
        do(device, actions.KNOCK if is_knock(move) else actions.DROP)
