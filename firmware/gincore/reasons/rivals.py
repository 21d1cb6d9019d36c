"""The move that a person would be tempted to make in place of the advised one."""

from gincore.counting.partners import drops, go_together, is_worth_taking, loose
from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, PASS, UP, Move, card_of, is_knock
from gincore.melds import deadwood_without
from gincore.native import const
from gincore.view import View, is_big_gin

_HIGH = const(6)


def rival(view: View, advised: Move) -> Move:
    """It is the advised move itself if that is obvious, and nothing else would tempt.

    A person takes the up card if it melds, and knocks when they can. They drop their highest card
    that has no partner, unless that is a low one; or else their highest.
    """
    history, rules = view.history, view.rules
    if history.phase != DROP:
        if history.phase != MUST_DRAW and is_worth_taking(view, history.pile[-1]):
            return UP
        return PASS if history.phase == OFFER else DOWN
    if is_knock(advised):
        left = deadwood_without(rules.table, view.cards, card_of(advised))
        return card_of(advised) if left and not is_big_gin(rules, view.cards) else advised
    ranked, unmelded = drops(view, view.cards, history.taken_up), loose(view, view.cards)
    if ranked[0][0] <= history.limit:
        return KNOCK | ranked[0][1]
    # How many partners each loose card has. Nobody is tempted to drop one that has two.
    ties = {card: sum([go_together(card, other) for other in unmelded]) for card in unmelded}
    lone = [(left, card) for left, card in ranked if ties.get(card) == 0]
    own = deadwood_without(rules.table, view.cards, advised)
    for left, card in lone + [each for each in ranked if ties.get(each[1]) == 1]:
        is_the_lone_one = (left, card) in lone[:1] and (rules.value(card) >= _HIGH or left <= own)
        if card != advised and (left < own or is_the_lone_one):
            return card
    return min([card for left, card in lone if left == own and card != advised] or [advised])
