"""The strongest robot: a learned belief and a value network. See docs/reference/robots.md.

Every version shares this code. A version is a module of weights, such as v1.py.
The desktop may replace `choice.best_move` and `values.value_every_move` with compiled ones, so
they are called through their modules.
"""

from hashlib import sha256

from gincore.cards import Card
from gincore.history import UP, Move
from gincore.robots.master import choice, values
from gincore.robots.master.choice import POINT
from gincore.robots.master.position import Position
from gincore.view import View


class Master:
    """One version. Raises ValueError if its weights are damaged."""

    def __init__(self, networks: bytes, checksum: bytes) -> None:
        if sha256(networks).digest()[:8] != checksum:
            raise ValueError("damaged weights")
        self._networks = networks

    def wants(self, view: View, card: Card) -> bool:
        return choice.best_move(Position(self._networks, view, True)) == UP

    def drop(self, view: View) -> Move:
        return choice.best_move(Position(self._networks, view, True))

    def values(self, view: View) -> list[tuple[Move, int]]:
        """In tenths of a point, best first."""
        position = Position(self._networks, view, False)
        count = values.value_every_move(position)
        tenths = 10 * view.rules.times(view.history.upcard)
        ranked = sorted(position.valued[:count], reverse=True)
        return [(each & 255, (each >> 8) * tenths // POINT) for each in ranked]
