"""Shows a position with its answer hidden. The player moves, and is told what that cost and why."""

from gincore import coach
from gincore.history import OFFER, Move
from gincore.native import const
from gincore.reasons.rivals import rival
from gincore.record import Record
from handheld.game.practice import Problem
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.headers import title
from handheld.screens.lists import Menu
from handheld.screens.play.note import Note, new_term
from handheld.screens.play.position import costs_words
from handheld.screens.play.turn import Turn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.scenes.actions import Text
    from handheld.screens.lists import Row
    from handheld.screens.navigator import Flow

_CLOSE = const(20)  # In tenths of a point. A move that costs less is not a miss.
_GIVEN_UP = const(-1)


class Question(Turn):
    """A subclass calls `ask`, and says what follows an answer. `heading` is for the header."""

    heading: "tuple[Text, Text]" = ("", "")
    _asked = 0

    def ask(self, record: Record, number: int, answers: "Sequence[Move]" = ()) -> None:
        """Of the position before that move. With no `answers`, the coach's costs decide."""
        self.game = problem = Problem(self.context.game, record, number)
        self._answers = answers
        # The move that is set beside a right answer: the player's own, if this was their hand.
        self._first = coach.first_choice(record, problem.hand) if not answers else _GIVEN_UP
        self._verdict = ""
        self._asked += 2
        self.sit(problem.hand.history.turn)
        self.tip = "Take it, or pass?" if self.hand.history.phase == OFFER else "Take it, or draw?"
        if self.choice:
            # The usual starting place is often the best drop, and so is the card just taken. But
            # where the question is whether to knock, both moves should be a press away.
            if min(self.choice.left) <= self.hand.history.limit:
                self.tip = "Knock, or play on?"
            else:
                self.tip, self.choice.cursor = "Which drop is best?", 0

    def answered(self, is_right: bool) -> str:
        """Returns a few words for the header."""
        return ""

    def offer_ways_on(self, scene: Scene) -> None:
        raise NotImplementedError

    def menu_rows(self) -> "list[Row]":
        return [("Cards seen", self.show_cards_seen), ("Show the answer", self._give_up)]

    def scene(self) -> Scene:
        scene: Scene
        if self._verdict:
            scene = comparison = self.position.comparison("verdict", self._why, self._moves)
            comparison.leads_with_the_better = self._is_right
            scene.header = (self._verdict, "", self._news)
            scene.offer(actions.LEAVE, "Done", self.navigator.back)
            self.offer_ways_on(scene)
        else:
            scene = table = self.turn_scene()
            scene.name, scene.progress = "question", ()
            left, right = self.heading
            scene.header = (left, ("", f"Deadwood {table.deadwood}"), right)
            scene.offer(actions.MENU, "", self._open_menu)
        scene.page = self._asked + bool(self._verdict)
        return scene

    def play(self, move: Move) -> None:
        self.run(self._judge(move))

    def _open_menu(self) -> None:
        self.flow = None
        self.navigator.open(Menu(self.navigator, self.menu_rows() + [("Done", self._leave)]))

    def _give_up(self) -> None:
        self.navigator.back()
        self.play(_GIVEN_UP)

    def _leave(self) -> None:
        self.navigator.back()
        self.navigator.back()

    def _judge(self, move: Move) -> "Flow":
        view, answers = self.record.view(self.hand), self._answers
        costs = yield from coach.costing(view)
        yield None
        ranked = sorted(costs, key=lambda each: (each not in answers, costs[each]))
        right = answers or [each for each in ranked if costs[each] < coach.WORTH_TELLING]
        is_right, better, worse = move in right, ranked[0], move
        if is_right or move == _GIVEN_UP:
            better = move if is_right else better
            tempting = [self._first, rival(view, better)] + ranked
            worse = ([each for each in tempting if each in costs and each not in right] + ranked)[0]
        cost = costs[worse] - costs[better]
        why = yield from coach.reasoning(view, better, worse, None if answers else max(cost, 10))
        is_close = not answers and costs.get(move, _CLOSE) < _CLOSE
        # The menu can call the answer off at any yield, so none comes after it is kept.
        yield None
        self._news = self.answered(is_right or is_close)
        self.context.buzzer.play(buzzer.WON if is_right else buzzer.CARD)
        self._verdict = "Right!" if is_right else "Close" if is_close else "Not the best"
        if move == _GIVEN_UP:
            self._verdict = "The answer"
        # Playing to the score gives up points, so there the coach's cost is nothing to go by.
        poor = costs_words(worse, costs[worse]) if cost > 0 else "Not " + coach.words(worse)
        good = ("Yours: " if is_right else "Best: ") + coach.instead(worse, better)
        fact = why.for_advised if why.has_lesson else "For several small reasons"
        self._is_right = is_right
        self._why, self._moves = (
            why,
            [(worse, poor, title(why.for_other)), (better, good, title(fact))],
        )
        if meaning := new_term(self.context, f"{why.for_other} {why.for_advised}"):
            self.navigator.open(Note(self.navigator, "A new word", meaning))
