"""The table: a person's turn, and the wait while cards are dealt or the other side plays."""

from gincore import coach
from gincore import history as moves
from gincore.cards import NO_CARD, Card, label
from gincore.match import PERSON
from gincore.native import const
from gincore.notation import words
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.cards import TableTop, upper_row
from handheld.scenes.scene import (
    BODY,
    DEAL,
    HINT,
    NEWS,
    RIPPLE,
    SLIDE,
    STATUS,
    THINKING,
    Scene,
    form,
)
from handheld.screens.context import Context
from handheld.screens.menu import Menu
from handheld.screens.navigator import UNTIL_PRESSED, Navigator, Screen
from handheld.screens.play.choice import Choice
from handheld.screens.play.note import Note
from handheld.screens.play.position import Position
from handheld.screens.play.showdown import Showdown
from handheld.screens.standing import terms_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.coach import Reason
    from handheld.scenes.actions import Action, Text
    from handheld.screens.navigator import Flow
    from handheld.screens.play.position import Spreads

_DEAL_BEATS = const(4)
_WITNESS_MS = const(600)  # Time for a PC to see the deal before the robot's first move.


class Table(Screen):
    """`choice` is there while a card is to be dropped. `remark` shows until the next action."""

    has_hints = True
    choice: Choice | None = None

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._hand = self.game.hand
        self._record = self.game.record
        self._seat = self._hand.history.turn if self.game.on_turn().shares_device else PERSON
        self._spreads: Spreads = {}
        self._why: Reason | None = None  # Of the robot's last move, in See Opp's.
        is_new = self._record.match.number == 1 and not self.game.is_practice
        self._terms = terms_words(self.game) if is_new and self._record.has_robot() else ""
        self._rated = _rated_word(self.context)
        self.is_waiting = False
        self.moved()
        dealing_ms = 0 if self._record.moves else self.animate(DEAL, _DEAL_BEATS)
        if dealing_ms or self.game.on_turn().is_robot:
            self.run(self._wait_for_a_person(max(dealing_ms, _WITNESS_MS)))

    def scene(self) -> Scene:
        if self.is_waiting:
            scene = self._waiting_scene()
        else:
            scene = self._drop_scene(self.choice) if self.choice else self._take_scene()
        left, middle, right = scene.header
        middle = form(middle, False) + self._rated
        scene.header = (left, (middle, f"Deadwood {scene.deadwood}"), right)
        scene.is_advising = bool(self._advice)
        scene.offer(actions.MENU, "", self._open_menu)
        return scene

    def returned(self) -> None:
        self._arrange()  # The options may have changed.
        self._rated = _rated_word(self.context)

    def play(self, move: moves.Move) -> None:
        hand = self._hand
        self._advice, self.remark = "", hand.refusal(move)
        self.context.buzzer.play(buzzer.REFUSED if self.remark else buzzer.CARD)
        if self.remark:
            return
        self.game.play(move)
        if hand.end:
            self.lead_on()
        elif hand.history.phase == moves.DROP:
            self._show_move()
        else:
            wait_ms = self._show_move()
            if wait_ms or self.game.on_turn().is_robot:
                self.run(self._wait_for_a_person(wait_ms))
            else:
                self.lead_on()

    def lead_on(self) -> None:
        """Goes on to the showdown, or to the cover if the device is to be passed."""
        if self._hand.end:
            self.navigator.show(Showdown(self.navigator, has_just_ended=True))
        elif self._hand.history.turn != self._seat:
            self.navigator.resume()

    def moved(self) -> None:
        self.choice = None
        self._advice = self.remark = ""
        self._was_hurried = False
        self._arrange()

    def choose(self, card: Card) -> None:
        """Puts the cursor on it, if there is a card to choose."""
        if self.choice and card in self.choice.cards:
            self.choice.cursor = self.choice.cards.index(card)

    def sort(self) -> None:
        order = "rank" if self.game.options.get("sort") == "suit" else "suit"
        self.game.options.change({"sort": order})
        self._arrange()
        self._position.came = (NO_CARD, NO_CARD)
        self._advice, self.remark = "", f"Sorted by {order}"
        self._was_hurried = False
        self.animate(RIPPLE, 2)

    def _wait_for_a_person(self, first_ms: int) -> "Flow":
        """The robot thinks between two motions, so that it never delays a frame."""
        game = self.game
        self.is_waiting = True
        yield first_ms
        while not self._hand.end and game.on_turn().is_robot:
            move, why = yield from game.robots_move()
            game.play(move)
            self.context.buzzer.play(buzzer.THEIR_CARD)
            wait_ms = self._show_move()
            self._why, self._was_hurried = why, self._is_hurried and not why
            yield UNTIL_PRESSED if why else wait_ms
        self._why, self.is_waiting = None, False
        self.lead_on()

    def _show_move(self) -> int:
        """Returns how long it is to show. If the robot answers it, its card is seen to land."""
        self.moved()
        history, beat_ms = self._hand.history, self.context.beat_ms
        may_regroup = self._record.open or history.turn != self._seat
        if moves.is_drop(history.moves[-1]) and may_regroup:
            motion_ms = self.animate(RIPPLE, 2)
        else:
            motion_ms = self.animate(SLIDE, 1)
        if self._hand.end:
            return 4 * beat_ms
        return 2 * beat_ms if self.game.on_turn().is_robot else motion_ms

    def _show_a_hint(self) -> "Flow":
        """The screen that asked for it runs this, and shows until the hint is ready."""
        move, why = yield from self.game.hint()
        self.navigator.back()
        self._advice = f"Hint: {words(move)}"
        self.choose(moves.card_of(move) if moves.is_drop(move) else NO_CARD)
        if self.game.options.is_large():
            self.navigator.open(Note(self.navigator, self._advice, why.text))
        else:
            self.remark = why.text

    def _open_menu(self) -> None:
        self._advice = self.remark = ""
        hint = self._show_a_hint if self.has_hints and not self.is_waiting else None
        self.navigator.open(Menu(self.navigator, self._seat, hint))

    def _arrange(self) -> None:
        """The cursor stays on its card."""
        record, hand, old = self._record, self._hand, self.choice
        self._position = Position(self.game, record, hand, self._seat, record.open, self._spreads)
        cards = self._position.cards
        self.choice = Choice(hand, cards) if len(cards) == 11 and not hand.end else None
        self._drops: dict[str, Action] = {}
        if old:
            self.choose(old.cards[old.cursor])

    def _waiting_scene(self) -> TableTop:
        hand, record, why = self._hand, self._record, self._why
        scene = self._position.scene("robot-open" if record.open else "robot")
        if self.game.on_turn().is_robot and not hand.end:
            scene.mood = THINKING
        scene.say(NEWS, self._position.news)
        if why:
            scene.say(HINT, (coach.to_opponent(why.text), coach.to_opponent(why.for_advised)))
            scene.offer(actions.ANY, "Next", self.go_on)
            return scene
        if hand.showdown:
            scene.say(STATUS, "Robot has gin" if hand.end == "gin" else "Robot knocks")
        elif self._terms and not record.moves:
            scene.say(STATUS, self._terms)
        else:
            scene.say(
                STATUS,
                "The hand is a draw" if hand.end else (f"Your deadwood {scene.deadwood}", ""),
            )
        scene.is_busy = True
        scene.prompt = "Any button hurries"
        if record.has_robot() and record.moves:
            scene.prompt = ("Robot's turn: any button hurries it", scene.prompt)
        scene.offer(actions.HURRY, "", self.hurry)
        return scene

    def _take_scene(self) -> TableTop:
        history = self._hand.history
        is_an_offer = history.phase == moves.OFFER
        scene = self._position.scene("offer" if is_an_offer else "take")
        self._offer_moves(
            scene, actions.TAKE_UP, actions.PASS if is_an_offer else actions.TAKE_DOWN
        )
        for name, move in (
            (actions.TAKE_UP, moves.UP),
            (actions.TAKE_DOWN, moves.DOWN),
            (actions.PASS, moves.PASS),
        ):
            scene.actions[name].is_legal = not history.refusal(move)
        tip: Text = ("Hurried: your turn now", "Your turn now") if self._was_hurried else ""
        if is_an_offer:
            tip = f"Take {label(scene.pile)}, or pass"
        elif history.phase == moves.MUST_DRAW:
            tip = "Both passed: Take Down"
        elif history.stock == moves.DEAD_STOCK + 1:
            tip = "Take Down is the last draw"
        limit = f"Knock ≤ {history.limit}" if history.limit else "Gin only"
        status = (f"Deadwood {scene.deadwood}", limit * (not tip))
        self._say(scene, self._position.news, STATUS, status, tip)
        return scene

    def _drop_scene(self, choice: Choice) -> TableTop:
        scene, card = self._position.scene("drop"), choice.cards[choice.cursor]
        scene.cursor, scene.making = choice.cursor, choice.making
        scene.deadwood = left = choice.left[choice.cursor]
        self._offer_drops(scene, choice)
        scene.actions[actions.KNOCK].is_legal = choice.is_big_gin or left <= scene.limit
        # It only tells what a drop would do, so it must not read as advice to make it.
        without = "Without " + label(card)
        status = f"{without}: deadwood {left}"
        if self.context.is_square:
            status, upper = f"{without}: {left} left", upper_row(scene.hand)
            change_row = lambda: self._step(choice, choice.to_other_row(upper))  # noqa: E731
            for name in (actions.DOWN, actions.UP) if choice.cursor >= upper else (actions.DOWN,):
                scene.offer(name, "", change_row).is_harmless = True
        preview = (status, f"Drop {label(card)}?")
        self._say(scene, choice.news or self._position.news, BODY, preview, choice.tip)
        return scene

    def _offer_drops(self, scene: Scene, choice: Choice) -> None:
        """These are made once for a turn, since a cursor press has no time for it."""
        if not self._drops:
            self._offer_moves(scene, actions.KNOCK, actions.DROP)
            scene.actions[actions.DROP].is_legal = True
            back, on = lambda: self._step(choice, -1), lambda: self._step(choice, 1)
            for name, do, undo in ((actions.LEFT, back, on), (actions.RIGHT, on, back)):
                action = scene.offer(name, "", do)
                action.is_harmless, action.undo = True, undo
            self._drops = scene.actions
        scene.actions = self._drops.copy()

    def _offer_moves(self, scene: Scene, second: str, first: str) -> None:
        """Offers all five as illegal. `first` and `second` belong to this half of the turn."""
        scene.offer(actions.TAKE_UP, "Take Up", lambda: self.play(moves.UP))
        scene.offer(actions.TAKE_DOWN, "Take Down", lambda: self.play(moves.DOWN))
        scene.offer(actions.PASS, "Pass", self._pass)
        scene.offer(actions.DROP, "Drop", lambda: self.play(self._chosen()))
        scene.offer(actions.KNOCK, "DropKnock", lambda: self.play(moves.KNOCK | self._chosen()))
        for action in scene.actions.values():
            action.is_legal = False
        scene.actions[first].rank, scene.actions[second].rank = 2, 1
        scene.offer(actions.SORT, "", self.sort).undo = self.sort

    def _chosen(self) -> Card:
        """Before a card is taken, any one will do to have the drop refused."""
        return self._position.cards[self.choice.cursor if self.choice else 0]

    def _say(
        self, scene: Scene, news: "Text", style: int, status: tuple[str, str], tip: "Text"
    ) -> None:
        """A hint's reason needs the room that the news has, and in large print so does a remark."""
        scene.say(NEWS, "" if self._advice else news)
        scene.say(STATUS, self._advice)
        scene.say(style, "" if self._advice else (status[0], "" if self.remark else status[1]))
        scene.say(HINT, self.remark or tip)

    def _step(self, choice: Choice, by: int) -> None:
        self._advice = self.remark = ""
        choice.cursor = (choice.cursor + by) % choice.count

    def _pass(self) -> None:
        if self._hand.history.phase == moves.OFFER:
            self.play(moves.PASS)
        else:
            self._advice, self.remark = "", "To sort, hold Pass"


def _rated_word(context: Context) -> str:
    """For the end of the header, where a display has room for it."""
    game = context.game
    if context.is_square or game.is_practice or not game.record.has_robot():
        return ""
    return ", lost" if game.is_conceded() else ", unrated" if game.why_unrated() else ", rated"
