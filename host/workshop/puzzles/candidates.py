"""Positions that may make a puzzle: the coach sees a clear answer, which one chapter explains."""

from collections.abc import Iterator
from typing import NamedTuple

from gincore import coach, course, robots
from gincore.counting.outs import Prospects
from gincore.hand import Hand
from gincore.history import DROP, MUST_DRAW, OFFER, UP, Move, card_of, is_knock
from gincore.match import PERSON
from gincore.melds import deadwood_without
from gincore.reasons.rivals import rival
from gincore.record import pack_moves
from gincore.steps import finish
from gincore.view import View

# For each chapter, how many puzzles of each sort it has. With two sorts, no one answer always does.
QUOTAS = (
    {"meld": 13, "deadwood": 8},
    {"plain outs": 7, "hidden outs": 14},
    {"plain take": 3, "plain draw": 3, "take": 6, "draw": 5, "first take": 2, "pass": 2},
    {"keep it early": 10, "shed it late": 11},
    {"plainly safe": 7, "safe": 14},
    {"plainly unwanted": 6, "unwanted": 15},
    {"knock": 10, "wait": 11},
    {"undercut": 14, "safe knock": 7},
    {"last take": 4, "last drop": 9, "last knock": 8},
    {"nearly won": 12, "far behind": 9},
)
# In tenths of a point. The coach must find every move either right or plainly wrong.
_RIGHT, _WRONG, _TOO_EASY = 7, 25, 160
_MOST_ANSWERS = 3
_EARLY, _LATE, _LAST_CARDS = 2, 6, 6


class Candidate(NamedTuple):
    """The best of its `answers` is first. `gap` is what the coach charges for the next best."""

    sort: str
    deal: int
    moves: bytes
    scores: tuple[int, int]
    answers: tuple[Move, ...]
    is_obvious: bool
    gap: int

    def pack(self) -> bytes:
        """As `course.Puzzle` takes it."""
        head = (self.deal & 255, self.deal >> 8, *self.scores, len(self.answers), *self.answers)
        return bytes(head) + pack_moves(self.moves, [])


def in_deal(number: int) -> list[Candidate]:
    """`master` plays the person's cards, against itself or `club`."""
    hand = course.dealt(number, (0, 0)).replay()
    found: list[Candidate] = []
    while not hand.end:
        history = hand.history
        view = hand.view(history.turn, (0, 0), 100)
        if view.seat == PERSON and history.phase != MUST_DRAW:
            found += _here(number, hand, view)
        hand.play(robots.move("club" if view.seat != PERSON and number & 2 else "master", view))
    return found


def _here(number: int, hand: Hand, view: View) -> Iterator[Candidate]:
    costs, moves = finish(coach.costing(view)), bytes(hand.history.moves)
    ranked = sorted(costs, key=costs.__getitem__)
    if knocks := [move for move in ranked if is_knock(move)]:
        yield from _for_the_score(number, hand, view, costs, knocks)
    answers = tuple(move for move in ranked if costs[move] <= _RIGHT)
    if len(answers) > _MOST_ANSWERS or len(answers) == len(ranked):
        return
    closest, best = ranked[len(answers)], answers[0]
    if not _WRONG <= costs[closest] <= _TOO_EASY:
        return
    tempting = rival(view, best)
    least = min(map(_left, [view] * len(ranked), ranked)) if view.history.phase == DROP else 0
    is_obvious = tempting in answers or (not knocks and least and _left(view, best) == least)
    other = closest if tempting in answers else tempting
    why = coach.reason(view, best, other, costs[other])
    if why.has_lesson and (sort := _sort(view, best, why, bool(is_obvious), bool(knocks))):
        yield Candidate(sort, number, moves, (0, 0), answers, bool(is_obvious), costs[closest])


def _left(view: View, move: Move) -> int:
    return deadwood_without(view.rules.table, view.cards, card_of(move))


def _sort(view: View, best: Move, why: coach.Reason, is_obvious: bool, may_knock: bool) -> str:
    history, value = view.history, view.rules.value
    turns = history.discards[1 - view.seat]
    if history.stock <= _LAST_CARDS:
        return "last take" if history.phase != DROP else "last knock" if may_knock else "last drop"
    if history.phase == OFFER:
        return "first take" if best == UP else "pass"
    if history.phase != DROP:
        return "plain " * is_obvious + ("take" if best == UP else "draw")
    if is_knock(best):
        return "safe knock" if turns >= _LATE else "knock"
    if may_knock:
        return {"undercut": "undercut", "knocked": "wait"}.get(why.kind, "")
    if why.kind == "outs" and turns <= _EARLY and value(best) + 3 <= value(why.other) == 10:
        return "keep it early"
    if why.kind == "deadwood" and turns >= _LATE - 2 and value(best) >= 9:
        return "shed it late"
    if why.kind in ("meld", "deadwood"):
        return why.kind * is_obvious
    sorts = {
        "outs": ("hidden outs", "plain outs"),
        "danger": ("safe", "plainly safe"),
        "takes": ("unwanted", "plainly unwanted"),
    }
    return sorts[why.kind][is_obvious]


def _for_the_score(
    number: int, hand: Hand, view: View, costs: dict[Move, int], knocks: list[Move]
) -> Iterator[Candidate]:
    """Hands that would wait for gin at the start of a match, at a score that may change that."""
    best, knock = min(costs, key=costs.__getitem__), knocks[0]
    outs, moves = len(Prospects(view, card_of(best)).leaving(0)), bytes(hand.history.moves)
    if is_knock(best) or outs < 2 or hand.history.discards[1 - view.seat] > _LATE:
        return
    scores = (99 - number % 9, 55 + number % 41)
    # When a few points win the match, a second way to knock would be too nearly as good.
    if len(knocks) == 1 and robots.move("master", hand.view(PERSON, scores, 100)) == knock:
        yield Candidate("nearly won", number, moves, scores, (knock,), False, costs[knock])
    gap = sorted(costs.values())[1]
    if gap >= _WRONG and costs[knock] < _TOO_EASY:
        yield Candidate(
            "far behind", number, moves, (50 + number % 16, scores[1]), (best,), False, gap
        )
