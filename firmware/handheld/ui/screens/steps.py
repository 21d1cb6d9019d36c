"""Each move of an ended hand, with both hands open."""

from gincore import coach
from gincore.record import Record
from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, MENU, RIGHT, TAKE_UP
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, NEWS, Scene
from handheld.ui.screens.position import Position


class Steps(Screen):
    def __init__(self, navigator: Navigator, record: Record) -> None:
        super().__init__(navigator)
        self._record = record
        self._hand = record.replay(0)
        self._step()

    def scene(self) -> Scene:
        step, steps = len(self._hand.history.moves), len(self._record.moves)
        scene = self._position.scene("review-step")
        where = "hinted" if step - 1 in self._record.hints else f"of {steps}"
        scene.header = (f"Move {step}", "", where)
        scene.say(NEWS, self._position.news)
        scene.say(HINT, self._comment)
        scene.offer(TAKE_UP, "Done")
        scene.offer(DROP, "Back", step > 1)
        scene.offer(DROP_KNOCK, "Next", step < steps)
        return scene

    def press(self, button: int) -> None:
        step = len(self._hand.history.moves)
        if button == TAKE_UP or button == MENU:
            self.navigator.back()
        elif button in (DROP, LEFT) and step > 1:
            self._hand = self._record.replay(step - 2)
            self._step()
        elif button in (DROP_KNOCK, RIGHT) and not self._hand.end:
            self._step()

    def _step(self) -> None:
        record, hand = self._record, self._hand
        remark = coach.remark(record, hand)
        if remark.why:
            why = remark.why
            self._comment = coach.to_opponent(
                why.for_advised if self.context.is_large else why.text
            )
        elif remark.is_mistake():
            better = coach.instead(remark.move, remark.better)
            self._comment = f"Better: {better}, by about {coach.points(remark.cost)}"
        elif remark.graded:
            self._comment = "About as good as the best" if remark.cost else "The robot agrees"
        else:
            self._comment = ""
        hand.play(remark.move)
        self._position = Position(self.context, record, hand, 0, True, {})
