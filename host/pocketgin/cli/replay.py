"""`pocketgin replay`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from gincore.cards import label
from pocketgin import console, notation
from pocketgin.analysis import grading, stats, steps
from pocketgin.analysis.selection import Stored, numbered
from pocketgin.cli import options
from pocketgin.console import coloured
from pocketgin.errors import Failure
from pocketgin.history import order
from pocketgin.history.entry import Entry
from pocketgin.history.sieve import Sieve

SUMMARY = "show a stored hand, move by move"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument(
        "hand", type=options.amount, nargs="?", metavar="HAND", help="default: the last played"
    )
    parser.add_argument(
        "--list", action="store_true", help="list the hands as played, with their numbers"
    )
    parser.add_argument("--all", action="store_true", help="do not wait between moves")


def run(args: Namespace) -> None:
    entries = options.stored(args).entries
    if not entries:
        raise Failure(f"there are no hands yet. {stats.NO_HANDS}")
    if args.list:
        sieve = Sieve()
        for match in order.matches(numbered(entries, sieve)):
            print(*map(_summary, match), sep="\n")
        options.note_left_out(sieve)
        return
    pause = sys.stdin.isatty() and sys.stdout.isatty() and not args.all
    _show(_chosen(entries, args.hand) if args.hand else _last(entries), pause)


def _chosen(entries: list[Entry], number: int) -> Stored:
    if number > len(entries):
        raise Failure(
            f"there is no hand {number}: choose from 1 to {len(entries)}, as --list shows"
        )
    entry = entries[number - 1]
    if entry.is_too_new():
        raise Failure(f"hand {number} has newer rules: update pocketgin")
    try:
        record, hand = entry.played()
    except ValueError as error:
        raise Failure(f"hand {number} is damaged ({error}): choose another from --list") from None
    return Stored(number, entry, record, hand.end, hand.deck)


def _last(entries: list[Entry]) -> Stored:
    """The last played that can be shown. Replaying all the others would be slow."""
    placed = []
    for number, entry in enumerate(entries, 1):
        with suppress(ValueError):
            placed += [] if entry.bad_cell else [order.Placed(number, entry, entry.record())]
    played = [hand for match in order.matches(placed) for hand in match]
    while played and played[-1].entry.damage():
        played.pop()
    if 0 < len(played) < len(entries):
        print("Note: some hands cannot be read: run 'pocketgin verify'.", file=sys.stderr)
    return _chosen(entries, played[-1].number if played else len(entries))


def _summary(hand: Stored) -> str:
    record = hand.record
    end = notation.outcome(record, hand.end or "abandoned")
    return f"{hand.number}  {hand.when}  {stats.title(record)}, hand {record.match.number}. {end}"


def _show(hand: Stored, pause: bool) -> None:
    out, record = console.plain(), hand.record
    who, match = notation.players(record), record.match
    out.print(
        f"Stored hand {hand.number}, logged {hand.when}. {stats.title(record)}.", style="bold"
    )
    out.print(
        f"{who[0]} {match.scores[0]}, {who[1]} {match.scores[1]}, to {match.target}; {match.rules}"
    )
    out.print("Grades are the robot's estimates, from what the player could see.", style="dim")
    if pause:
        out.print("Enter steps on, b goes back, a shows the rest, and q stops.", style="dim")
    grading.require()
    found, result = steps.replay(record, grading.grade(record))
    at, explained = 0, set()
    while at < len(found):
        step = found[at]
        pile = label(step.pile[-1]) if step.pile else "none"
        out.print(coloured(f"\n{at}. {step.text}   (up card {pile}, stock {step.stock})", "bold"))
        for seat in (1, 0) if step.seat < 0 or pause else (step.seat,):
            out.print(coloured(f"   {who[seat]:6}{notation.spread_out(step.hands[seat])}"))
        if step.comment:
            out.print(coloured(f"   {step.comment}", "yellow"))
        for meaning in notation.meanings(step.comment):
            if meaning not in explained:
                out.print(f"   {meaning}", style="dim")
                explained.add(meaning)
        typed = (sys.stdin.readline() or "a").strip().lower() if pause else ""
        if typed == "q":
            return
        pause &= typed != "a"
        at = max(at - 1, 0) if typed == "b" else at + 1
    out.print(coloured("\n" + result, "bold"))
