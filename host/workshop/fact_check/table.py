"""The rules and the table again, by trying everything, for checking what the coach says."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from gincore.view import View

Held = frozenset[int]
DECK = frozenset(suit * 16 + rank for suit in range(4) for rank in range(13))
KNOCK, PASS, UP, DOWN = 0x40, 0x80, 0x81, 0x82


def is_meld(cards: Iterable[int], ace: int) -> bool:
    ranks, suits = sorted(card % 16 for card in cards), {card // 16 for card in cards}
    orders = [ranks, [*ranks[1:], 13]] if ace > 1 and ranks[0] == 0 else [ranks]
    in_a_row = any(order == list(range(order[0], order[0] + len(order))) for order in orders)
    return len(set(ranks)) == 1 or (in_a_row and len(suits) == 1)


@cache
def melds_of(ace: int) -> dict[int, list[Held]]:
    """For each card, its melds of three to five. Any longer one splits into those."""
    lines = [[card for card in DECK if card % 16 == rank] for rank in range(13)]
    lines += [[card for card in DECK if card // 16 == suit] for suit in range(4)]
    groups = (group for line in lines for size in (3, 4, 5) for group in combinations(line, size))
    melds = [frozenset(group) for group in groups if is_meld(group, ace)]
    return {card: [meld for meld in melds if card in meld] for card in DECK}


@lru_cache(200_000)
def least(cards: Held, ace: int) -> tuple[int, int]:
    """The least deadwood, and the fewest cards that make it."""
    if not cards:
        return 0, 0
    card = min(cards)
    points, count = least(cards - {card}, ace)
    loose = (points + (min(card % 16 + 1, 10) if card % 16 else ace), count + 1)
    return min([loose] + [least(cards - m, ace) for m in melds_of(ace)[card] if m <= cards])


class Table:
    """What the player on turn can see, worked out again from the moves."""

    def __init__(self, view: View) -> None:
        history = view.history
        self.view, self.ace, self.limit = view, view.rules.ace, history.limit
        self.own = frozenset(c for c in DECK if view.cards[c // 16] >> c % 16 & 1)
        self.pile = [history.upcard]
        self.took: set[int] = set()
        self.dropped: set[int] = set()
        self.passed: set[int] = set()
        self.turns = self.all_turns = 0
        self.stock = 31 - history.moves.count(DOWN)
        is_theirs = history.dealer == view.seat
        for move in history.moves:
            if is_theirs:
                self._note(move)
            if move == UP:
                self.pile.pop()
            elif move < PASS:
                self.pile.append(move)
                self.all_turns += 1
            is_theirs ^= move <= PASS
        self.unseen = DECK - self.own - set(self.pile) - self.took
        self.is_last = self.stock == 2 or self.all_turns == 99

    def _note(self, move: int) -> None:
        if move == UP:
            self.took.add(self.pile[-1])
        elif move < PASS:
            self.took.discard(move)
            self.dropped.add(move)
            self.turns += 1
        else:
            self.passed.add(self.pile[-1])

    def after(self, move: int) -> Held:
        """The ten cards that a drop leaves; or those held, before a draw."""
        return self.own - {move & ~KNOCK}

    def deadwood(self, cards: Held) -> int:
        return least(cards, self.ace)[0]

    def melds_with(self, cards: Held, card: int) -> bool:
        return self.deadwood(cards | {card}) <= self.deadwood(cards)

    def outs(self, move: int, kind: str = "out") -> set[int]:
        return self._outs_of(self.after(move), kind)

    def outs_after_taking(self, kind: str) -> set[int]:
        """How many there would be, after each drop that might follow."""
        eleven = self.own | {self.pile[-1]}
        return {len(self._outs_of(eleven - {card}, kind)) for card in self.own}

    def _outs_of(self, ten: Held, kind: str) -> set[int]:
        if kind.startswith("gin"):
            return {c for c in self.unseen if not min(self._drops(ten | {c}, ten | {c}))}
        outs = {card for card in self.unseen if self.melds_with(ten, card)}
        if kind.endswith("new meld"):
            loose = least(ten, self.ace)[1]
            return {card for card in outs if least(ten | {card}, self.ace)[1] <= loose - 2}
        return outs

    def draws(self, move: int, most: int) -> set[int]:
        """The unseen cards that, with the best discard, would then leave this deadwood or less."""
        elevens = {card: self.after(move) | {card} for card in self.unseen}
        return {c for c, held in elevens.items() if min(self._drops(held, held)) <= most}

    def taking(self) -> int:
        return min(self._drops(self.own | {self.pile[-1]}, self.own))

    def ways(self, card: int, live: Held | set[int]) -> list[Held]:
        mates = (meld - {card} for meld in melds_of(self.ace)[card] if len(meld) == 3)
        return [pair for pair in mates if pair <= live]

    def _drops(self, held: Held, choices: Held) -> list[int]:
        return [self.deadwood(held - {card}) for card in choices]
