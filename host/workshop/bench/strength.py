"""`python -m workshop.bench.strength`: the tables of strength in docs/reference/figures.md.

Each row is a contest of `pocketgin arena`, so that command gives the same figures.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

from gincore.rules import HOUSE_RULES, PRESETS
from pocketgin import compiled, console, cores
from pocketgin.arena.contest import Contest
from pocketgin.arena.referee import CHALLENGE
from pocketgin.arena.summary import summarise
from pocketgin.typed import positive

_JUDGES = [f"python:{path}" for path in sorted(Path(__file__).with_name("judges").glob("*.py"))]
# What master must win under the challenge's rules.
_TARGETS = {"beginner": 0.86, "seeker": 0.81, "club": 0.72, "master@1": 0.52}
_HOUSES = ("pocket", "oklahoma", "pocket biggin=31")
_TABLES = ("challenge", "judges", "houses", "options")


def _contests(table: str) -> list[tuple[str, str, float | None]]:
    """The rules, the opponent, and what master must win: with None, as much as version 1 does."""
    if table == "challenge":
        return [(CHALLENGE, name, target) for name, target in _TARGETS.items()]
    if table == "judges":
        return [(CHALLENGE, name, None) for name in _JUDGES]
    if table == "houses":
        pairs = (("beginner", None), ("club", None), ("master@1", 0.5))
        return [(rules, name, target) for rules in _HOUSES for name, target in pairs]
    # A range is tried at both ends.
    changes = [
        f"pocket {option}={value}"
        for option, row in HOUSE_RULES
        for value in row.replace("-", " ").split()[1:]
    ]
    presets = [preset for preset in PRESETS if preset not in _HOUSES]
    return [(rules, "club", 0.5) for rules in changes + presets]


def _played(names: tuple[str, str], rules: str, args: argparse.Namespace) -> dict[str, Any]:
    contest = Contest(names, rules, 100, args.seed, 10, compiled.is_worth_it(6 * args.matches))
    pairs = (args.matches + 1) // 2
    with console.progress() as bar:
        results = list(bar.track(contest.share(pairs, args.jobs), pairs, description="Pairs"))
    return summarise(names, results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m workshop.bench.strength", description=__doc__)
    parser.add_argument("table", choices=_TABLES)
    parser.add_argument("--matches", type=positive, default=4000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=3000, help="default: %(default)s")
    parser.add_argument("--jobs", type=positive, default=cores.count(), help="default: %(default)s")
    args = parser.parse_args()
    print("| Rules | Against | Won | 95% interval | Must win | Points a hand | Gins | Undercuts |")
    print("|---|---|---|---|---|---|---|---|")
    missed = False
    for rules, name, target in _contests(args.table):
        figures = _played(("master", name), rules, args)
        least = target or _played(("master@1", name), rules, args)["win_rate"]
        low, high = figures["interval"]
        is_short = figures["win_rate"] < least
        missed |= is_short
        own = figures["players"][0]
        cells = (
            f"`{rules}`",
            f"`{Path(name).stem}`",
            f"{figures['win_rate']:.1%}" + " MISSED" * is_short,
            f"{100 * low:.1f} to {100 * high:.1f}",
            f"{least:.1%}" + ("" if target else ", as version 1"),
            f"{figures['points_a_hand']:+.1f}",
            *(f"{own[end] / figures['hands']:.0%}" for end in ("gins", "undercuts")),
        )
        print("|", " | ".join(cells), "|", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
