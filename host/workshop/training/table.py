"""A hand in flat arrays, for compiled play. It trusts its players: gincore referees any result
that is reported, by replaying the moves.
"""

from typing import NamedTuple

import numpy as np

from gincore.history import (
    DEAD_STOCK,
    DOWN,
    DROP,
    MOST_DISCARDS,
    MUST_DRAW,
    OFFER,
    OVER,
    PASS,
    TAKE,
    UP,
)
from gincore.rules import Rules
from gincore.showdown import GIN_BONUS, UNDERCUT_BONUS
from workshop.training.compiled import Ints, card_of, is_drop, is_knock, jit, split, weigh

# Places in `Table.state`. DISCARDS and NEEDS have one for each seat.
LIMIT, ACE, TIE_UNDERCUTS, LAYOFFS, DEALER, TURN, PHASE, STOCK, TOP, KEPT, MOVES = range(11)
DISCARDS, NEEDS = 11, 13
# Rows of `Table.masks`. The first three have one for each seat.
CARDS, SHOWN, REFUSED, PILE, SPARE = 0, 2, 4, 6, 7


class Table(NamedTuple):
    weights: Ints
    deck: Ints
    state: Ints
    masks: Ints
    moves: Ints
    draws: Ints  # By seat, the card that it took on each turn.


def empty() -> Table:
    sizes = (192, 52, 15, (SPARE + 4, 4), 2 * MOST_DISCARDS + 2, (2, MOST_DISCARDS))
    return Table(*(np.zeros(size, np.int32) for size in sizes))


def deal(table: Table, rules: Rules, dealer: int, deck: bytes, needs: tuple[int, int]) -> None:
    """`needs` is how far each seat is from the target."""
    table.weights[:] = rules.table
    table.deck[:] = np.frombuffer(deck, np.uint8)
    options = (rules.limit(deck[20]), rules.ace, rules.tie == "undercut", rules.layoffs)
    table.state[:] = (*options, dealer, 1 - dealer, OFFER, 31, deck[20], -1, 0, 0, 0, *needs)
    _hand_out(table)


@jit
def _hand_out(table: Table) -> None:
    table.masks[:] = 0
    for i in range(20):
        flip(table.masks[CARDS + (table.state[DEALER] + 1 + i) % 2], table.deck[i])
    flip(table.masks[PILE], table.deck[20])


@jit
def flip(cards: Ints, card: int) -> None:
    cards[card >> 4] ^= 1 << (card & 15)


@jit
def has(cards: Ints, card: int) -> bool:
    return bool(cards[card >> 4] >> (card & 15) & 1)


@jit
def copy(source: Ints, target: Ints) -> None:
    for suit in range(4):
        target[suit] = source[suit]


@jit
def last_turn(state: Ints) -> bool:
    turns = state[DISCARDS] + state[DISCARDS + 1]
    return bool(state[STOCK] == DEAD_STOCK or turns == MOST_DISCARDS - 1)


@jit
def play(table: Table, move: int) -> None:
    state, masks = table.state, table.masks
    seat, top = state[TURN], state[TOP]
    table.moves[state[MOVES]] = move
    state[MOVES] += 1
    if move == UP:
        flip(masks[PILE], top)
        flip(masks[SHOWN + seat], top)
        masks[REFUSED + seat, top >> 4] &= ~(1 << (top & 15))
        state[KEPT] = top
    else:
        card = card_of(move) if is_drop(move) else top
        masks[REFUSED + seat, card >> 4] |= 1 << (card & 15)
    if move == PASS:
        state[PHASE] = MUST_DRAW if seat == state[DEALER] else OFFER
        state[TURN] = 1 - seat
    elif move > PASS:
        card = top if move == UP else table.deck[52 - state[STOCK]]
        state[STOCK] -= move == DOWN
        flip(masks[CARDS + seat], card)
        table.draws[seat, state[DISCARDS + seat]] = card
        state[PHASE] = DROP
    else:
        card = card_of(move)
        state[PHASE] = OVER if is_knock(move) or last_turn(state) else TAKE
        flip(masks[CARDS + seat], card)
        flip(masks[PILE], card)
        masks[SHOWN + seat, card >> 4] &= ~(1 << (card & 15))
        state[TOP], state[KEPT] = card, -1
        state[DISCARDS + seat] += 1
        state[TURN] = 1 - seat


@jit
def knock_points(table: Table, seat: int) -> int:
    """What the seat's ten cards score by knocking: less than 0 if they are undercut.

    Only a target for learning. Of equal spreads it takes any, where gincore takes the safest.
    """
    weights, masks, state = table.weights, table.masks, table.state
    runs, fits, rest, grown = masks[SPARE], masks[SPARE + 1], masks[SPARE + 2], masks[SPARE + 3]
    theirs = masks[CARDS + 1 - seat]
    ours = split(weights, masks[CARDS + seat], runs) >> 4
    least = weigh(weights, theirs, 0) >> 4
    if not ours:
        return least + GIN_BONUS
    if state[LAYOFFS]:
        sets = _take_out_sets(weights, runs, rest)
        for suit in range(4):
            fits[suit] = _laid(runs[suit], theirs[suit], state[ACE]) | theirs[suit] & sets
        every = np.int64(fits[0]) | fits[1] << 16 | fits[2] << 32 | fits[3] << 48
        some = every
        while some:
            for suit in range(4):
                tried = some >> 16 * suit & 0x1FFF
                grown[suit] = _laid(runs[suit], tried, state[ACE]) | tried & sets
                rest[suit] = theirs[suit] ^ grown[suit]
            least = min(least, weigh(weights, rest, 0) >> 4)
            some = some - 1 & every
    lead = least - ours
    return lead - UNDERCUT_BONUS if lead < 0 or (not lead and state[TIE_UNDERCUTS]) else lead


@jit
def _take_out_sets(weights: Ints, melded: Ints, rest: Ints) -> int:
    """Leaves only the runs, and returns the ranks of the sets."""
    sets = 0
    for rank in range(13):
        for lent in range(-1, 4):
            size = 0
            for suit in range(4):
                bit = 0 if suit == lent else melded[suit] & 1 << rank
                rest[suit] = melded[suit] ^ bit
                size += bit >> rank
            if size >= 3 and not weigh(weights, rest, 0):
                copy(rest, melded)
                sets |= 1 << rank
    return sets


@jit
def _laid(runs: int, cards: int, ace: int) -> int:
    """The cards of one suit that can be laid off on its runs, one after another."""
    grown = runs
    for _ in range(10):
        grown |= cards & (grown << 1 & grown << 2 | grown >> 1 & grown >> 2)
    if ace > 1 and grown >> 12:
        grown |= cards & 1
    return grown ^ runs
