"""A hand as page/positions.js needs it, with all that rests on the rules already worked out."""

from typing import Any

from gincore import coach
from gincore.additions import STOPPED
from gincore.cards import DECK, label
from gincore.history import DOWN, KNOCK, PASS, UP
from gincore.reasons.terms import TERMS
from pocketgin import notation
from pocketgin.analysis import steps
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import UPCARD_PLACE, Stored
from pocketgin.report import sheets


def vocabulary() -> dict[str, Any]:
    """The handheld's own words, by the number of the card or the move."""
    moves = [*DECK, *(KNOCK | card for card in DECK), PASS, UP, DOWN]
    return {
        "cards": {card: label(card) for card in DECK},
        "advice": {move: coach.words(move) for move in moves},
        "news": {move: coach.past(move) for move in moves},
        "terms": TERMS,
        "leastMistake": coach.WORTH_TELLING,
    }


def replay(hand: Stored, grade: Grade) -> dict[str, Any]:
    record = hand.record
    match = record.match
    after = match.after(record.winner, record.points)
    standing = notation.games_ended(record) or f"That made it {sheets.score_words(record, after)}."
    return {
        "place": match.number,
        "who": notation.players(record),
        "hasRobot": record.has_robot(),
        "score": sheets.score_words(record, match),
        "limit": match.rules.limit(hand.upcard),
        "isDoubled": hand.is_doubled,
        "ace": match.rules.ace,
        "dealer": match.dealer,
        "deck": list(hand.deck[: UPCARD_PLACE + 1 + record.moves.count(DOWN)]),
        "moves": list(record.moves),
        "melds": grade.melds,
        "hints": record.hints,
        "stops": list(record.additions.get(STOPPED, b"")[::2]),
        "prices": grade.prices,
        "reasons": steps.each_once(grade.reasons),
        "mistakes": [(each.number, each.chosen, each.why) for each in grade.mistakes],
        "ending": {
            "news": grade.ending.news,
            "sentences": grade.ending.sentences,
            "laidOff": grade.ending.laid_off,
            "isBigGin": grade.ending.is_big_gin,
            "standing": standing if hand.end else "",
        },
    }
