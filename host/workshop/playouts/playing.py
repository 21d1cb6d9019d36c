"""Plays a position to its end, over and over, on the trainer's compiled table."""

from functools import cache

import numpy as np

from gincore.history import OVER, Move
from gincore.robots.master import v2
from gincore.robots.master.setting import setting
from gincore.view import View
from pocketgin.compiled.jit import jit_freely
from workshop.training import flat, sparring, table
from workshop.training.firmware import card_of, is_knock
from workshop.training.flat import CARDS, PHASE, PILE, REFUSED, SHOWN, TURN, Ints, Mind, flip
from workshop.training.sparring import Opponent
from workshop.training.table import Deal, knock_points, play


def points(view: View, moves: list[Move], draws: Ints, against_club: bool) -> Ints:
    """A row for each of `hidden.draws`, and a column for each move. `master` plays on for both."""
    master = sparring.NAMED["itself"]
    opponent = sparring.NAMED["club"] if against_club else master
    found = np.zeros((len(draws), len(moves)), np.int64)
    _play_all(_laid_out(view), np.array(moves, np.int64), draws, (master, opponent), _mind(), found)
    return found * view.rules.times(view.history.upcard)


@cache
def _mind() -> Mind:
    return flat.empty_mind(v2.NETWORKS)


def _laid_out(view: View) -> Deal:
    """All but the opponent's cards and the stock."""
    deal, history = table.empty(), view.history
    laid, top = deal.table, history.pile[-1] if history.pile else history.taken_up
    laid.weights[:] = view.rules.table
    laid.moves[: len(history.moves)] = np.frombuffer(history.moves, np.uint8)
    start = (history.limit, view.rules.ace, history.dealer, history.upcard)
    now = (history.turn, history.phase, history.stock, top, history.taken_up, len(history.moves))
    laid.state[:] = (*start, *now, *history.discards)
    laid.masks[CARDS + view.seat] = view.cards
    for card in history.pile:
        flip(laid.masks[PILE], card)
    for seat in (0, 1):
        laid.masks[SHOWN + seat] = history.shown[seat]
        laid.masks[REFUSED + seat] = history.refused[seat]
        laid.settings[seat] = setting(
            View(history, seat, view.cards, [], view.scores, view.target), True
        )
    return deal


@jit_freely
def _play_all(
    deal: Deal,
    moves: Ints,
    draws: Ints,
    players: tuple[Opponent, Opponent],
    mind: Mind,
    found: Ints,
) -> None:
    laid = deal.table
    state, masks, seat = laid.state.copy(), laid.masks.copy(), laid.state[TURN]
    for row in range(len(draws)):
        for place in range(10, draws.shape[1]):
            deal.deck[52 - draws.shape[1] + place] = draws[row, place]
        for column in range(len(moves)):
            flat.copy(state, laid.state)
            for mask in range(len(masks)):
                flat.copy(masks[mask], laid.masks[mask])
            for place in range(10):
                flip(laid.masks[CARDS + 1 - seat], draws[row, place])
            move, mover = moves[column], seat
            play(deal, move)
            while laid.state[PHASE] != OVER:
                mover = laid.state[TURN]
                move = sparring.choose(deal, players[int(mover != seat)], mind)
                play(deal, move)
            if is_knock(move):
                scored = knock_points(laid, mover, card_of(move))
                found[row, column] = scored if mover == seat else -scored
