"""Whether the coach is honest: its costs beside real results, in matches to 100 against club."""

from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from statistics import correlation, fmean, linear_regression
from typing import NamedTuple

from gincore import coach, robots
from gincore.deal import shuffle
from gincore.hand import NOBODY, Hand
from gincore.history import MUST_DRAW, Move
from gincore.match import Match
from gincore.rules import Rules
from pocketgin import compiled, console, intervals
from workshop.bench.figures import Figure

MATCHES = 1000
_LEVELS = ("beginner", "club", "master")
_BANDS = ((1, 2), (2, 5), (5, 1000))


class _Decision(NamedTuple):
    """`cost` and `outlook` are in tenths of a point."""

    before: bytes
    move: Move
    cost: int
    better: Move
    outlook: int


class _Played(NamedTuple):
    """A match. One decision of each hand gives an estimate, paired with the real points."""

    won: bool
    costs: list[int]
    outlooks: list[tuple[float, int]]
    advice: list[tuple[float, int]]


def _gain(hand: Hand) -> int:
    return hand.points if hand.winner == 0 else -hand.points


def _played_on(match: Match, deck: bytes, moves: bytes, last: Move) -> int:
    """The points that seat 0 really gets after these moves, if master plays on for it."""
    hand = Hand(match.rules, match.dealer, deck)
    for move in (*moves, last):
        hand.play(move)
    while not hand.end:
        seat = hand.history.turn
        view = hand.view(seat, (0, 0), 1000)
        hand.play(robots.move(("master", "club")[seat], view))
    return _gain(hand)


def _decisions(level: str, match: Match, hand: Hand) -> Iterator[_Decision]:
    """Plays the hand out, and grades seat 0."""
    history = hand.history
    while not hand.end:
        view = hand.view(history.turn, match.scores, match.target)
        move = robots.move((level, "club")[view.seat], view)
        if view.seat == 0 and history.phase != MUST_DRAW:
            yield _Decision(bytes(history.moves), move, *coach.grade(view, move))
        hand.play(move)


def _play(level: str, number: int) -> _Played:
    match, played = Match(Rules(), dealer=number & 1), _Played(False, [], [], [])
    while match.winner == NOBODY:
        seed = sha256(f"coach {number // 2} {match.number}".encode()).digest()
        hand = Hand(match.rules, match.dealer, shuffle(seed))
        made = list(_decisions(level, match, hand))
        played.costs.extend(decision.cost for decision in made)
        if made:
            one = made[seed[0] % len(made)]
            played.outlooks.append(((one.outlook - one.cost) / 10, _gain(hand)))
        if mistakes := [decision for decision in made if decision.cost >= coach.WORTH_TELLING]:
            one = mistakes[seed[1] % len(mistakes)]
            after = partial(_played_on, match, hand.deck, one.before)
            played.advice.append((one.cost / 10, after(one.better) - after(one.move)))
        match = match.after(hand.winner, hand.points)
    return played._replace(won=match.winner == 0)


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    results, trials = [], []
    for level in _LEVELS:
        playing = compiled.mapped(partial(_play, level), range(MATCHES), True, 1)
        matches = list(console.tracked(playing, level))
        trials += [trial for match in matches for trial in match.advice]
        costs = [cost for match in matches for cost in match.costs]
        won, cost = sum(match.won for match in matches), fmean(costs) / 10
        results.append((won, cost))
        method = f"{len(costs):,} decisions; it won {intervals.share(won, MATCHES)}"
        yield Figure(f"{level}: estimated cost of a decision", cost, "points", method)
    in_order = sorted(results) == sorted(results, key=lambda result: -result[1])
    yield Figure("Costs rank the levels as results do", in_order, "", "1 is yes", 1, floor=True)

    expected, real = zip(*(pair for match in matches for pair in match.outlooks), strict=True)
    slope = linear_regression(expected, real).slope
    method = f"one decision in each of master's {len(real):,} hands; the slope is {slope:.2f}"
    yield Figure("Outlook's correlation with points", correlation(expected, real), "", method)
    for least, most in _BANDS:
        estimates, gains = zip(*(t for t in trials if least <= t[0] < most), strict=True)
        method = f"± {intervals.margin(gains):.1f}, over {len(gains):,} played out both ways"
        what = f"Real gain from advice estimated at {fmean(estimates):.1f} points"
        yield Figure(what, fmean(gains), "points", method)
