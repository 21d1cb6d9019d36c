"""The table. While cards are dealt or the robot plays, it is `waiting`, and a press only hurries.

The robot thinks when the timer fires, which is between two motions.
"""

from gincore import history as moves
from gincore.cards import NO_CARD, Card, label
from gincore.match import PERSON
from gincore.native import const
from gincore.notation import words
from handheld.hal import buzzer
from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, MENU, PASS, RIGHT
from handheld.ui.draw import motion
from handheld.ui.draw.table import upper_row
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, NEWS, STATUS, THINKING, Scene
from handheld.ui.screens.choice import Choice
from handheld.ui.screens.note import Note
from handheld.ui.screens.position import Position

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.ui.screens.position import Spreads

_LABELS = ("Take Up", "Take Down", "Pass", "Drop", "DropKnock")
_TAKES = (moves.UP, moves.DOWN, moves.PASS)
_DEAL_BEATS = const(4)
_WITNESS_MS = const(600)  # Time for a PC to see the deal before the robot's first move.


class Table(Screen):
    _choice: Choice | None
    _was_hurried: bool

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._hand = self.game.hand
        self._record = self.game.record
        self.seat = self._hand.history.turn if self.game.on_turn().shares_device else PERSON
        self._spreads: Spreads = {}
        self._reason = ""
        self._may_sort = False
        self._has_two_rows = self.context.board["width"] <= self.context.board["height"]
        self._moved()
        dealing = 0 if self._record.moves else self.animate(motion.deal, _DEAL_BEATS)
        self._waiting = bool(dealing) or self.game.on_turn().is_robot
        if self._waiting:
            self.wake_in(max(dealing, _WITNESS_MS))

    def scene(self) -> Scene:
        history, choice, is_large = self._hand.history, self._choice, self.context.is_large
        news, status, hint = self._position.news, "", ""
        if self._waiting:
            scene = self._position.scene("robot-open" if self._record.open else "robot")
            status, hint = self._offer_waiting(scene), self._reason
        elif choice:
            scene = self._position.scene("drop")
            scene.labels = list(_LABELS)
            scene.cursor, scene.making = choice.cursor, choice.making
            scene.deadwood = choice.left[choice.cursor]
            scene.lit[DROP] = True
            scene.lit[DROP_KNOCK] = choice.is_big_gin or scene.deadwood <= history.limit
            card = label(choice.cards[choice.cursor])
            if is_large:
                status = f"Drop {card}?"
            elif self._has_two_rows:
                status = f"Drop {card} leaves {scene.deadwood}"
            else:
                status = f"Drop {card}: deadwood {scene.deadwood}"
            news, hint = self._made or news, choice.tip
        else:
            scene = self._position.scene("offer" if history.phase == moves.OFFER else "take")
            hint = self._offer_take(scene)
            if self._was_hurried and not hint:
                hint = "Your turn now" if is_large else "Hurried: your turn now"
        hint = self._remark or hint
        if not is_large:
            status = status or f"{'Your d' if self._waiting else 'D'}eadwood {scene.deadwood}"
        else:
            scene.header = (scene.header[0], f"Deadwood {scene.deadwood}", scene.header[2])
            if self._remark or not (status or hint or self._waiting):
                status = "" if hint else f"Knock ≤ {history.limit}" if history.limit else "Gin only"
        if self._advice:
            news = ""  # A reason needs the room.
        elif self._reason:
            status = ""
        scene.say(NEWS, news)
        scene.say(STATUS, self._advice or status)
        scene.say(HINT, hint)
        return scene

    def press(self, button: int) -> None:
        self._advice = self._remark = ""
        choice = self._choice
        self._may_sort = button == PASS and self._hand.history.phase != moves.OFFER
        if button == MENU and not self.moves_cursor(MENU):
            self.navigator.open_menu()
        elif self._waiting:
            self.wake()
        elif button == LEFT or button == RIGHT:
            if choice:
                choice.step(1 if button == RIGHT else -1)
            else:
                self._sort()
        elif choice and self.moves_cursor(button):
            choice.change_row(upper_row(self._position.groups))
        elif self._may_sort:
            self._remark = "To sort, hold Pass"
        else:
            card = self._position.cards[choice.cursor if choice else 0]
            self._play((_TAKES + (card, moves.KNOCK | card))[button])

    def hold(self, button: int) -> None:
        if button != PASS and self._choice:
            self.press(button)
        elif button == PASS and self._may_sort and not self._waiting:
            self._sort()

    def take_back(self, button: int) -> None:
        if not self._waiting:
            self.press(LEFT + RIGHT - button)

    def moves_cursor(self, button: int) -> bool:
        choice = self._choice
        if not choice or button == LEFT or button == RIGHT:
            return choice is not None
        if not self._has_two_rows or not self.context.controls.has_stick:
            return False
        return button == PASS or (
            button == MENU and choice.cursor >= upper_row(self._position.groups)
        )

    def hurry(self) -> bool:
        if not self._waiting or self._reason:
            return False
        moved = len(self._record.moves)
        while self._waiting and not self._reason:
            self.wake()
        self.motion = (None, 0)
        if len(self._record.moves) > moved and not self._reason:
            self._was_hurried = True
        return True

    def wake(self) -> None:
        """Ends a wait: the robot moves again, or play goes to a person or the showdown."""
        self.wake_in(None)
        self._reason = ""
        self._waiting = not self._hand.end and self.game.on_turn().is_robot
        if self._waiting:
            reason = self.game.play_robot(self.context.is_large)
            self.context.buzzer.play(buzzer.THEIR_CARD)
            self._show_move()
            if self._record.open:
                self.wake_in(None)
                self._reason = reason
        elif self._hand.end or self._hand.history.turn != self.seat:
            self.navigator.resume()
            self.navigator.screen.arrive()

    def can_hint(self) -> bool:
        return not self._waiting

    def hint(self) -> None:
        move, reason = self.game.hint()
        self._advice = f"Hint: {words(move)}"
        if self.context.is_large:
            self.navigator.open(Note(self.navigator, self._advice, reason))
        else:
            self._remark = reason
        self.choose(moves.card_of(move) if moves.is_drop(move) else NO_CARD)

    def choose(self, card: Card) -> None:
        """Puts the cursor on it, if there is a card to choose."""
        if self._choice and card in self._choice.cards:
            self._choice.cursor = self._choice.cards.index(card)

    def returned(self) -> None:
        """The options may have changed how the table looks."""
        if self._shown_with != self._options():
            self._rearrange()
            if self._reason:  # It was worded for the print that it was shown in.
                self._reason = ""
                self.wake_in(0)

    def _options(self) -> list[str]:
        return [self.game.options.get(name) for name in ("sort", "aids", "print")]

    def _offer_waiting(self, scene: Scene) -> str:
        hand, is_robots_turn = self._hand, self.game.on_turn().is_robot
        scene.busy = not self._reason
        if self._reason:
            scene.offer(DROP_KNOCK, "Next")
        elif self._record.has_robot() and self._record.moves and not self.context.is_large:
            scene.prompt = "Robot's turn: any button hurries it"
        else:
            scene.prompt = "Any button hurries"
        if is_robots_turn and not hand.end:
            scene.mood = THINKING
        if hand.showdown:
            return "Robot has gin" if hand.end == "gin" else "Robot knocks"
        return "The hand is a draw" if hand.end else ""

    def _offer_take(self, scene: Scene) -> str:
        history = self._hand.history
        scene.labels = list(_LABELS)
        for button, move in enumerate(_TAKES):
            scene.lit[button] = not history.refusal(move)
        if history.phase == moves.OFFER:
            return f"Take {label(scene.pile)}, or pass"
        if history.phase == moves.MUST_DRAW:
            return "Both passed: Take Down"
        return "Take Down is the last draw" * (history.stock == moves.DEAD_STOCK + 1)

    def _play(self, move: int) -> None:
        hand = self._hand
        self._remark = hand.refusal(move)
        self.context.buzzer.play(buzzer.REFUSED if self._remark else buzzer.CARD)
        if self._remark:
            return
        self.game.play(move)
        if hand.end:
            self.wake()
            return
        self._waiting = hand.history.phase != moves.DROP
        # So that a double tap does not hurry the robot, or play what its button has now become.
        self.navigator.changed = self._waiting or self.context.controls.has_corners
        self._show_move()
        if self._waiting and not self.game.on_turn().is_robot and not self.motion[1]:
            self.wake()

    def _show_move(self) -> None:
        """A move that the robot answers shows for two beats, so that its card is seen to land."""
        self._moved()
        history, beat = self._hand.history, self.context.beat_ms
        may_regroup = self._record.open or history.turn != self.seat
        if moves.is_drop(history.moves[-1]) and may_regroup:
            ms = self.animate(motion.ripple, 2)
        else:
            ms = self.animate(motion.slide, 1)
        if self._waiting:
            is_answered = self.game.on_turn().is_robot
            self.wake_in(beat * 4 if self._hand.end else beat * 2 if is_answered else ms)

    def _sort(self) -> None:
        order = "rank" if self.game.options.get("sort") == "suit" else "suit"
        self.game.options.change({"sort": order})
        self._rearrange()
        self._remark = f"Sorted by {order}"
        self.animate(motion.ripple, 2)

    def _rearrange(self) -> None:
        """The cursor stays on its card."""
        old = self._choice
        self._moved()
        self._position.came = (NO_CARD, NO_CARD)
        if old and self._choice:
            self._choice.cursor = self._choice.cards.index(old.cards[old.cursor])

    def _moved(self) -> None:
        self._position = Position(
            self.context, self._record, self._hand, self.seat, self._record.open, self._spreads
        )
        self._shown_with = self._options()
        self._advice = self._remark = ""
        self._was_hurried = False
        cards = self._position.cards
        is_choosing = len(cards) == 11 and not self._hand.end
        self._choice = Choice(self._hand, cards) if is_choosing else None
        self._made = self._choice.news(self.context.is_large) if self._choice else ""
