"""An emulated board plugged into this process, which keeps time by the chip's clock.

A pty would outlast a reset, and would let a watchdog's time pass far faster than the PC's.
"""

import errno
from types import SimpleNamespace

import serial

from pocketgin.link import ports
from tests.pocketgin.flashing import boot_rom
from workshop.emulator.rp2040 import Emulator


class Bench:
    """The board is on PORT; or, in BOOTSEL, it is a folder that takes a UF2."""

    def __init__(self, chip, folder, monkeypatch):
        self.chip = chip
        self.drive = folder / "RPI-RP2"
        self.drive.mkdir()
        self._earlier_s = 0
        monkeypatch.setattr("time.monotonic", lambda: self._earlier_s + self.chip.now_ms / 1000)
        monkeypatch.setattr("time.sleep", self.wait)
        monkeypatch.setattr("serial.Serial", lambda *_, **options: Line(self.chip, **options))
        monkeypatch.setattr("serial.tools.list_ports.comports", self._ports)
        mount = SimpleNamespace(mountpoint=str(self.drive), fstype="vfat", opts="rw")
        monkeypatch.setattr("psutil.disk_partitions", lambda all: [mount])

    def wait(self, seconds):
        if (self.drive / "firmware.uf2").exists():
            flash = boot_rom.drop((self.drive / "firmware.uf2").read_bytes(), self.chip.flash())
            for file in self.drive.iterdir():
                file.unlink()
            self._earlier_s += self.chip.now_ms / 1000
            self.chip = Emulator(flash, self.chip.board["name"])
        if self.chip.in_bootsel:
            (self.drive / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")
            self._earlier_s += seconds
        else:
            self.chip.run(seconds * 1000)

    def _ports(self):
        port = SimpleNamespace(device="PORT", vid=ports.USB_ID[0], pid=ports.USB_ID[1])
        return [port] if self.chip.usb.connected and not self.chip.in_bootsel else []


class Line:
    """As much of pyserial's port as is used. A write waits until the chip has taken it."""

    def __init__(self, chip, timeout, write_timeout, exclusive):
        if not chip.usb.connected:
            raise serial.SerialException(errno.ENOENT, "no such port")
        self._chip, self._resets = chip, chip.usb.resets
        self.timeout, self.write_timeout = timeout, write_timeout
        chip.usb.receive()

    @property
    def in_waiting(self):
        self._wait(lambda: True, 0)
        return len(self._chip.usb.received)

    def inWaiting(self):
        return self.in_waiting

    def read(self, count):
        self._wait(lambda: len(self._chip.usb.received) >= count, self.timeout)
        data = bytes(self._chip.usb.received[:count])
        del self._chip.usb.received[:count]
        return data

    def write(self, data):
        self._chip.usb.send(data)
        if not self._wait(lambda: not self._chip.usb.unsent, self.write_timeout):
            raise serial.SerialTimeoutException("Write timeout")

    def reset_output_buffer(self):
        pass

    def close(self):
        pass

    def _wait(self, done, seconds):
        deadline = self._chip.now_ms + seconds * 1000
        while self._chip.usb.resets == self._resets:
            if done() or self._chip.now_ms > deadline:
                return done()
            self._chip.run(1)
        raise serial.SerialException("the device has gone")
