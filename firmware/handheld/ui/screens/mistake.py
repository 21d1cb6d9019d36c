"""The position before a mistake, with the move made beside the better one, and why."""

from gincore import coach
from gincore.cards import NO_CARD
from gincore.history import DOWN, PASS, UP, Move, card_of
from gincore.record import Record
from handheld.game.practice import Practice
from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, MENU, RIGHT, TAKE_DOWN, TAKE_UP
from handheld.hal.buttons import PASS as MIDDLE
from handheld.ui.draw.mistake import lay_out
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, STATUS, STOCK, Scene
from handheld.ui.screens.headers import short_name
from handheld.ui.screens.position import Position


class Mistake(Screen):
    def __init__(
        self, navigator: Navigator, record: Record, mistakes: list[coach.Remark], place: int
    ) -> None:
        super().__init__(navigator)
        self._record = record
        self._mistakes = mistakes
        self._shows_table = False
        self._go_to(place)

    def scene(self) -> Scene:
        remark, count = self._mistakes[self._place], len(self._mistakes)
        scene = self._position.scene("mistake")
        scene.progress = ()
        which = "mistake " * (not self.context.is_large) + f"{self._place + 1} of {count}"
        scene.header = (f"Turn {self._turn}", which, f"-{coach.points(remark.cost)}")
        made, better = self._compared
        if self._shows_table:
            cards = self._position.cards
            scene.cursor = cards.index(better[0]) if better[0] in cards else -1
            scene.say(STATUS, made[1])
            scene.say(HINT, better[1])
        else:
            scene.kind, scene.layout, scene.compared = "mistake", lay_out, self._compared
        scene.offer(TAKE_UP, "Done")
        has_stick = self.context.controls.has_stick
        scene.offer(TAKE_DOWN, "Retry" if self.context.is_large and not has_stick else "Try again")
        # With a stick there is room for four labels, or three in large print. Left goes back.
        if not has_stick or not self.context.is_large:
            scene.offer(DROP if has_stick else MIDDLE, "Why" if self._shows_table else "Table")
        if not has_stick:
            scene.offer(DROP, "Back", self._place > 0)
        scene.offer(DROP_KNOCK, "Next", self._place + 1 < count)
        return scene

    def press(self, button: int) -> None:
        if button == TAKE_UP or button == MENU:
            self.navigator.back()
        elif button == TAKE_DOWN:
            number = self._mistakes[self._place].number
            self.navigator.back()  # Practice ends at the list of mistakes.
            self.navigator.practise(Practice(self.game, self._record, number))
        elif button == MIDDLE or (button == DROP and self.context.controls.has_stick):
            self._shows_table = not self._shows_table
        elif button in (DROP, LEFT) and self._place:
            self._go_to(self._place - 1)
        elif button in (DROP_KNOCK, RIGHT) and self._place + 1 < len(self._mistakes):
            self._go_to(self._place + 1)

    def _go_to(self, place: int) -> None:
        record, remark = self._record, self._mistakes[place]
        hand = record.replay(remark.number)
        why = coach.reason(record.view(hand), remark.better, remark.move, remark.cost)
        top = hand.history.pile[-1] if hand.history.pile else NO_CARD
        made = coach.past(remark.move, top if remark.move == UP else NO_CARD, brief=True)
        self._compared = [
            (
                _card(remark.move, top),
                f"{short_name(record.seats[remark.seat])} {made}",
                why.for_other,
            ),
            (
                _card(remark.better, top),
                f"Better: {coach.instead(remark.move, remark.better)}",
                why.for_advised,
            ),
        ]
        self._place = place
        self._turn = hand.history.discards[remark.seat] + 1
        self._position = Position(self.context, record, hand, remark.seat, False, {})


def _card(move: Move, top: int) -> int:
    return top if move == UP else STOCK if move in (DOWN, PASS) else card_of(move)
