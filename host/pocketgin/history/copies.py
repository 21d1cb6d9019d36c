"""Compares two copies of one hand, and chooses the one that the database keeps."""

from dataclasses import replace

from gincore.record import unpack
from pocketgin.history.entry import FETCHED, IMPORTED, Entry


def better(stored: Entry, new: Entry) -> Entry:
    """A sound copy beats a damaged one, a device's beats a file's, and a whole one beats a part."""
    if (stored.bad_cell or stored.data != new.data) and stored.damage() and not new.damage():
        # The stored commitment stays, since it may be the evidence that a deal was changed.
        committed = stored.commitment or new.commitment
        return replace(new, commitment=committed, logged=stored.logged or new.logged)
    if new.origin == FETCHED and stored.origin == IMPORTED:
        agrees = are_same_hand(stored.data, new.data) and stored.commitment == new.commitment
        # The file's copy stays only if it agrees, and claims a witness that the new one lacks.
        if not agrees or new.witnessed or not stored.witnessed:
            data = stored.data if _completes(stored.data, new.data) else new.data
            return replace(new, data=data, logged=stored.logged or new.logged)
    return replace(stored, data=new.data) if _completes(new.data, stored.data) else stored


def are_same_hand(one: bytes, other: bytes) -> bool:
    """Whether the records are equal, but for additions that one of them has lost."""
    return one == other or _completes(one, other) or _completes(other, one)


def _completes(whole: bytes, part: bytes) -> bool:
    """Whether `part` is `whole` without its additions, as in docs/reference/formats.md."""
    if whole == part or not whole.startswith(b"\x03"):  # Only version 3 has additions.
        return False
    try:
        record = unpack(whole)
    except ValueError:
        return False
    record.additions = {}
    forms = [record.pack()]
    record.match.stake = int(record.match.stake)
    for robot_version in (record.robot[1], 0):
        record.robot = (record.robot[0], robot_version)
        forms.append(record.pack())
    return part in forms
