"""Stand-ins for MicroPython's other modules. Each has only what the firmware may use."""

import binascii
import hashlib
import traceback
from array import array
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any, TextIO

from pocketgin.simulator.flash import Files
from pocketgin.simulator.pins import Reset
from pocketgin.simulator.usb import Usb

TICKS_PERIOD = 1 << 30
# Making these classes again at each start would take a quarter of that start's time.
_namedtuple = cache(namedtuple)


class FrameBuffer:
    def __init__(self, buffer: "array[int]", width: int, height: int, _format: int) -> None:
        if width * height > len(buffer) or min(width, height) < 1:
            raise ValueError("the buffer is too small")
        self._buffer, self._width, self._height = buffer, width, height

    def fill(self, colour: int) -> None:
        count = self._width * self._height
        self._buffer[:count] = array("H", (colour,)) * count

    def fill_rect(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        left, right = max(x, 0), min(x + w, self._width)
        if left < right:
            line = array("H", (colour,)) * (right - left)
            for row in range(max(y, 0), min(y + h, self._height)):
                self._buffer[row * self._width + left : row * self._width + right] = line


def clock(now_us: Callable[[], int], wait: Callable[[int], None], steady: bool) -> SimpleNamespace:
    """With `steady`, the fastest counter stands still, so that timing cannot change a deal."""

    def ticks_diff(a: int, b: int) -> int:
        return (a - b + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2

    return SimpleNamespace(
        ticks_ms=lambda: now_us() // 1000 % TICKS_PERIOD,
        ticks_cpu=lambda: 0 if steady else now_us() // 1000 % TICKS_PERIOD,
        ticks_add=lambda ticks, delta: (ticks + delta) % TICKS_PERIOD,
        ticks_diff=ticks_diff,
        sleep_ms=lambda ms: wait(ms * 1000),
        sleep_us=wait,
    )


def system(
    usb: Usb,
    wait_for: Callable[[int, Callable[[], object]], None],
    on_crash: Callable[[Exception], None],
) -> dict[str, SimpleNamespace]:
    stdin = SimpleNamespace(buffer=SimpleNamespace(readinto=usb.readinto))
    stdout = SimpleNamespace(buffer=SimpleNamespace(write=usb.write))

    def is_ready(stream: Any) -> bool:
        if stream is stdin:
            return bool(usb.incoming)
        return usb.writable() if stream is stdout else bool(stream.ioctl(3, 1))

    class Poll:
        def __init__(self) -> None:
            self._streams: list[object] = []

        def register(self, stream: object, _events: int) -> None:
            self._streams.append(stream)

        def ipoll(self, wait_ms: int) -> list[object]:
            if wait_ms < 0:
                raise ValueError("that wait would never end")
            if wait_ms and not self._ready():
                wait_for(wait_ms * 1000, self._ready)
            return self._ready()

        def _ready(self) -> list[object]:
            return list(filter(is_ready, self._streams))

    def print_exception(error: Exception, file: TextIO) -> None:
        on_crash(error)
        traceback.print_exception(error, file=file)

    def leave() -> None:
        raise Reset

    return {
        "sys": SimpleNamespace(
            stdin=stdin, stdout=stdout, print_exception=print_exception, exit=leave, path=[""]
        ),
        "select": SimpleNamespace(poll=Poll, POLLIN=1, POLLOUT=4),
    }


def others(files: Files, urandom: Callable[[int], bytes]) -> dict[str, Any]:
    calls = {
        call: getattr(files, call) for call in ("listdir", "mkdir", "remove", "rename", "stat")
    }
    return {
        "os": SimpleNamespace(urandom=urandom, **calls),
        "collections": SimpleNamespace(namedtuple=_namedtuple),
        "framebuf": SimpleNamespace(FrameBuffer=FrameBuffer, RGB565=1),
        "micropython": SimpleNamespace(heap_lock=lambda: 0, heap_unlock=lambda: 0),
        "vfs": _vfs(files),
        "gc": SimpleNamespace(collect=lambda: None, threshold=lambda _: None),
        "binascii": SimpleNamespace(
            crc32=binascii.crc32, b2a_base64=binascii.b2a_base64, hexlify=binascii.hexlify
        ),
        "hashlib": SimpleNamespace(sha256=hashlib.sha256),
    }


def _vfs(files: Files) -> SimpleNamespace:
    class VfsLfs2:
        def __init__(self, _flash: object, *, progsize: int) -> None:
            files.mount()

        @staticmethod
        def mkfs(_flash: object, *, progsize: int) -> None:
            files.format()

    return SimpleNamespace(
        VfsLfs2=VfsLfs2, mount=lambda filesystem, path: None, umount=lambda path: files.unmount()
    )
