"""The four plain answers at the top of the report."""

from statistics import fmean
from typing import NamedTuple

from gincore.coach import points
from gincore.losses import Losses
from pocketgin import intervals
from pocketgin.analysis.coaching import Weakness
from pocketgin.analysis.shares import Shares
from pocketgin.console import count
from pocketgin.history.fairness import FEWEST, Deals

GOOD, BAD = "good", "bad"
_TOO_EARLY = "It is too early to tell."
_FEWEST_FOR_LUCK = 5


class Answer(NamedTuple):
    """`verdict` is short enough to read at a glance. `mood` is GOOD, BAD or empty."""

    verdict: str
    detail: str
    mood: str = ""


def improving(changes: list[float], losses: Losses, rating: int | None) -> Answer:
    """`changes` is what `coaching.changes` gives. `rating` is None before any rated match."""
    rated = "" if rating is None else f" Your rating is {rating}."
    if intervals.differs_from_zero(changes):
        change = fmean(changes)
        way, less, mood = ("better", "less", GOOD) if change < 0 else ("worse", "more", BAD)
        detail = (
            f"Mistakes cost {abs(change):.1f} points a hand {less} now than in your earlier hands."
        )
        return Answer(f"You are getting {way}.", detail + rated, mood)
    if not losses.decisions:
        return Answer(_TOO_EARLY, "No hand with choices of your own has been graded." + rated)
    detail = f"Mistakes cost you {points(losses.a_hand())} points a hand."
    return Answer(_TOO_EARLY if len(changes) < 2 else "There is no clear change.", detail + rated)


def costliest(weaknesses: list[Weakness], losses: Losses) -> Answer:
    if weaknesses:
        worst = weaknesses[0]
        cost = f"That costs {worst.points / losses.hands:.1f} points a hand."
        return Answer(f"{worst.title}.", f"{cost} {worst.advice}")
    if not losses.decisions:
        return Answer(_TOO_EARLY, "")
    if losses.tenths:
        return Answer("No one habit.", "Your mistakes had no plain cause in common.")
    return Answer("Nothing.", "The coach found no mistake in your play.", GOOD)


def luck(shares: Shares) -> Answer:
    """It compares how far the cards and the play each pushed the score the way that it went."""
    if shares.hands < _FEWEST_FOR_LUCK:
        return Answer(_TOO_EARLY, f"It takes {_FEWEST_FOR_LUCK} finished hands against a robot.")
    deal, draws, own, robot, rest, result = (part.tenths for part in shares.parts())
    way = 1 if result >= 0 else -1
    by_cards, by_play, by_rest = way * (deal + draws), way * (own + robot), way * rest
    if by_play >= max(by_cards, 1) and intervals.differs_from_zero(shares.play()):
        verdict = "No, it was play." if by_play > 2 * by_cards else "It was more play than luck."
    elif by_cards > max(by_play, by_rest, 0):
        verdict = "It was more luck than play."
    else:
        verdict = "Neither luck nor play stands out."
    return Answer(
        verdict,
        f"You {'won' if result >= 0 else 'lost'} {points(abs(result))} points a hand: "
        f"{signed(own)} from your mistakes, {signed(robot)} from the robot's, "
        f"{signed(deal + draws)} from the cards, and {signed(rest)} not explained.",
    )


def signed(tenths: int) -> str:
    """With a true minus sign, since a line may be broken after a hyphen."""
    return ("−" if tenths < 0 else "+" if tenths else "") + points(abs(tenths))


def of_the_cards(shares: Shares) -> str:
    """Whether there was more luck, either way, than so many hands usually bring."""
    cards = shares.cards()
    if shares.hands < _FEWEST_FOR_LUCK:
        return ""
    if not intervals.differs_from_zero(cards):
        return "Your cards were within the usual ups and downs."
    return f"Your cards were {'better' if fmean(cards) > 0 else 'worse'} than usual."


def fairness(deals: Deals, broken: int, imported: int) -> Answer:
    """`broken` counts the hands whose deal is not the one that the device committed to."""
    if broken:
        return Answer("No.", f"The cards of {count(broken, 'hand')} are not those announced.", BAD)
    if len(deals) < FEWEST:
        return Answer(_TOO_EARLY, f"The test needs {FEWEST} deals, and has {len(deals)}.")
    if deals.look_biased():
        detail = "The two seats' cards differ by more than chance explains."
        return Answer("They look biased.", detail, BAD)
    verdict = "Yes, if the imported hands are real." if imported else "Yes."
    return Answer(verdict, f"There is no sign of bias in {count(len(deals), 'deal')}.", GOOD)
