"""The end of a challenge: the points lost, beside what master made of the same cards."""

from gincore import challenge, coach
from gincore.match import PERSON
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, HINT, NEWS, Scene
from handheld.screens.learn.challenges import lost_words, play_challenge
from handheld.screens.menu import offer_menu
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.review.sheet import ScoreSheet


class ChallengeOver(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        game = self.context.challenge
        self._next = game.next_number()
        self._first = (
            game.first_try(game.number) if challenge.was_tried_before(game.record) else None
        )

    def scene(self) -> Scene:
        scene, navigator, game = Page("challenge-over"), self.navigator, self.context.challenge
        scene.header = (f"Challenge {game.number}", "", "")
        scene.is_busy = game.is_unscored()
        if result := game.result:
            scene.rows = [
                "Points lost\t" + coach.points(result.lost),
                f"Your result\t{result.points:+d}",
                f"Master's result\t{result.masters:+d}",
            ]
            losses = game.grades.losses[PERSON]
            scene.say(HINT, f"You played {losses.likeness()}" if losses.decisions else "")
            if self._first:
                scene.say(BODY, "Your first try counts: " + lost_words(self._first))
            scene.say(
                NEWS, "Master had your cards. Results are mostly luck, so compare points lost."
            )
        else:
            scene.say(
                BODY, "Master is playing your cards" if scene.is_busy else "Master cannot play"
            )
        scene.offer(actions.LEAVE, "Home", navigator.home)
        scene.offer(actions.ASIDE, "Sheet", navigator.opener(ScoreSheet))
        scene.offer(
            actions.ONWARD, f"Play {self._next}", lambda: play_challenge(navigator, self._next)
        )
        offer_menu(scene, navigator)
        return scene
