"""Why one move and not another: a fact that differs between them, and that a player can check.

Each fact has a weight, in tenths of a point, which is roughly what `master` pays for it. The
heaviest is the one told. docs/reference/coach.md lists them. The opponent is always "they".
"""

from gincore.cards import Card
from gincore.history import DROP, Move, is_knock
from gincore.native import const
from gincore.notation import words
from gincore.reasons import drops, knocks, takes
from gincore.steps import finish
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gincore.steps import Steps

# In tenths of a point. Smaller costs are within the estimates' own noise.
WORTH_TELLING = 10
# A fact is told only if it weighs this much, and explains this share of the cost.
_TELLING = const(5)
_ONE_PART_IN = const(8)
_WITH_NO_LESSON = const(("obvious", "equal", "unclear"))


class Reason:
    """Why a move is advised and not `other`. `text` compares the two, in a line.

    `for_advised` and `for_other` say the same of each move by itself, and `cards` are those that it
    is about. `kind` is one of docs/reference/coach.md's.
    """

    def __init__(
        self,
        other: Move,
        kind: str,
        text: str,
        for_advised: str,
        for_other: str,
        cards: "Sequence[Card]" = (),
    ) -> None:
        self.other = other
        self.kind = kind
        self.text = text
        self.for_advised = for_advised
        self.for_other = for_other
        self.cards = tuple(cards)
        self.has_lesson = kind not in _WITH_NO_LESSON


def reason(view: View, advised: Move, other: Move, cost: int | None = None) -> Reason:
    """`cost` is how much worse `other` is, in tenths of a point, if that is known."""
    return finish(reasoning(view, advised, other, cost))


def reasoning(view: View, advised: Move, other: Move, cost: int | None) -> "Steps[Reason]":
    """`reason`, in steps."""
    if cost is not None and abs(cost) < WORTH_TELLING:
        return Reason(other, "equal", "About equal to " + words(other), "", "")
    if view.history.phase != DROP:
        facts = takes.facts(view, advised)
    elif is_knock(advised) or is_knock(other):
        facts = knocks.facts(view, advised, other)
    else:
        facts = drops.facts(view, advised, other)
    undoubled = (cost or 0) // view.rules.times(view.history.upcard)
    least, heaviest = max(_TELLING, undoubled // _ONE_PART_IN), None
    for fact in facts:
        if not fact:
            yield
        elif fact[0] >= least:
            least, heaviest = fact[0] + 1, fact
    return Reason(other, *heaviest[1:]) if heaviest else unclear(other)


def unclear(other: Move) -> Reason:
    return Reason(other, "unclear", "No one fact decides against " + words(other), "", "")


def obvious(move: Move) -> Reason:
    return Reason(move, "obvious", "The obvious move", "", "")
