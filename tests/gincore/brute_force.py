"""The rules again, by trying everything. It shares no code with gincore."""

from itertools import combinations


def value(card, ace):
    return min(card % 16 + 1, 10) if card % 16 else ace


def is_meld(cards, ace):
    ranks = sorted(card % 16 for card in cards)
    if len(cards) < 3:
        return False
    if len(set(ranks)) == 1:
        return True
    orders = [ranks, [*ranks[1:], 13]] if ace > 1 and ranks[0] == 0 else [ranks]
    in_a_row = any(order == list(range(order[0], order[0] + len(order))) for order in orders)
    return in_a_row and len({card // 16 for card in cards}) == 1


def spreads(cards, ace):
    """Every way to meld, as (melds, deadwood)."""
    # Cards that share neither a suit nor a rank are never a meld.
    alike = [[card for card in cards if card // 16 == suit] for suit in range(4)]
    alike += [[card for card in cards if card % 16 == rank] for rank in range(13)]
    subsets = (g for some in alike for n in range(3, len(some) + 1) for g in combinations(some, n))
    melds = [frozenset(group) for group in subsets if is_meld(group, ace)]

    def extend(chosen, rest, start):
        yield chosen, sum(value(card, ace) for card in rest)
        for i in range(start, len(melds)):
            if melds[i] <= rest:
                yield from extend([*chosen, melds[i]], rest - melds[i], i + 1)

    return list(extend([], frozenset(cards), 0))


def deadwood(cards, ace):
    return min(left for _, left in spreads(cards, ace))


def direct_layoffs(melds, hand, ace):
    outside = [suit * 16 + rank for suit in range(4) for rank in range(13)]
    return sum(any(is_meld({*m, c}, ace) for m in melds) for c in outside if c not in hand)


def defend(melds, cards, ace):
    """The defender's least deadwood, laying off one card at a time in every order."""
    seen = set()
    waiting = [(frozenset(map(frozenset, melds)), frozenset(cards))]
    while waiting:
        table, rest = state = waiting.pop()
        if state not in seen:
            seen.add(state)
            for meld in table:
                fits = (card for card in rest if is_meld(meld | {card}, ace))
                waiting += [(table - {meld} | {meld | {card}}, rest - {card}) for card in fits]
    return min(deadwood(sorted(rest), ace) for rest in {rest for _, rest in seen})
