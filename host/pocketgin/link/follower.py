"""Keeps the database up to date with one device, and reports what happens on it."""

from bisect import bisect_left

from gincore.notation import seen_moves
from gincore.record import serial_of
from pocketgin.console import count
from pocketgin.errors import Failure
from pocketgin.history.database import Database
from pocketgin.history.entry import Entry
from pocketgin.link.client import Client, Deal, Status
from pocketgin.link.listener import Listener

_BACKLOG = 3  # More hands than this are fetched under a progress bar, not shown one by one.


class Follower:
    """A second one follows the journal of the device's challenges, once that has a hand."""

    def __init__(
        self, client: Client, hands: Database, listener: Listener, of_challenges: bool = False
    ) -> None:
        self._client = client
        self._of_challenges = of_challenges
        self._challenges = None if of_challenges else Follower(client, hands, listener, True)
        self._challenges_seen = 1
        self._hands = hands
        self._listener = listener
        self._journal = ("", "")
        self._deal: Deal | None = None
        self._shown = 0
        self._seat = 0
        self._told_to_update = False
        self._is_checked = False

    def poll(self) -> None:
        """Catches up with the device. Raises LinkDown, having lost nothing."""
        status = self._client.hello(of_challenges=self._of_challenges)
        if (status.device, status.journal) != self._journal:
            if not self._of_challenges and (status.device != self._journal[0] or status.next > 1):
                self._listener.connected(status)
            self._journal = (status.device, status.journal)
            self._deal, self._is_checked = None, False
        # The commitment is asked for first, because it counts as witnessed only before any move.
        new_deal = None
        if status.playing and (not self._deal or self._deal.serial != status.playing):
            new_deal = self._client.deal()
        if not self._is_checked:
            self._mend(status)  # Or a damaged row might be taken for a hand that the device lacks.
        if not self._is_checked or status.next < self._hands.cursor(*self._journal):
            self._check_journal(status, new_deal)
            self._is_checked = True
        if new_deal:
            witnessed = not new_deal.moves
            self._hands.saw_deal(*self._journal, new_deal.serial, new_deal.commitment, witnessed)
        try:
            self._fetch(status)
        except ValueError as error:
            raise Failure(
                f"cannot read a hand from the device ({error}): update pocketgin"
            ) from None
        if new_deal:
            self._deal, self._shown, self._seat = new_deal, 0, 1 - new_deal.dealer
            self._listener.deal(status.device, new_deal)
        while self._deal and self._deal.serial == status.playing and self._shown < status.moves:
            words = self._client.moves(status.playing, self._shown)
            if not words:
                break
            self._show(words)
        if self._challenges and status.next_challenge != self._challenges_seen:
            self._challenges.poll()
            self._challenges_seen = status.next_challenge

    def _hand(self, status: Status, serial: int) -> bytes:
        return self._client.hand(status.journal, serial, self._of_challenges)

    def _mend(self, status: Status) -> None:
        def fetch(serial: int) -> bytes:
            is_held = status.first <= serial < status.next
            return self._hand(status, serial) if is_held else b""

        before = self._hands.mended
        self._hands.mend(status.device, fetch)
        if mended := self._hands.mended - before:
            self._listener.note(f"Mended {count(mended, 'damaged hand')} from the device's copy.")

    def _check_journal(self, status: Status, new_deal: Deal | None) -> None:
        """Damage to the flash can take a journal back, and then new hands get old numbers."""
        device, journal = self._journal
        end = self._hands.cursor(device, journal)
        if end > 1:
            agreed = self._first_difference(status, end)
        else:
            end = self._hands.cursor(device, self._hands.latest_journal(device))
            agreed = status.next
            # A journal with a new name is the old one only if it has the same hands.
            if end > 1 and not self._has_stored_hand(status, status.first):
                if self._hands.add_journal(device, journal):
                    self._listener.new_journal(device)
                return
        if agreed < end:
            deal = new_deal or self._deal
            in_play = deal.commitment if deal and deal.serial == status.playing else b""
            self._hands.rewind(device, journal, agreed, in_play)
            if hands := self._hands.count_between(device, agreed, end):
                self._listener.went_back(device, hands)

    def _has_stored_hand(self, status: Status, serial: int) -> bool:
        data = self._hand(status, serial)
        return bool(data) and self._hands.holds(status.device, data)

    def _first_difference(self, status: Status, cursor: int) -> int:
        """The first number, up to `cursor`, at which the device's hand is not the stored one."""

        def differs(serial: int) -> bool:
            return not self._has_stored_hand(status, serial)

        end = min(cursor, status.next)
        serials = range(status.first, end)
        if not serials or not differs(serials[-1]):
            return end
        return status.first + bisect_left(serials, True, key=differs)

    def _fetch(self, status: Status) -> None:
        cursor = self._hands.cursor(*self._journal)
        start = max(cursor, status.first)
        total = status.next - start
        live = total <= _BACKLOG
        while cursor < status.next and (data := self._hand(status, cursor)):
            entry, lost = self._hands.add_fetched(*self._journal, data)
            serial = serial_of(data)
            if self._deal and self._deal.serial == serial and _is_readable(entry):
                record = entry.record()
                self._show(seen_moves(record.replay(), record.seats, self._shown))
            cursor = serial + 1
            if lost:
                self._listener.lost(status.device, lost)
            self._report(entry, live)
            if not live:
                self._listener.fetching(min(cursor - start, total), total)

    def _report(self, entry: Entry, live: bool) -> None:
        if why := entry.damage():
            which = f"Hand {serial_of(entry.data)} from {entry.device}"
            self._listener.note(f"{which} is damaged ({why}). It is kept, and will fail 'verify'.")
        elif not entry.is_too_new():
            self._listener.hand(entry, live)
        elif not self._told_to_update:
            self._told_to_update = True
            self._listener.note(
                "Some hands have newer rules. They are kept: update pocketgin to see them."
            )

    def _show(self, words: list[str]) -> None:
        for word in words:
            self._listener.move(self._journal[0], self._seat, word)
            self._shown += 1
            if not word.startswith(("up", "down")):
                self._seat = 1 - self._seat


def _is_readable(entry: Entry) -> bool:
    return not entry.is_too_new() and not entry.damage()
