"""The end of a hand: the cards are turned over, the lay-offs cross, and the score is counted."""

from gincore.cards import NO_CARD, label
from gincore.hand import NOBODY, Hand
from gincore.history import MOST_DISCARDS
from gincore.match import PERSON
from gincore.native import const
from gincore.seats import Seat
from gincore.spread import Spread
from handheld.game.practice import Practice
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.cards import OpenHands
from handheld.scenes.scene import BODY, CELEBRATE, GLAD, NEWS, SAD, SLIDE, TITLE, TURN_OVER, Scene
from handheld.screens.headers import ScoreBoard
from handheld.screens.learn.challenge_over import ChallengeOver
from handheld.screens.menu import offer_menu
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.play.match_over import MatchOver
from handheld.screens.review.retried import Retried
from handheld.screens.review.review import Review

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.screens.navigator import Flow

# By how the hand ended: the headline when you win, and when another does; the shout; and its tune.
_ENDINGS = {
    "gin": ("Gin! You win", "'s gin wins", "GIN!", buzzer.GIN),
    "knock": ("You knock and win", "'s knock wins", "", buzzer.WON),
    "undercut": ("You undercut and win", "'s undercut wins", "UNDERCUT!", buzzer.UNDERCUT),
}
_TURNING = const(0)
_LAYING_OFF = const(1)
_SCORED = const(2)


class Showdown(Screen):
    """With `has_just_ended` it plays all that out. Otherwise it only shows how it came out."""

    def __init__(self, navigator: Navigator, has_just_ended: bool = False) -> None:
        super().__init__(navigator)
        hand = self._hand = self.game.hand
        self._is_won = hand.winner != NOBODY
        self._stage = _SCORED
        self._layoffs = hand.showdown.layoffs if hand.showdown else []
        if hand.showdown:
            self._spreads = [hand.showdown.defender] * 2
            self._spreads[hand.history.turn] = hand.showdown.knocker
        else:
            self._spreads = [Spread(hand.history.rules, cards) for cards in hand.cards]
        if has_just_ended:
            self.run(self._play_out())

    def scene(self) -> Scene:
        record = self.game.record
        is_scored = self._stage == _SCORED
        match = self.game.score() if is_scored else record.match
        assert match
        scene = OpenHands("turning" if not is_scored else "showdown" if self._is_won else "drawn")
        ScoreBoard(self.game, match, record.match.game).show_in(scene)
        scene.page = is_scored
        scene.hand, scene.other_hand = self._groups()
        if self._stage != _TURNING:
            scene.marked = tuple(card for card, _ in self._layoffs)
        if is_scored:
            self._score(scene)
            self._offer_ways_on(scene)
        else:
            scene.is_busy = True
            scene.prompt = "Any button hurries"
            scene.say(TITLE, self._step())
            scene.offer(actions.HURRY, "", self.hurry)
        offer_menu(scene, self.navigator)
        return scene

    def returned(self) -> None:
        self._stage, self.flow = _SCORED, None

    def _play_out(self) -> "Flow":
        hand = self._hand
        turning_ms = self.animate(TURN_OVER, 3)
        if turning_ms:
            self._stage = _TURNING
            yield turning_ms + self.context.beat_ms * (1 + bool(self._layoffs))
            if self._layoffs:
                self._stage = _LAYING_OFF
                yield 2 * self.animate(SLIDE, 2)
        self._stage = _SCORED
        if self._is_won:
            has_lost = self.game.record.seats[hand.winner].is_robot
            self.context.buzzer.play(buzzer.LOST if has_lost else _ENDINGS[hand.end][3])
            self.animate(CELEBRATE, 3 if hand.end == "knock" else 5)

    def _offer_ways_on(self, scene: Scene) -> None:
        navigator, game = self.navigator, self.game
        if not game.is_practice:
            scene.offer(actions.LEAVE, "Home", navigator.home)
            scene.offer(
                actions.ASIDE, "Review", lambda: navigator.open(Review(navigator, game.record))
            )
        scene.offer(actions.ONWARD, "Next", self._next)

    def _next(self) -> None:
        navigator, game = self.navigator, self.game
        if isinstance(game, Practice):
            navigator.show(Retried(navigator, game))
        elif game.is_lesson or game.unfinished():
            game.deal_next()
            navigator.resume()
        else:
            navigator.show((ChallengeOver if game.is_challenge else MatchOver)(navigator))

    def _groups(self) -> "list[Groups]":
        """By seat. Until the lay-offs cross, the knocker's melds have gaps for them."""
        by_suit = self.game.options.get("sort") == "suit"
        groups = [spread.groups(by_suit) for spread in self._spreads]
        knocker = self._hand.history.turn
        for card, place in self._layoffs:
            meld = groups[knocker][place][0]
            meld.insert(0 if card == meld[0] - 1 else len(meld), card)
        if self._stage == _TURNING and self._layoffs:
            laid = [card for card, _ in self._layoffs]
            for meld, _ in groups[knocker]:
                meld[:] = [NO_CARD if card in laid else card for card in meld]
            groups[1 - knocker].append((laid, False))
        return groups

    def _step(self) -> str:
        if not self._hand.showdown:
            return "No knock"
        seat = self.game.record.seats[self._hand.history.turn ^ (self._stage == _LAYING_OFF)]
        if self._hand.end == "gin":
            return f"{seat.name} {'have' if seat.is_you else 'has'} gin"
        verb = "lay" if self._stage == _LAYING_OFF else "knock"
        return f"{seat.name} {verb}{'s' * (not seat.is_you)}" + " off" * (verb == "lay")

    def _score(self, scene: OpenHands) -> None:
        hand, seats = self._hand, self.game.record.seats
        scene.captions = tuple(
            f"{seats[seat].name}: deadwood {self._spreads[seat].deadwood}" for seat in (1, PERSON)
        )
        headline = "A draw"
        if self._is_won:
            yours, theirs, scene.shout, _ = _ENDINGS[hand.end]
            if hand.showdown and hand.showdown.is_big:
                yours, theirs, scene.shout = "Big " + yours, "'s Big Gin wins", "BIG GIN!"
            winner = seats[hand.winner]
            headline = f"{yours if winner.is_you else winner.name + theirs} {hand.points}"
            scene.gained = (0, hand.points) if hand.winner else (hand.points, 0)
            scene.cheers = not winner.is_robot
            scene.mood = SAD if scene.cheers else GLAD
        working, laid_off = _working(hand), _laid_off(hand, seats)
        # In large print a shout takes the headline's place, and the lay-offs are left unsaid.
        scene.say(TITLE, (headline, "" if scene.shout else headline))
        scene.say(BODY, (working + "; " * bool(laid_off) + laid_off, working * bool(scene.shout)))
        scene.say(NEWS, ("", "" if scene.shout else working))


def _working(hand: Hand) -> str:
    """How the points came about, or why there were none."""
    if not hand.showdown:
        return (
            "Only two cards are left"
            if hand.end == "stock"
            else f"{MOST_DISCARDS} discards, no knock"
        )
    showdown = hand.showdown
    knocker, defender = showdown.knocker.deadwood, showdown.defender.deadwood
    if hand.end == "tie":
        return f"The knock tied at {knocker}"
    working = f"{defender} - {knocker}"
    if hand.end == "gin":
        working = f"{defender} + {showdown.bonus}" + " for gin" * (showdown.times == 1)
    elif hand.end == "undercut":
        working = f"{knocker} - {defender} + {showdown.bonus}"
    return (f"({working}) x 2" if showdown.times > 1 else working) + f" = {hand.points}"


def _laid_off(hand: Hand, seats: tuple[Seat, Seat]) -> str:
    laid = [label(card) for card, _ in hand.showdown.layoffs] if hand.showdown else []
    cards = " ".join(laid) if len(laid) < 5 else f"{len(laid)} cards"
    return cards and f"{seats[1 - hand.history.turn].called} laid off {cards}"
