"""The header that the screens of a match share."""

from gincore.match import Match
from gincore.record import Record


def score_header(record: Record, match: Match) -> tuple[str, str, str]:
    first, second = (f"{record.seats[seat].name} {match.scores[seat]}" for seat in (0, 1))
    return first, f"to {match.target}", second
