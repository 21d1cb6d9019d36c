"""Follows whatever devices are plugged in, for as long as it runs."""

import time
from collections.abc import Callable

from pocketgin.errors import Failure
from pocketgin.history.database import Database
from pocketgin.link import ports
from pocketgin.link.client import Client, LinkDown
from pocketgin.link.follower import Follower
from pocketgin.link.listener import Listener
from pocketgin.printable import shown

POLL_S = 0.1
_RETRY_S = 0.5
_SILENT_RETRY_S = 3.0  # A board that never answered runs something else, so it is asked less often.
_RETURN_S = 10.0  # How long --once waits for a device that went away while being fetched from.


class Watch:
    """`named` is the one port to use; otherwise it is every port with MicroPython's USB id."""

    def __init__(self, hands: Database, listener: Listener, named: str | None) -> None:
        self._hands = hands
        self._listener = listener
        self._named = named
        self._open: dict[str, tuple[ports.SerialPort, Follower]] = {}
        self._retry_at: dict[str, float] = {}
        self._troubles: dict[str, Failure] = {}
        self._answered_at: dict[str, float] = {}

    def close(self) -> None:
        for port, _ in self._open.values():
            port.close()
        self._listener.close()

    def follow(self, idle: Callable[[float], None] = time.sleep) -> None:
        """`idle` passes the seconds between two looks at the devices."""
        self._step()
        self._raise_if_stuck()
        told: set[str] = set()
        while True:
            news = {str(trouble) for trouble in self._troubles.values()}
            for message in sorted(news - told):
                self._listener.note(f"Waiting (Ctrl-C stops): {message}")
            told = news
            idle(POLL_S)
            self._step()

    def once(self) -> None:
        """Stops when every device that answers is caught up."""
        self._step()
        while gone := self._answered_at.keys() - self._open.keys():
            if time.monotonic() - max(self._answered_at.values()) > _RETURN_S * ports.time_scale():
                raise Failure(
                    f"{shown(min(gone))} went away part way: plug it in and run this again"
                )
            time.sleep(POLL_S)
            self._step()
            if self._open and not gone & set(self._names()):
                break  # It came back under another name.
        if not self._open:
            raise next(iter(self._troubles.values()))
        for trouble in self._troubles.values():
            self._listener.note(f"Skipped: {trouble}")

    def _raise_if_stuck(self) -> None:
        """Waiting will not help with a port that is forbidden or busy from the start."""
        troubles = list(self._troubles.values())
        if not self._open and troubles and not any(isinstance(t, ports.Absent) for t in troubles):
            raise troubles[0]

    def _names(self) -> list[str]:
        return [self._named] if self._named else ports.candidates()

    def _step(self) -> None:
        names = self._names()
        self._troubles = {name: why for name, why in self._troubles.items() if name in names}
        if not names:
            self._troubles[""] = ports.Absent(f"no Pocket Gin was found: {ports.fix('absent')}")
        for name in names:
            if name not in self._open and time.monotonic() >= self._retry_at.get(name, 0):
                self._connect(name)
        for name, (port, follower) in list(self._open.items()):
            try:
                follower.poll()
            except LinkDown as error:
                port.close()
                del self._open[name]
                self._answered_at[name] = time.monotonic()
                self._listener.note(f"Lost {name}: {error}")

    def _connect(self, name: str) -> None:
        self._retry_at[name] = time.monotonic() + _RETRY_S
        try:
            port = ports.SerialPort(name)
        except Failure as trouble:
            self._troubles[name] = trouble
            return
        client = Client(port)
        try:
            client.hello(tries=1 if self._open else 4)
        except LinkDown:
            port.close()
            self._retry_at[name] = time.monotonic() + _SILENT_RETRY_S
            what = (
                "is at MicroPython's prompt" if client.at_repl else "does not answer as Pocket Gin"
            )
            fix = "switch it off and on, or install the game with 'pocketgin flash'"
            self._troubles[name] = ports.Absent(f"{shown(name)} {what}: {fix}")
            return
        self._troubles.pop(name, None)
        self._open[name] = (port, Follower(client, self._hands, self._listener))
