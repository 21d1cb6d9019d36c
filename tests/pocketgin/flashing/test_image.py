"""`image`, `make dist`, and a maker's profile file."""

import hashlib
import io
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from pocketgin.boards import BOARDS
from pocketgin.flashing import micropython, uf2
from pocketgin.littlefs_layout import OFFSET
from tests.copies import Copy
from tests.pocketgin.flashing import boot_rom
from tests.support import ROOT
from workshop import dist

WIRING = 'name = "mine"\nspi = 0\nsck = 18\nmosi = 19\nleft = 14\nright = 15\nbattery = false\n'


@pytest.fixture
def image(run, tmp_path):
    def make(board="pocket", *more):
        ran = run("image", "--board", board, *more, "-o", tmp_path / "out.uf2")
        assert (tmp_path / "out.uf2").exists() == (ran.code == 0)
        return (tmp_path / "out.uf2").read_bytes() if ran.code == 0 else ran

    return make


def test_the_file_survives_the_boot_rom_and_leaves_the_games_alone(official, image, rng):
    old, file = rng.randbytes(2 << 20), image("pocket", "--micropython", micropython.cache_path())
    flash = boot_rom.drop(file, bytearray(old))
    assert flash.startswith(uf2.contents(file)) and flash[OFFSET:] == old[OFFSET:]


def test_the_boot_rom_model_does_punish_a_partly_filled_sector(rng):
    wanted = rng.randbytes(4 * uf2.SECTOR)
    whole = uf2.build(wanted)
    blocks = [bytearray(whole[at : at + 512]) for at in range(0, len(whole), 512)]
    del blocks[21:32]
    for number, block in enumerate(blocks):
        block[20:28] = number.to_bytes(4, "little") + len(blocks).to_bytes(4, "little")
    flash = boot_rom.drop(b"".join(blocks), bytearray(rng.randbytes(2 << 20)))
    assert flash[2 * uf2.SECTOR : 4 * uf2.SECTOR] != wanted[2 * uf2.SECTOR :]


def test_dist_has_each_boards_file_and_a_copy_under_any_folder_writes_the_same(official, tmp_path):
    dist.write(tmp_path / "dist")
    sums = dict(line.split()[::-1] for line in (tmp_path / "dist/SHA256SUMS").open())
    assert [name.split("-", 2)[2] for name in sums] == [f"{board}.uf2" for board in BOARDS]
    for name, digest in sums.items():
        assert hashlib.sha256((tmp_path / "dist" / name).read_bytes()).hexdigest() == digest
    assert len(set(sums.values())) == len(BOARDS)

    odd = tmp_path / "[2026] games"
    for package in (ROOT / "firmware", ROOT / "host"):
        shutil.copytree(package, odd / package.name)
    shutil.copytree(
        Path(find_spec("mpy_cross").origin).parent,
        odd / "host/mpy_cross",
        ignore=shutil.ignore_patterns("archive"),
    )
    Copy(odd).pocketgin("image", "--board", "pocket", "-o", "out.uf2")
    assert hashlib.sha256((odd / "out.uf2").read_bytes()).hexdigest() == next(iter(sums.values()))


@pytest.mark.parametrize("data", [b"<html>", uf2.build(b"MicroPython v1.29.0")], ids=range(2))
def test_any_other_micropython_is_refused(image, tmp_path, data):
    (tmp_path / "in.uf2").write_bytes(data)
    ran = image("pocket", "--micropython", tmp_path / "in.uf2")
    assert ran.failed_saying("is not RPI_PICO", micropython.URL)


def test_the_download_is_checked_and_cached(official, monkeypatch, tmp_path, image):
    served = [b"not it", micropython.cached()]
    monkeypatch.setenv("POCKETGIN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("urllib.request.urlopen", lambda url, **_: io.BytesIO(served.pop(0)))
    assert image().failed_saying("SHA-256", "--micropython") and not micropython.cached()
    assert image() == image() and not served


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.pixels
def test_a_makers_wiring_needs_no_code(switch_on, tmp_path, encoding):
    (tmp_path / "mine.toml").write_text(WIRING, encoding, newline="\r\n")
    device = switch_on(str(tmp_path / "mine.toml"))
    assert device.panel.picture() == switch_on().panel.picture()
    assert (device.wires.roles[18], device.wires.roles[14]) == ("sck", "pulled up")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("drop = 9", "GP9 is used twice, for cs and drop"),
        ("sck = 7", "GP7 cannot be sck: use 2, 6, 10, 14, 18, 22, 26"),
        ("spi = 0", "cannot be sck on SPI 0"),
        ("left = 25", "does not bring out"),
        ("left = 30", "0 to 29"),
        ('left = "GP7"', "whole number"),
        ("left = true", "whole number"),
        ("battery = 7", "26 to 29"),
        ("buzzer = 28", "PWM slice"),
        ("backlite = 7", "is it 'backlight'?"),
        ('like = "gameboy"', "one of pocket"),
        ('name = "two words"', "name cannot be"),
        ("width = 240", "width of 320"),
        ("height = 320", "height of 240"),
        ('controls = "wheel"', "one of row, stick, corners"),
        ('panel = ["x"]', "one of waveshare-2.0"),
        ("madctl = 0", "outside the display"),
        ("spi_hz = 80_000_000", "62500000"),
        ("format = 2", "newer"),
        ("sck: 10", "line 1"),
    ],
)
def test_a_wrong_profile_is_refused_with_the_reason(image, tmp_path, text, why):
    (tmp_path / "mine.toml").write_text(text)
    assert image(tmp_path / "mine.toml").failed_saying(why)


def test_an_unknown_board_is_refused(image):
    assert image("pocket2").failed_saying("pico-lcd-1.3")
