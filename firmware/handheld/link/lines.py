"""The serial link's lines. docs/serial.md has the protocol.

A write to USB blocks when nobody is reading, and poll cannot be trusted once the cable is out.
So the device speaks only when asked, and writes a whole answer only into a buffer known empty.

It works in bytes, because MicroPython looks for each new string among all the names that it knows.
"""

import select
import sys
import time
from binascii import crc32, hexlify

from gincore.native import const
from handheld.link.answers import HELP, Answers

_LONGEST_REQUEST = const(64)
# After this many bytes the buttons get a turn, however much the host has sent.
_BYTES_AT_A_TIME = const(64)
_STALL_MS = const(20)


class Link:
    def __init__(self, answers: Answers, *wakers: object) -> None:
        """A wait also ends when one of the streams `wakers` is ready."""
        self._answers = answers
        self._anything = select.poll()
        for stream in (sys.stdin,) + wakers:
            self._anything.register(stream, select.POLLIN)
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output = select.poll()
        self._output.register(sys.stdout, select.POLLOUT)
        self._byte = bytearray(1)
        self._line = bytearray(_LONGEST_REQUEST)
        self._length = 0
        self._request: list[bytes] = []
        self._last_tag = b""

    def serve(self, wait_ms: int) -> bool:
        """Waits up to `wait_ms` for input; once all of it is read, answers the last request.

        Returns whether it answered one.
        """
        if not self._request and not _ready(self._anything, wait_ms):
            return False
        for _ in range(_BYTES_AT_A_TIME):
            if not _ready(self._input, 0):
                is_asked = bool(self._request)
                if is_asked:
                    self._answer()
                return is_asked
            sys.stdin.buffer.readinto(self._byte)  # type: ignore[union-attr]
            byte = self._byte[0]
            if byte == 10 or byte == 13:
                if 0 < self._length <= _LONGEST_REQUEST:
                    self._request = parse(bytes(self._line[: self._length])) or self._request
                self._length = 0
            elif self._length < _LONGEST_REQUEST:
                self._line[self._length] = byte
                self._length += 1
            else:
                self._length = _LONGEST_REQUEST + 1
        return False

    def _answer(self) -> None:
        request, self._request = self._request, []
        if len(request) == 1:
            self._last_tag = b""
            self._trickle(HELP.encode())
            return
        answer = self._answers.to(request[2], request[3:])
        body = b"=" + request[0] + b" " + answer
        # The first newline ends whatever part of an earlier answer got through.
        line = b"\n" + body + _check(body) + b"\n"
        if request[1] == self._last_tag:
            sys.stdout.buffer.write(line)
        else:
            self._trickle(line)
        self._last_tag = request[0]

    def _trickle(self, line: bytes) -> None:
        """Writes a byte at a time, and drops the rest as soon as the host is not reading."""
        for byte in line:
            if not _ready(self._output, 0):
                return
            self._byte[0] = byte
            started = time.ticks_ms()
            sys.stdout.buffer.write(self._byte)
            if time.ticks_diff(time.ticks_ms(), started) > _STALL_MS:
                return


def parse(line: bytes) -> list[bytes]:
    """A request's tag, acknowledgement, verb and arguments; `help` alone; or nothing."""
    if line.strip().lower() == b"help":
        return [b"help"]
    body = line[:-10]
    if body[:1] != b"?" or line[-10:] != _check(body) or max(body) > 126 or min(body) < 32:
        return []
    words = body[1:].split()
    return words if len(words) > 2 and len(words[0]) <= 8 else []


def _check(body: bytes) -> bytes:
    return b" *" + hexlify(crc32(body).to_bytes(4, "big"))


def _ready(poll: "select.poll", wait_ms: int) -> bool:
    for _ in poll.ipoll(wait_ms):
        return True
    return False
