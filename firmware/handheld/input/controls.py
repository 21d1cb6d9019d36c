"""The one path from a press to the action that it means."""

from gincore.native import const
from handheld.hal.buttons import HELD, LEFT, MENU, PASS, RIGHT, Buttons
from handheld.input.corners import Corners
from handheld.input.double_taps import DoubleTaps
from handheld.input.schemes import Row, Stick
from handheld.scenes import actions
from handheld.scenes.actions import Action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.scene import Scene

# By the name that a profile gives.
SCHEMES = {"row": Row, "stick": Stick, "corners": Corners}
_REPEATING = (actions.LEFT, actions.RIGHT, actions.UP, actions.DOWN, actions.PREVIOUS, actions.NEXT)
# A button with no job still lights, and clears a warning.
_NOTHING = Action("nothing", "", lambda: None)
_END_MOTION = Action(actions.HURRY, "", lambda: None)


class Controls:
    def __init__(self, buttons: Buttons, scheme: str) -> None:
        self.scheme = SCHEMES[scheme]()
        self.double_taps = DoubleTaps()
        self._buttons = buttons
        self._sort: Action | None = None
        # The last press that was taken on the present screen: its button, and what it did.
        self._button = -1
        self._action = _NOTHING

    def offer(self, scene: "Scene", is_new: bool) -> bool:
        """From now on a press means one of this scene's actions.

        Returns whether a double tap would do harm: on a screen that `is_new`, or where the button
        that was just pressed has taken on another job.
        """
        self.scheme.place(scene)
        self._sort = scene.actions.get(actions.SORT)
        if not is_new and self._button >= 0 and not self._action.is_harmless:
            is_new = (self.scheme.action(self._button) or _NOTHING).name != self._action.name
        if is_new:
            self.ignore_double_taps()
        return is_new

    def ignore_double_taps(self) -> None:
        self.double_taps.expect()
        self._button = -1

    def action(self, press: int, only_hurries: bool = False) -> Action | None:
        """What a press from `Buttons.presses` means, or None if it is to be ignored.

        With `only_hurries`, any button but Menu just ends the motion that is playing.
        """
        if press >= HELD:
            return self._held(press - HELD)
        buttons, taps = self._buttons, self.double_taps
        pressed_at = buttons.pressed_at(press)
        is_repeat = taps.note(press, pressed_at, buttons.rested_ms(press))
        had_first_half, self._button = self._button >= 0, -1
        if (
            press in (LEFT, RIGHT)
            and not buttons.has_menu
            and buttons.is_down(LEFT + RIGHT - press)
        ):
            if had_first_half and self._action.undo:
                self._action.undo()
            return self.scheme.action(MENU) or _NOTHING
        action = self.scheme.action(press) or _NOTHING
        if only_hurries and action.name != actions.MENU:
            action = _END_MOTION
        is_too_soon = taps.is_too_soon(pressed_at) and action.name != actions.HURRY
        if (is_repeat or is_too_soon) and not action.is_harmless:
            return None
        self._button, self._action = press, action
        return action

    def _held(self, button: int) -> Action | None:
        """A hold counts only if its press did, and on the same screen."""
        if button != self._button:
            return None
        if button == PASS:
            return self._sort
        action = self.scheme.action(button)
        return action if action and action.name in _REPEATING else None
