"""The virtual handheld's flash: real littlefs, behind MicroPython's file functions."""

import errno
import mmap
from collections.abc import Callable
from typing import Any, TypeVar

from littlefs import LittleFS, LittleFSError, lfs
from littlefs.context import UserContext

from pocketgin.littlefs_layout import BLOCK, BLOCKS, SIZE, filesystem

T = TypeVar("T")
_COUNT_BLOCKS, _ERASE = 4, 6
_ERASED = b"\xff" * BLOCK
# littlefs's flags: read; write, create, truncate; write, create, append.
_FLAGS = {"r": lfs.LFSFileFlag(1), "w": lfs.LFSFileFlag(0x502), "a": lfs.LFSFileFlag(0x902)}


class Chip(UserContext):
    """NOR flash. `on_change` is told the address and the new bytes of each erase or program."""

    def __init__(self, memory: bytearray | mmap.mmap | None = None) -> None:
        self.memory = bytearray(b"\xff" * SIZE) if memory is None else memory
        self.on_change: Callable[[int, bytes], None] | None = None
        self.error = 0  # An errno with which every change fails.

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        start = block * BLOCK + off
        return bytearray(self.memory[start : start + size])

    def prog(self, cfg: Any, block: int, off: int, data: bytes) -> int:
        old = self.read(cfg, block, off, len(data))
        # Programming can only clear bits.
        new = int.from_bytes(old, "little") & int.from_bytes(data, "little")
        return self._change(block * BLOCK + off, new.to_bytes(len(data), "little"))

    def erase(self, cfg: Any, block: int) -> int:
        return self._change(block * BLOCK, _ERASED)

    # These two are as in MicroPython's `rp2.Flash`.

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        buffer[:] = self.read(None, block, offset, len(buffer))

    def ioctl(self, request: int, block: int) -> int:
        return self.erase(None, block) if request == _ERASE else {_COUNT_BLOCKS: BLOCKS}[request]

    def _change(self, address: int, data: bytes) -> int:
        if self.error:
            return -self.error
        if self.on_change:
            self.on_change(address, data)
        self.memory[address : address + len(data)] = data
        return 0


def _call(function: Callable[..., T], *arguments: object) -> T:
    try:
        return function(*arguments)
    except LittleFSError as error:
        raise OSError(-error.code, error.name) from None


class Files:
    """One mount of a chip. Unless it is made `unmounted`, it formats one that will not mount."""

    def __init__(self, chip: Chip, unmounted: bool = False) -> None:
        self._volume = filesystem(chip)
        self.opened: set[File] = set()
        self.is_mounted = False
        if not unmounted:
            try:
                self.mount()
            except OSError:
                self.format()
                self.mount()

    @property
    def volume(self) -> LittleFS:
        if not self.is_mounted:
            raise OSError(errno.ENODEV, "nothing is mounted")
        return self._volume

    def mount(self) -> None:
        _call(self._volume.mount)
        self.is_mounted = True

    def unmount(self) -> None:
        self.is_mounted = False

    def format(self) -> None:
        _call(self._volume.format)

    def open(self, path: str, mode: str = "r") -> "File":
        return File(self, path, mode)

    def listdir(self, path: str) -> list[str]:
        return _call(self.volume.listdir, path)

    def mkdir(self, path: str) -> None:
        _call(lfs.mkdir, self.volume.fs, path)

    def remove(self, path: str) -> None:
        _call(lfs.remove, self.volume.fs, path)

    def rename(self, old: str, new: str) -> None:
        _call(lfs.rename, self.volume.fs, old, new)

    def stat(self, path: str) -> tuple[int, ...]:
        found = _call(lfs.stat, self.volume.fs, path)
        return (0x4000 if found.type == 2 else 0x8000, 0, 0, 0, 0, 0, found.size, 0, 0, 0)


class File:
    def __init__(self, files: Files, path: str, mode: str) -> None:
        self._files = files
        self._fs = files.volume.fs
        self._text = "b" not in mode
        self._handle = _call(lfs.file_open, self._fs, path, _FLAGS[mode[0]])
        files.opened.add(self)

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self in self._files.opened:
            self._files.opened.remove(self)
            _call(lfs.file_close, self._fs, self._handle)

    def read(self, size: int = -1) -> Any:
        size = lfs.file_size(self._fs, self._handle) if size < 0 else size
        data = _call(lfs.file_read, self._fs, self._handle, size)
        return data.decode() if self._text else data

    def write(self, data: str | bytes) -> int:
        raw = data.encode() if isinstance(data, str) else bytes(data)
        return _call(lfs.file_write, self._fs, self._handle, raw)

    def seek(self, offset: int) -> int:
        return _call(lfs.file_seek, self._fs, self._handle, offset, 0)
