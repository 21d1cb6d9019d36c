"""A view as plain integers and arrays, with room to think in. It is all that `choice` is given."""

from array import array

from gincore.cards import add
from gincore.history import DROP
from gincore.native import ptr8, ptr16, ptr32
from gincore.robots.master import inputs
from gincore.robots.master.network import WORK_SIZE
from gincore.robots.master.setting import setting
from gincore.view import View


class Position:
    """With `scored` false, the match is ignored. The desktop compiles by these annotations."""

    net: ptr8
    table: ptr16
    moves: ptr8
    cards: ptr16  # Before a take, they include the up card.
    shown: ptr16  # Those of them that the opponent has seen.
    facts: ptr32
    melded: ptr16
    marks: ptr16
    odds: ptr16
    work: ptr16
    drops: ptr32  # As gincore.robots.drops lists them.
    valued: ptr32  # Moves that have been judged, each as `value << 8 | move`.
    move_count: int
    first_upcard: int
    they_began: int
    phase: int
    kept: int  # The card that may not be dropped.
    is_last_turn: int

    def __init__(self, net: bytes, view: View, scored: bool) -> None:
        history, seat = view.history, view.seat
        self.net = net
        self.table = view.rules.table
        self.moves = bytes(history.moves)
        self.cards = view.cards[:]
        self.shown = history.shown[seat][:]
        self.facts = setting(view, scored)
        self.facts[inputs.STOCK] = history.stock
        self.facts[inputs.TURNS] = history.discards[1 - seat]
        self.melded = view.cards[:]
        self.marks = array("H", bytes(2 * 64))
        self.odds = array("H", bytes(2 * 8 * 64))
        self.work = array("H", bytes(2 * WORK_SIZE))
        self.drops = array("i", bytes(4 * 11))
        self.valued = array("i", bytes(4 * 22))
        self.move_count = len(history.moves)
        self.first_upcard = history.upcard
        self.they_began = int(history.dealer == seat)
        self.phase = history.phase
        self.kept = history.taken_up
        self.is_last_turn = int(history.last_turn())
        if history.phase != DROP:
            self.kept = history.pile[-1]
            add(self.cards, self.kept)
            add(self.shown, self.kept)
