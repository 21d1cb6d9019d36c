"""How a hand looks between two moves. It is worked out once, not at each cursor press."""

from gincore.cards import NO_CARD, Card, gather, holds, remove
from gincore.coach import Reason, points
from gincore.hand import Hand
from gincore.history import DOWN, DROP, OVER, PASS, UP, History, Move, card_of, is_drop
from gincore.native import const
from gincore.notation import past, words
from gincore.record import Record
from gincore.spread import Spread
from handheld.game.play import Game
from handheld.scenes.cards import OTHER, STOCK, Comparison, TableTop
from handheld.screens.headers import ScoreBoard, title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.cards import Cards
    from gincore.spread import Groups

    Spreads = dict[int, tuple[Cards, Spread]]  # By seat.


class Position:
    """As `seat` sees it; with `is_open`, the other's cards are face up too.

    `spreads` is kept from one position to the next, since a spread is slow to make.
    """

    def __init__(
        self, game: Game, record: Record, hand: Hand, seat: int, is_open: bool, spreads: "Spreads"
    ) -> None:
        history, options = hand.history, game.options
        self._by_suit = by_suit = options.get("sort") == "suit"
        self._history = history
        self._is_yours = record.seats[seat].is_you
        self.board = ScoreBoard(game, record.match, -1, history.rules.times(history.upcard))
        self.groups, self.deadwood = _arrange(hand, seat, by_suit, spreads)
        self.cards = [card for cards, _ in self.groups for card in cards]
        self._other = _arrange(hand, 1 - seat, by_suit, spreads)[0] if is_open else []
        self._drawn = history.phase == DROP and history.turn != seat
        self.news = news(record, hand, seat, is_open)
        self.came = _came(hand, seat, is_open)
        self._discards = None
        self._taken: tuple[Card, ...] = ()
        if game.has_aids():
            # Big Gin names a card, but drops none.
            self._discards = _discards(history)[-len(history.pile) :] if history.pile else []
            if not is_open:
                self._taken = _taken(hand, 1 - seat)

    def scene(self, name: str) -> TableTop:
        scene, history = TableTop(name), self._history
        self.board.show_in(scene)
        scene.hand = self.groups
        scene.is_yours = self._is_yours
        scene.other_hand = self._other
        scene.taken = self._taken
        scene.backs = 10 + self._drawn - len(self._taken)
        if self._drawn and self._other:
            scene.marked = (self._other[-1][0][0],)
        scene.pile = history.pile[-1] if history.pile else NO_CARD
        scene.stock = history.stock
        scene.discards = self._discards
        scene.deadwood = self.deadwood
        scene.limit = history.limit
        scene.came = self.came
        return scene

    def regrouped(self) -> "Groups":
        """With the card just taken among the others, so that any meld that it makes shows."""
        if len(self.cards) == 10:
            return self.groups
        return Spread(self._history.rules, gather(self.cards)).groups(self._by_suit)

    def comparison(self, name: str, why: Reason, moves: list[tuple[Move, str, str]]) -> Comparison:
        """Each of the moves comes with its title and its fact."""
        scene, pile = Comparison(name), self._history.pile
        scene.hand, scene.lit = self.regrouped(), why.cards
        scene.moves = [
            (card_of(move) if is_drop(move) else pile[-1] if move == UP else STOCK, said, fact)
            for move, said, fact in moves
        ]
        return scene


def costs_words(move: Move, cost: int) -> str:
    """Such as `Drop 9♠ costs 4.1 points`."""
    return f"{title(words(move))} costs {points(cost)} points"


def _arrange(hand: Hand, seat: int, by_suit: bool, spreads: "Spreads") -> "tuple[Groups, int]":
    """Ten cards grouped, and their deadwood. A card just taken stays apart, at the end."""
    cards = hand.cards[seat][:]
    taken = []
    if hand.history.phase == DROP and hand.history.turn == seat:
        taken = [([hand.draws[seat][-1]], False)]
        remove(cards, hand.draws[seat][-1])
    if seat not in spreads or spreads[seat][0] != cards:
        spreads[seat] = (cards, Spread(hand.history.rules, cards))
    spread = spreads[seat][1]
    return spread.groups(by_suit) + taken, spread.deadwood


def _discards(history: History) -> list[tuple[Card, int]]:
    pile = [(history.upcard, -1)]
    seat = 1 - history.dealer
    for move in history.moves:
        if move == UP:
            pile.pop()
        elif move != DOWN:
            if move != PASS:
                pile.append((card_of(move), seat))
            seat = 1 - seat
    pile.reverse()
    return pile


def _taken(hand: Hand, seat: int) -> tuple[Card, ...]:
    """The cards that the seat took from the pile and still holds, in the order of their taking."""
    taken: list[Card] = []
    for card in reversed(hand.draws[seat]):
        if holds(hand.history.shown[seat], card) and card not in taken:
            taken.insert(0, card)
    return tuple(taken)


def _mover(history: History) -> int:
    # The turn has already passed on, unless a drop is still due or the hand is over.
    return history.turn if history.phase in (DROP, OVER) else 1 - history.turn


def _came(hand: Hand, viewer: int, is_open: bool) -> tuple[int, int]:
    last, seat = hand.history.moves[-1] if hand.history.moves else PASS, _mover(hand.history)
    if last == UP:
        return OTHER, hand.draws[seat][-1]
    if last == DOWN:
        return hand.draws[seat][-1] if seat == viewer or is_open else OTHER, STOCK
    is_on_pile = last != PASS and card_of(last) in hand.history.pile
    return (card_of(last), OTHER) if is_on_pile else (NO_CARD, NO_CARD)


def news(record: Record, hand: Hand, viewer: int, is_open: bool) -> str:
    """The latest turn, as far as the seat `viewer` may know it."""
    history = hand.history
    if not history.moves:
        if history.rules.times(history.upcard) > 1:
            return "A spade: points are doubled"
        return f"Hand {record.match.number}: {record.seats[history.dealer].called} dealt"
    seat = _mover(history)
    who, last = record.seats[seat].name, history.moves[-1]
    if last == PASS:
        return f"{who} {past(PASS)}"
    take = history.moves[-2] if is_drop(last) else last
    seen = take == UP or seat == viewer or is_open
    said = f"{who} {past(take, hand.draws[seat][-1] if seen else NO_CARD)}"
    if is_drop(last) and card_of(last) in history.pile:
        return f"{said}, {past(last, brief=True)}"
    return said if seen else said + " a card"
