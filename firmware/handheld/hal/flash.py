"""Mounts the filesystem, without ever formatting flash that holds anything."""

import os

import _rp2
import vfs

from gincore.native import const

_BLOCK = const(4096)
_PAGE = const(256)
# Requests to a block device's `ioctl`.
_COUNT_BLOCKS = const(4)
_ERASE_BLOCK = const(6)
# Once a hand has been dealt, the name of this file is somewhere in the flash.
_SIGN_OF_GAMES = b"journal-name"

# `rp2` is `_rp2` with an assembler, which would take 1.4 KB of heap.
_flash = _rp2.Flash()
is_mounted = False


def mount() -> None:
    """Blank flash is formatted. Any other that cannot be read is left just as it is."""
    global is_mounted
    try:
        filesystem = vfs.VfsLfs2(_flash, progsize=_PAGE)  # type: ignore[abstract, arg-type]
    except OSError:
        if _written_blocks():
            return
        vfs.VfsLfs2.mkfs(_flash, progsize=_PAGE)  # type: ignore[arg-type]
        filesystem = vfs.VfsLfs2(_flash, progsize=_PAGE)  # type: ignore[abstract, arg-type]
    vfs.mount(filesystem, "/")
    # When its top folder is damaged, littlefs goes back in silence to the first, empty one.
    is_mounted = bool(os.listdir("/")) or not _holds_games()
    if not is_mounted:
        vfs.umount("/")


def erase() -> None:
    """Erases all that the filesystem's flash holds, and mounts a new one."""
    for block in _written_blocks():
        _flash.ioctl(_ERASE_BLOCK, block)
    mount()


def _written_blocks() -> list[int]:
    """A block is written from its start, so its first page tells whether it is blank."""
    page, blank = bytearray(_PAGE), b"\xff" * _PAGE
    written = []
    for block in range(_flash.ioctl(_COUNT_BLOCKS, 0) or 0):
        _flash.readblocks(block, page, 0)
        if page != blank:
            written.append(block)
    return written


def _holds_games() -> bool:
    data = bytearray(_BLOCK)
    for block in _written_blocks():
        _flash.readblocks(block, data, 0)
        if _SIGN_OF_GAMES in data:
            return True
    return False
