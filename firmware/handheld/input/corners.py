"""The control scheme for four buttons, one at each corner of the display.

The top two choose, and together they are Menu. The bottom two do what their labels say. Where a
scene offers more than two things, the left one is More, and changes what the right one does.
If there are more than three, the top two then bring in the choices on either side of that one.
"""

from gincore.native import const
from handheld.hal import buttons
from handheld.input.schemes import Row
from handheld.scenes import actions
from handheld.scenes.actions import Action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.scene import Scene

_USUAL_RANKS = {
    actions.ONWARD: 5,
    actions.NEXT: 5,
    actions.ANY: 5,
    actions.ASIDE: 4,
    actions.EXTRA: 3,
    actions.GRAVE: 2,
    actions.LEAVE: 1,
}
_IN_VIEW = const(3)  # After More: the choice on the lower right, and one on each top button.


class Corners(Row):
    """`arrows` label the top two buttons, and `both` says what they do together."""

    names = (
        (buttons.LEFT, "Top left"),
        (buttons.RIGHT, "Top right"),
        (buttons.TAKE_UP, "Lower left"),
        (buttons.TAKE_DOWN, "Lower right"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._scene_name = ""
        self._choices: list[Action] = []
        self._chosen = 0  # The place among them of the one that is on the lower right.
        self._more = Action(actions.MORE, "More", self._show_more)
        self._steps: list[Action | None] = [self._step_by(-1), self._step_by(1)]
        self._placed: dict[int, Action | None] = {}
        self.arrows = self.both = ""

    def place(self, scene: "Scene") -> None:
        super().place(scene)
        if scene.name != self._scene_name:
            self._scene_name, self._chosen = scene.name, 0
        offered = scene.actions
        left, right = self._lower_two()
        top = [Row._own_action(self, button) for button in (buttons.LEFT, buttons.RIGHT)]
        self.arrows = "◀▶" if actions.MENU in offered or actions.PREVIOUS in offered else ""
        self.both = "Menu" if actions.MENU in offered else ""
        if not self.both and actions.LEAVE in offered and not _rank(offered[actions.LEAVE]):
            self.arrows, self.both = "◀▶", "Back"
        if actions.UP in offered and offered[actions.UP].label:
            top, self.arrows = [offered[actions.UP], offered[actions.DOWN]], "▲▼"
            if actions.RIGHT in offered and offered[actions.RIGHT].label:
                left, self.both = offered[actions.RIGHT], "Back"
        self.beside = []
        if left is self._more and self._chosen and len(self._choices) > _IN_VIEW:
            top = self._steps
            self.beside = [self._choices[self._place_beside(by)] for by in (-1, 1)]
        self._placed = {
            buttons.TAKE_UP: left,
            buttons.TAKE_DOWN: right,
            buttons.LEFT: top[0],
            buttons.RIGHT: top[1],
            buttons.MENU: offered.get(actions.MENU) or offered.get(actions.LEAVE),
        }

    def action(self, button: int) -> Action | None:
        """A top button may be the first half of Menu, so it never stands for "any button"."""
        action = super().action(button)
        is_half_of_menu = self.both and button in (buttons.LEFT, buttons.RIGHT)
        return None if is_half_of_menu and action and action.name == actions.ANY else action

    def _own_action(self, button: int) -> Action | None:
        return self._placed.get(button)

    def _lower_two(self) -> tuple[Action | None, Action | None]:
        """The likeliest action goes on the right."""
        ranked = [action for action in self._offered.values() if action.label and _rank(action)]
        if len(ranked) > 2 and actions.PREVIOUS in self._offered:
            ranked.remove(self._offered[actions.NEXT])  # The top two turn the page.
        if len(ranked) > 2 and actions.MENU in self._offered:
            ranked = [action for action in ranked if action.name != actions.LEAVE]  # Home is there.
        ranked.sort(key=_rank, reverse=True)
        if len(ranked) > _IN_VIEW:
            ranked[1], ranked[2] = ranked[2], ranked[1]  # More goes to the middle one of three.
        self._choices = ranked
        if len(ranked) > 2:
            return self._more, ranked[self._chosen % len(ranked)]
        if len(ranked) == 2:
            return ranked[1], ranked[0]
        only = ranked[0] if ranked else None
        return (only, None) if only and only.name == actions.LEAVE else (None, only)

    def _show_more(self) -> None:
        last = len(self._choices) - 1
        if last < _IN_VIEW:
            self._chosen = (self._chosen + 1) % (last + 1)
        else:
            first_unseen = (self._chosen + _IN_VIEW - 1) // _IN_VIEW * _IN_VIEW + 1
            self._chosen = min(first_unseen + 1, last) if first_unseen <= last else 0

    def _place_beside(self, by: int) -> int:
        """It is never the first choice, where the top two have their usual job."""
        return (self._chosen - 1 + by) % (len(self._choices) - 1) + 1

    def _step_by(self, by: int) -> Action:
        def step() -> None:
            self._chosen = self._place_beside(by)

        action = Action(actions.BESIDE, "", step)
        action.is_harmless = True
        return action


def _rank(action: Action) -> int:
    return action.rank if action.rank >= 0 else _USUAL_RANKS.get(action.name, 0)
