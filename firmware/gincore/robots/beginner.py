"""The baseline of the EAAI-2021 gin challenge: it melds what it can and knocks at once."""

from hashlib import sha256

from gincore.cards import listed
from gincore.history import KNOCK, Move, is_drop
from gincore.melds import deadwood_without, makes_meld
from gincore.view import View


def wants(view: View, card: int) -> bool:
    return makes_meld(view.cards, card, view.rules.ace)


def drop(view: View) -> Move:
    history = view.history
    table = view.rules.table
    held = listed(view.cards)
    left = {c: deadwood_without(table, view.cards, c) for c in held if c != history.taken_up}
    spent = _spent(view)
    fresh = [c for c in held if c in left and (c not in spent or not left[c])] or sorted(left)
    least = min(left[card] for card in fresh)
    equals = [card for card in fresh if left[card] == least]
    dice = sha256(bytes(held) + history.moves).digest()
    card = equals[(dice[0] << 8 | dice[1]) % len(equals)]
    return KNOCK | card if least <= history.limit else card


def _spent(view: View) -> list[int]:
    """The cards that it has already swapped, either way round, with the one just drawn."""
    history = view.history
    drops = [move for move in history.moves if is_drop(move)]
    # Drops alternate, and the last one was the opponent's.
    mine = [drops[i] for i in range(len(drops) % 2, len(drops), 2)]
    drawn = view.draws[-1]
    swaps = [(view.draws[i], dropped) for i, dropped in enumerate(mine)]
    return [a + b - drawn for a, b in swaps if drawn in (a, b)]
