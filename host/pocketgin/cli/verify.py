"""`pocketgin verify`."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import Any

from pocketgin.cli import options
from pocketgin.console import count
from pocketgin.errors import Failure
from pocketgin.history import census
from pocketgin.history.database import Contents
from pocketgin.history.verify import Verdict, verify

SUMMARY = "replay every stored hand, and test the deals for bias"
_MOST_FAULTS_SHOWN = 20
_MOST_GAPS_SHOWN = 5


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument("--json", action="store_true", help="write the counts as one JSON object")


def run(args: Namespace) -> None:
    contents = options.stored(args)
    verdict = verify(contents.entries)
    if args.json:
        print(json.dumps(_for_programs(verdict, contents)))
    else:
        faults = verdict.faults[:_MOST_FAULTS_SHOWN]
        print(_headline(verdict), *faults, *_details(verdict, contents), sep="\n")
    if verdict.faults:
        failed = count(len(verdict.faults), "hand")
        fix = "Do not trust them. If a row is damaged, 'log' or 'import' mends it from a sound copy"
        raise Failure(f"{failed} failed; the first is {verdict.faults[0]}. {fix}")


def _for_programs(verdict: Verdict, contents: Contents) -> dict[str, Any]:
    return {
        "hands": verdict.hands,
        "held": verdict.held,
        "failed": len(verdict.faults),
        "too_new": verdict.too_new,
        "unjudged": verdict.unjudged.total(),
        "missing": census.missing(verdict.gaps),
        "duplicates": verdict.duplicates,
        **asdict(verdict.origins),
        "lost": contents.lost,
        "faults": verdict.faults,
        "gaps": list(map(asdict, verdict.gaps)),
    }


def _headline(verdict: Verdict) -> str:
    imported, unjudged = verdict.origins.imported, verdict.unjudged.total()
    missing = census.missing(verdict.gaps)
    cautions = {
        f"{imported:,} imported": imported,
        f"{unjudged:,} not judged": unjudged,
        f"{missing:,} missing, in {count(len(verdict.gaps), 'gap')}": missing,
        count(verdict.duplicates, "duplicate"): verdict.duplicates,
        f"{verdict.too_new:,} more under newer rules": verdict.too_new,
    }
    but = "; ".join(words for words, hands in cautions.items() if hands)
    return (
        f"{verdict.held:,} of {count(verdict.hands - verdict.too_new, 'hand')} hold: "
        f"{verdict.witnessed:,} witnessed, {verdict.consistent:,} consistent."
    ) + (but and f" But note: {but}.")


def _details(verdict: Verdict, contents: Contents) -> list[str]:
    lines = verdict.origins.lines()
    if verdict.too_new:
        more = count(verdict.too_new, "more hand")
        lines.append(f"Only the deal was checked in {more}, under newer rules: update pocketgin.")
    if verdict.abandoned:
        lines.append(f"{count(verdict.abandoned, 'hand')} ended with the match given up.")
    for reason, hands in verdict.unjudged.items():
        lines.append(f"The robot's choices were not checked in {count(hands, 'hand')}: {reason}.")
    for gap in verdict.gaps[:_MOST_GAPS_SHOWN]:
        which = f"s {gap.first} to {gap.last}" if gap.last > gap.first else f" {gap.first}"
        lines.append(f"Missing from device {gap.device}: serial number{which}.")
    if len(verdict.gaps) > _MOST_GAPS_SHOWN:
        lines.append("--json lists the other gaps.")
    if contents.lost:
        lines.append(f"Devices no longer held {count(contents.lost, 'hand')} when asked for them.")
    if contents.bad_notes:
        rows = count(contents.bad_notes, "row")
        lines.append(
            f"The notes of what 'log' has seen are damaged in {rows}. No hand is affected."
        )
    return lines + verdict.deals.lines()
