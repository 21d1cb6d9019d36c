"""Whether the cards that Cards seen marks are as safe, or as wanted, as it says."""

import random
from collections.abc import Iterator

from gincore import robots
from gincore.cards import listed
from gincore.counting.partners import is_worth_taking
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DROP
from gincore.reasons.safety import safe_and_wanted
from gincore.rules import Rules
from pocketgin import compiled
from workshop.bench.figures import Figure

HANDS = 1000


def measure() -> Iterator[Figure]:
    compiled.switch(True)
    rng, levels = random.Random(HANDS), robots.LADDER
    melded: dict[str, list[bool]] = {"safe": [], "unmarked": [], "wanted": []}
    for number in range(HANDS):
        hand = Hand(Rules(), number & 1, shuffle(rng.randbytes(32)))
        while not hand.end:
            view, theirs = (hand.view(seat, (0, 0), 100) for seat in (0, 1))
            turn = hand.history.turn
            if not turn and hand.history.phase == DROP:
                safe, wanted = safe_and_wanted(view)
                for card in listed(view.cards):
                    mark = "safe" if card in safe else "wanted" if card in wanted else "unmarked"
                    melded[mark].append(is_worth_taking(theirs, card))
            level = levels[number % len(levels)] if turn else "regular"
            hand.play(robots.move(level, theirs if turn else view))
    for mark, each in melded.items():
        method = f"of {len(each):,} such cards, in {HANDS:,} hands against all five robots"
        yield Figure(
            f"Cards {mark} that the opponent could meld", 100 * sum(each) / len(each), "%", method
        )
