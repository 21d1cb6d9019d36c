"""A hand in flat arrays, and what master sees of it."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DEAD_STOCK, DROP, MOST_DISCARDS
from gincore.robots.master import inputs
from gincore.robots.master.position import Position
from gincore.rules import Rules
from pocketgin.compiled.jit import Fields, jit

Ints: TypeAlias = NDArray[Any]
Mind: TypeAlias = (
    Any  # The fields of a Position, whose arrays serve for one decision after another.
)

# Places in `Table.state`. DISCARDS has one for each seat.
LIMIT, ACE, DEALER, UPCARD, TURN, PHASE, STOCK, TOP, KEPT, MOVES, DISCARDS = range(11)
# Rows of `Table.masks`. The first three have one for each seat, and SPARE has four.
CARDS, SHOWN, REFUSED, PILE, SPARE = 0, 2, 4, 6, 7


class Table(NamedTuple):
    weights: Ints
    state: Ints
    masks: Ints
    moves: Ints
    settings: Ints  # By seat, the facts from gincore.robots.master.setting.


def empty_table() -> Table:
    return Table(
        np.zeros(192, np.uint16),
        np.zeros(DISCARDS + 2, np.int64),
        np.zeros((SPARE + 4, 4), np.int16),
        np.zeros(2 * MOST_DISCARDS + 2, np.uint8),
        np.zeros((2, inputs.COUNT), np.int32),
    )


def empty_mind(networks: bytes) -> Mind:
    """Any position has arrays of the right sizes."""
    view = Hand(Rules(), 1, shuffle(bytes(32))).view(0, (0, 0), 100)
    fields = vars(Position(networks, view, True))
    arrays = {k: np.array(memoryview(v)) for k, v in fields.items() if not isinstance(v, int)}
    return Fields(**fields | arrays)


@jit
def position(table: Table, mind: Mind) -> Mind:
    """What `Position` makes of the view of the seat on turn."""
    state, facts = table.state, mind.facts
    seat = state[TURN]
    copy(table.masks[CARDS + seat], mind.cards)
    copy(table.masks[SHOWN + seat], mind.shown)
    if state[PHASE] != DROP:
        flip(mind.cards, state[TOP])
        flip(mind.shown, state[TOP])
    copy(table.settings[seat], facts)
    facts[inputs.STOCK], facts[inputs.TURNS] = state[STOCK], state[DISCARDS + 1 - seat]
    mind.marks[:] = 0
    mind.odds[:] = 0
    kept = state[KEPT] if state[PHASE] == DROP else state[TOP]
    return Fields(  # type: ignore[call-arg]
        net=mind.net,
        table=table.weights,
        moves=table.moves,
        cards=mind.cards,
        shown=mind.shown,
        facts=facts,
        melded=mind.melded,
        marks=mind.marks,
        odds=mind.odds,
        work=mind.work,
        drops=mind.drops,
        valued=mind.valued,
        move_count=state[MOVES],
        first_upcard=state[UPCARD],
        they_began=np.int64(state[DEALER] == seat),
        phase=state[PHASE],
        kept=kept,
        is_last_turn=np.int64(last_turn(state)),
    )


@jit
def flip(cards: Ints, card: int) -> None:
    cards[card >> 4] ^= 1 << (card & 15)


@jit
def copy(source: Ints, target: Ints) -> None:
    for i in range(len(source)):
        target[i] = source[i]


@jit
def last_turn(state: Ints) -> bool:
    turns = state[DISCARDS] + state[DISCARDS + 1]
    return bool(state[STOCK] == DEAD_STOCK or turns == MOST_DISCARDS - 1)
