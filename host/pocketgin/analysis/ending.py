"""How a hand ended, and how its points came about."""

from typing import NamedTuple

from gincore import coach
from gincore.cards import Card, label
from gincore.hand import Hand
from gincore.record import Record
from gincore.seats import Seat
from gincore.showdown import Showdown
from pocketgin import notation


class Ending(NamedTuple):
    """`news` tells of the last move, unless the match was given up.

    `sentences` has the result; then, after a knock, whose deadwood was whose; and then any sum.
    """

    news: str
    sentences: list[str]
    laid_off: list[Card]
    is_big_gin: bool


def of(record: Record, hand: Hand) -> Ending:
    """`hand` is the record's, with all its moves played."""
    said, showdown = [notation.outcome(record, hand.end or "abandoned")], hand.showdown
    news = coach.past(record.moves[-1]) if hand.end else ""
    if not showdown:
        return Ending(news, said, [], False)
    knocker, defender = record.seats[hand.history.turn], record.seats[1 - hand.history.turn]
    said.append(f"{_of_the_knocker(knocker, showdown)} {_of_the_defender(defender, showdown)}")
    if showdown.end != "tie":
        said.append(_sum(showdown))
    if showdown.is_big:
        news = "knocked with all eleven cards"  # Its move names a card, but drops none.
    return Ending(news, said, [card for card, _ in showdown.layoffs], showdown.is_big)


def _of_the_knocker(seat: Seat, showdown: Showdown) -> str:
    if showdown.is_big:
        return f"{seat.name} melded all eleven cards, which is Big Gin."
    if showdown.end == "gin":
        return f"{seat.name} melded all ten cards."
    return f"{seat.name} knocked with deadwood {showdown.knocker.deadwood}."


def _of_the_defender(seat: Seat, showdown: Showdown) -> str:
    by_meld: dict[int, list[str]] = {}
    for card, place in showdown.layoffs:
        by_meld.setdefault(place, []).append(label(card))
    laid = [
        f"{' '.join(cards)} on {' '.join(map(label, showdown.knocker.melds[place]))}"
        for place, cards in by_meld.items()
    ]
    after = f", after laying off {', and '.join(laid)}" if laid else ""
    return f"{seat.name} had deadwood {showdown.defender.deadwood}{after}."


def _sum(showdown: Showdown) -> str:
    knocker, defender = showdown.knocker.deadwood, showdown.defender.deadwood
    working = {
        "gin": f"{defender} + {showdown.bonus} for {'Big Gin' if showdown.is_big else 'gin'}",
        "knock": f"{defender} - {knocker}",
        "undercut": f"{knocker} - {defender} + {showdown.bonus} for the undercut",
    }[showdown.end]
    if showdown.times > 1:
        working = f"({working}) x {showdown.times} for the spade"
    return f"{working} = {showdown.points}"
