"""What the referee needs of a player, and our own players."""

from gincore import robots
from gincore.cards import Cards
from gincore.history import DROP, Move
from gincore.robots import club
from gincore.view import View


class Forfeit(Exception):
    """Its text says what the player did."""


class Player:
    def meet(self) -> None:
        """Told of a new match."""

    def deal(self, view: View) -> None:
        """Told of a new hand."""

    def move(self, view: View) -> Move:
        raise NotImplementedError

    def see(self, view: View, mover: int, move: Move) -> None:
        """Told of each move that does not end the hand, with its view after it."""

    def shown(self, cards: Cards, knocked: bool) -> None:
        """Told of the opponent's cards at a showdown."""

    def close(self) -> None:
        """Stops anything that it started. It can still be dealt another hand."""


class Robot(Player):
    def __init__(self, level: str) -> None:
        self._level = level

    def move(self, view: View) -> Move:
        return robots.move(self._level, view)


class Seeker(Player):
    """A sparring partner: `club`, but keener on gin and blind to danger."""

    STYLE = (3, 0, 3, 1, 0)

    def move(self, view: View) -> Move:
        if view.history.phase == DROP:
            return club.drop(view, self.STYLE)
        return robots.move("club@1", view)
