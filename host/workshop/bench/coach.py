"""Whether the coach is honest: its costs beside real results, in matches to 100 against club."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import correlation, fmean, linear_regression
from typing import Any

from gincore import robots
from pocketgin import console, intervals
from workshop.bench.figures import Figure

MATCHES = 1000
_ROOT = Path(__file__).parents[3]
_BANDS = ((1, 2), (2, 5), (5, 1000))


def _matches(level: str) -> list[Any]:
    unix_port = shutil.which("micropython", path=_ROOT / ".tools/bin")
    script = str(Path(__file__).with_name("coach_matches.py"))
    command = (unix_port or sys.executable, script, level, "0", str(MATCHES))
    environment = os.environ | {"MICROPYPATH": str(_ROOT / "firmware")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        matches = [json.loads(line) for line in console.tracked(process.stdout or (), level)]
    if len(matches) != MATCHES:
        raise RuntimeError(f"the matches of {level} stopped early")
    return matches


def measure() -> Iterator[Figure]:
    results, trials = [], []
    for level in robots.LEVELS:
        won, costs, decisions, outlooks, tried = zip(*_matches(level), strict=True)
        trials += [(cost / 10, real) for match in tried for cost, real in match]
        cost = sum(costs) / sum(decisions) / 10
        results.append((sum(won), cost))
        method = f"{sum(decisions):,} decisions; it won {intervals.share(sum(won), MATCHES)}"
        yield Figure(f"{level}: estimated cost of a decision", cost, "points", method)
    in_order = sorted(results) == sorted(results, key=lambda result: -result[1])
    yield Figure("Costs rank the levels as results do", in_order, "", "1 is yes", 1, floor=True)

    expected, real = zip(*((value / 10, gain) for m in outlooks for value, gain in m), strict=True)
    slope = linear_regression(expected, real).slope
    method = f"one decision in each of master's {len(real):,} hands; the slope is {slope:.2f}"
    yield Figure("Outlook's correlation with points", correlation(expected, real), "", method)
    for least, most in _BANDS:
        estimates, gains = zip(*(t for t in trials if least <= t[0] < most), strict=True)
        method = f"± {intervals.margin(gains):.1f}, over {len(gains):,} played out both ways"
        what = f"Real gain from advice estimated at {fmean(estimates):.1f} points"
        yield Figure(what, fmean(gains), "points", method)
