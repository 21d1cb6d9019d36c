"""Finds and opens serial ports, and explains why one will not open."""

import errno
import os
import sys
import time
from contextlib import suppress

import serial
from serial.tools import list_ports

from pocketgin.errors import Failure
from pocketgin.link import holders
from pocketgin.link.client import LinkDown

# MicroPython on any RP2 board has this USB id, so only a handshake shows that it is ours.
USB_ID = (0x2E8A, 0x0005)
_REFUSAL_S = 2
# Ports that stayed busy or forbidden. They are not waited for again, because `log` keeps trying
# them while it follows other devices.
_refusing: set[str] = set()

_FIXES = {
    "denied": {
        "linux": "run 'sudo usermod -aG dialout $USER' (uucp on Arch), then log out and in again",
        "darwin": "use the /dev/cu.* name, and allow the accessory under Privacy & Security",
        "win32": "close the program that has it (Thonny, PuTTY, another pocketgin)",
    },
    "busy": {
        "linux": "close the program that has it (Thonny, mpremote, another pocketgin, "
        "ModemManager); 'fuser' on the port names it",
        "darwin": "close the program that has it (Thonny, screen, another pocketgin); "
        "'lsof' on the port names it",
        "win32": "close the program that has it (Thonny, PuTTY, another pocketgin)",
    },
    "absent": {
        "linux": "plug it in with a data cable, not a charging one; "
        "it should appear as /dev/ttyACM0",
        "darwin": "plug it in with a data cable, not a charging one, and allow the accessory; "
        "it should appear as /dev/cu.usbmodem*",
        "win32": "plug it in with a data cable, not a charging one; "
        "it should appear in Device Manager under Ports (COM)",
    },
}

# On POSIX, pyserial lets termios.error through, and that is not an OSError.
PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
if sys.platform != "win32":
    import termios

    PORT_ERRORS += (termios.error,)


class Absent(Failure):
    """There is no such port now, though there may be later."""


class Refused(Failure):
    """The port is there, but is busy or forbidden."""


def fix(trouble: str) -> str:
    return _FIXES[trouble].get(sys.platform, _FIXES[trouble]["linux"])


def time_scale() -> float:
    """How many times slower than a real one the device is. It is for the emulated chip."""
    try:
        return max(float(os.environ.get("POCKETGIN_TIME_SCALE", "1")), 0.01)
    except ValueError:
        raise Failure("POCKETGIN_TIME_SCALE is not a number: unset it") from None


def candidates() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) == USB_ID)


def explain(name: str, error: Exception) -> Failure:
    code = getattr(error, "errno", None)
    # On Windows pyserial keeps the cause only in the text, and a busy port is "denied".
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return Refused(f"{name} is busy: {fix('busy')}")
    if code in (errno.EACCES, errno.EPERM):
        return Refused(f"permission denied for {name}: {fix('denied')}")
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error):
        return Absent(f"there is no port {name}: {fix('absent')}")
    return Failure(f"cannot use {name} as a serial port ({error}): check its name, or replug it")


def open_line(name: str) -> serial.Serial:
    """A port that has just appeared may refuse for a moment, on Windows above all."""
    scale = time_scale()
    deadline = time.monotonic() + _REFUSAL_S * min(scale, 1)
    while True:
        try:
            line = _open_exclusive(name, scale)
        except Failure as failure:
            if not isinstance(failure, Refused):
                _refusing.discard(name)
                raise
            if name in _refusing or time.monotonic() > deadline:
                _refusing.add(name)
                raise
            time.sleep(0.1)
        else:
            _refusing.discard(name)
            return line


def _open_exclusive(name: str, scale: float) -> serial.Serial:
    if program := holders.other_than_us(name):
        raise Refused(f"{name} is busy: another program, {program}, has the port, so close that")
    try:
        return serial.Serial(name, 115200, timeout=0.02, write_timeout=scale, exclusive=True)
    except PORT_ERRORS as error:
        raise explain(name, error) from None


def close(line: serial.Serial) -> None:
    with suppress(*PORT_ERRORS):
        # With output still unsent, closing would wait for a device that is not reading.
        line.reset_output_buffer()
    with suppress(*PORT_ERRORS):
        line.close()


class SerialPort:
    def __init__(self, name: str) -> None:
        self._scale = time_scale()
        self._serial = open_line(name)

    def close(self) -> None:
        close(self._serial)

    def write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except PORT_ERRORS:
            raise LinkDown("it was unplugged, or is not reading") from None

    def read(self) -> bytes:
        try:
            return self._serial.read(self._serial.in_waiting or 1)
        except PORT_ERRORS:
            raise LinkDown("it was unplugged") from None

    def now(self) -> float:
        return time.monotonic() / self._scale
