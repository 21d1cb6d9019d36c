"""A match's score sheet."""

from typing import Any

from gincore import challenge
from gincore.coach import points
from gincore.hand import NOBODY
from gincore.losses import Losses
from gincore.match import Match
from gincore.record import Record
from pocketgin import notation
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import Stored
from pocketgin.report import matches


def sheet(match: list[Stored], grades: dict[int, Grade]) -> dict[str, Any]:
    """For page/sheet.js. A row's `place` is the hand's number in the match."""
    last = match[-1].record
    people = [seat for seat in (0, 1) if not last.seats[seat].is_robot]
    who, games = notation.players(last), len(last.match.games)
    totals = who if games == 1 else [f"Game {n + 1}" for n in range(games)]
    lost = ["Points lost"] if len(people) == 1 else [f"Lost by {name}" for name in who]
    notes = _settlement(last)
    for seat in people:
        if (played := matches.losses(match, grades, seat)).decisions:
            notes.append(_how_well(last, seat, played))
    if games > 1:
        whose = "your score" if last.seats[0].is_you else f"{last.seats[0].name}'s score"
        notes.append(f"In each game, {whose} comes first.")
    return {
        "heads": totals + lost,
        "rows": [_row(hand, grades, people) for hand in match],
        "notes": notes,
    }


def score_words(record: Record, match: Match) -> str:
    """Such as `You 45, Robot 60, to 100`. With Hollywood scoring it is the game in play."""
    said = _both(record, match.scores)
    if challenge.number_of(record):
        return said
    return f"{said}, to {match.target}" + f" in game {match.game + 1}" * (len(match.games) > 1)


def _both(record: Record, scores: tuple[int, int]) -> str:
    gap = " " if record.has_robot() else ": "  # "Player 1 0" would be hard to read.
    return ", ".join(f"{seat.name}{gap}{scores[place]}" for place, seat in enumerate(record.seats))


def _how_well(record: Record, seat: int, played: Losses) -> str:
    who, lost = record.seats[seat].name, f"{points(played.a_hand())} points a hand"
    if challenge.number_of(record):
        lost += f". The challenge's score is their sum, {points(played.tenths)}"
    likeness = f"{who} played {played.likeness()}, going by the cost of each decision"
    return f"{likeness}. Mistakes cost {lost}."


def _row(hand: Stored, grades: dict[int, Grade], people: list[int]) -> dict[str, Any]:
    record = hand.record
    games = record.match.after(record.winner, record.points).games
    totals = list(map(str, games[0][:2]))
    if len(games) > 1:
        # As on paper, a game's column ends when it is won.
        totals = [f"{g[0]}-{g[1]}" * (n >= record.match.game) for n, g in enumerate(games)]
    played = [matches.losses([hand], grades, seat) for seat in people]
    return {
        "hand": hand.number,
        "place": record.match.number,
        "result": notation.outcome(record, hand.end or "abandoned"),
        "figures": totals + [points(each.tenths) if each.hands else "" for each in played],
    }


def _settlement(last: Record) -> list[str]:
    match, who = last.match.after(last.winner, last.points), notation.players(last)
    if match.winner == NOBODY:
        return []
    said = []
    if match.rules.bonuses or len(match.games) > 1:
        how = "With bonuses" if match.rules.bonuses else "In all"
        said.append(f"{how}: {_both(last, (match.total(0), match.total(1)))}.")
    for seat in (0, 1):
        if owed := match.owed(seat):
            owes = "owe" if last.seats[seat].is_you else "owes"
            said.append(f"{who[seat]} {owes} {_money(owed)}, at {_money(match.stake)} a point.")
    return said


def _money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")
