"""A hand that counts for nothing. It is never saved, so the match and the figures are untouched."""

from gincore.additions import STOPPED
from gincore.record import Record
from handheld.game.play import Game


class Practice(Game):
    """Plays on from before move `number` of the `original`, with the same cards to come."""

    is_practice = dealt = True

    def __init__(self, real: Game, original: Record, number: int) -> None:
        self.store = real.store
        self.options = real.options
        self.original = original
        self.number = number
        self.deal_next()

    def deal_next(self) -> None:
        """Goes back to where it began."""
        original = self.original
        self.hand = original.replay(self.number)
        self.record = Record(0, original.match, original.robot, original.open, original.seed)
        self.record.seats = original.seats
        self.record.additions.update(original.additions)
        self.record.additions.pop(STOPPED, None)
        self.record.follow(self.hand)

    def save(self) -> None:
        pass


class Problem(Practice):
    """A position to answer a question about. It shows all that was public, and nothing else."""

    def deal_next(self) -> None:
        super().deal_next()
        self.record.open = False

    def has_aids(self) -> bool:
        return True
