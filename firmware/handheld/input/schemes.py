"""Control schemes: which button each kind of action goes on, where a board has eight."""

from gincore.native import const
from handheld.hal import buttons
from handheld.scenes.actions import (
    ANY,
    ASIDE,
    BUTTONS,
    CHOICES,
    DOWN,
    DROP,
    EXTRA,
    GRAVE,
    HURRY,
    KNOCK,
    LEAVE,
    LEFT,
    MENU,
    NEXT,
    ONWARD,
    PASS,
    PREVIOUS,
    RIGHT,
    SORT,
    TAKE_DOWN,
    TAKE_UP,
    UP,
    Action,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.scene import Scene


class Row:
    """Five action buttons in a row; and Left, Right and Menu."""

    names = tuple(
        enumerate(("Take Up", "Take Down", "Pass", "Drop", "DropKnock", "Left", "Right", "Menu"))
    )
    reading_order = (0, 1, 2, 3, 4)  # Of the action buttons.
    arrows = ""  # The labels of Left and Right, where those change.
    beside: list[Action] = []  # The choices that those two would bring into view.
    # By button: it does the first of these that the scene offers.
    jobs: tuple[tuple[str, ...], ...] = (
        (TAKE_UP, LEAVE, CHOICES[0]),
        (TAKE_DOWN, ASIDE, UP, CHOICES[1]),
        (PASS, EXTRA, DOWN, CHOICES[2]),
        (DROP, GRAVE, PREVIOUS, DOWN, CHOICES[3]),
        (KNOCK, ONWARD, NEXT, ANY, CHOICES[4]),
        (LEFT, PREVIOUS, SORT),
        (RIGHT, NEXT, SORT),
        (MENU, LEAVE),
    )
    # Pass does these too, but their labels are on other buttons.
    unlabelled_on_pass: tuple[str, ...] = (DOWN,)

    def __init__(self) -> None:
        self._offered: dict[str, Action] = {}

    def place(self, scene: "Scene") -> None:
        """The methods below then speak of this scene."""
        self._offered = scene.actions

    def action(self, button: int) -> Action | None:
        offered = self._offered
        usual = self._own_action(button) or offered.get(BUTTONS[button])
        return usual if button == buttons.MENU else usual or offered.get(HURRY) or offered.get(ANY)

    def labelled(self) -> list[Action | None]:
        """For each action button, what its label is to name."""
        actions = [self._own_action(button) for button in range(5)]
        on_pass = actions[buttons.PASS]
        if on_pass and on_pass.name in self.unlabelled_on_pass:
            actions[buttons.PASS] = None
        return actions

    def _own_action(self, button: int) -> Action | None:
        offered = self._offered
        for name in self.jobs[button]:
            if name in offered:
                return offered[name]
        return None


class Stick(Row):
    """Four action buttons, and a stick or pad whose down is Pass and whose up is Menu."""

    reading_order = (0, 1, 3, 4, 2)
    jobs = (
        Row.jobs[:2]
        + ((DOWN, PASS, EXTRA, CHOICES[4]),)
        + ((DROP, GRAVE, EXTRA, PREVIOUS, DOWN, CHOICES[2]),)
        + ((KNOCK, ONWARD, NEXT, ANY, CHOICES[3]),)
        + Row.jobs[5:7]
        + ((UP, MENU, LEAVE),)
    )
    unlabelled_on_pass = (DOWN, EXTRA)
