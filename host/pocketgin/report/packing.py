"""The data that the page's scripts read, compressed in blocks. See page/data.js.

The page unpacks the first block as it opens, and any other only when one of its matches is opened.
So a long history opens quickly.
"""

import base64
import json
import zlib
from typing import Any

from pocketgin import console
from pocketgin.analysis import coaching, ratings
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import Selection
from pocketgin.history import census
from pocketgin.report import matches, replays, sheets

_MATCHES_IN_A_BLOCK = 20


def blocks(
    chosen: Selection,
    grades: dict[int, Grade],
    replayed: set[int],
    changes: dict[ratings.Deal, ratings.Change],
) -> list[str]:
    """The first has the list of matches, and the others have their score sheets and replays."""
    played = matches.joined(chosen.matches)
    judged = {hand.number for hand in coaching.judged(chosen.hands)}
    titles = matches.titles(matches.joined(chosen.all_matches))
    rows = []
    packed: list[str] = []
    for start in console.tracked(range(0, len(played), _MATCHES_IN_A_BLOCK), "Writing"):
        block: dict[str, dict[int, Any]] = {"sheets": {}, "hands": {}}
        for match in played[start : start + _MATCHES_IN_A_BLOCK]:
            shown = [hand for hand in match if hand.number in replayed]
            rows.append(
                matches.row(match, grades, changes)
                | {
                    "title": titles[census.identity(match[0].entry)],
                    "block": len(packed) + 1,
                    "isJudged": match[0].number in judged,
                    "hands": [(hand.number, len(grades[hand.number].mistakes)) for hand in shown],
                }
            )
            block["sheets"][match[0].number] = sheets.sheet(match, grades)
            for hand in shown:
                block["hands"][hand.number] = replays.replay(hand, grades[hand.number])
        packed.append(_packed(block))
    return [_packed({"matches": rows, "words": replays.vocabulary()}), *packed]


def _packed(data: Any) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return base64.b64encode(zlib.compress(text.encode())).decode()
