"""The end of a hand."""

from gincore.cards import label
from gincore.hand import Hand
from gincore.history import MOST_DISCARDS
from gincore.match import ROBOT
from gincore.seats import Seat
from gincore.showdown import GIN_BONUS, UNDERCUT_BONUS
from gincore.spread import Spread
from handheld.hal.buttons import DROP_KNOCK, MENU, TAKE_DOWN, TAKE_UP
from handheld.ui.draw.showdown import lay_out
from handheld.ui.navigator import Screen
from handheld.ui.scene import BODY, TITLE, Scene
from handheld.ui.screens.headers import score_header

# By how the hand ended: the headline when you win, and when another does.
_HEADLINES = {
    "gin": ("Gin! You win", "'s gin wins"),
    "knock": ("You knock and win", "'s knock wins"),
    "undercut": ("You undercut and win", "'s undercut wins"),
}


class Showdown(Screen):
    def scene(self) -> Scene:
        record, hand = self.game.record, self.game.hand
        seats = record.seats
        match = self.game.score()
        assert match
        scene = Scene(
            "showdown", "showdown" if hand.points else "drawn", score_header(record, match)
        )
        scene.layout = lay_out
        knocker = hand.history.turn
        showdown = hand.showdown
        if showdown:
            spreads = [showdown.knocker, showdown.defender]
            if knocker == ROBOT:
                spreads.reverse()
        else:
            spreads = [Spread(match.rules, cards) for cards in hand.cards]
        groups = [spread.groups(self.game.options.get("sort") == "suit") for spread in spreads]
        if showdown:
            scene.marked = tuple(card for card, _ in showdown.layoffs)
            for card, place in showdown.layoffs:
                meld = groups[knocker][place][0]
                meld.insert(0 if card == meld[0] - 1 else len(meld), card)
        scene.hand, scene.other_hand = groups
        scene.captions = tuple(
            f"{seats[seat].name}: deadwood {spreads[seat].deadwood}" for seat in (1, 0)
        )
        headline = "A draw"
        if hand.points:
            yours, theirs = _HEADLINES[hand.end]
            winner = seats[hand.winner]
            headline = f"{yours if winner.is_you else winner.name + theirs} {hand.points}"
        scene.say(TITLE, headline)
        scene.say(BODY, _working(hand, seats))
        scene.offer(TAKE_UP, "Home")
        scene.offer(TAKE_DOWN, "Review")
        scene.offer(DROP_KNOCK, "Next")
        return scene

    def press(self, button: int) -> None:
        if button == TAKE_UP:
            self.navigator.home()
        elif button == TAKE_DOWN:
            from handheld.ui.screens.review import Review

            # Memory is fullest in the review, so the showdown does not stay behind it.
            self.navigator.show(Review(self.navigator))
        elif button == MENU:
            self.navigator.open_menu()
        elif button == DROP_KNOCK and self.game.unfinished():
            self.game.deal_next()
            self.navigator.resume()
        elif button == DROP_KNOCK:
            from handheld.ui.screens.match_over import MatchOver

            self.navigator.show(MatchOver(self.navigator))


def _working(hand: Hand, seats: tuple[Seat, Seat]) -> str:
    """How the points came about, or why there were none."""
    showdown = hand.showdown
    if not showdown:
        if hand.end == "stock":
            return "The stock is down to two cards"
        return f"{MOST_DISCARDS} discards and no knock"
    knocker, defender = showdown.knocker.deadwood, showdown.defender.deadwood
    if hand.end == "gin":
        return f"{defender} + {GIN_BONUS} for gin"
    if hand.end == "knock":
        working = f"{defender} - {knocker}"
    elif hand.end == "undercut":
        working = f"{knocker} - {defender} + {UNDERCUT_BONUS}"
    else:
        working = f"The knock tied at {knocker}"
    laid = [label(card) for card, _ in showdown.layoffs]
    if laid:
        layer = seats[1 - hand.history.turn].called
        working += f"; {layer} laid off " + (
            " ".join(laid) if len(laid) < 5 else f"{len(laid)} cards"
        )
    elif hand.end == "undercut":
        working += " for the undercut"
    elif hand.end == "knock":
        working = "The difference: " + working
    return working
