"""The USB serial buffers of MicroPython 1.28 on the RP2040, as docs/serial.md describes them."""

from collections.abc import Callable

_FIFO = 256
_INPUT = 511 + _FIFO
_TIMEOUT_MS = 500


class Usb:
    """`state` is `closed` (no program has the port), `open`, or `pulled` (while it was open)."""

    def __init__(self, block: Callable[[int], None]) -> None:
        self._block = block
        self.state = "closed"
        self.incoming = bytearray()
        self.outgoing = bytearray()
        self.interrupted = False
        self.stalls = 0

    def send(self, data: bytes) -> int:
        """From the host. Returns how much there was room for."""
        data = data[: _INPUT - len(self.incoming)]
        if 3 in data:
            self.interrupted = True
            self.incoming.clear()
        else:
            self.incoming += data
        return len(data)

    def receive(self) -> bytes:
        """For the host."""
        data = bytes(self.outgoing)
        self.outgoing.clear()
        return data

    def writable(self) -> bool:
        return self.state != "open" or len(self.outgoing) < _FIFO

    def write(self, data: bytes) -> int:
        if self.state == "closed":
            self.outgoing[:] = (self.outgoing + data)[-_FIFO:]
            return len(data)
        room = _FIFO - len(self.outgoing)
        self.outgoing += data[:room]
        if len(data) > room:
            self.stalls += 1
            self._block(_TIMEOUT_MS)
        return min(room, len(data))

    def readinto(self, buffer: bytearray) -> int:
        if len(buffer) > len(self.incoming):
            raise RuntimeError("this read would block the firmware")
        buffer[:] = self.incoming[: len(buffer)]
        del self.incoming[: len(buffer)]
        return len(buffer)
