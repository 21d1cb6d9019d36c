"""The match's score sheet, read back from the journal. Any of its hands can be reviewed."""

from gincore.hand import NOBODY
from gincore.native import const
from gincore.record import Record
from handheld.game.sheet import hand_of_match, hand_to_study
from handheld.scenes.actions import ONWARD
from handheld.scenes.scene import NEWS, Scene
from handheld.screens.headers import short_name
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.review.review import Review

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row

# Reading a row from the journal takes time, so only those this near to the cursor are read.
_NEAR = const(8)


class ScoreSheet(ListScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        count = self.game.record.match.number - self.game.in_play()
        self._rows: list[Row] = [("", self._review)] * count
        # For each row that has been read: the Hollywood game that its totals are of, from 0; or -1
        # if its hand was not kept.
        self._games: dict[int, int] = {}
        self.cursor = count - 1

    def scene(self) -> Scene:
        self._read_near_the_cursor()
        scene, match = self.listing("score-sheet", self._rows, "Review"), self.game.score()
        scene.header = ("Score sheet", "", ", ".join(map(short_name, self.game.record.seats)))
        if not self._rows:
            scene.say(NEWS, "No hand has ended yet")
            return scene
        place = self._games[self.cursor]
        scene.actions[ONWARD].is_legal = place >= 0
        if match and len(match.games) > 1:
            scene.header = ("Score sheet", "", f"Game {max(place, 0) + 1}")
            scene.say(NEWS, "Games: " + ", ".join([f"{game[0]}-{game[1]}" for game in match.games]))
        return scene

    def _review(self) -> None:
        record = hand_to_study(self.game, self.cursor + 1)
        if record:
            self.navigator.open(Review(self.navigator, record))

    def _read_near_the_cursor(self) -> None:
        for place in range(
            max(self.cursor - _NEAR, 0), min(self.cursor + _NEAR + 1, len(self._rows))
        ):
            if place not in self._games:
                record = hand_of_match(self.game, place + 1)
                self._rows[place] = (f"{place + 1}: {_result(record)}", self._review)
                self._games[place] = record.match.game if record else -1


def _result(record: Record | None) -> str:
    """With the totals after it, in the game that it was played in."""
    if not record:
        return "not kept\t\t"
    totals = record.match.after(record.winner, record.points).games[record.match.game]
    won = f"{short_name(record.seats[record.winner])} +{record.points}"
    return f"{'draw' if record.winner == NOBODY else won}\t{totals[0]}\t{totals[1]}"
