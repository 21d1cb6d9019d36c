"""The log, for a person or as JSON lines."""

import json
from typing import Any

from gincore import challenge, coach, export
from gincore.cards import parse
from gincore.history import DOWN
from gincore.notation import parse_move
from pocketgin import console, notation
from pocketgin.history.entry import Entry
from pocketgin.history.exports import fields
from pocketgin.link.client import Deal, Status
from pocketgin.link.listener import Listener


class Readable(Listener):
    def __init__(self) -> None:
        super().__init__()
        self._console = console.plain()
        self._who: dict[str, list[str]] = {}

    def connected(self, status: Status) -> None:
        self._say(
            f"Connected to {status.device} ({status.board}, firmware {status.version})", "dim"
        )

    def fetching(self, done: int, total: int) -> None:
        super().fetching(done, total)
        if done == total:
            self._say(f"Caught up: {console.count(total, 'hand')}")

    def lost(self, device: str, hands: int) -> None:
        self.close()
        gone = console.count(hands, "hand")
        self._say(f"Lost {gone}: dropped or damaged on the device before this fetch", "yellow")

    def deal(self, device: str, deal: Deal) -> None:
        who = self._who[device] = [seat.name for seat in deal.seats]
        score = f"{who[0]} {deal.scores[0]}, {who[1]} {deal.scores[1]}, to {deal.target}"
        self._say(f"\nHand {deal.hand} ({score}). {who[deal.dealer]} dealt.", "bold")
        seen = "seen after play began" if deal.moves else "witnessed"
        self._say(f"  Commitment {deal.commitment.hex()[:16]}, {seen}", "dim")
        cards = notation.labels(" ".join(sorted(deal.cards.split(), key=parse)))
        held = f". You hold {cards}" if cards else ""
        self._say(f"  The up card is {notation.labels(deal.upcard)}{held}")

    def move(self, device: str, seat: int, word: str) -> None:
        verb, _, card = word.partition(":")
        is_own_draw = verb == "down" and card
        done = coach.past(DOWN, parse(card)) if is_own_draw else coach.past(parse_move(word))
        self._say(f"  {self._who[device][seat]} {done}")

    def hand(self, entry: Entry, live: bool) -> None:
        if not live:
            return
        record, table = entry.played()
        hand = fields(entry, record, table)
        who, totals = notation.players(record), hand["totals"]
        score = f"{who[0]} {totals[0]}, {who[1]} {totals[1]}."
        which = f"Challenge {n}, deal" if (n := challenge.number_of(record)) else "Hand"
        self._say(
            f"{which} {hand['hand']}: {notation.outcome(record, hand['end'])} {score}", "bold"
        )
        if news := notation.games_ended(record):
            self._say(news, "yellow")

    def _say(self, line: str, style: str = "") -> None:
        self._console.print(console.coloured(line, style))


class JsonLines(Listener):
    def connected(self, status: Status) -> None:
        _emit("connected", device=status.device, board=status.board, firmware=status.version)

    def lost(self, device: str, hands: int) -> None:
        _emit("lost", device=device, hands=hands)

    def went_back(self, device: str, hands: int) -> None:
        super().went_back(device, hands)
        _emit("went_back", device=device, hands=hands)

    def deal(self, device: str, deal: Deal) -> None:
        _emit(
            "deal",
            device=device,
            serial=deal.serial,
            hand=deal.hand,
            scores=deal.scores,
            target=deal.target,
            dealer=export.SEATS[deal.dealer],
            upcard=deal.upcard,
            cards=deal.cards,
            commitment=deal.commitment.hex(),
            witnessed=not deal.moves,
        )

    def move(self, device: str, seat: int, word: str) -> None:
        _emit("move", device=device, seat=export.SEATS[seat], move=word)

    def hand(self, entry: Entry, live: bool) -> None:
        _emit("hand", **fields(entry, *entry.played()))


def _emit(event: str, **values: Any) -> None:
    print(json.dumps({"event": event} | values), flush=True)
