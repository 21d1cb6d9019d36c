"""`pocketgin verify`."""

from argparse import ArgumentParser, Namespace

from pocketgin.cli import options
from pocketgin.console import count
from pocketgin.errors import Failure
from pocketgin.history.verify import Verdict, verify

SUMMARY = "replay every stored hand, and test the deals for bias"
_MOST_FAULTS_SHOWN = 20


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)


def run(args: Namespace) -> None:
    entries, lost = options.stored(args)
    verdict = verify(entries)
    print(*verdict.faults[:_MOST_FAULTS_SHOWN], *_lines(verdict), sep="\n")
    if lost:
        print(f"Devices no longer held {count(lost, 'hand')} when asked for them.")
    if verdict.faults:
        failed = count(len(verdict.faults), "hand")
        raise Failure(f"{failed} failed; the first is {verdict.faults[0]}. Do not trust them")


def _lines(verdict: Verdict) -> list[str]:
    held = verdict.witnessed + verdict.consistent
    lines = [
        f"{held:,} of {count(held + len(verdict.faults), 'hand')} hold: "
        f"{verdict.witnessed:,} witnessed, {verdict.consistent:,} consistent."
    ]
    if verdict.too_new:
        more = count(verdict.too_new, "more hand")
        lines.append(f"Only the deal was checked in {more}, under newer rules: update pocketgin.")
    if verdict.abandoned:
        lines.append(f"{verdict.abandoned:,} of them ended with the match given up.")
    for reason, hands in verdict.unjudged.items():
        lines.append(f"The robot's choices were not checked in {count(hands, 'hand')}: {reason}.")
    return lines + verdict.deals.lines()
