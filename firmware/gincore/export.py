"""A hand as the fields of a JSON Lines export, and back again. See docs/reference/formats.md."""

from gincore import robots
from gincore.cards import name
from gincore.hand import NOBODY, Hand
from gincore.match import Match
from gincore.native import const
from gincore.notation import parse_move, write_move
from gincore.record import ABANDONED, FINISHED, Record
from gincore.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    # One line of an export, as `json.loads` gives it.
    Fields = dict[str, Any]

VERSION = 2
# The names of seats 0 and 1, whoever sits in them.
SEATS = ("person", "robot")
_NO_ROBOT = "none"
_UNKNOWN_LEVEL = "level-"


def level_of(record: Record) -> str:
    """The robot's level: `none` with no robot, and `level-7` for one from a later version."""
    if not record.has_robot():
        return _NO_ROBOT
    number = record.robot[0]
    return robots.LEVELS[number] if number < len(robots.LEVELS) else f"{_UNKNOWN_LEVEL}{number}"


def write_hand(record: Record, hand: Hand | None = None) -> "Fields":
    """The fields that follow from the record alone. Raises IllegalMove.

    To save time, pass its `replay` as `hand`, if you have that already.
    """
    match, hand = record.match, hand or record.replay()
    fields = {
        "format": VERSION,
        "serial": record.serial,
        "hand": match.number,
        "rules": str(match.rules),
        "target": match.target,
        "stake": match.stake,
        "robot": level_of(record),
        "robot_version": record.robot[1],
        "open": record.open,
        "dealer": SEATS[match.dealer],
        "scores": list(match.scores),
        "hands_won": list(match.won),
        "end": hand.end or "abandoned",
        "winner": "nobody" if record.winner == NOBODY else SEATS[record.winner],
        "points": record.points,
        "totals": list(match.after(record.winner, record.points).scores),
        "upcard": name(hand.history.upcard),
        "dealt": [" ".join(map(name, sorted(hand.dealt(seat)))) for seat in (0, 1)],
        "moves": " ".join(map(write_move, record.moves)),
        "seed": record.seed.hex(),
        "players": record.players,
        "hints": sorted(record.hints),
    }
    if len(match.games) > 1:
        fields["games"] = [list(game) for game in match.games]
    if record.additions:
        fields["additions"] = {str(tag): data.hex() for tag, data in record.additions.items()}
    return fields


def read_hand(fields: "Fields") -> Record:
    """The record of one line of an export, of any format.

    Raises ValueError for rules or a level that it does not know. It takes the line at its word;
    `pocketgin import` is what checks one.
    """
    match = Match(
        Rules(fields["rules"]),
        fields["target"],
        fields["stake"],
        SEATS.index(fields["dealer"]),
        (fields["scores"][0], fields["scores"][1]),
        (fields["hands_won"][0], fields["hands_won"][1]),
        fields["hand"],
        fields.get("games"),
    )
    robot = (_level_number(fields["robot"]), fields["robot_version"])
    record = Record(fields["serial"], match, robot, fields["open"], bytes.fromhex(fields["seed"]))
    record.players = fields.get("players", 1)
    record.moves = bytes(map(parse_move, fields["moves"].split()))
    record.hints = list(fields.get("hints", ()))
    for tag, data in fields.get("additions", {}).items():
        record.additions[int(tag)] = bytes.fromhex(data)
    record.state = ABANDONED if fields["end"] == "abandoned" else FINISHED
    record.winner = NOBODY if fields["winner"] == "nobody" else SEATS.index(fields["winner"])
    record.points = fields["points"]
    return record


def _level_number(level: str) -> int:
    if level.startswith(_UNKNOWN_LEVEL):
        return int(level[len(_UNKNOWN_LEVEL) :])
    return 0 if level == _NO_ROBOT else robots.identity(level)[0]
