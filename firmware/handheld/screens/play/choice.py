"""Choosing which of eleven cards to drop."""

from gincore.cards import NO_CARD, Card, label, remove
from gincore.counting.partners import go_together
from gincore.hand import Hand
from gincore.melds import deadwood_without
from gincore.spread import Spread
from gincore.view import is_big_gin


class Choice:
    """`cards` are as the player holds them, with the one just taken last.

    `left` is the deadwood that each drop would leave, and `making` the meld of the card just taken.
    """

    def __init__(self, hand: Hand, cards: list[Card]) -> None:
        history = hand.history
        held = hand.cards[history.turn]
        self.cards = cards
        self.count = count = 11 - (history.taken_up != NO_CARD)
        self.left = [deadwood_without(history.rules.table, held, card) for card in cards[:count]]
        least = min(self.left)
        # Among equals, take the loneliest card, and then the one that is furthest right.
        equals = [place for place in reversed(range(count)) if self.left[place] == least]
        best = min(equals, key=lambda place: sum([go_together(cards[place], c) for c in cards]))
        self.making: tuple[Card, ...] = ()
        kept, rules = held[:], history.rules
        remove(kept, cards[best])
        # A spread is slow to make, so first see whether the card costs less than its value.
        if best < 10 and least < deadwood_without(rules.table, kept, cards[10]) + rules.value(
            cards[10]
        ):
            for meld in Spread(rules, kept).melds:
                if cards[10] in meld:
                    self.making = tuple(meld)
        self.news = _news(cards[10], self.making) if self.making else ""
        self.cursor = best
        self.is_big_gin = is_big_gin(rules, held)
        self.tip = "Big Gin! DropKnock" if self.is_big_gin else _knock_tip(hand, cards[best], least)

    def to_other_row(self, upper: int) -> int:
        """How far the cursor moves to change row. `upper` is how many cards the upper row has."""
        if self.cursor < upper:
            return min(upper, self.count - 1 - self.cursor)
        return min(self.cursor - upper, upper - 1) - self.cursor


def _news(taken: Card, making: tuple[Card, ...]) -> tuple[str, str]:
    """Of the meld that the card just taken makes: in full, and in short."""
    meld = f"a run of {len(making)}" if len(making) > 4 else " ".join(map(label, making))
    return f"{label(taken)} makes {meld}", f"{label(taken)} melds"


def _knock_tip(hand: Hand, best: Card, least: int) -> str:
    """It names the best card to knock with, wherever the cursor is."""
    may_knock = least <= hand.history.limit
    if hand.history.last_turn():
        return "Last turn: " + ("knock, or it is a draw" if may_knock else "a drop draws the hand")
    if not may_knock:
        return ""
    return f"You can knock: {label(best)}" if least else f"Gin! DropKnock {label(best)}"
