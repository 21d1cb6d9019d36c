"""The position before a mistake, with the move made beside the better one, and why."""

from gincore import coach, history
from gincore.cards import NO_CARD
from handheld.game.grades import HandGrades
from handheld.game.practice import Practice
from handheld.scenes import actions
from handheld.scenes.cards import STOCK, Comparison, Example
from handheld.scenes.scene import HINT, STATUS, Scene
from handheld.screens.headers import short_name
from handheld.screens.navigator import Navigator
from handheld.screens.pages import Pages
from handheld.screens.play.position import Position


class Mistake(Pages):
    """Each of a hand's mistakes is a page."""

    def __init__(self, navigator: Navigator, grades: HandGrades, first: int) -> None:
        self._grades, self._numbers = grades, grades.mistakes()
        super().__init__(navigator, len(self._numbers), first)
        self._shows_table = False
        self.turned()

    def scene(self) -> Scene:
        position, (made, better) = self._position, self._moves
        scene: Example
        if self._shows_table:
            scene = position.scene("mistake")
            scene.progress = ()
            scene.cursor = position.cards.index(better[0]) if better[0] in position.cards else -1
            scene.say(STATUS, made[1])
            scene.say(HINT, better[1])
        else:
            scene = comparison = Comparison("mistake")
            comparison.hand, comparison.moves = position.groups, self._moves
        which = f"{self.page + 1} of {self.count}"
        scene.header = (f"Turn {self._turn_number}", ("mistake " + which, which), self._cost)
        self.offer_pages(scene)
        scene.offer(actions.ASIDE, ("Try again", "Retry"), self._try_again)
        scene.offer(actions.EXTRA, "Why" if self._shows_table else "Table", self._change_view)
        return scene

    def turned(self) -> None:
        record, number = self._grades.record, self._numbers[self.page]
        move, (cost, better) = record.moves[number], self._grades.costs[number]
        hand = record.replay(number)
        seat, pile = hand.history.turn, hand.history.pile
        why = coach.reason(record.view(hand), better, move, cost)
        top = pile[-1] if pile else NO_CARD
        made = coach.past(move, top if move == history.UP else NO_CARD, brief=True)
        self._moves = [
            (_card(move, top), f"{short_name(record.seats[seat])} {made}", why.for_other),
            (_card(better, top), f"Better: {coach.instead(move, better)}", why.for_advised),
        ]
        self._turn_number, self._cost = hand.history.discards[seat] + 1, f"-{coach.points(cost)}"
        self._position = Position(self.game, record, hand, seat, False, {})

    def _change_view(self) -> None:
        self._shows_table = not self._shows_table

    def _try_again(self) -> None:
        self.navigator.back()  # Practice ends at the list of mistakes.
        self.navigator.practise(Practice(self.game, self._grades.record, self._numbers[self.page]))


def _card(move: history.Move, top: int) -> int:
    if move == history.UP:
        return top
    return STOCK if move in (history.DOWN, history.PASS) else history.card_of(move)
