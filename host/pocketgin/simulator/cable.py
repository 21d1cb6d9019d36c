"""Cables to a simulated device: one inside this process, and one that ends in a pty."""

import os
import sys
from contextlib import suppress
from typing import Protocol

from pocketgin.errors import Failure
from pocketgin.simulator.handheld import VirtualHandheld


class Cable:
    """A port for the link's client. Waiting for an answer runs the device."""

    def __init__(self, device: VirtualHandheld) -> None:
        self._device = device

    def write(self, data: bytes) -> None:
        self._device.usb.state = "open"
        self._device.usb.send(data)

    def read(self) -> bytes:
        self._device.run(1)
        return self._device.usb.receive()

    def now(self) -> float:
        return self._device.now_us / 1e6


class Socket(Protocol):
    def send(self, data: bytes) -> int: ...

    def receive(self) -> bytes: ...


class Pty:
    """`name` opens like a board's serial port."""

    def __init__(self) -> None:
        if sys.platform == "win32":
            raise Failure("Windows has no ptys: leave out --pty, and the games are still logged")
        import tty

        # The far end is held open too, so that the pty outlasts each program that uses it.
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.set_blocking(self._near, False)
        self.name = os.ttyname(self._far)
        self._inward = self._outward = b""

    def close(self) -> None:
        os.close(self._near)
        os.close(self._far)

    def carry(self, usb: Socket) -> bool:
        """Moves what there is room for, each way. Returns whether there was anything."""
        with suppress(BlockingIOError):
            self._inward = self._inward or os.read(self._near, 4096)
        self._outward = self._outward or usb.receive()
        busy = bool(self._inward or self._outward)
        self._inward = self._inward[usb.send(self._inward) :]
        with suppress(BlockingIOError):
            self._outward = self._outward[os.write(self._near, self._outward) :]
        return busy
