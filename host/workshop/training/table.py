"""Deals and plays hands in flat arrays, for training. It trusts its players."""

from array import array
from typing import NamedTuple

import numpy as np

from gincore.habits import after_showing
from gincore.history import (
    DOWN,
    DROP,
    KNOCK,
    MOST_DISCARDS,
    MUST_DRAW,
    OFFER,
    OVER,
    PASS,
    TAKE,
    UP,
    History,
)
from gincore.robots.master import inputs
from gincore.robots.master.setting import setting
from gincore.view import View
from pocketgin.compiled.jit import jit
from workshop.training.firmware import card_of, find_melded, is_drop, is_knock, weigh
from workshop.training.flat import (
    ACE,
    CARDS,
    DEALER,
    DISCARDS,
    KEPT,
    MOVES,
    PHASE,
    PILE,
    REFUSED,
    SHOWN,
    SPARE,
    STOCK,
    TOP,
    TURN,
    Ints,
    Table,
    copy,
    empty_table,
    flip,
    last_turn,
)


class Deal(NamedTuple):
    table: Table
    deck: Ints
    draws: Ints  # By seat, the card that it took on each turn.


def empty() -> Deal:
    return Deal(empty_table(), np.zeros(52, np.int32), np.zeros((2, MOST_DISCARDS), np.int32))


def lay_out(deal: Deal, deck: bytes, views: list[View]) -> None:
    """`views` is each seat's, before the first move."""
    table, history = deal.table, views[0].history
    table.weights[:] = history.rules.table
    deal.deck[:] = np.frombuffer(deck, np.uint8)
    start = (history.limit, history.rules.ace, history.dealer, history.upcard, history.turn)
    table.state[:] = (*start, OFFER, history.stock, history.upcard, -1, 0, 0, 0)
    table.masks[:] = 0
    table.masks[PILE, history.upcard >> 4] = 1 << (history.upcard & 15)
    for view in views:
        table.masks[CARDS + view.seat] = view.cards
        table.settings[view.seat] = setting(view, True)


def habits_after(deal: Deal, history: History, seen: list[bytes]) -> list[bytes]:
    """Each seat's habits after the hand. `history` is that of the hand as it was dealt."""
    state = deal.table.state.tolist()
    if not KNOCK <= deal.table.moves[state[MOVES] - 1] < PASS:
        return seen
    history.discards = state[DISCARDS:]
    cards = [array("H", row) for row in deal.table.masks[CARDS : CARDS + 2].tolist()]
    return [after_showing(seen[s], history, s, cards[s], s != state[TURN]) for s in (0, 1)]


@jit
def play(deal: Deal, move: int) -> None:
    table = deal.table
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
        card = top if move == UP else deal.deck[52 - state[STOCK]]
        state[STOCK] -= move == DOWN
        flip(masks[CARDS + seat], card)
        deal.draws[seat, state[DISCARDS + seat]] = card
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
def knock_points(table: Table, seat: int, dropped: int) -> int:
    """What the seat's ten cards score by knocking: less than 0 if they are undercut.

    Only a target for learning. Of equal spreads it takes any, where gincore takes the safest.
    """
    weights, masks, state = table.weights, table.masks, table.state
    runs, fits, rest, grown = masks[SPARE], masks[SPARE + 1], masks[SPARE + 2], masks[SPARE + 3]
    theirs, setting = masks[CARDS + 1 - seat], table.settings[seat]
    ours = find_melded(weights, masks[CARDS + seat], runs) >> 4
    least = weigh(weights, theirs, 0) >> 4
    if not ours:
        copy(masks[CARDS + seat], rest)
        flip(rest, dropped)
        is_big = setting[inputs.BIG_GIN_BONUS] and not weigh(weights, rest, 0)
        return least + setting[inputs.BIG_GIN_BONUS if is_big else inputs.GIN_BONUS]
    if setting[inputs.LAYOFFS]:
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
    is_undercut = lead < 0 or (not lead and setting[inputs.TIE_UNDERCUTS])
    return lead - setting[inputs.UNDERCUT_BONUS] if is_undercut else lead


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
