"""Hands as JSON Lines and CSV. docs/reference/formats.md describes the fields."""

import csv
import json
from collections.abc import Iterable
from tempfile import TemporaryFile
from typing import Any, TextIO

from gincore import export
from gincore.hand import Hand
from gincore.record import Record
from pocketgin.history.entry import Entry

PAIRS = ("scores", "hands_won", "totals", "dealt")
# A spreadsheet would read some hexadecimal, such as 12e5, as a number.
CSV_PREFIXES = {"device": "id:", "seed": "hex:", "commitment": "sha256:"}
FIELDS = (
    *("format", "device", "serial", "logged", "hand", "rules", "target", "stake", "robot"),
    *("robot_version", "open", "dealer", "scores", "hands_won", "end", "winner", "points"),
    *("totals", "upcard", "dealt", "moves", "seed", "commitment", "witnessed", "players", "hints"),
)
_SELDOM = ("additions", "games")


def fields(entry: Entry, record: Record, hand: Hand) -> dict[str, Any]:
    """Of an entry, with what `played` gave. In the order of FIELDS, then any of _SELDOM it has."""
    found = export.write_hand(record, hand)
    found["device"], found["logged"] = entry.device, entry.logged
    found["commitment"], found["witnessed"] = entry.commitment.hex(), entry.witnessed
    return dict.fromkeys(FIELDS) | found


def columns(key: str) -> list[str]:
    """Those that a field has in CSV."""
    return [f"{key}_{seat}" for seat in export.SEATS] if key in PAIRS else [key]


def write_jsonl(exported: Iterable[dict[str, Any]], out: TextIO) -> None:
    for hand in exported:
        out.write(json.dumps(hand) + "\n")


def write_csv(exported: Iterable[dict[str, Any]], out: TextIO) -> None:
    """Each of the last columns, _SELDOM, is there only if some hand needs it."""
    # The header depends on every hand, so they wait in a file, however many there are.
    with TemporaryFile("w+", encoding="utf-8") as waiting:
        needed: set[str] = set()
        for hand in exported:
            needed.update(hand)
            write_jsonl([hand], waiting)
        waiting.seek(0)
        keys = (*FIELDS, *(key for key in _SELDOM if key in needed))
        _write_rows(keys, map(json.loads, waiting), out)


def _write_rows(keys: tuple[str, ...], hands: Iterable[dict[str, Any]], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(column for key in keys for column in columns(key))
    for hand in hands:
        hand |= {key: prefix + hand[key] for key, prefix in CSV_PREFIXES.items()}
        hand["hints"] = " ".join(f"move:{number}" for number in hand["hints"])
        games = hand.get("games", ())
        hand["games"] = " ".join("game:" + ":".join(map(str, game)) for game in games)
        additions = hand.get("additions", {}).items()
        hand["additions"] = " ".join(f"tag:{tag}:{data}" for tag, data in additions)
        writer.writerow(
            cell for key in keys for cell in (hand[key] if key in PAIRS else [hand[key]])
        )
