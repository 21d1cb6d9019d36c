"""`master`, compiled: gincore.robots.master.position over a Table. A test holds the two equal."""

from typing import NamedTuple

import numpy as np

from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, OVER, PASS, UP
from gincore.robots.master import inputs
from gincore.robots.master.judge import DRAW, KNOCK_NOW, PLAY_ON, ZERO
from gincore.robots.master.network import WORK_SIZE
from gincore.robots.master.position import DROPS, DROPS_AFTER_UP, HORIZON, POINT, WIDEST
from workshop.training import compiled, sparring
from workshop.training.compiled import Bytes, Ints, cards_in, jit, points_in, weigh_without
from workshop.training.table import (
    ACE,
    CARDS,
    DEALER,
    DISCARDS,
    KEPT,
    LAYOFFS,
    LIMIT,
    MOVES,
    NEEDS,
    PHASE,
    SHOWN,
    STOCK,
    TIE_UNDERCUTS,
    TOP,
    TURN,
    Table,
    copy,
    flip,
    has,
    last_turn,
    play,
)

UNWEIGHED = -(1 << 20)


class Mind(NamedTuple):
    net: Bytes
    cards: Ints
    melded: Ints
    shown: Ints
    marks: Ints
    odds: Ints
    facts: Ints
    work: Ints
    drops: Ints  # The legal discards, by the weight that each leaves, least first.
    weights: Ints  # Those weights.
    values: Ints  # Of playing on after each of `drops`.


def mind(networks: bytes) -> Mind:
    sizes = (4, 4, 4, 64, 512, inputs.COUNT, WORK_SIZE, 11, 11, 11)
    return Mind(np.frombuffer(networks, np.uint8).copy(), *(np.zeros(n, np.int32) for n in sizes))


@jit
def study(table: Table, mind: Mind) -> None:
    state, facts = table.state, mind.facts
    seat = state[TURN]
    copy(table.masks[CARDS + seat], mind.cards)
    copy(table.masks[SHOWN + seat], mind.shown)
    if state[PHASE] != DROP:
        flip(mind.cards, state[TOP])
        flip(mind.shown, state[TOP])
    facts[:] = 0
    mind.marks[:] = 0
    mind.odds[:] = 0
    facts[inputs.STOCK], facts[inputs.TURNS] = state[STOCK], state[DISCARDS + 1 - seat]
    facts[inputs.LIMIT], facts[inputs.ACE] = state[LIMIT], state[ACE]
    facts[inputs.TIE_UNDERCUTS], facts[inputs.LAYOFFS] = state[TIE_UNDERCUTS], state[LAYOFFS]
    facts[inputs.OUR_SCORE] = max(HORIZON - state[NEEDS + seat], 0)
    facts[inputs.THEIR_SCORE] = max(HORIZON - state[NEEDS + 1 - seat], 0)
    began = 1 if state[DEALER] == seat else 0
    compiled.mark_cards(
        table.moves, state[MOVES], table.deck[20], began, mind.cards, mind.marks, facts
    )
    compiled.guess(mind.net, mind.marks, mind.cards, facts, mind.work, mind.odds, compiled.run)


@jit
def judge(weights: Ints, mind: Mind, card: int) -> None:
    net, cards, melded, shown, _, odds, facts, work, _, _, _ = mind
    compiled.judge(net, weights, cards, melded, shown, odds, facts, work, card, compiled.run)


@jit
def best_drop(table: Table, mind: Mind) -> tuple[int, int]:
    """The best value and its move. Fills `drops`, `weights` and `values`."""
    state, drops, weights = table.state, mind.drops, mind.weights
    kept, most = (state[KEPT], DROPS) if state[PHASE] == DROP else (state[TOP], DROPS_AFTER_UP)
    size = 0
    for card in range(61):
        if has(mind.cards, card) and card != kept:
            weight, place = weigh_without(table.weights, mind.cards, card), size
            while place and weights[place - 1] > weight:
                drops[place], weights[place] = drops[place - 1], weights[place - 1]
                place -= 1
            drops[place], weights[place] = card, weight
            size += 1
    least = weights[0]
    mind.values[:] = UNWEIGHED
    best = UNWEIGHED << 8
    for i in range(most):
        weight, card = weights[i], drops[i]
        if (
            points_in(weight) <= points_in(least) + WIDEST
            or cards_in(weight) <= cards_in(least) + 1
        ):
            judge(table.weights, mind, card)
            if not i and points_in(least) <= state[LIMIT]:
                best = mind.work[KNOCK_NOW] - ZERO << 8 | KNOCK | card
                if not least:
                    break
            mind.values[i] = 0 if last_turn(state) else mind.work[PLAY_ON] - ZERO
            best = max(best, mind.values[i] << 8 | card)
    return best >> 8, best & 255


@jit
def draw_value(table: Table, mind: Mind) -> int:
    """It takes the up card back out of the mind's cards, so it comes after `best_drop`."""
    flip(mind.cards, table.state[TOP])
    flip(mind.shown, table.state[TOP])
    judge(table.weights, mind, np.int64(-1))
    return int(mind.work[DRAW] - ZERO)


@jit
def _wins_match(table: Table, mind: Mind) -> bool:
    ours = mind.facts[inputs.OUR_SCORE]
    if not ours or points_in(mind.weights[0]) > table.state[LIMIT]:
        return False
    mind.facts[inputs.OUR_SCORE] = mind.facts[inputs.THEIR_SCORE] = 0
    judge(table.weights, mind, mind.drops[0])
    return bool(mind.work[KNOCK_NOW] - ZERO >= (HORIZON - ours) * POINT)


@jit
def choose(table: Table, mind: Mind) -> int:
    phase = table.state[PHASE]
    if phase == MUST_DRAW:
        return DOWN
    study(table, mind)
    value, move = best_drop(table, mind)
    if phase == DROP:
        return KNOCK | mind.drops[0] if _wins_match(table, mind) else move
    if not mind.weights[0] or value > draw_value(table, mind):
        return UP
    return PASS if phase == OFFER else DOWN


@jit
def play_out(table: Table, mind: Mind, levels: tuple[int, int]) -> None:
    while table.state[PHASE] != OVER:
        level = levels[table.state[TURN]]
        if level == sparring.MASTER:
            play(table, choose(table, mind))
        else:
            play(table, sparring.choose(table, level, mind.work))
