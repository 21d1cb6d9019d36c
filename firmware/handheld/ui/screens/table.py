"""The table. Each of the robot's moves shows for a beat before the next one is made."""

from gincore import coach
from gincore import history as moves
from gincore.cards import NO_CARD, Card, label
from gincore.hand import Hand
from gincore.match import PERSON
from gincore.melds import deadwood_without
from handheld.hal import buzzer
from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, MENU, RIGHT
from handheld.ui.draw import parts
from handheld.ui.draw.table import upper_row
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, STATUS, Scene
from handheld.ui.screens.position import Position

_LABELS = ("Take Up", "Take Down", "Pass", "Drop", "DropKnock")
_TAKES = (moves.UP, moves.DOWN, moves.PASS)


class Table(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._hand = self.game.hand
        self._record = self.game.record
        # The seat whose cards are shown.
        self._seat = self._hand.history.turn if self.game.on_turn().shares_device else PERSON
        self._reason = ""
        self._knock_tip = ""
        self._cursor = self._choices = 0
        self._moved()
        # The pause before the robot's first move gives a PC time to witness the deal.
        self._beat = self.game.on_turn().is_robot
        if self._beat:
            self.wake_in(self.game.options.beat_ms())

    def scene(self) -> Scene:
        if self._beat:
            scene = self._position.scene("robot-open" if self._record.open else "robot")
            status = _robot_status(self._hand) or f"Your deadwood {self._position.deadwood}"
            hint = self._reason
            scene.busy = not self._reason
        elif self._hand.history.phase == moves.DROP:
            scene = self._position.scene("drop")
            status, hint = self._offer_drop(scene)
        else:
            scene = self._position.scene(
                "offer" if self._hand.history.phase == moves.OFFER else "take"
            )
            status, hint = f"Deadwood {self._position.deadwood}", self._offer_take(scene)
        if self._reason:
            scene.offer(DROP_KNOCK, "Next")
        else:
            scene.labels = list(_LABELS)
        scene.say(STATUS, self._advice or status)
        scene.say(HINT, self._remark or hint)
        return scene

    def press(self, button: int) -> None:
        self._advice = self._remark = ""
        stepping = self._beat and self._record.open
        if self._beat and not stepping:
            while self._beat:
                self.wake()
        elif stepping and (button != MENU or not self._reason):
            self.wake()
        elif button != MENU:
            self._act(button)
        if button == MENU:
            self.navigator.open_menu()

    def wake(self) -> None:
        """Ends a beat: the robot moves again, or the hand goes to the person or the showdown."""
        self.wake_in(None)
        self._reason = ""
        self._beat = not self._hand.end and self.game.on_turn().is_robot
        if self._beat:
            reason = self.game.play_robot()
            self._moved()
            if self._record.open:
                self._reason = reason
            else:
                self.wake_in(self.game.options.beat_ms())
        elif self._hand.end:
            if self._hand.points:
                lost = self._record.seats[self._hand.winner].is_robot
                self.context.buzzer.play(buzzer.LOST if lost else buzzer.WON)
            self.navigator.resume()

    def returned(self) -> None:
        if self._position.by_suit != (self.game.options.get("sort") == "suit"):
            self._moved()

    def can_hint(self) -> bool:
        return not self._beat

    def hint(self) -> None:
        move, self._remark = self.game.hint(coach.LEVEL)
        self._advice = f"Hint: {coach.words(move)}"
        if moves.is_drop(move):
            self._cursor = self._position.cards.index(moves.card_of(move))

    def _offer_drop(self, scene: Scene) -> tuple[str, str]:
        history = self._hand.history
        scene.cursor = self._cursor
        card = self._position.cards[self._cursor]
        left = deadwood_without(history.rules.table, self._hand.cards[self._seat], card)
        scene.lit[DROP] = True
        scene.lit[DROP_KNOCK] = left <= history.limit
        return f"Drop {label(card)}: deadwood {left}", self._knock_tip

    def _offer_take(self, scene: Scene) -> str:
        history = self._hand.history
        for button, move in enumerate(_TAKES):
            scene.lit[button] = not history.refusal(move)
        if history.phase == moves.OFFER:
            return f"Take {label(scene.pile)}, or pass"
        if history.phase == moves.MUST_DRAW:
            return "Both passed: Take Down"
        return "Take Down is the last draw" * (history.stock == moves.DEAD_STOCK + 1)

    def _act(self, button: int) -> None:
        history = self._hand.history
        choosing = history.phase == moves.DROP
        if button == LEFT or button == RIGHT:
            if choosing:
                self._cursor = (self._cursor + (1 if button == RIGHT else -1)) % self._choices
            else:
                self._remark = history.refusal(self._position.cards[0])
        elif choosing and self._changes_row(button):
            upper = upper_row(self._position.groups)
            if self._cursor < upper:
                self._cursor = min(self._cursor + upper, self._choices - 1)
            else:
                self._cursor = min(self._cursor - upper, upper - 1)
        else:
            card = self._position.cards[self._cursor]
            self._play((_TAKES + (card, moves.KNOCK | card))[button])

    def _changes_row(self, button: int) -> bool:
        return button == self.context.controls.other_row and not parts.is_wide(self.context.board)

    def _play(self, move: int) -> None:
        hand = self._hand
        self._remark = hand.refusal(move)
        self.context.buzzer.play(buzzer.REFUSED if self._remark else buzzer.CARD)
        if self._remark:
            return
        self.game.play(move)
        if hand.history.phase == moves.DROP:
            self._moved()
        elif self.game.on_turn().shares_device and not hand.end:
            self.navigator.resume()
        else:
            self.wake()

    def _moved(self) -> None:
        hand = self._hand
        self._position = Position(self.game, hand, self._seat, self._record.open)
        self._advice = self._remark = ""
        cards = self._position.cards
        self._choices = len(cards)
        self._cursor = len(cards) - 1
        if len(cards) == 11:
            self._choices -= hand.history.taken_up != NO_CARD
            # Find the drop that leaves the least deadwood. Among equals, take the rightmost.
            table, held = hand.history.rules.table, hand.cards[self._seat]
            left = [deadwood_without(table, held, card) for card in cards[self._choices - 1 :: -1]]
            best = self._choices - 1 - left.index(min(left))
            self._knock_tip = _knock_tip(hand, cards[best], min(left))
            if self._choices == 10:
                self._cursor = best


def _knock_tip(hand: Hand, best: Card, least: int) -> str:
    """It names the best card to knock with, wherever the cursor is."""
    may_knock = least <= hand.history.limit
    if hand.history.last_turn():
        return "Last turn: " + ("knock, or it is a draw" if may_knock else "a drop draws the hand")
    if not may_knock:
        return ""
    return f"You can knock: {label(best)}" if least else f"Gin! DropKnock {label(best)}"


def _robot_status(hand: Hand) -> str:
    if hand.showdown:
        return "Robot has gin" if hand.end == "gin" else "Robot knocks"
    return "The hand is a draw" if hand.end else ""
