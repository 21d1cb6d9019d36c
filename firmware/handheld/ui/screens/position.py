"""How a hand looks between two moves. It is worked out once, not at each cursor press."""

from gincore import coach
from gincore.cards import NO_CARD, remove
from gincore.hand import Hand
from gincore.history import DROP, OVER, PASS, UP, is_drop
from gincore.native import const
from gincore.record import Record
from gincore.spread import Spread
from handheld.game.play import Game
from handheld.ui.scene import NEWS, Scene
from handheld.ui.screens.headers import score_header

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups


class Position:
    """As `seat` sees it; with `is_open`, the other's cards are face up too."""

    def __init__(self, game: Game, hand: Hand, seat: int, is_open: bool) -> None:
        record, history = game.record, hand.history
        self.by_suit = by_suit = game.options.get("sort") == "suit"
        self._hand = hand
        self._is_yours = record.seats[seat].is_you
        self._header = score_header(record, record.match)
        self.groups, self.deadwood = _arrange(hand, seat, by_suit)
        self.cards = [card for cards, _ in self.groups for card in cards]
        self._other = _arrange(hand, 1 - seat, by_suit)[0] if is_open else []
        self._drawn = history.phase == DROP and history.turn != seat
        self.news = news(record, hand, seat, is_open) or f"Hand {record.match.number}"
        self._captions = (
            f"{record.seats[history.dealer].name} dealt",
            f"Knock ≤ {history.limit}" if history.limit else "Gin only",
        )

    def scene(self, name: str) -> Scene:
        history = self._hand.history
        scene = Scene("table", name, self._header)
        scene.hand = self.groups
        scene.is_yours = self._is_yours
        scene.other_hand = self._other
        scene.backs = 10 + self._drawn
        if self._drawn and self._other:
            scene.marked = (self._other[-1][0][0],)
        scene.pile = history.pile[-1] if history.pile else NO_CARD
        scene.stock = history.stock
        scene.captions = self._captions
        scene.say(NEWS, self.news)
        return scene


def _arrange(hand: Hand, seat: int, by_suit: bool) -> "tuple[Groups, int]":
    """Ten cards grouped, and their deadwood. A card just taken stays apart, at the end."""
    cards = hand.cards[seat][:]
    taken = []
    if hand.history.phase == DROP and hand.history.turn == seat:
        taken = [([hand.draws[seat][-1]], False)]
        remove(cards, hand.draws[seat][-1])
    spread = Spread(hand.history.rules, cards)
    return spread.groups(by_suit) + taken, spread.deadwood


def news(record: Record, hand: Hand, viewer: int, is_open: bool) -> str:
    """The latest turn, as far as the seat `viewer` may know it."""
    history = hand.history
    if not history.moves:
        return ""
    # The turn has already passed on, unless a drop is still due or the hand is over.
    seat = history.turn if history.phase in (DROP, OVER) else 1 - history.turn
    who, last = record.seats[seat].name, history.moves[-1]
    if last == PASS:
        return f"{who} {coach.past(PASS)}"
    take = history.moves[-2] if is_drop(last) else last
    seen = take == UP or seat == viewer or is_open
    words = f"{who} {coach.past(take, hand.draws[seat][-1] if seen else NO_CARD)}"
    if is_drop(last):
        return f"{words}, {coach.past(last, brief=True)}"
    return words if seen else words + " a card"
