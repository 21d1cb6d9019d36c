"""A person's turn: taking a card, and choosing one to drop."""

from gincore import history as moves
from gincore.cards import NO_CARD, Card, label
from gincore.native import const
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.cards import TableTop, upper_row
from handheld.scenes.scene import BODY, HINT, NEWS, RIPPLE, STATUS, Scene
from handheld.screens.navigator import Screen
from handheld.screens.play.choice import Choice
from handheld.screens.play.position import Position
from handheld.screens.play.seen import CardsSeen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.actions import Action, Text
    from handheld.screens.play.position import Spreads


class Turn(Screen):
    """`choice` is there while a card is to be dropped.

    `advice`, `remark` and the `lit` cards show until the next action. A subclass calls `sit`, and
    says what `play` does.
    """

    choice: Choice | None = None
    tip: "Text" = ""  # It stands in for the usual one.

    def sit(self, seat: int) -> None:
        self.seat, self.hand, self.record = seat, self.game.hand, self.game.record
        self._spreads: Spreads = {}
        self.moved()

    def play(self, move: moves.Move) -> None:
        """It is called only with a legal move."""
        raise NotImplementedError

    def attempt(self, move: moves.Move) -> None:
        if self.flow:
            return  # The coach is still looking at the last one.
        self.tell(self.hand.refusal(move))
        if self.remark:
            self.context.buzzer.play(buzzer.REFUSED)
        else:
            self.play(move)

    def tell(self, remark: str = "", advice: str = "", lit: tuple[Card, ...] = ()) -> None:
        self.remark, self.advice, self.lit = remark, advice, lit

    def moved(self) -> None:
        self.choice, self.tip = None, ""
        self.tell()
        self.arrange()

    def choose(self, card: Card) -> None:
        """Puts the cursor on it, if there is a card to choose."""
        if self.choice and card in self.choice.cards:
            self.choice.cursor = self.choice.cards.index(card)

    def sort(self) -> None:
        order = "rank" if self.game.options.get("sort") == "suit" else "suit"
        self.game.options.change({"sort": order})
        self.arrange()
        self.position.came = (NO_CARD, NO_CARD)
        self.tell(f"Sorted by {order}")
        self.animate(RIPPLE, 2)

    def arrange(self) -> None:
        """The cursor stays on its card."""
        record, hand, old = self.record, self.hand, self.choice
        self.position = Position(self.game, record, hand, self.seat, record.open, self._spreads)
        cards = self.position.cards
        self.choice = Choice(hand, cards) if len(cards) == 11 and not hand.end else None
        self._drops: dict[str, Action] = {}
        if old:
            self.choose(old.cards[old.cursor])

    def make_room(self) -> None:
        """Lets go of what can be made again, since the screens that cover it need the heap."""
        self._spreads, self._drops = {}, {}

    def show_cards_seen(self) -> None:
        """In the menu's place, so that one press returns to the table."""
        self.navigator.replace(CardsSeen(self.navigator, self.game, self.seat))

    def turn_scene(self) -> TableTop:
        scene = self._drop_scene(self.choice) if self.choice else self._take_scene()
        scene.is_advising, scene.lit = bool(self.advice), self.lit
        return scene

    def _take_scene(self) -> TableTop:
        history = self.hand.history
        is_an_offer = history.phase == moves.OFFER
        scene = self.position.scene("offer" if is_an_offer else "take")
        self._offer_moves(
            scene, actions.TAKE_UP, actions.PASS if is_an_offer else actions.TAKE_DOWN
        )
        for name, move in (
            (actions.TAKE_UP, moves.UP),
            (actions.TAKE_DOWN, moves.DOWN),
            (actions.PASS, moves.PASS),
        ):
            scene.actions[name].is_legal = not history.refusal(move)
        tip = self.tip
        if is_an_offer and not tip:
            tip = f"Take {label(scene.pile)}, or pass"
        elif history.phase == moves.MUST_DRAW:
            tip = "Both passed: Take Down"
        elif history.stock == moves.DEAD_STOCK + 1:
            tip = "Take Down is the last draw"
        limit = f"Knock ≤ {history.limit}" if history.limit else "Gin only"
        status = (f"Deadwood {scene.deadwood}", limit * (not tip))
        self._say(scene, self.position.news, STATUS, status, tip)
        return scene

    def _drop_scene(self, choice: Choice) -> TableTop:
        scene, card = self.position.scene("drop"), choice.cards[choice.cursor]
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
        self._say(scene, choice.news or self.position.news, BODY, preview, self.tip or choice.tip)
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
        scene.offer(actions.TAKE_UP, "Take Up", lambda: self.attempt(moves.UP))
        scene.offer(actions.TAKE_DOWN, "Take Down", lambda: self.attempt(moves.DOWN))
        scene.offer(actions.PASS, "Pass", self._pass)
        scene.offer(actions.DROP, "Drop", lambda: self.attempt(self._chosen()))
        scene.offer(actions.KNOCK, "DropKnock", lambda: self.attempt(moves.KNOCK | self._chosen()))
        for action in scene.actions.values():
            action.is_legal = False
        scene.actions[first].rank, scene.actions[second].rank = 2, 1
        scene.offer(actions.SORT, "", self.sort).undo = self.sort

    def _chosen(self) -> Card:
        """Before a card is taken, any one will do to have the drop refused."""
        return self.position.cards[self.choice.cursor if self.choice else 0]

    def _say(
        self, scene: Scene, news: "Text", style: int, status: tuple[str, str], tip: "Text"
    ) -> None:
        """A hint's reason needs the room that the news has, and in large print so does a remark."""
        scene.say(NEWS, "" if self.advice else news)
        scene.say(STATUS, self.advice)
        scene.say(style, "" if self.advice else (status[0], "" if self.remark else status[1]))
        scene.say(HINT, self.remark or ("" if self.advice else tip))

    def _step(self, choice: Choice, by: int) -> None:
        self.tell()
        choice.cursor = (choice.cursor + by) % choice.count

    def _pass(self) -> None:
        if self.hand.history.phase == moves.OFFER:
            self.attempt(moves.PASS)
        else:
            self.tell("To sort, hold Pass")
