"""Makes a hand from the fields of an export, trusting none of them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from gincore import export
from gincore.additions import FOR_ROBOT, HUNDREDTHS
from gincore.deal import commitment
from gincore.hand import NOBODY
from pocketgin.history import exports
from pocketgin.history.entry import DEVICE, Entry, replayed
from pocketgin.history.imports import times

MOST_CHARACTERS = 8192  # For one hand.
TOO_LONG = f"it is over the limit of {MOST_CHARACTERS} characters for a hand"

_Short = Annotated[int, Meta(ge=0, le=0xFFFF)]
_Long = Annotated[int, Meta(ge=0, le=0xFFFFFFFF)]
_Tag = Annotated[int, Meta(ge=FOR_ROBOT, le=0xFF)]


class BadLine(Exception):
    def __init__(self, line: int, why: object, fix: str = "correct or remove that line") -> None:
        self.line, self.why, self.fix = line, str(why), fix


class _Format(msgspec.Struct):
    format: Annotated[int, Meta(ge=1)]


class _Line(_Format):
    """The fields that a hand is rebuilt from. The others only have to agree with that hand."""

    device: Annotated[str, Meta(pattern=DEVICE)]
    serial: Annotated[int, Meta(ge=1, le=0xFFFFFFFF)]
    logged: str
    hand: Annotated[int, Meta(ge=1, le=0xFFFF)]
    rules: str
    target: Annotated[int, Meta(ge=1, le=0xFFFFFFFF)]
    stake: Annotated[float, Meta(ge=0, lt=0x10000)]
    robot: Annotated[str, Meta(pattern=r"\A([a-z]+|level-(1?[0-9]{1,2}|2[0-4][0-9]|25[0-5]))\Z")]
    robot_version: Annotated[int, Meta(ge=0, le=0xFF)]
    open: bool
    dealer: Literal["person", "robot"]
    scores: tuple[_Long, _Long]
    hands_won: tuple[_Short, _Short]
    end: str
    winner: Literal["person", "robot", "nobody"]
    points: _Short
    moves: str
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    witnessed: bool
    players: Literal[1, 2]
    hints: list[_Short]
    games: Annotated[list[tuple[_Long, _Long, _Short, _Short]], Meta(max_length=3)] = []
    additions: dict[_Tag, Annotated[str, Meta(pattern=r"\A([0-9a-f]{2})*\Z")]] = {}


def parse(given: dict[str, Any]) -> Entry:
    """Raises ValueError unless it is a legal hand that agrees with all that it says of itself."""
    given, checked = _checked(given)
    try:
        record = export.read_hand(given)
    except ValueError as error:
        raise ValueError(f"{error} (if a newer Pocket Gin wrote it, update pocketgin)") from None
    if round(checked.stake, 2) != checked.stake:
        raise ValueError("'stake' may have at most two decimal places")
    if len(record.match.games) != record.match.rules.games:
        raise ValueError("'games' must have three rows under scoring=hollywood, and otherwise none")
    if HUNDREDTHS in record.additions:
        raise ValueError("'additions' may not hold a part of the stake")
    if record.match.winner != NOBODY:
        raise ValueError("'scores' has already reached the target")
    hand = replayed(record)
    given["logged"] = logged = times.with_zone(checked.logged)
    entry = Entry(checked.device, record.pack(), commitment(record.seed), checked.witnessed, logged)
    if record.has_robot() and checked.robot.startswith("level-"):
        # The version that wrote this did not know the level's name, but this one may.
        given["robot"] = export.level_of(record)
    # The record is read back from its bytes, so that what is compared is what would be stored.
    for key, value in exports.fields(entry, entry.record(), hand).items():
        if key not in given:
            raise ValueError(f"'{key}' is missing")
        if key not in ("format", "rules") and given[key] != value:
            wanted = f"which give {value!r:.80}, not {given[key]!r:.80}"
            raise ValueError(f"'{key}' does not agree with the seed and the moves, {wanted}")
    return entry


def _checked(given: dict[str, Any]) -> tuple[dict[str, Any], _Line]:
    try:
        version = msgspec.convert(given, _Format).format
        if version > export.VERSION:
            raise ValueError("it is from a newer Pocket Gin, so update pocketgin")
        if version == 1:
            given = {"players": 1, "hints": []} | given
        return given, msgspec.convert(given, _Line, str_keys=True)
    except msgspec.ValidationError as error:
        raise ValueError(f"a field is missing or malformed ({error})") from None
