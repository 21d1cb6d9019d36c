"""Finds a board, as a serial port or a boot drive, and waits while it changes between the two."""

import os
import time
from collections.abc import Callable, Collection
from contextlib import closing, suppress

from pocketgin.errors import Failure
from pocketgin.flashing import drives
from pocketgin.link import ports
from pocketgin.link.client import Client, LinkDown, Status

_BY_ITSELF_S = 5
_BY_HAND_S = 120
_PORT_S = 30


def boards_present() -> list[str]:
    return ports.candidates() + drives.find()


def no_board() -> str:
    return f"no board was found: {ports.fix('absent')}. If it is plugged in, {drives.advice()}"


def greeting(port: str, tries: int) -> Status | None:
    with closing(ports.SerialPort(port)) as line, suppress(LinkDown):
        return Client(line).hello(tries)
    return None


def await_drive(others: Collection[str], last_seen: str = "") -> str:
    """A boot drive that can be written to, and is not one of `others`, which are other boards.

    `last_seen` is where this board's was before, which may be a place that is not among the mounts.
    """

    def find() -> list[str]:
        named = [last_seen] if last_seen and drives.is_there(last_seen) else []
        return list(filter(drives.is_ready, named or drives.find()))

    if drive := _await_new(find, others, _BY_ITSELF_S):
        return drive
    print(f"Waiting for the boot drive: {drives.advice()}.", flush=True)
    if drive := _await_new(find, others, _BY_HAND_S):
        return drive
    raise Failure(f"the boot drive did not appear, so nothing was copied: {drives.advice()}")


def await_port(others: Collection[str], last_seen: str = "") -> str | None:
    """The same for its serial port, which on a pty is not among the USB ports."""

    def find() -> list[str]:
        return ports.candidates() or [name for name in [last_seen] if os.path.exists(name)]

    port = _await_new(find, others, _PORT_S)
    time.sleep(1)  # A new port is listed a moment before it can be opened.
    return port


def _await_new(
    find: Callable[[], list[str]], others: Collection[str], seconds: float
) -> str | None:
    known, deadline = set(others), time.monotonic() + seconds * ports.time_scale()
    while time.monotonic() < deadline:
        present = set(find())
        if new := present - known:
            return min(new)
        known &= present  # One that goes, and comes back, is new too.
        time.sleep(0.2)
    return None
