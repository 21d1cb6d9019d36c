"""The ended hands of the latest match."""

from gincore.record import FINISHED, Record, unpack
from handheld.game.play import Game


def hand_of_match(game: Game, number: int) -> Record | None:
    """From the journal; or None if it was not kept."""
    record = latest = game.record
    serial = latest.serial - latest.match.number + number
    if serial != latest.serial:
        try:
            record = unpack(game.store.journal.find(serial))
        except ValueError:
            return None
    return record if record.serial == serial and record.state == FINISHED else None


def hand_to_study(game: Game, number: int) -> Record | None:
    """The same, but None also if its moves cannot be played. Finding that out takes a moment."""
    record = hand_of_match(game, number)
    try:
        return record if record and record.replay() else None
    except ValueError:
        return None
