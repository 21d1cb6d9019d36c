"""The person's rating, counted alike on the device and the desktop. See docs/reference/coach.md."""

from gincore import robots
from gincore.additions import COACHED, CONCEDED, KNOWN_DEAL, UNRATED, WEIGHT
from gincore.hand import NOBODY
from gincore.match import PERSON, Match
from gincore.native import const
from gincore.record import ABANDONED, Record
from gincore.rules import Rules

# Fitted by `python -m workshop.bench.ladder`. People's ratings rest on these, so a row never
# changes. A robot's version 0 counts as its version 1.
ROBOTS = {
    "novice@1": 773,
    "beginner@1": 1000,
    "regular@1": 1075,
    "club@1": 1155,
    "master@1": 1248,
    "master@2": 1298,
}
FIRST = const(1000)
# The most that one match can change it: in a person's first matches, and later.
_EARLY_MATCHES = const(10)
_EARLY_STEP = const(64)
_STEP = const(32)
_WIDEST = const(800)
_LEAST = const(100)
_RUN = const(3)
LEAST_TARGET = const(100)
# The additions that every later hand of a match carries on.
TERMS = (COACHED, UNRATED, WEIGHT, CONCEDED)
# The better player wins more of the longer matches. A lead counts (target / 100) ** 0.55 times as
# much, which a record stores in sixteenths.
_LENGTH_POWER = 0.55
_USUAL_WEIGHT = const(16)


def terms(match: Match, is_coached: bool) -> dict[int, bytes]:
    """The additions that settle, before the first deal, whether and how a match is rated."""
    if is_coached:
        return {COACHED: b""}
    if match.target < LEAST_TARGET or not has_rated_rules(match.rules):
        return {UNRATED: b""}
    weight = min(round(_USUAL_WEIGHT * (match.target / LEAST_TARGET) ** _LENGTH_POWER), 255)
    return {} if weight == _USUAL_WEIGHT else {WEIGHT: bytes((weight,))}


def has_rated_rules(rules: Rules) -> bool:
    """Whether the robots' ratings hold under them. Other rules favour one way of playing."""
    is_usual = rules.layoffs and rules.ace == 1 and rules.gin == rules.undercut == 25
    return (
        is_usual and rules.knock in ("9", "10") and rules.spades == "plain" and rules.biggin <= 31
    )


def why_unrated(record: Record) -> str:
    """Why a match with this hand in it is not rated, in a few words; or nothing."""
    added = record.additions
    if not record.has_robot():
        return "two players"
    if record.open:
        return "See Opp's"
    if COACHED in added:
        return "Coach on"
    if KNOWN_DEAL in added:
        return "known deals"
    if UNRATED in added:
        is_short = record.match.target < LEAST_TARGET
        return f"target under {LEAST_TARGET}" if is_short else "house rules"
    if record.hints and CONCEDED not in added:
        return "a hint"  # Version 0.1.0 stored such hands, and they keep the rating that they gave.
    return "" if _name(record) in ROBOTS else "unknown robot"


def won(record: Record) -> bool | None:
    """Whether the person won the match that this hand ends; or None if it does not end it."""
    if record.state == ABANDONED:
        return False
    winner = record.match.after(record.winner, record.points).winner
    return None if winner == NOBODY else winner == PERSON and CONCEDED not in record.additions


def robot_rating(record: Record) -> int:
    """That of the hand's robot; or 0 if a match with this hand in it is not rated."""
    return 0 if why_unrated(record) else ROBOTS[_name(record)]


def _name(record: Record) -> str:
    return robots.name((record.robot[0], record.robot[1] or 1))


def expected(lead: int) -> int:
    """The chance of a win, in 1024ths, for a player who is rated this much higher."""
    odds = 1024
    for _ in range(min(abs(lead) + 5, _WIDEST) // 10):
        odds = odds * 4339 >> 12  # Ten points, where 400 are odds of ten to one.
    chance = 1024 - (1 << 20) // (odds + 1024)
    return chance if lead >= 0 else 1024 - chance


class Rating:
    """Give `add` each ended hand, in order. `before` is `points` before the latest rated match."""

    def __init__(self) -> None:
        self.points = self.before = FIRST
        self.matches = 0
        self.was_rated = False  # The latest match to end.
        # The serial number that the next hand must have for the match in play to be rated, or 0.
        self.awaited = 0
        # The level of the latest match against a robot, and how many in a row were won or lost.
        self.level = self.wins = self.losses = 0

    def add(self, record: Record) -> bool:
        """Whether the hand decides a rated match. A match with a hand missing is not rated."""
        theirs, result = robot_rating(record), won(record)
        is_rated = theirs > 0 and (record.match.number == 1 or record.serial == self.awaited)
        if CONCEDED in record.additions:
            if not is_rated:
                return False  # The hand that had the first hint has counted the loss.
            result = False
        self.awaited = record.serial + 1 if is_rated and result is None else 0
        if result is None:
            return False
        self.was_rated = is_rated
        if record.has_robot() and not record.open:
            is_same = record.robot[0] == self.level
            self.level = record.robot[0]
            self.wins = (self.wins * is_same + 1) * result
            self.losses = (self.losses * is_same + 1) * (not result)
        if is_rated:
            step = _EARLY_STEP if self.matches < _EARLY_MATCHES else _STEP
            weight = (record.additions.get(WEIGHT, b"") + bytes((_USUAL_WEIGHT,)))[0]
            lead = (self.points - theirs) * weight // _USUAL_WEIGHT
            change = step * (1024 * result - expected(lead)) + 512 >> 10
            if weight != _USUAL_WEIGHT and not result:
                # Rounding would leave a long match against a strong robot with nothing at risk.
                change = min(change, -1)
            self.before, self.points = self.points, max(self.points + change, _LEAST)
            self.matches += 1
        return is_rated

    def next_rung(self, level: str) -> str:
        """After a run of wins or losses against this level, the one to try; or else nothing."""
        if robots.identity(level)[0] != self.level:
            return ""
        rung = robots.LADDER.index(level) + (self.wins >= _RUN) - (self.losses >= _RUN)
        is_there = 0 <= rung < len(robots.LADDER) and robots.LADDER[rung] != level
        return robots.LADDER[rung] if is_there else ""
