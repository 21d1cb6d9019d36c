"""The match's score sheet, read back from the journal. Any of its hands can be reviewed."""

from gincore.hand import NOBODY
from gincore.native import const
from gincore.record import Record
from handheld.game.sheet import hand_of_match
from handheld.hal.buttons import DROP_KNOCK
from handheld.ui.navigator import Navigator
from handheld.ui.scene import NEWS, Scene
from handheld.ui.screens.headers import short_name
from handheld.ui.screens.lists import ListScreen
from handheld.ui.screens.review import Review

# Reading a row from the journal takes time, so only those this near to the cursor are read.
_NEAR = const(8)


class ScoreSheet(ListScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._rows = [""] * (self.game.record.match.number - self.game.in_play())
        # The Hollywood game that each row's totals are of.
        self._games = bytearray(len(self._rows))
        self.cursor = len(self._rows) - 1
        self._read()

    def items(self) -> list[str]:
        return self._rows

    def scene(self) -> Scene:
        first, second = (short_name(seat) for seat in self.game.record.seats)
        scene = self.listing("score-sheet", ("Score sheet", "", f"{first}, {second}"), "Review")
        match = self.game.score()
        if not self._rows:
            scene.lit[1:] = [False] * 4
            scene.say(NEWS, "No hand has ended yet")
            return scene
        scene.lit[DROP_KNOCK] = "not kept" not in self._rows[self.cursor]
        if match and len(match.games) > 1:
            scene.header = ("Score sheet", "", f"Game {self._games[self.cursor] + 1}")
            scene.say(NEWS, "Games: " + ", ".join([f"{game[0]}-{game[1]}" for game in match.games]))
        return scene

    def select(self) -> None:
        record = hand_of_match(self.game, self.cursor + 1) if self._rows else None
        if record:
            self.navigator.open(Review(self.navigator, record))

    def move(self, step: int) -> None:
        if self._rows:
            super().move(step)
            self._read()

    def _read(self) -> None:
        for place, row in enumerate(self._rows):
            if abs(place - self.cursor) <= _NEAR and not row:
                record = hand_of_match(self.game, place + 1)
                self._rows[place] = f"{place + 1}: {_result(record)}"
                self._games[place] = record.match.game if record else 0


def _result(record: Record | None) -> str:
    """With the totals after it, in the game that it was played in."""
    if not record:
        return "not kept\t\t"
    totals = record.match.after(record.winner, record.points).games[record.match.game]
    won = f"{short_name(record.seats[record.winner])} +{record.points}"
    return f"{'draw' if record.winner == NOBODY else won}\t{totals[0]}\t{totals[1]}"
