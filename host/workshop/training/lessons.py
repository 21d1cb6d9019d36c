"""Plays a hand with some exploring, and writes down what each network should have said.

Hidden cards serve only as targets.
"""

from typing import NamedTuple

import numpy as np

from gincore.history import DOWN, DROP, MUST_DRAW, OFFER, OVER, PASS, UP
from gincore.robots.master.judge import DRAW, KNOCK_NOW, PLAY_ON
from pocketgin.compiled.jit import jit, jit_freely
from workshop.training import firmware, sparring
from workshop.training.books import Book, Books, write
from workshop.training.firmware import card_dropped, card_of, find_melded, holds, is_knock, weigh
from workshop.training.flat import (
    ACE,
    CARDS,
    KEPT,
    LIMIT,
    PHASE,
    SPARE,
    STOCK,
    TURN,
    Mind,
    Table,
    flip,
    last_turn,
    position,
)
from workshop.training.network import Floats
from workshop.training.packing import POINTS
from workshop.training.sparring import ITSELF, Opponent
from workshop.training.table import Deal, knock_points, play

MOST_POINTS = 200
_LAMBDA = 0.5
_UNIT = 80 * POINTS
# How often it strays: to any card, to a close second, to the other take, and past a knock.
_BLUNDER, _SECOND, _OTHER_TAKE, _PLAY_ON = 0.012, 0.12, 0.015, 0.25
_CLOSE = 120  # In 80ths of a point.
_BELIEF_SHARE = 0.08  # Of positions: each gives about 35 rows.


class Seating(NamedTuple):
    """The learner has seat 0. `worth` is what each result is worth to each seat."""

    mind: Mind
    opponent: Opponent
    opponents_mind: Mind
    worth: Floats


@jit_freely
def seed(number: int) -> None:
    np.random.seed(number)


@jit
def _write_position(book: Book, mind: Mind) -> int:
    """Writes the position last judged."""
    firmware.set_inputs(mind.net, np.int64(mind.net[0]) + 256 * mind.net[1], mind.facts, mind.work)
    return write(book, mind.work)


@jit
def _write_cards(table: Table, mind: Mind, book: Book) -> None:
    """The truth about every card that the belief network has just judged."""
    state, weights = table.state, table.weights
    theirs, melded = table.masks[CARDS + 1 - state[TURN]], table.masks[SPARE]
    now = find_melded(weights, theirs, melded)
    ready = now >> 4 <= state[LIMIT]
    for card in range(61):
        if mind.marks[card] >= 4 and not holds(mind.cards, card):
            continue
        firmware.describe_card(mind.net, mind.marks, mind.work, card)
        truth = book.targets[write(book, mind.work)]
        held = holds(theirs, card)
        if not mind.marks[card]:
            truth[0] = not held
        if mind.marks[card] < 4:
            truth[1] = held and not holds(melded, card)
        if not held:
            flip(theirs, card)
            after = weigh(weights, theirs, 1)
            flip(theirs, card)
            melds = after & 15 < now & 15
            truth[2] = melds
            truth[3] = firmware.makes_meld(melded, card, state[ACE])
            truth[4] = not after
            truth[5] = melds and not ready and after >> 4 <= state[LIMIT]
            truth[6] = min((now >> 4) - (after >> 4), 32) / 32 if melds else 0
            truth[7] = ready


@jit
def _imagine_draw(deal: Deal, mind: Mind) -> int:
    """The value after drawing some card of the stock."""
    table = deal.table
    state = table.state
    card = deal.deck[51 - np.random.randint(state[STOCK])]
    phase, cards = state[PHASE], table.masks[CARDS + state[TURN]]
    flip(cards, card)
    state[PHASE] = DROP
    state[STOCK] -= 1
    mind = position(table, mind)
    firmware.study(mind)
    value = firmware.best_valued(mind, firmware.value_candidates(mind)) >> 8
    state[STOCK] += 1
    state[PHASE] = phase
    flip(cards, card)
    return value


@jit
def _stray(table: Table, mind: Mind, count: int, value: int, move: int) -> int:
    """The move to make in place of the best, which has this value. `count` moves were valued."""
    luck = np.random.random()
    if luck < _BLUNDER:
        return card_dropped(mind.drops[np.random.randint(11 if table.state[KEPT] < 0 else 10)])
    if firmware.has_gin(mind) or luck >= (_PLAY_ON if is_knock(move) else _SECOND):
        return move
    best, plays_on = -(1 << 20), is_knock(move)
    for valued in mind.valued[:count]:
        tried, other = valued >> 8, valued & 255
        if not is_knock(other) and other != move:
            if not plays_on:
                tried += np.random.randint(2 * _CLOSE)
            if tried > best and (plays_on or tried > value - _CLOSE):
                best, move = tried, other
    return move


@jit
def _write_drop(table: Table, mind: Mind, book: Book, worth: Floats, card: int) -> int:
    """Writes the position after a discard, with what a knock would really have scored."""
    seat = np.int64(table.state[TURN])
    firmware.drop_value(mind, card)
    row = _write_position(book, mind)
    cards = table.masks[CARDS + seat]
    flip(cards, card)
    if weigh(table.weights, cards, 0) >> 4 <= table.state[LIMIT]:
        book.targets[row, KNOCK_NOW] = worth[seat, MOST_POINTS + knock_points(table, seat, card)]
    flip(cards, card)
    return row


@jit
def play_hand(deal: Deal, seating: Seating, books: Books, trail: Floats) -> int:
    """Returns seat 0's points, before any doubling.

    Each step in `trail` is a seat, the best value that it saw, the value of the move that it
    made, and the row and output that learn that move's value.
    """
    table, mind, worth, values = deal.table, seating.mind, seating.worth, books.values
    state = table.state
    steps, points, move = 0, 0, 0
    while state[PHASE] != OVER:
        seat = np.int64(state[TURN])
        if seat and seating.opponent.kind != ITSELF:
            move = sparring.choose(deal, seating.opponent, seating.opponents_mind)
        elif state[PHASE] == MUST_DRAW:
            move = DOWN
        else:
            mind = position(table, mind)
            firmware.study(mind)
            if np.random.random() < _BELIEF_SHARE:
                _write_cards(table, mind, books.beliefs)
            count = firmware.value_candidates(mind)
            best, move = divmod(firmware.best_valued(mind, count), 256)
            row, output, made = -1, PLAY_ON, best
            if state[PHASE] == DROP:
                plain = card_dropped(mind.drops[0])
                wanted, move = move, _stray(table, mind, count, best, move)
                if firmware.may_knock(mind, 0) and card_of(move) != plain:
                    _write_drop(table, mind, values, worth, plain)
                row = _write_drop(table, mind, values, worth, card_of(move))
                if move != wanted:
                    made = firmware.drop_value(mind, card_of(move))
                if is_knock(move) or last_turn(state):
                    row = -1
            else:
                gin = firmware.has_gin(mind) != 0
                draw = firmware.draw_value(mind)
                drawn = _write_position(values, mind)
                take = gin or (best > draw) != (np.random.random() < _OTHER_TAKE)
                made, best = best if take else draw, max(best, draw)
                move = UP if take else PASS if state[PHASE] == OFFER else DOWN
                if move == UP and state[PHASE] != OFFER:
                    values.targets[drawn, DRAW] = _imagine_draw(deal, mind) / _UNIT
                elif move != UP:
                    row, output = drawn, DRAW
            step = trail[steps]
            step[0], step[1], step[2] = seat, best / _UNIT, made / _UNIT
            step[3], step[4] = row, output
            steps += 1
        play(deal, move)
        if is_knock(move):
            points = knock_points(table, seat, card_of(move)) * (1 - 2 * seat)
    for seat in range(2):
        later = worth[seat, MOST_POINTS + points * (1 - 2 * seat)]
        for i in range(steps - 1, -1, -1):
            step = trail[i]
            if step[0] == seat:
                if step[3] >= 0:
                    values.targets[int(step[3]), int(step[4])] = later
                # Only the surprise is passed back, so straying costs the earlier moves nothing.
                later = step[1] + _LAMBDA * (later - step[2])
    return points
