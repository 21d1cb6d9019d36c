"""A newcomer: it takes cards on hope, clings to high pairs, and recalls no discards."""

from gincore.cards import Card, holds, listed
from gincore.counting.partners import drops, go_together, is_worth_taking, loose
from gincore.history import KNOCK, Move
from gincore.view import View


def wants(view: View, card: Card) -> bool:
    if is_worth_taking(view, card):
        return True
    # Otherwise two such players could pass the same cards to and fro.
    if holds(view.history.refused[view.seat], card):
        return False
    return any(go_together(card, own) for own in listed(view.cards))


def drop(view: View) -> Move:
    history = view.history
    least, plain = drops(view, view.cards, history.taken_up)[0]
    if least <= history.limit:
        return KNOCK | plain
    held = loose(view, view.cards)
    choices = sorted((view.rules.value(card), card) for card in held if card != history.taken_up)
    # Its highest card that has no partner; or else the lowest, so as to keep the high pairs.
    lone = [card for _, card in choices if not any(go_together(card, own) for own in held)]
    return lone[-1] if lone else choices[0][1] if choices else plain
