"""`pocketgin score`."""

import re
from argparse import ArgumentParser, Namespace

from gincore.cards import Cards, gather, holds, label
from gincore.melds import deadwood
from gincore.showdown import GIN_BONUS, UNDERCUT_BONUS, Showdown
from gincore.view import knock_refusal
from pocketgin import console, notation, typed
from pocketgin.cli import options
from pocketgin.errors import Failure

SUMMARY = "settle two hands of real cards"
_WORKING = {
    "gin": "Gin: the knocker scores {points} ({defender} + {gin}).",
    "knock": "The knocker scores {points} ({defender} - {knocker}).",
    "undercut": "Undercut: the defender scores {points} ({knocker} - {defender} + {undercut}).",
    "tie": "Equal deadwood: nobody scores.",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("knocker", metavar="KNOCKER", help='ten cards, in quotes: "10h Jh Qh ..."')
    parser.add_argument("defender", metavar="DEFENDER")
    parser.add_argument("--rules", default="", help=options.RULES_HELP)
    parser.add_argument("--upcard", metavar="CARD", help="the first up card, under knock=upcard")


def run(args: Namespace) -> None:
    for line in _settle(args.knocker, args.defender, args.rules, args.upcard):
        console.plain().print(console.coloured(line))


def _settle(
    knocker_text: str, defender_text: str, rules_text: str, upcard: str | None
) -> list[str]:
    try:
        rules = typed.rules(rules_text)
        knocker, defender = _ten("knocker", knocker_text), _ten("defender", defender_text)
        if both := [label(card) for card in _typed(knocker_text) if holds(defender, card)]:
            raise ValueError(f"{' and '.join(both)} cannot be in both hands")
        left = deadwood(rules.table, knocker)
        if left and rules.knock == "upcard" and upcard is None:
            raise ValueError("under knock=upcard the limit comes from --upcard CARD")
        if why := knock_refusal(left, rules.limit(typed.card(upcard or "AS"))):
            raise ValueError(f"the first hand cannot knock. {why}")
    except ValueError as error:
        raise Failure(f"{error}. Check it and try again") from None
    showdown = Showdown(rules, knocker, defender)
    spreads = {"knocker": showdown.knocker, "defender": showdown.defender}
    lines = [
        f"{who.capitalize():9} {notation.spread_out(spread.groups())}   deadwood {spread.deadwood}"
        for who, spread in spreads.items()
    ]
    for card, place in showdown.layoffs:
        lines.append(
            f"Laid off  {label(card)} on {' '.join(map(label, showdown.knocker.melds[place]))}"
        )
    figures = {who: spread.deadwood for who, spread in spreads.items()}
    figures |= {"points": showdown.points, "gin": GIN_BONUS, "undercut": UNDERCUT_BONUS}
    return [*lines, _WORKING[showdown.end].format(**figures)]


def _typed(text: str) -> list[int]:
    return [typed.card(word) for word in re.findall(r"[^\s,;|\[\]]+", text)]


def _ten(who: str, text: str) -> Cards:
    try:
        cards = _typed(text)
        held = gather(cards)
    except ValueError as error:
        raise ValueError(f"in the {who}'s hand, {error}") from None
    if len(cards) != 10:
        raise ValueError(f"the {who} has {len(cards)} cards, not 10")
    return held
