"""Finds what moves are really worth, by playing each to the end over the same hidden cards.

It is given only a view, so it can never use the real hidden hand.
"""

from hashlib import sha256

import numpy as np

from gincore.history import Move
from gincore.view import View
from workshop.playouts import hidden, playing
from workshop.training.network import Floats

DRAWS_A_BATCH = 16


def batch(view: View, moves: list[Move], name: str, number: int, by_table: bool = False) -> Floats:
    """The points that each move brought the view's seat: a row for each draw of the hidden cards.

    Draws within a batch are alike, so an interval must be taken over the batches' means. The
    opponent is `master` in even batches and `club` in odd ones. The same name gives the same draws.
    With `by_table` they follow the robots' table of belief, and not the opponent's moves.
    """
    seed = int.from_bytes(sha256(f"{name} {number}".encode()).digest()[:4], "big")
    draws = (hidden.draws_by_table if by_table else hidden.draws)(view, DRAWS_A_BATCH, seed)
    return playing.points(view, moves, draws, number % 2 == 1).astype(np.float32)
