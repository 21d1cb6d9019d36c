"""The drive that a board shows in BOOTSEL mode."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from pocketgin import packages
from pocketgin.errors import Failure

PICO_2 = (
    "a Pico 2 (RP2350) is not supported, since the game is tested only on the RP2040: use a Pico"
)
BOOTSEL = "hold BOOTSEL while plugging it in (on a PicoSystem, hold X while switching on)"
_INFO = "INFO_UF2.TXT"
_LABELS = ("RPI-RP2", "RP2350")
_DEVICE = "/dev/disk/by-label/RPI-RP2"
_FOR_YOUR_USER = (
    "mount the boot drive for your own user to read and write, as 'udisksctl mount' does; on "
    "macOS, let the terminal use Removable Volumes under Privacy & Security"
)
# A look inside one of these can wait for minutes on a server that has gone.
_REMOTE = ("nfs", "cifs", "smb", "afp", "autofs", "webdav", "davfs", "fuse.sshfs", "fuse.rclone")
_LAST_BYTES = 8192  # One sector of flash, as UF2 blocks.


def places() -> list[Path]:
    """The system's mounts. ChromeOS shares all its drives as folders of one, under `removable`."""
    if packages.lacks("psutil"):
        return []
    import psutil

    found = []
    # On Windows, `all` would make psutil itself ask every network drive, and wait on a dead one.
    for mount in psutil.disk_partitions(all=sys.platform != "win32"):
        if not mount.fstype.startswith(_REMOTE):
            found.append(Path(mount.mountpoint))
            with suppress(OSError):
                found += sorted(Path(mount.mountpoint, "removable").iterdir())
    return found


def chip(drive: Path) -> str:
    """`RP2040`, `RP2350`, or nothing if it is not a Pico's boot drive."""
    try:
        info = (drive / _INFO).read_text("ascii", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        if drive.name.startswith(_LABELS) or os.path.lexists(drive / _INFO):
            raise _unusable("read", drive, error) from None
        return ""
    return (
        "RP2040" if "Board-ID: RPI-RP2" in info else "RP2350" if "Board-ID: RP2350" in info else ""
    )


def is_drive(name: str) -> bool:
    """For a name that may be a serial port's. Any folder but an RP2040's boot drive is refused."""
    found = chip(Path(name))
    if found == "RP2350":
        raise Failure(PICO_2)
    if not found and os.path.isdir(name):
        try:
            os.listdir(name)
        except OSError as error:
            raise _unusable("read", name, error) from None
        raise Failure(
            f"{name} is not a Pico's boot drive, which has an {_INFO} that says RPI-RP2: "
            f"check the name, or {BOOTSEL}"
        )
    return bool(found)


def is_there(drive: str) -> bool:
    """One that cannot be read counts, so that the cause is told when it is used."""
    try:
        return bool(chip(Path(drive)))
    except Failure:
        return True


def find() -> list[str]:
    """Each drive once, however many links and mounts lead to it."""
    found: dict[object, str] = {}
    for drive in filter(is_there, map(str, places())):
        try:
            identity: object = os.stat(drive)[1:3]  # The inode and the device.
        except OSError:
            identity = os.path.realpath(drive)
        found.setdefault(identity, drive)
    return list(found.values())


def is_ready(drive: str) -> bool:
    """Whether this user can write to it. A drive that root has mounted may only be read."""
    return os.access(drive, os.R_OK | os.W_OK)


def is_unmounted() -> bool:
    """Only on Linux does a drive show without being mounted."""
    return os.path.exists(_DEVICE) and not find()


def advice() -> str:
    """For when no drive was found that this user can write to."""
    mount = f"'udisksctl mount -b {_DEVICE}'"
    if packages.lacks("psutil"):
        return f"{BOOTSEL}, and name its drive with --port DRIVE, since this install lacks psutil"
    if not all(map(is_ready, find())):
        return _FOR_YOUR_USER
    if is_unmounted():
        return f"mount its boot drive with {mount}"
    hint = f"mount it if need be, with {mount}, or " * (sys.platform == "linux")
    return f"{BOOTSEL}; if a drive named RPI-RP2 shows already, {hint}name it with --port DRIVE"


def copy(image: bytes, drive: str) -> OSError | None:
    """Bytes only: macOS fails on a copy with metadata.

    The board restarts under the last write, so an error there may mean nothing, and is returned.
    All before it is made to reach the drive first, so that an error in that is a real one.
    """
    if not is_drive(drive):
        raise Failure(f"the boot drive {drive} has gone: {BOOTSEL}, and run this again")
    parts_sent = 0
    try:
        with Path(drive, "firmware.uf2").open("wb") as file:
            for part in (image[:-_LAST_BYTES], image[-_LAST_BYTES:]):
                file.write(part)
                file.flush()
                os.fsync(file.fileno())
                parts_sent += 1
    except OSError as error:
        if not parts_sent:
            raise _unusable("write to", drive, error) from None
        return error
    return None


def _unusable(verb: str, drive: Path | str, error: OSError) -> Failure:
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        fix = _FOR_YOUR_USER
    else:
        fix = f"{BOOTSEL}, with another cable if you can, and run this again"
    return Failure(f"cannot {verb} the boot drive {drive} ({error.strerror or error}): {fix}")
