"""Follows each seat's melds through a hand."""

from gincore.cards import Card
from gincore.hand import Hand
from gincore.history import PASS, card_of, is_drop
from gincore.melds import makes_meld
from gincore.spread import Spread

# From the position after so many moves, this seat has these melds.
Change = tuple[int, int, list[list[Card]]]


class Melding:
    """Start it at the deal, and call `follow` after each move. The last melds are those scored."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._melds: list[list[list[Card]]] = [[], []]
        self.changes: list[Change] = []
        for seat in (0, 1):
            self._arrange(seat)

    def follow(self, seat: int) -> None:
        """`seat` has just moved. Most moves can change no meld, and need no search."""
        hand, move = self._hand, self._hand.history.moves[-1]
        if hand.showdown:
            # A defender may break a meld to lay cards off.
            self._note(seat, hand.showdown.knocker)
            self._note(1 - seat, hand.showdown.defender)
        elif is_drop(move):
            if any(card_of(move) in meld for meld in self._melds[seat]):
                self._arrange(seat)
        elif move != PASS and makes_meld(
            hand.cards[seat], hand.draws[seat][-1], hand.history.rules.ace
        ):
            self._arrange(seat)

    def _arrange(self, seat: int) -> None:
        self._note(seat, Spread(self._hand.history.rules, self._hand.cards[seat]))

    def _note(self, seat: int, spread: Spread) -> None:
        if spread.melds != self._melds[seat]:
            self._melds[seat] = spread.melds
            self.changes.append((len(self._hand.history.moves), seat, spread.melds))
