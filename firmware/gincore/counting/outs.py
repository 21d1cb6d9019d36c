"""The unseen cards, and what each would do for a hand."""

from gincore.cards import Card, Cards, add, holds, listed, rank_of, remove
from gincore.counting.partners import loose
from gincore.melds import joins, makes_meld, weigh
from gincore.native import const
from gincore.view import View

_PLENTY = const(6)


def unseen(view: View) -> list[Card]:
    history = view.history
    cards, shown = view.cards[:], history.shown[1 - view.seat]
    for card in history.pile:
        add(cards, card)
    for suit in range(4):
        cards[suit] = 0x1FFF ^ (cards[suit] | shown[suit])
    return listed(cards)


class Prospects:
    """Of the view's ten cards, or of its eleven without `dropped`.

    `after` is the least deadwood that each unseen card would leave. An *out* is one that would add
    no deadwood, since it makes or extends a meld. `new_melds` are the outs that make one.
    """

    def __init__(self, view: View, dropped: Card | None = None) -> None:
        rules, table = view.rules, view.rules.table
        self.cards = cards = view.cards[:]
        if dropped is not None:
            remove(cards, dropped)
        self.deadwood, self.loose = divmod(weigh(table, cards, 0), 16)
        self.outs: list[Card] = []
        self.new_melds: list[Card] = []
        self.after: dict[Card, int] = {}
        nine = weigh(table, cards, 1) >> 4
        melding = cards[:]
        for suit in range(4):
            melding[suit] = joins(cards, suit, rules.ace)
        for card in unseen(view):
            self.after[card] = min(nine + rules.value(card), self.deadwood)
            if holds(melding, card):
                add(cards, card)
                self.after[card] = weigh(table, cards, 1) >> 4
                weight = weigh(table, cards, 0)
                if weight >> 4 <= self.deadwood:
                    self.outs.append(card)
                    if weight & 15 < self.loose - 1:
                        self.new_melds.append(card)
                remove(cards, card)

    def leaving(self, most: int) -> list[Card]:
        """The unseen cards that would leave this much deadwood, or less."""
        return sorted([card for card in self.after if self.after[card] <= most])

    def holds_one_of(self, pair: tuple[Card, Card]) -> bool:
        return holds(self.cards, pair[0]) or holds(self.cards, pair[1])


def most_gin_outs(view: View) -> list[Card]:
    """Of the view's eleven cards, after whichever drop leaves the most."""
    rules, cards = view.rules, view.cards[:]
    melding = [card for card in unseen(view) if makes_meld(cards, card, rules.ace)]
    found: dict[Card, list[Card]] = {c: [] for c in listed(cards) if c != view.history.taken_up}
    for card in melding:
        add(cards, card)
        for drop, outs in found.items():
            remove(cards, drop)
            if not weigh(rules.table, cards, 1):
                outs.append(card)
            add(cards, drop)
        remove(cards, card)
    return max(found.values(), key=len)


def is_clearly_more(outs: list[Card], fewer: list[Card]) -> bool:
    """One more out decides nothing in a hand that has plenty."""
    return len(outs) > len(fewer) + (len(fewer) >= _PLENTY)


def partners(view: View, cards: Cards, card: Card, outs: list[Card]) -> list[Card]:
    """The loose cards with which this one would meld, given one of the outs."""
    ways = [way for way in mates(card, view.rules.ace) if way[0] in outs or way[1] in outs]
    return [mate for mate in loose(view, cards) if any(mate in way for way in ways)]


def mates(card: Card, ace: int) -> list[tuple[Card, Card]]:
    """Every two cards that make a meld with this one."""
    rank = rank_of(card)
    first = card - rank
    a, b, c = sorted((card ^ 16, card ^ 32, card ^ 48))
    found = [(a, b), (a, c), (b, c)]
    for low in range(12 if ace > 1 else 11):
        top = (low + 2) % 13  # After a queen and a king comes the ace.
        if rank == low:
            found.append((card + 1, first + top))
        elif rank == low + 1:
            found.append((card - 1, first + top))
        elif rank == top:
            found.append((first + low, first + low + 1))
    return found
