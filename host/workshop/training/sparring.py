"""`beginner`, `seeker` and `club`, compiled. A test holds every move equal to the originals'."""

from hashlib import sha256

import numba
import numpy as np

from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, PASS, UP
from workshop.training import compiled
from workshop.training.compiled import Ints, is_drop, jit, jit_freely, joins, weigh, weigh_without
from workshop.training.table import (
    ACE,
    CARDS,
    DISCARDS,
    KEPT,
    LIMIT,
    MOVES,
    PHASE,
    PILE,
    REFUSED,
    SHOWN,
    SPARE,
    TOP,
    TURN,
    Table,
    copy,
    flip,
    has,
)

LEVELS = ("beginner", "seeker", "club", "master")
BEGINNER, SEEKER, CLUB, MASTER = range(4)
_NEVER = 1 << 40


@jit
def choose(table: Table, level: int, work: Ints) -> int:
    state = table.state
    if state[PHASE] == MUST_DRAW:
        return DOWN
    if state[PHASE] == DROP:
        return _beginner_drop(table, work) if level == BEGINNER else _drop(table, level, work)
    card = state[TOP]
    melds = joins(table.masks[CARDS + state[TURN]], card >> 4, state[ACE]) >> (card & 15) & 1
    if melds and (level == BEGINNER or _gains(table, card)):
        return UP
    return PASS if state[PHASE] == OFFER else DOWN


@jit
def _least(weights: Ints, cards: Ints, kept: int) -> tuple[int, int]:
    least, plain = _NEVER, -1
    for card in range(61):
        if has(cards, card) and card != kept:
            left = weigh_without(weights, cards, card) >> 4
            if left < least:
                least, plain = left, card
    return least, plain


@jit
def _gains(table: Table, card: int) -> bool:
    cards, eleven = table.masks[CARDS + table.state[TURN]], table.masks[SPARE]
    copy(cards, eleven)
    flip(eleven, card)
    left, dropped = _least(table.weights, eleven, card)
    value = min((card & 15) + 1, 10) if card & 15 else table.state[ACE]
    unmelded = (weigh_without(table.weights, cards, dropped) >> 4) + value
    return bool(left < weigh(table.weights, cards, 0) >> 4 and left < unmelded)


@jit
def _drop(table: Table, level: int, work: Ints) -> int:
    state, masks, weights = table.state, table.masks, table.weights
    seat = state[TURN]
    cards, shown = masks[CARDS + seat], masks[SHOWN + 1 - seat]
    early, per_card, per_out, per_danger = (4, 10, 3, 4) if level == CLUB else (3, 3, 1, 0)
    least, plain = _least(weights, cards, np.int64(state[KEPT]))
    if not least or (least <= state[LIMIT] and state[DISCARDS + seat] < early):
        return KNOCK | plain
    work[:128] = 0
    held, draws, sums, seen = work[:64], work[64:128], work[128:132], masks[SPARE]
    for suit in range(4):
        seen[suit] = cards[suit] | masks[PILE, suit]
    unknown = 10
    for card in range(61):
        unknown -= has(shown, card)
    turns = min(state[DISCARDS + 1 - seat], 10)
    total = compiled.weigh_unseen(held, seen, shown, masks[REFUSED + 1 - seat], turns, state[ACE])
    compiled.scale_unseen(held, draws, shown, unknown, total)
    best = _NEVER
    for card in range(61):
        if has(cards, card) and card != state[KEPT]:
            left = weigh_without(weights, cards, card) >> 4
            if left <= least + 12:
                flip(cards, card)
                compiled.look(weights, cards, draws, sums)
                flip(cards, card)
                cost = (sums[1] + per_card * sums[2] << 10) // sums[0] - per_out * sums[3]
                cost += per_danger * compiled.danger(held, card, state[ACE])
                best = min(best, cost << 16 | left << 8 | card)
    return best & 0xFF


def _roll(data: Ints) -> int:
    return int.from_bytes(sha256(data.astype(np.uint8).tobytes()).digest()[:2], "big")


@jit_freely
def _dice(data: Ints) -> int:
    with numba.objmode(rolled="int64"):
        rolled = _roll(data)
    return rolled


@jit_freely
def _beginner_drop(table: Table, work: Ints) -> int:
    state = table.state
    seat = state[TURN]
    cards, turns = table.masks[CARDS + seat], state[DISCARDS + seat]
    drawn = table.draws[seat, turns]
    spent, drops = 0, 0
    for move in table.moves[: state[MOVES]]:
        if is_drop(move):
            if drops % 2 == (state[DISCARDS] + state[DISCARDS + 1]) % 2:
                took = table.draws[seat, drops // 2]
                if drawn in (took, move):
                    spent |= 1 << took + move - drawn
            drops += 1
    # Cards that repeat a swap rank after all others.
    least, equals, size = _NEVER, 0, 0
    for card in range(61):
        if has(cards, card):
            work[size] = card
            size += 1
            if card != state[KEPT]:
                left = weigh_without(table.weights, cards, card) >> 4
                left += 256 if left and spent >> card & 1 else 0
                if left < least:
                    least, equals = left, 0
                if left == least:
                    work[300 + equals] = card
                    equals += 1
    for i in range(state[MOVES]):
        work[size + i] = table.moves[i]
    card = work[300 + (_dice(work[: size + state[MOVES]]) % equals if equals > 1 else 0)]
    return int(KNOCK | card if least & 255 <= state[LIMIT] else card)
