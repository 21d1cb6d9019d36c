"""What keys and clicks do to the buttons.

A key or a label holds one button down, and a double tap is ignored as on a real device. Anything
else is several presses, which are never seen, and never so quick as to be taken for a double tap.
"""

from typing import TYPE_CHECKING

from gincore import robots
from handheld.scenes import actions
from handheld.scenes.cards import TableTop
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import BUTTONS, HOLD_MS, RELEASE_MS, VirtualHandheld

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

DOUBLE_MS = 500  # Two taps or clicks within this are a double.


class Thumbs:
    def __init__(self, device: VirtualHandheld) -> None:
        self._device = device
        self._held: dict[int, Button] = {}  # By what holds it: a key, or the mouse.
        self._settled_us = 0
        self._chosen: tuple[set[int], int] | None = None  # A hand, and the card to go back to.

    def held(self) -> "set[Button]":
        return set(self._held.values())

    def push(self, source: int, button: "Button") -> None:
        self.release(source)
        self._settle()
        self._held[source] = button
        self._device.hold(button)
        self._device.run(HOLD_MS)  # A tap within one frame must still outlast the debounce.

    def release(self, source: int) -> None:
        button = self._held.pop(source, None)
        if button and button not in self._held.values():
            self._device.hold(button, False)
            self._settled_us = self._device.now_us + RELEASE_MS * 1000

    def tap(self, name: str) -> None:
        """The button that does this action, if one press does."""
        if self._get_ready() and (button := fingers.button_for(self._device, name)):
            self._device.tap(button)

    def choose(self, place: int) -> bool:
        """Moves the cursor to a card, a row or a digit. False if it cannot go there."""
        return self._get_ready() and fingers.select(self._device, place)

    def choose_opponent(self, rung: int) -> None:
        if self._get_ready():
            fingers.choose_opponent(self._device, robots.LADDER[rung])

    def sort(self) -> None:
        if self._get_ready() and actions.SORT in self._device.scene.actions:
            fingers.sort(self._device)

    def escape(self) -> None:
        """Opens the menu or goes back, even where a stick's Menu would only go up."""
        device = self._device
        if not self._get_ready():
            return
        on_menu = device.scheme.action(BUTTONS.index("menu"))
        if not on_menu or on_menu.name != actions.UP:
            device.tap("menu")
        elif actions.MENU in device.scene.actions:
            self._open_menu()
        else:
            self.tap(actions.LEAVE)

    def show_cards_seen(self) -> None:
        if self._get_ready():
            self._open_menu()
            if "Cards seen" in fingers.rows(self._device):
                fingers.pick(self._device, "Cards seen")

    def restore_choice(self) -> None:
        """A stick's way to the menu moved the cursor unseen, so Drop would lose the wrong card."""
        scene = self._device.scene
        if self._chosen and isinstance(scene, TableTop) and scene.cursor >= 0:
            (hand, card), self._chosen = self._chosen, None
            cards = fingers.cards_shown(self._device)
            if set(cards) == hand and not scene.is_advising:
                self.choose(cards.index(card))

    def _open_menu(self) -> None:
        if not fingers.button_for(self._device, actions.MENU):
            cards = fingers.cards_shown(self._device)
            self._chosen = (set(cards), cards[self._device.scene.cursor])
        fingers.open_menu(self._device)

    def _get_ready(self) -> bool:
        """Frees every button. False if the display was asleep, since waking must play nothing."""
        for source in list(self._held):
            self.release(source)
        self._settle()
        if self._device.panel.awake:
            return True
        self._device.tap("left")
        return False

    def _settle(self) -> None:
        """A button that was pressed again too soon would be taken to have bounced."""
        if (left_us := self._settled_us - self._device.now_us) > 0:
            self._device.run(left_us // 1000)
