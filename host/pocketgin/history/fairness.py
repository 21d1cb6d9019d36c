"""Tests whether the deals favour a seat. docs/pc.md explains both tests."""

from collections import Counter
from statistics import NormalDist, fmean, stdev

from gincore.cards import DECK, gather
from gincore.hand import Hand
from gincore.melds import deadwood, weights
from pocketgin import intervals

FEWEST = 30
ALARM = 0.001


class Deals:
    def __init__(self) -> None:
        self._seen: set[bytes] = set()
        self.deadwood: tuple[list[int], list[int]] = ([], [])
        self._cards: tuple[Counter[int], Counter[int]] = (Counter(), Counter())

    def add(self, hand: Hand) -> None:
        # A deal replayed with --seed is no new evidence.
        if hand.deck not in self._seen:
            self._seen.add(hand.deck)
            for seat in (0, 1):
                cards = hand.dealt(seat)
                self.deadwood[seat].append(deadwood(weights(1), gather(cards)))
                self._cards[seat].update(cards)

    def deadwood_test(self) -> tuple[float, float, float]:
        """The person's mean dealt deadwood less the robot's, its 95% margin, and p."""
        gaps = [person - robot for person, robot in zip(*self.deadwood, strict=True)]
        error = max(stdev(gaps) / len(gaps) ** 0.5, 1e-9)
        p = intervals.chance_beyond(fmean(gaps) / error, len(gaps) - 1)
        return fmean(gaps), intervals.margin(gaps), p

    def cards_test(self) -> float:
        """p for each card going to either seat equally often."""
        person, robot = self._cards
        squares = sum((person[c] - robot[c]) ** 2 / max(person[c] + robot[c], 1) for c in DECK)
        # Chi-squared with 51 degrees of freedom, by the Wilson-Hilferty approximation.
        spread = 2 / (9 * 51)
        return 1 - NormalDist().cdf(((squares / 52) ** (1 / 3) - 1 + spread) / spread**0.5)

    def __len__(self) -> int:
        return len(self._seen)

    def look_biased(self) -> bool:
        return len(self) >= FEWEST and min(self.deadwood_test()[2], self.cards_test()) < ALARM

    def evidence(self) -> list[str]:
        """The figures of both tests, if there are enough deals."""
        if len(self) < FEWEST:
            return []
        gap, margin, p_deadwood = self.deadwood_test()
        person, robot = map(fmean, self.deadwood)
        return [
            f"Deadwood as dealt, over {len(self):,} deals: you {person:.1f}, robot {robot:.1f}; "
            f"difference {gap:+.1f} ± {margin:.1f} (p = {p_deadwood:.3f}).",
            f"Each card goes to either seat alike: p = {self.cards_test():.3f}.",
        ]

    def lines(self) -> list[str]:
        if len(self) < FEWEST:
            return [f"Too few deals to test for bias: {len(self)} of the {FEWEST} needed."]
        verdict = "These deals look biased" if self.look_biased() else "No sign of bias"
        return [*self.evidence(), f"{verdict} between the seats."]
