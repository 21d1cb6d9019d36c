"""Moves, and all that both players have seen of a hand.

A move is PASS, UP, DOWN, a card (to drop it) or `KNOCK | card` (to drop it and knock).
"""

from gincore.cards import NO_CARD, Card, add, gather, label, rank_of, remove
from gincore.native import const
from gincore.rules import Rules

Move = int

KNOCK = const(0x40)
PASS = const(0x80)
UP = const(0x81)
DOWN = const(0x82)

# Phases: the opening offer, the draw after two passes, a turn's two halves, and the end.
OFFER = const(0)
MUST_DRAW = const(1)
TAKE = const(2)
DROP = const(3)
OVER = const(4)

DEAD_STOCK = const(2)
MOST_DISCARDS = const(100)


def is_move(number: int) -> bool:
    return 0 <= number <= DOWN and rank_of(number) <= 12


def is_drop(move: Move) -> bool:
    """Whether the move drops a card, with or without a knock."""
    return move < PASS


def is_knock(move: Move) -> bool:
    return KNOCK <= move < PASS


def card_of(move: Move) -> Card:
    """The card that a drop or a knock puts on the pile."""
    return move & ~KNOCK


class IllegalMove(ValueError):
    """Its text tells the player why."""


class History:
    """Holds no hidden card. Seats are 0 and 1.

    For each seat, `shown` is the cards that it took from the pile and still holds, and `refused`
    those that it discarded or left there.
    """

    def __init__(self, rules: Rules, dealer: int, upcard: Card) -> None:
        self.rules = rules
        self.dealer = dealer
        self.upcard = upcard
        self.limit = rules.limit(upcard)
        self.moves = bytearray()
        self.pile = [upcard]
        self.stock = 31
        self.turn = 1 - dealer
        self.phase = OFFER
        self.taken_up = NO_CARD
        self.discards = [0, 0]
        self.shown = (gather(), gather())
        self.refused = (gather(), gather())

    def refusal(self, move: Move) -> str:
        """Why nobody could make this move now, whatever they hold; or an empty string."""
        phase = self.phase
        if phase == OVER:
            return "The hand is over"
        if not is_move(move):
            return "That is not a move"
        if phase == DROP:
            if not is_drop(move):
                return "Drop a card first"
            if card_of(move) == self.taken_up:
                return f"You just took {label(card_of(move))}: drop another"
        elif phase == OFFER:
            if move != UP and move != PASS:
                return "First take the up card, or pass"
        elif phase == MUST_DRAW:
            if move != DOWN:
                return "Both passed: draw from the stock"
        elif move == PASS:
            return "Only the first up card can be passed"
        elif is_drop(move):
            return "Take a card first"
        return ""

    def add(self, move: Move) -> None:
        """Records a move that `refusal` allows."""
        seat = self.turn
        self.moves.append(move)
        if move == UP:
            self.taken_up = self.pile.pop()
            add(self.shown[seat], self.taken_up)
            remove(self.refused[seat], self.taken_up)
            self.phase = DROP
        elif move == DOWN:
            add(self.refused[seat], self.pile[-1])
            self.stock -= 1
            self.phase = DROP
        elif move == PASS:
            add(self.refused[seat], self.upcard)
            self.phase = MUST_DRAW if seat == self.dealer else OFFER
            self.turn = 1 - seat
        else:
            card = card_of(move)
            over = is_knock(move) or self.last_turn()
            self.pile.append(card)
            remove(self.shown[seat], card)
            add(self.refused[seat], card)
            self.taken_up = NO_CARD
            self.discards[seat] += 1
            if over:
                self.phase = OVER
            else:
                self.phase = TAKE
                self.turn = 1 - seat

    def last_turn(self) -> bool:
        """Whether a discard now, without a knock, would draw the hand."""
        return self.stock == DEAD_STOCK or sum(self.discards) == MOST_DISCARDS - 1
