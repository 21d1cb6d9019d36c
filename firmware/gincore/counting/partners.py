"""How a casual player sees a hand: melds, and loose cards that go together."""

from gincore.cards import Card, Cards, add, listed, rank_of
from gincore.melds import deadwood, deadwood_without
from gincore.view import View


def go_together(one: Card, other: Card) -> bool:
    """Whether they are a pair, or of one suit and at most two apart."""
    return one != other and (rank_of(one) == rank_of(other) or abs(one - other) < 3)


def drops(view: View, cards: Cards, kept: Card) -> list[tuple[int, Card]]:
    """The deadwood that each drop but `kept` leaves, and that card; the least first."""
    table = view.rules.table
    return sorted((deadwood_without(table, cards, c), c) for c in listed(cards) if c != kept)


def loose(view: View, cards: Cards) -> list[Card]:
    """The cards that can go without harming a meld."""
    rules = view.rules
    now = deadwood(rules.table, cards)
    return [
        c for c in listed(cards) if deadwood_without(rules.table, cards, c) + rules.value(c) == now
    ]


def is_worth_taking(view: View, card: Card) -> bool:
    """Whether it gives gin; or ends up in a meld, and lowers the deadwood."""
    rules = view.rules
    eleven = view.cards[:]
    add(eleven, card)
    left, dropped = drops(view, eleven, card)[0]
    unmelded = deadwood_without(rules.table, view.cards, dropped) + rules.value(card)
    return not left or left < min(unmelded, deadwood(rules.table, view.cards))
