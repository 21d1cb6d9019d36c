"""What the screens of a match share."""

from gincore.challenge import DEALS
from gincore.match import Match
from gincore.seats import Seat
from handheld.game.play import Game
from handheld.scenes.scene import Scene


class ScoreBoard:
    """The score, and whose face is across the table. Large print has no room for the names."""

    def __init__(self, game: Game, match: Match, place: int = -1, times: int = 1) -> None:
        """`place` is that of a Hollywood game, if not the earliest open one."""
        place = match.game if place < 0 else place
        pair = tuple(match.games[place][:2])
        first, second = scores(game, pair)
        middle = f"game {place + 1}" if len(match.games) > 1 else f"to {match.target}"
        left, right = str(pair[0]), str(pair[1])
        self._progress = pair + (match.target,)
        if game.is_practice:
            middle = "lesson" if game.is_lesson else "practice"
            left, right = title(middle), ""
        elif game.is_challenge:
            middle, self._progress = f"deal {game.record.match.number} of {DEALS}", ()
        self._header = (first, left), middle + " x2" * (times > 1), (second, right)
        self._robot = game.record.robot[0] if game.record.has_robot() else -1

    def show_in(self, scene: Scene) -> None:
        scene.header, scene.progress, scene.robot = self._header, self._progress, self._robot


def scores(game: Game, pair: tuple[int, ...]) -> list[str]:
    """Each seat's name and score. A robot goes by its level."""
    said = []
    for seat, score in zip(game.record.seats, pair):
        name = title(game.level()) if seat.is_robot else seat.name
        said.append(name + (": " if name[-1].isdigit() else " ") + str(score))
    return said


def title(word: str) -> str:
    return word[:1].upper() + word[1:]


def short_name(seat: Seat) -> str:
    """For the head of a column."""
    return seat.name.replace("Player ", "P")
