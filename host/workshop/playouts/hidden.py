"""Draws the cards that a player cannot see, as often as they would explain the opponent's moves.

A *guess* is the opponent's ten dealt cards, then each card that it drew, and then the stock. It
wanders by Metropolis's rule: swap two cards, and keep the swap as often as it is more likely.
"""

import math
from typing import NamedTuple

import numpy as np

from gincore import melds
from gincore.cards import NO_CARD, Card, gather, listed
from gincore.counting.belief import believe
from gincore.counting.outs import unseen
from gincore.history import DOWN, MUST_DRAW, PASS, UP, History, is_drop
from gincore.view import View
from pocketgin.compiled.jit import from_firmware, jit, jit_freely
from workshop.training.firmware import holds, makes_meld, weigh
from workshop.training.flat import Ints, flip

_joins = from_firmware(melds.joins)

# How an opponent is taken to play. These are fitted to 700 hands of `master` against `club`.
# A drop is the likelier for what it leaves: less deadwood, fewer loose cards and more outs.
_DEADWOOD, _LOOSE, _OUTS = -0.4, -1.8, 0.78
# The chance of a take: if the up card melds nothing, only fits a meld, extends one, or makes one.
_TAKES = (0.05, 0.21, 0.85, 0.99)
_PLAYS_ON = 0.9  # With a hand that could knock, but is not gin.
_SLIP = 0.002  # No move is taken to be less likely.
_WARMING_SWAPS, _SWAPS_A_DRAW = 2400, 80
_IMPOSSIBLE = -1e9


class _Seen(NamedTuple):
    """A row of `turns` is the up card, if there was a choice; the take; and the drop, if any."""

    turns: Ints
    piles: Ints
    weights: Ints
    ace: int
    limit: int


def draws(view: View, count: int, seed: int) -> Ints:
    """Rows of the opponent's ten cards as they now are, followed by the stock from its top."""
    turns, piles = _their_turns(view)
    rules = view.rules
    seen = _Seen(
        np.array(turns, np.int64).reshape(-1, 3),
        np.array(piles, np.int16).reshape(-1, 4),
        np.array(rules.table),
        rules.ace,
        view.history.limit,
    )
    found = np.zeros((count, 10 + view.history.stock), np.int64)
    _wander(seen, np.array(_first_guess(view, turns), np.int64), found, seed)
    return found


def draws_by_table(view: View, count: int, seed: int) -> Ints:
    """The same, but each card is weighed by itself. Such hands have too few melds."""
    held, rng = np.array(believe(view)[0], float), np.random.default_rng(seed)
    known = listed(view.history.shown[1 - view.seat])
    cards = np.array(unseen(view))
    rows = []
    for _ in range(count):
        theirs = rng.choice(cards, 10 - len(known), False, held[cards] / held[cards].sum())
        rows.append([*known, *theirs, *rng.permutation(np.setdiff1d(cards, theirs))])
    return np.array(rows, np.int64)


def _their_turns(view: View) -> tuple[list[list[int]], list[list[int]]]:
    history = History(view.rules, view.history.dealer, view.history.upcard)
    turns: list[list[int]] = []
    piles = []
    for move in view.history.moves:
        if history.turn != view.seat and is_drop(move):
            turns[-1][2] = move
        elif history.turn != view.seat:
            top = NO_CARD if history.phase == MUST_DRAW else history.pile[-1]
            turns.append([top, move, NO_CARD])
            piles.append(list(gather(history.pile)))
        history.add(move)
    return turns, piles


def _first_guess(view: View, turns: list[list[int]]) -> list[Card]:
    """Any that is possible: each card that it dropped came to it as late as it could have."""
    guess, taken = [NO_CARD] * 10, set()
    for top, take, drop in turns:
        guess += [NO_CARD] * (take == DOWN)
        taken |= {top} if take == UP else set()
        if drop in taken:
            taken.remove(drop)
        elif drop != NO_CARD:
            guess[len(guess) - 1 - guess[::-1].index(NO_CARD)] = drop
    rest = unseen(view)
    return [rest.pop() if card == NO_CARD else card for card in guess] + rest


@jit_freely
def _wander(seen: _Seen, guess: Ints, found: Ints, seed: int) -> None:
    np.random.seed(seed)
    stock = found.shape[1] - 10
    theirs, cards = len(guess) - stock, np.zeros(4, np.int16)
    now = _likelihood(seen, guess, cards, _IMPOSSIBLE)
    for swap in range(-_WARMING_SWAPS, len(found) * _SWAPS_A_DRAW):
        # At first it minds the evidence less, so that it does not settle on the nearest good guess.
        heat = 1 + 8 * (min(swap + _WARMING_SWAPS // 4, 0) / _WARMING_SWAPS) ** 2
        a, b = np.random.randint(theirs), np.random.randint(len(guess))
        guess[a], guess[b] = guess[b], guess[a]
        least = now + heat * math.log(1 - np.random.random())
        tried = _likelihood(seen, guess, cards, least)
        if tried >= least:
            now = tried
        else:
            guess[a], guess[b] = guess[b], guess[a]
        if swap >= 0 and swap % _SWAPS_A_DRAW == 0:
            _likelihood(seen, guess, cards, _IMPOSSIBLE)
            row, place = found[swap // _SWAPS_A_DRAW], 0
            for card in range(61):
                if holds(cards, card):
                    row[place], place = card, place + 1
            for other in range(stock):  # This shuffles the stock as it copies it.
                to = 10 + np.random.randint(other + 1)
                row[10 + other] = row[to]
                row[to] = guess[theirs + other]


@jit
def _likelihood(seen: _Seen, guess: Ints, cards: Ints, least: float) -> float:
    """Its logarithm. It leaves the opponent's hand in `cards`, unless it stops below `least`."""
    cards[:] = 0
    for place in range(10):
        flip(cards, guess[place])
    total, drawn = 0.0, 10
    for turn in range(len(seen.turns)):
        top, take, drop = seen.turns[turn, 0], seen.turns[turn, 1], seen.turns[turn, 2]
        if top != NO_CARD:
            chance = _chance_of_a_take(seen, cards, top)
            total += math.log(chance if take == UP else 1 - chance)
        if take != PASS:
            flip(cards, top if take == UP else guess[drawn])
            drawn += take == DOWN
            if not holds(cards, drop):
                return 2 * _IMPOSSIBLE
            total += math.log(_chance_of_a_drop(seen, cards, seen.piles[turn], drop) + _SLIP)
            flip(cards, drop)
        if total < least:
            break
    return total


@jit
def _chance_of_a_take(seen: _Seen, cards: Ints, top: Card) -> float:
    if not makes_meld(cards, top, seen.ace):
        return _TAKES[0]
    loose = weigh(seen.weights, cards, 0) & 15
    flip(cards, top)
    melded = loose - (weigh(seen.weights, cards, 1) & 15)
    flip(cards, top)
    return _TAKES[1 + min(max(melded, 0), 2)]


@jit
def _chance_of_a_drop(seen: _Seen, cards: Ints, pile: Ints, drop: Card) -> float:
    own, total, least = 0.0, 0.0, 99
    for card in range(61):
        if holds(cards, card):
            flip(cards, card)
            weight, outs = weigh(seen.weights, cards, 0), 0
            for suit in range(4):
                ranks = _joins(cards, suit, seen.ace) & ~cards[suit] & ~pile[suit]
                ranks &= ~(1 << (card & 15)) if suit == card >> 4 else -1
                while ranks:
                    ranks, outs = ranks & ranks - 1, outs + 1
            flip(cards, card)
            liking = math.exp(_DEADWOOD * (weight >> 4) + _LOOSE * (weight & 15) + _OUTS * outs)
            own, total = liking if card == drop else own, total + liking
            least = min(least, weight >> 4)
    return own / total * (1 if least > seen.limit else _PLAYS_ON if least else 0)
