"""The end of the match: its settlement, what the player's choices cost, and their rating."""

from gincore.coach import points
from gincore.match import Match
from gincore.native import const
from handheld.game.options import money
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.cards import Result
from handheld.scenes.scene import BODY, CELEBRATE, GLAD, HINT, NEWS, SAD, STATUS, TITLE, Scene
from handheld.screens.headers import ScoreBoard, short_name
from handheld.screens.menu import offer_menu
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.review.sheet import ScoreSheet
from handheld.screens.standing import rating_words, suggestion, terms_words

_BEATS = const(6)


class MatchOver(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        match = self.game.score()
        assert match
        self._match, self._winner = match, self.game.record.seats[match.winner]
        self.context.buzzer.play(buzzer.LOST if self._winner.is_robot else buzzer.MATCH_WON)
        if not self._winner.is_robot and not self.game.is_conceded():
            self.animate(CELEBRATE, _BEATS)

    def scene(self) -> Scene:
        scene, navigator, winner = Result("match-over"), self.navigator, self._winner
        ScoreBoard(self.game, self._match).show_in(scene)
        scene.cheers = not winner.is_robot
        scene.shout = "YOU WIN!" if winner.is_you else "MATCH!" * scene.cheers
        scene.mood = SAD if scene.cheers else GLAD
        wins = f"{winner.name} wins"
        title = ("You win the match!", "") if winner.is_you else (wins + " the match", wins)
        if winner.is_you and self.game.is_conceded():
            scene.shout = ""
            title = ("You won, but the hint made it a loss", "A loss, for its hint")
        scene.say(TITLE, title)
        self._settle(scene, self._match)
        self._tell_the_losses(scene)
        self._tell_the_rating(scene)
        scene.offer(actions.LEAVE, "Home", navigator.home)
        scene.offer(actions.ASIDE, "Sheet", lambda: navigator.open(ScoreSheet(navigator)))
        scene.offer(actions.ONWARD, "Again", self._again)
        offer_menu(scene, navigator)
        return scene

    def _again(self) -> None:
        game = self.game
        game.start(self._match.target, game.record.open, game.was_coached_on_request)
        self.navigator.resume()

    def _settle(self, scene: Scene, match: Match) -> None:
        seats = self.game.record.seats
        first, second = (short_name(seat) for seat in seats)
        if len(match.games) > 1:
            games = ", ".join([f"{game[0]}-{game[1]}" for game in match.games])
            scene.say(STATUS, ("Games: " + games, games))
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

    def _tell_the_losses(self, scene: Scene) -> None:
        record, grades = self.game.record, self.context.grades
        if grades.is_behind():
            scene.is_busy = True
            scene.say(BODY, f"Grading hand {grades.counted + 1} of {record.match.number}")
            return
        for seat, losses in zip(record.seats, grades.losses):
            if losses.decisions and seat.is_you:
                scene.say(BODY, losses.words())
            elif losses.decisions:
                lost = points(losses.a_hand())
                scene.say(BODY, f"{short_name(seat)}: {lost} a hand, {losses.likeness()}")

    def _tell_the_rating(self, scene: Scene) -> None:
        game, figures = self.game, self.context.figures
        if not game.record.has_robot() or game.store.failing:
            return
        if figures.behind() > 0:
            scene.is_busy = True
            return
        rating = figures.rating
        said = terms_words(game) if game.why_unrated() else "Rating " + rating_words(rating)
        advice = "" if game.record.open else suggestion(rating, game.level())
        # In large print these are only news, which gives way where there is no room for it.
        for style, line in ((BODY, said), (HINT, advice)):
            scene.say(style, (line, ""))
            scene.say(NEWS, ("", line))
