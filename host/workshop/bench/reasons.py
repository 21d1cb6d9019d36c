"""Whether the coach's reasons are true, and how often it has one."""

import random
from collections.abc import Iterator
from itertools import count, islice

from gincore import coach, robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import MUST_DRAW, Move
from gincore.rules import Rules
from gincore.view import View
from pocketgin import compiled
from workshop import fact_check
from workshop.bench.figures import Figure

DECISIONS = 2000
_RULES = ("pocket", "standard biggin=31", "oklahoma", "pocket", "classic aces=both")
_PLAYERS = robots.LADDER[:-1]
_STRAY = 0.05


def decisions(rng: random.Random) -> Iterator[tuple[View, Move]]:
    """The choices of every level below master, with some made at random as a person's slips."""
    for number in count():
        hand = Hand(Rules(_RULES[number % len(_RULES)]), number % 2, shuffle(rng.randbytes(32)))
        scores = (rng.randrange(100), rng.randrange(100))
        while not hand.end:
            seat = hand.history.turn
            view = hand.view(seat, scores, 100)
            move = robots.move(_PLAYERS[(number + seat) % len(_PLAYERS)], view)
            if rng.random() < _STRAY:
                move = rng.choice(view.legal_moves())
            if hand.history.phase != MUST_DRAW:
                yield view, move
            hand.play(move)


def reasons(view: View, made: Move) -> Iterator[tuple[str, int, Move, coach.Reason]]:
    """Each that a player could be given here: its use, the cost, the advised move, and itself."""
    cost, better, _ = coach.grade(view, made)
    if cost:
        yield "review", cost, better, coach.reason(view, better, made, cost)
    hinted = robots.move(coach.LEVEL, view)
    yield "hint", 0, hinted, coach.explain(coach.LEVEL, view, hinted)
    yield "robot", 0, made, coach.explain(_PLAYERS[0], view, made)


def fact_in(reason: coach.Reason) -> str:
    return reason.text if reason.has_lesson else ""


def measure() -> Iterator[Figure]:
    compiled.switch(False)
    stated = false = costly = explained = 0
    for view, made in islice(decisions(random.Random(2000)), DECISIONS):
        for use, cost, advised, reason in reasons(view, made):
            fact = fact_in(reason)
            stated += bool(fact)
            false += bool(fact) and not fact_check.holds(view, advised, reason.other, fact)
            if use == "review" and cost >= coach.WORTH_STOPPING:
                costly += 1
                explained += bool(fact)
    method = (
        f"of {stated:,} stated in reviews, hints and robots' moves, over {DECISIONS:,} decisions"
    )
    yield Figure("Facts that a separate check finds false", false, "", method, 0)
    method = f"{explained} of the {costly} that cost 3 points or more"
    yield Figure("Mistakes that get a fact", 100 * explained / costly, "%", method, 85, floor=True)
