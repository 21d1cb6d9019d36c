"""The end of the match: its settlement, the player's accuracy, and their rating."""

from gincore import coach, robots
from gincore.match import Match
from gincore.native import const
from handheld.game.accuracy import graded
from handheld.game.options import money
from handheld.hal import buzzer
from handheld.hal.buttons import DROP_KNOCK, MENU, TAKE_DOWN, TAKE_UP
from handheld.storage.figures import Figures
from handheld.ui.draw.match_over import lay_out
from handheld.ui.draw.moment import celebrate
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import BODY, GLAD, HINT, NEWS, SAD, STATUS, TITLE, Scene
from handheld.ui.screens.headers import ScoreBoard, short_name
from handheld.ui.screens.sheet import ScoreSheet
from handheld.ui.screens.standing import count_a_few, rating_words, suggestion

_BEATS = const(6)
_PAUSE_MS = const(20)
_TUNE_MS = const(1300)


class MatchOver(Screen):
    """It grades one decision each time that its timer fires, so that the buttons stay live."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._is_celebrating = False
        self._rating = self._suggestion = ""
        self._is_counted = not self.game.record.has_robot()
        self._coming = graded(self.game)
        self._hand = int(robots.ready(coach.LEVEL))  # The one being graded, or 0.
        self._sums = [[0, 0], [0, 0]]  # By seat: its accuracies, and how many.
        self.returned()

    def scene(self) -> Scene:
        record, match, is_large = self.game.record, self.game.score(), self.context.is_large
        assert match
        scene = ScoreBoard(self.context, match).scene("match-over", "match-over")
        scene.layout = lay_out
        scene.busy = self._hand > 0 or not self._is_counted
        winner = record.seats[match.winner]
        scene.cheers = not winner.is_robot
        scene.shout = "YOU WIN!" if winner.is_you else "MATCH!" * scene.cheers
        scene.mood = SAD if scene.cheers else GLAD
        if not winner.is_you:
            scene.say(TITLE, f"{winner.name} wins" + " the match" * (not is_large))
        elif not is_large:
            scene.say(TITLE, "You win the match!")
        self._settle(scene, match)
        scene.say(BODY, self._accuracy())
        scene.say(NEWS if is_large else BODY, self._rating)
        scene.say(NEWS if is_large else HINT, self._suggestion)
        scene.offer(TAKE_UP, "Home")
        scene.offer(TAKE_DOWN, "Sheet")
        scene.offer(DROP_KNOCK, "Again")
        return scene

    def arrive(self) -> None:
        match = self.game.score()
        assert match
        has_lost = self.game.record.seats[match.winner].is_robot
        self.context.buzzer.play(buzzer.LOST if has_lost else buzzer.MATCH_WON)
        self._is_celebrating = not has_lost and self.animate(celebrate, _BEATS) > 0
        # Grading would cut the tune short.
        self.wake_in(_TUNE_MS if self.context.buzzer.notes else _PAUSE_MS)

    def returned(self) -> None:
        self.wake_in(_PAUSE_MS)

    def wake(self) -> None:
        self._is_celebrating = False
        if not self._is_counted:
            self._is_counted = self._count()
            self.wake_in(_PAUSE_MS)
        elif self._hand:
            for self._hand, seat, accuracy in self._coming:  # noqa: B020
                self._sums[seat][0] += accuracy
                self._sums[seat][1] += 1
                self.wake_in(_PAUSE_MS)
                return
            self._hand = 0

    def hurry(self) -> bool:
        was_celebrating, self._is_celebrating = self._is_celebrating, False
        return was_celebrating

    def press(self, button: int) -> None:
        navigator = self.navigator
        if button == TAKE_UP:
            navigator.home()
        elif button == TAKE_DOWN:
            navigator.open(ScoreSheet(navigator))
        elif button == DROP_KNOCK:
            self.game.start(self.game.record.match.target, self.game.record.open)
            navigator.resume()
        elif button == MENU:
            navigator.open_menu()

    def _settle(self, scene: Scene, match: Match) -> None:
        seats = self.game.record.seats
        first, second = (short_name(seat) for seat in seats)
        if len(match.games) > 1:
            games = ", ".join([f"{game[0]}-{game[1]}" for game in match.games])
            scene.say(STATUS, "Games: " * (not self.context.is_large) + games)
        else:
            scene.say(STATUS, f"{max(match.scores)} to {min(match.scores)}")
            scene.say(NEWS, f"Hands won: {first} {match.won[0]}, {second} {match.won[1]}")
        totals = (match.total(0), match.total(1))
        if match.rules.bonuses or len(match.games) > 1:
            how = "With bonuses" if match.rules.bonuses else "In all"
            scene.say(NEWS, f"{how}: {first} {totals[0]}, {second} {totals[1]}")
        # In hundredths, since the chip's floats have too few digits.
        stake, margin = round(match.stake * 100), abs(totals[0] - totals[1])
        if stake and margin:
            payer = seats[totals[0] > totals[1]]
            owes = "You owe" if payer.is_you else f"{payer.name} owes"
            scene.say(HINT, f"{owes} {money(margin * stake)}, at {money(stake)} a point")

    def _accuracy(self) -> str:
        record = self.game.record
        if self._hand:
            return f"Grading hand {self._hand} of {record.match.number}"
        said = [
            ("" if seat.is_you else short_name(seat) + " ") + f"{(total + count // 2) // count}%"
            for seat, (total, count) in zip(record.seats, self._sums)
            if count
        ]
        return "Accuracy " + ", ".join(said) if said else ""

    def _count(self) -> bool:
        """Counts a few hands into the figures. True once the rating has been told, if it can be."""
        game, figures = self.game, Figures(self.game.store)
        if count_a_few(game, figures):
            return False
        if figures.behind() <= 0 and not game.store.failing:
            rating = figures.rating
            self._rating = "Rating " + rating_words(rating) if rating.was_rated else "Not rated"
            self._suggestion = "" if game.record.open else suggestion(rating, game.level())
        return True
