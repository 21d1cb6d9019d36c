"""Why one move and not another: a fact that differs between them, and that a player can check.

Each fact has a weight, in tenths of a point, which is roughly what `master` pays for it. The
heaviest is the one told. docs/coach.md lists them. The opponent is always "they".
"""

from gincore.cards import listed
from gincore.history import DOWN, DROP, KNOCK, OFFER, PASS, UP, Move, card_of, is_knock
from gincore.melds import deadwood_without
from gincore.native import const
from gincore.notation import words
from gincore.reasons import drops, knocks, takes
from gincore.reasons.sight import mates
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.reasons.wording import Fact

# In tenths of a point. Smaller costs are within the estimates' own noise.
WORTH_TELLING = 10
_TELLING = const(5)
_BRIEF = const(52)  # A longer fact would not fit on the table after `About equal`.


class Reason:
    """Why a move is advised and not `other`. `text` compares the two, in a line.

    `for_advised` and `for_other` say the same of each move by itself. `kind` is what the fact is
    about: one of docs/coach.md's, or `equal`, `unclear` or `forced`.
    """

    def __init__(self, other: Move, kind: str, text: str, for_advised: str, for_other: str) -> None:
        self.other = other
        self.kind = kind
        self.text = text
        self.for_advised = for_advised
        self.for_other = for_other


def reason(view: View, advised: Move, other: Move, cost: int | None = None) -> Reason:
    """`cost` is how much worse `other` is, in tenths of a point, if that is known."""
    fact = _heaviest(view, advised, other)
    if cost is not None and abs(cost) < WORTH_TELLING:
        has_room = fact and len(fact[2]) <= _BRIEF
        text = "About equal. " + fact[2] if fact and has_room else "About equal to " + words(other)
        return Reason(other, "equal", text, "About equal", "About equal")
    if fact:
        return Reason(other, *fact[1:])
    text = "No plain fact favours it over " + words(other)
    return Reason(other, "unclear", text, "No plain fact shows why", "Is estimated to be worse")


def _heaviest(view: View, advised: Move, other: Move) -> "Fact | None":
    if view.history.phase != DROP:
        facts = takes.facts(view, advised)
    elif is_knock(advised) or is_knock(other):
        facts = knocks.facts(view, advised, other)
    else:
        facts = drops.facts(view, advised, other)
    return max(facts) if facts and max(facts)[0] >= _TELLING else None


def rival(view: View, advised: Move) -> Move:
    """The move that a person would make; or, if that is the advised one, the next most obvious.

    A person knocks when they can, and drops their highest and loneliest deadwood.
    """
    history, rules = view.history, view.rules
    if history.phase != DROP:
        return UP if advised != UP else PASS if history.phase == OFFER else DOWN
    if is_knock(advised):
        return card_of(advised)
    held = listed(view.cards)
    choices = []
    for card in held:
        if card != history.taken_up:
            partners = [one in held or two in held for one, two in mates(card, rules.ace)]
            left = deadwood_without(rules.table, view.cards, card)
            choices.append((left, sum(partners), card))
    choices.sort()
    if choices[0][0] <= history.limit:
        return KNOCK | choices[0][2]
    return choices[choices[0][2] == advised][2]
