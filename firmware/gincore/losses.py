"""How well somebody played: what their choices cost, and whom they played like.

The device and the desktop count alike. See docs/reference/coach.md.
"""

from gincore import robots
from gincore.coach import WORTH_TELLING, points
from gincore.history import DOWN, PASS, UP
from gincore.match import PERSON
from gincore.native import const
from gincore.record import Record

# The levels that play is likened to, from the best down.
_RUNGS = ("master", "club", "regular", "beginner", "novice")
# By the opponent, since some make every choice dearer: the cost of a decision, in hundredths of a
# point, up to which play is like each of the rungs. `make bench ARGS=placing` checks them.
_EDGES = {
    "novice": (33, 79, 110, 160, 255),
    "beginner": (20, 54, 76, 120, 205),
    "regular": (20, 54, 78, 122, 205),
    "club": (21, 59, 89, 140, 225),
    "master": (23, 58, 86, 142, 216),
}
# Few decisions say little, so the middle rung is widened on each side, by so many hundredths in
# all. It needs more against novice, whose matches are the shortest.
_DOUBT, _DOUBT_AGAINST_NOVICE, _MOST_DOUBT_A_DECISION = 400, 1200, 40
_WIDENS = (0, -1, 1, 0, 0)
_USUAL_OPPONENT = "club"
_WHOLE_HAND = const(128)  # More than the choices that a player can have in one hand.


class Losses:
    """Of one player's own choices: a move that was forced, or made after a hint, is left out."""

    def __init__(self) -> None:
        self.hands = self.decisions = 0
        self.tenths = 0
        self._hundredths_undoubled = 0
        self.shares = 0  # A hand counts as the share of its choices that had no hint.
        self._edges = [0] * len(_RUNGS)
        self._doubt = _DOUBT

    def add(self, record: Record, costs: dict[int, int], seat: int = PERSON) -> None:
        """A finished hand. `costs` has what its moves cost, in tenths of a point, by number."""
        choices = _choices(record, seat)
        unaided = [number for number in choices if number not in record.hints]
        if choices and not unaided:
            return
        lost = sum([costs[n] for n in unaided if costs.get(n, 0) >= WORTH_TELLING])
        rules = record.match.rules
        times = 1 if rules.spades == "plain" else rules.times(record.replay(0).history.upcard)
        self.hands += 1
        self.decisions += len(unaided)
        self.tenths += lost
        self._hundredths_undoubled += 10 * lost // times
        self.shares += _WHOLE_HAND * len(unaided) // len(choices) if choices else _WHOLE_HAND
        level = robots.name(record.robot).partition("@")[0] if record.has_robot() else ""
        if level == "novice":
            self._doubt = _DOUBT_AGAINST_NOVICE
        for rung, edge in enumerate(_EDGES.get(level) or _EDGES[_USUAL_OPPONENT]):
            self._edges[rung] += edge * len(unaided)

    def a_hand(self) -> int:
        """The points lost in a hand, on average, in tenths. It needs some `decisions`."""
        return (2 * _WHOLE_HAND * self.tenths + self.shares) // (2 * self.shares)

    def a_decision(self) -> int:
        """The same for one decision, with doubled points counted singly. `like` goes by this."""
        return (self._hundredths_undoubled // self.decisions + 5) // 10

    def like(self) -> str:
        """The level whose choices cost about as much; or nothing, if every level does better."""
        doubt = min(self._doubt, _MOST_DOUBT_A_DECISION * self.decisions)
        for level, edge, way in zip(_RUNGS, self._edges, _WIDENS):
            if self._hundredths_undoubled <= edge + way * doubt:
                return level
        return ""

    def likeness(self) -> str:
        """Such as `like club`, or `below novice`."""
        return "like " + self.like() if self.like() else "below " + _RUNGS[-1]

    def words(self) -> str:
        return f"{points(self.a_hand())} lost a hand: {self.likeness()}"


def _choices(record: Record, seat: int) -> list[int]:
    """The numbers of the seat's moves, but for the draw that two passes force."""
    found, turn = [], 1 - record.match.dealer
    for number, move in enumerate(record.moves):
        if turn == seat and not (number == 2 and record.moves[1] == PASS):
            found.append(number)
        turn ^= move != UP and move != DOWN
    return found
