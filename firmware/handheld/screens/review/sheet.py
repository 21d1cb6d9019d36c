"""The match's score sheet, read back from the journal. Any of its hands can be reviewed."""

from gincore.native import const
from gincore.record import Record
from handheld.game.sheet import hand_of_match, hand_to_study
from handheld.scenes.actions import ONWARD
from handheld.scenes.scene import NEWS, STATUS, Scene
from handheld.screens.headers import short_name
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.review.retried import result_words
from handheld.screens.review.review import Review

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row

# Reading a row from the journal takes time, so only those this near to the cursor are read.
_NEAR = const(8)
_NOT_KEPT = "not kept"


class ScoreSheet(ListScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        count = self.game.record.match.number - self.game.in_play()
        self._rows: list[Row] = [("", self._review)] * count
        self._is_hollywood = len(self.game.record.match.games) > 1
        # For each row that has been read: how its hand came out, or nothing if it was not kept.
        self._results: dict[int, str] = {}
        self.cursor = count - 1

    def scene(self) -> Scene:
        self._read_near_the_cursor()
        scene = self.listing("score-sheet", self._rows, "Review")
        names = list(map(short_name, self.game.record.seats))
        scene.header = ("Score sheet", "", ("-" if self._is_hollywood else ", ").join(names))
        if not self._rows:
            scene.say(NEWS, "No hand has ended yet")
            return scene
        result = self._results[self.cursor]
        scene.actions[ONWARD].is_legal = bool(result)
        if self._is_hollywood:
            scene.heads = ("Hand\tGame 1\tGame 2\tGame 3", "Game\t1\t2\t3")
            scene.say(STATUS, f"Hand {self.cursor + 1}: {result or _NOT_KEPT}")
        return scene

    def _review(self) -> None:
        record = hand_to_study(self.game, self.cursor + 1)
        if record:
            # The screens from here on need the heap, so the rows are read again afterwards.
            self._rows, self._results = [("", self._review)] * len(self._rows), {}
            self.navigator.open(Review(self.navigator, record))

    def _read_near_the_cursor(self) -> None:
        for place in range(
            max(self.cursor - _NEAR, 0), min(self.cursor + _NEAR + 1, len(self._rows))
        ):
            if place not in self._results:
                record = hand_of_match(self.game, place + 1)
                self._results[place] = result_words(record) if record else ""
                self._rows[place] = (self._row(place + 1, record), self._review)

    def _row(self, number: int, record: Record | None) -> str:
        """With the totals after the hand. As on paper, a game's column ends when it is won."""
        if not record:
            return f"{number}: {_NOT_KEPT}"
        games = record.match.after(record.winner, record.points).games
        if not self._is_hollywood:
            return f"{number}: {result_words(record)}\t{games[0][0]}\t{games[0][1]}"
        totals = [f"{game[0]}-{game[1]}" for game in games]
        return str(number) + "\t" * (record.match.game + 1) + "\t".join(totals[record.match.game :])
