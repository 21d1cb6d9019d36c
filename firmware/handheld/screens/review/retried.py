"""The end of Try again: how the hand came out the first time, and how it came out now."""

from gincore.hand import NOBODY
from gincore.record import Record
from handheld.game.practice import Practice
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.headers import short_name
from handheld.screens.navigator import Navigator, Screen


class Retried(Screen):
    def __init__(self, navigator: Navigator, practice: Practice) -> None:
        super().__init__(navigator)
        self._records = (practice.original, practice.record)
        self._seat = practice.original.replay(practice.number).history.turn

    def scene(self) -> Scene:
        scene, (first, second) = Page("retried"), self._records
        scene.header = ("Try again", "", "practice")
        scene.rows = ["First time\t" + result_words(first), "This time\t" + result_words(second)]
        change = self._gain(second) - self._gain(first)
        said = (
            f"{abs(change)} point{'s' * (abs(change) != 1)} {'better' if change > 0 else 'worse'}"
        )
        scene.say(HINT, said if change else "The same result")
        scene.say(NEWS, "One hand is mostly luck. A better move pays over many.")
        scene.offer(actions.LEAVE, "Done", self.navigator.stop_practice).rank = 9
        scene.offer(actions.ASIDE, ("Try again", "Again"), self._again)
        return scene

    def _gain(self, record: Record) -> int:
        return record.points if record.winner == self._seat else -record.points

    def _again(self) -> None:
        self.game.deal_next()
        self.navigator.resume()


def result_words(record: Record) -> str:
    if record.winner == NOBODY:
        return "draw"
    return f"{short_name(record.seats[record.winner])} +{record.points}"
