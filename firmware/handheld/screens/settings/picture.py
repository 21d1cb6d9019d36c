"""Lets a maker turn an unknown panel's picture and mend its colours, and says what to write."""

from gincore.native import const
from handheld.hal.buttons import LEFT, MENU, RIGHT, TAKE_DOWN, TAKE_UP
from handheld.scenes.actions import BUTTONS
from handheld.scenes.pages import TestCard
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.navigator import Screen

# The bits of MADCTL.
_MY = const(0x80)
_MX = const(0x40)
_MV = const(0x20)
_BGR = const(0x08)
_SPARE_ROWS = const(80)  # Of the controller's memory, behind a square panel.


class Picture(Screen):
    """The changes last until the power goes, so that a wrong one is never stuck."""

    def scene(self) -> Scene:
        scene, board, names = (
            TestCard("picture"),
            self.context.board,
            dict(self.context.button_names),
        )
        madctl = board["madctl"]
        if self.context.is_square:
            turned = madctl ^ _MV ^ (_MY if madctl & _MV else _MX)
        else:
            turned = madctl ^ _MX ^ _MY
        scene.plates = []
        for button, job, do in (
            (LEFT, "turn", lambda: self._set(turned)),
            (RIGHT, "mirror", lambda: self._set(madctl ^ (_MY if madctl & _MV else _MX))),
            (TAKE_UP, "invert", self._invert),
            (TAKE_DOWN, "swap", lambda: self._set(madctl ^ _BGR)),
        ):
            scene.plates.append((button, f"{names[button]}: {job}", True))
            scene.offer(BUTTONS[button], "", do).undo = lambda: self._set(madctl)
        scene.offer(BUTTONS[MENU], "", self.navigator.back)
        scene.say(NEWS, "When it is right, put in your profile:")
        scene.say(HINT, f"madctl = 0x{board['madctl']:02X}")
        scene.say(HINT, f"invert = {'true' if board['invert'] else 'false'}")
        if self.context.is_square:
            scene.say(HINT, f"x_offset = {board['x_offset']}")
            scene.say(HINT, f"y_offset = {board['y_offset']}")
        scene.say(NEWS, "Menu: back" if MENU in names else "Both top buttons: back")
        return scene

    def _invert(self) -> None:
        self.context.board["invert"] = not self.context.board["invert"]
        self.context.display.orient()

    def _set(self, madctl: int) -> None:
        board = self.context.board
        if self.context.is_square:
            # The glass stays over the same rows of memory, whichever end they are counted from.
            offset = board["x_offset"] + board["y_offset"]
            if (madctl ^ board["madctl"]) & _MY:
                offset = _SPARE_ROWS - offset
            board["x_offset"], board["y_offset"] = (offset, 0) if madctl & _MV else (0, offset)
        board["madctl"] = madctl
        self.context.display.orient()
