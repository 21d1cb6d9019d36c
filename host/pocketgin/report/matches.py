"""A match as a row of the report's list."""

from collections.abc import Hashable, Iterable
from typing import Any

from gincore import challenge, export, rating
from gincore.additions import COACHED
from gincore.coach import points
from gincore.losses import Losses
from gincore.match import PERSON
from gincore.record import ABANDONED, FINISHED, Record
from pocketgin import notation
from pocketgin.analysis import ratings, stats
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import Stored
from pocketgin.history import census
from pocketgin.history.entry import IMPORTED, why_unjudged


def joined(parts: Iterable[list[Stored]]) -> list[list[Stored]]:
    """A hand that is missing or damaged breaks a match into parts. This joins them again."""
    matches: list[list[Stored]] = []
    unfinished: dict[tuple[str, int], list[Stored]] = {}
    for part in parts:
        first = part[0].record
        start = part[0].entry.device, first.serial - first.match.number
        match = unfinished.pop(start, [])
        if not match or match[-1].record.serial >= first.serial:
            matches.append(match := [])
        match += part
        if not _is_over(match[-1].record):
            unfinished[start] = match
    return matches


def titles(every_match: list[list[Stored]]) -> dict[Hashable, str]:
    """By the `census.identity` of each hand, so that a filter changes no match's title.

    Matches are numbered in the order of play. A challenge has a number of its own.
    """
    found, count = {}, 0
    for match in every_match:
        number = challenge.number_of(match[0].record)
        count += not number
        for hand in match:
            found[census.identity(hand.entry)] = (
                f"Challenge {number}" if number else f"Match {count}"
            )
    return found


def row(
    match: list[Stored], grades: dict[int, Grade], changes: dict[ratings.Deal, ratings.Change]
) -> dict[str, Any]:
    """For page/list.js. `id` is the first hand's number, which stays as more hands are stored."""
    last = match[-1].record
    outcome, result = _result(last)
    deals = (ratings.deal_of(hand.record) for hand in match)
    change = next((changes[deal] for deal in deals if deal in changes), None)
    played = losses(match, grades, PERSON)
    return {
        "id": match[0].number,
        "day": str(match[-1].day),
        "opponent": export.level_of(last) if last.has_robot() else "two players",
        "rules": notation.rules_words(last.match.rules),
        "target": None if challenge.number_of(last) else last.match.target,
        "marks": _marks(match),
        "outcome": outcome,
        "result": result,
        "rating": change and change._asdict(),
        "unrated": "" if change else _why_unrated(match),
        "lost": points(played.a_hand()) if played.decisions else "",
        # This is what friends compare.
        "lostInAll": points(played.tenths) if challenge.number_of(last) and played.hands else "",
    }


def losses(hands: list[Stored], grades: dict[int, Grade], seat: int) -> Losses:
    found = Losses()
    for hand in hands:
        if hand.record.state == FINISHED and hand.number in grades:
            found.add(hand.record, grades[hand.number].costs(), seat)
    return found


def _is_over(last: Record) -> bool:
    is_last_deal = challenge.number_of(last) and last.match.number == challenge.DEALS
    return bool(is_last_deal) or rating.won(last) is not None


def _result(last: Record) -> tuple[str, str]:
    """A word by which the list can be narrowed, and the result in full."""
    match = last.match.after(last.winner, last.points)
    (own, other), unit = match.scores, ""
    if last.state == ABANDONED:
        return "Given up", f"Given up at {own}-{other}"
    if not _is_over(last):
        return "Unfinished", f"Unfinished at {own}-{other}"
    if challenge.number_of(last):
        return "Completed", f"Completed, {own}-{other}"
    if len(match.games) > 1:
        own = sum(game[0] > game[1] for game in match.games)
        other, unit = len(match.games) - own, " in games"
    if not last.has_robot():
        winner = last.seats[match.winner].name
        return "Completed", f"{winner} won {max(own, other)}-{min(own, other)}{unit}"
    score = f"{own}-{other}{unit}"
    if rating.won(last):
        return "Won", f"Won {score}"
    return (
        "Lost",
        f"A loss for its hint, though {score}" if match.winner == PERSON else f"Lost {score}",
    )


def _why_unrated(match: list[Stored]) -> str:
    if challenge.number_of(match[0].record):
        return "a challenge"
    why = next(filter(None, (rating.why_unrated(hand.record) for hand in match)), "")
    return why or ("a hand is missing" if _is_over(match[-1].record) else "it has not ended yet")


def _marks(match: list[Stored]) -> list[str]:
    record = match[0].record
    is_challenge = challenge.number_of(record)
    marks = {
        "Challenge": is_challenge,
        "Tried before": challenge.was_tried_before(record),
        "Coached": COACHED in record.additions,
        "Hint": any(hand.record.hints for hand in match),
        "See Opp's": record.open,
        "Known deals": stats.is_known(record) and not is_challenge,
        "Imported": any(hand.entry.origin == IMPORTED for hand in match),
        "Not judged": any(why_unjudged(hand.record) for hand in match),
    }
    return [mark for mark, applies in marks.items() if applies]
