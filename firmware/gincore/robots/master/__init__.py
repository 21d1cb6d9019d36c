"""The strongest robot: a learned belief and a value network. docs/robots.md explains them.

Every version shares this code. A version is a module of weights, such as v1.py.
"""

from hashlib import sha256

from gincore.cards import Card
from gincore.history import KNOCK, Move
from gincore.native import const
from gincore.robots.master import network
from gincore.robots.master.position import DROPS, DROPS_AFTER_UP, Position
from gincore.robots.master.values import every_move
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from gincore.robots import Evaluator


class Master:
    def __init__(self, networks: bytes, run: "Evaluator") -> None:
        self._networks = networks
        self._run = run

    def wants(self, view: View, card: Card) -> bool:
        position = Position(self._networks, view, True, self._run)
        return position.has_gin() or max(position.weighed(DROPS_AFTER_UP))[0] > position.draw()

    def drop(self, view: View) -> Move:
        position = Position(self._networks, view, True, self._run)
        if position.wins_match():
            return KNOCK | position.plain_drop
        return max(position.weighed(DROPS))[1]

    def values(self, view: View) -> list[tuple[Move, int]]:
        return every_move(Position(self._networks, view, False, self._run))


def trained(networks: bytes, checksum: bytes) -> "Callable[[Evaluator | None], Master]":
    """What a version's module gives as its `player`. Raises ValueError for damaged weights."""
    if sha256(networks).digest()[:8] != checksum:
        raise ValueError("damaged weights")
    return lambda evaluator: Master(networks, evaluator or network.run)
