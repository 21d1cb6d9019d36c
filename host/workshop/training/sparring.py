"""The opponents that master trains against, compiled."""

import random
from hashlib import sha256
from typing import NamedTuple

import numba
import numpy as np

from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, PASS, UP
from gincore.robots import club
from pocketgin.arena.players import Seeker
from pocketgin.compiled.jit import jit, jit_freely
from workshop.training import firmware
from workshop.training.firmware import card_dropped, deadwood_without, holds, is_drop
from workshop.training.flat import (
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
    Ints,
    Mind,
    Table,
    position,
)
from workshop.training.table import Deal

# How an opponent discards: as `beginner`, as `club`, as master's first version, or as the learner.
GREEDY, BY_RULE, FIRST_VERSION, ITSELF = range(4)
_ALWAYS = 99


class Opponent(NamedTuple):
    """Whatever its kind, it knocks when its style, which is like `club`'s, says so.

    The two masters may knock sooner.
    """

    kind: int
    style: tuple[int, int, int, int, int]


_UNHURRIED = (0, 0, 0, 0, 0)
NAMED = {
    "beginner": Opponent(GREEDY, (_ALWAYS, 0, 0, 0, 0)),
    "seeker": Opponent(BY_RULE, Seeker.STYLE),
    "club": Opponent(BY_RULE, club.STYLE),
    "master@1": Opponent(FIRST_VERSION, _UNHURRIED),
    "itself": Opponent(ITSELF, _UNHURRIED),
}
SHARES = {"beginner": 38, "seeker": 12, "club": 16, "master@1": 14, "itself": 9, "stranger": 11}


def pick(dice: random.Random) -> Opponent:
    """A stranger has a mix of styles, so that no habit of knocking tells how one discards."""
    (name,) = dice.choices(list(SHARES), list(SHARES.values()))
    if name in NAMED:
        return NAMED[name]
    knocks = dice.choice((_ALWAYS, _ALWAYS, 0, 3, 5, 8)), dice.choice((0, 1, 3, 5, 7))
    discards = dice.choice((0, 1, 3, 10)), dice.choice((0, 1, 3)), dice.choice((0, 4, 12))
    kind = dice.choice((GREEDY, BY_RULE, BY_RULE, BY_RULE, FIRST_VERSION))
    return Opponent(kind, knocks + discards)


@jit
def choose(deal: Deal, opponent: Opponent, mind: Mind) -> int:
    """`mind` has the weights that the opponent plays by, if it is a master."""
    table, state = deal.table, deal.table.state
    cards = table.masks[CARDS + state[TURN]]
    if state[PHASE] == MUST_DRAW:
        return DOWN
    if state[PHASE] != DROP:
        if opponent.kind == GREEDY:
            wants = firmware.makes_meld(cards, state[TOP], state[ACE])
        elif opponent.kind == BY_RULE:
            wants = firmware.gains_by_taking(table.weights, cards, state[TOP], mind.drops)
        else:
            return firmware.best_move(position(table, mind))
        return UP if wants else PASS if state[PHASE] == OFFER else DOWN
    if opponent.kind == BY_RULE:
        return _drop_by_rule(table, opponent, mind)
    if opponent.kind == GREEDY:
        card = move = _greedy_drop(deal, mind.work)
    else:
        move = firmware.best_move(position(table, mind))
        card = card_dropped(mind.drops[0])
    early_turns, later_limit = opponent.style[:2]
    left = deadwood_without(table.weights, cards, card)
    is_ready = state[DISCARDS + state[TURN]] < early_turns or left <= later_limit
    return KNOCK | card if is_ready and left <= state[LIMIT] else move


@jit
def _drop_by_rule(table: Table, opponent: Opponent, mind: Mind) -> int:
    """The mind only lends its arrays."""
    state, masks, seat = table.state, table.masks, table.state[TURN]
    cards, seen, other = masks[CARDS + seat], masks[SPARE], 1 - seat
    for suit in range(4):
        seen[suit] = cards[suit] | masks[PILE, suit]
    mind.work[:128] = 0
    held, draws = mind.work[:64], mind.work[64:128]
    shown, refused = masks[SHOWN + other], masks[REFUSED + other]
    firmware.estimate(held, draws, seen, shown, refused, state[DISCARDS + other], state[ACE])
    turn, style = (state[KEPT], state[LIMIT], state[DISCARDS + seat]), opponent.style
    return firmware.best_drop(
        table.weights, cards, held, draws, mind.drops, mind.valued, turn, style
    )


def _roll(data: Ints) -> int:
    return int.from_bytes(sha256(data.astype(np.uint8).tobytes()).digest()[:2], "big")


@jit_freely
def _dice(data: Ints) -> int:
    with numba.objmode(rolled="int64"):
        rolled = _roll(data)
    return rolled


@jit_freely
def _greedy_drop(deal: Deal, work: Ints) -> int:
    table = deal.table
    state = table.state
    seat = state[TURN]
    cards, turns = table.masks[CARDS + seat], state[DISCARDS + seat]
    drawn = deal.draws[seat, turns]
    spent, drops = 0, 0
    for move in table.moves[: state[MOVES]]:
        if is_drop(move):
            if drops % 2 == (state[DISCARDS] + state[DISCARDS + 1]) % 2:
                took = deal.draws[seat, drops // 2]
                if drawn == took or drawn == move:  # noqa: SIM109
                    spent |= 1 << took + move - drawn
            drops += 1
    # Cards that repeat a swap rank after all others.
    least, equals, size = 1 << 20, 0, 0
    for card in range(61):
        if holds(cards, card):
            work[size] = card
            size += 1
            if card != state[KEPT]:
                left = deadwood_without(table.weights, cards, card)
                left += 256 if left and spent >> card & 1 else 0
                if left < least:
                    least, equals = left, 0
                if left == least:
                    work[300 + equals] = card
                    equals += 1
    for i in range(state[MOVES]):
        work[size + i] = table.moves[i]
    return int(work[300 + (_dice(work[: size + state[MOVES]]) % equals if equals > 1 else 0)])
