import itertools

import pytest

from pocketgin.flashing import drives, finding, image, micropython
from tests.pocketgin.flashing import pretend_board
from tests.pocketgin.flashing.pretend_board import PretendBoard


@pytest.fixture
def quick_clock(monkeypatch):
    """No time is spent waiting. Each look at the clock takes 10 ms."""
    looks, slept = itertools.count(), [0]
    monkeypatch.setattr("time.monotonic", lambda: next(looks) / 100 + slept[0])
    monkeypatch.setattr("time.sleep", lambda seconds: slept.append(slept.pop() + seconds))


@pytest.fixture
def board(monkeypatch, tmp_path, quick_clock):
    """Plugged in as PORT; or, in BOOTSEL, as a folder that restarts it when a UF2 arrives."""
    board = PretendBoard()
    drive = board.drive = tmp_path / "RPI-RP2"
    drive.mkdir()
    (drive / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")

    def serial_ports():
        if board.in_bootsel and (drive / "firmware.uf2").exists():
            board.take((drive / "firmware.uf2").read_bytes())
            (drive / "firmware.uf2").unlink()
        return ["PORT"] if not board.in_bootsel and board.starts_usb else []

    monkeypatch.setattr("pocketgin.link.ports.candidates", serial_ports)
    monkeypatch.setattr(drives, "places", lambda: [drive] * board.in_bootsel)
    monkeypatch.setattr("pocketgin.flashing.repl.opened", lambda port: board.opened(port))
    monkeypatch.setattr(finding, "greeting", lambda port, tries: board.greet())
    monkeypatch.setattr(micropython, "cached", lambda: bytes(512))
    monkeypatch.setattr(image, "game", pretend_board.game)
    monkeypatch.setattr(image, "no_game", lambda _: pretend_board.NO_GAME)
    return board
