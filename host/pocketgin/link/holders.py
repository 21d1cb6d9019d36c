"""Finds another program that has a serial port open, on Linux.

There the lock that pyserial takes is only advisory, and terminals such as minicom do not take it.
Two programs that read one port each get a part of what it says.
"""

import os
from contextlib import suppress
from pathlib import Path

_PROCESSES = Path("/proc")
_LOCKS = Path("/var/lock")


def other_than_us(port: str) -> str:
    """Its name and number, such as `minicom (process 123)`; or nothing."""
    device = os.path.realpath(port)
    for process in _PROCESSES.glob("[0-9]*"):
        with suppress(OSError):  # It has ended meanwhile.
            if process.name != str(os.getpid()) and _holds(process, device):
                name = (process / "comm").read_text("utf-8", errors="replace").strip()
                return f"{name} (process {process.name})"
    return ""


def _holds(process: Path, device: str) -> bool:
    opened = set()
    try:
        for link in (process / "fd").iterdir():
            with suppress(FileNotFoundError):  # It has been closed meanwhile.
                opened.add(os.readlink(link))
    except PermissionError:
        # Another user's open files cannot be seen, but minicom writes its number in a lock file.
        lock = _LOCKS / f"LCK..{os.path.basename(device)}"
        return lock.read_bytes().split()[:1] == [process.name.encode()]
    # The program behind a pty, such as `play --pty`, keeps it open too, but never reads from it.
    is_behind_it = device.startswith("/dev/pts/") and opened & {"/dev/ptmx", "/dev/pts/ptmx"}
    return device in opened and not is_behind_it
