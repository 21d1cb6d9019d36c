"""Finding the boot drive, and writing to it."""

import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from pocketgin.flashing import drives

SYSTEMS_MOUNTS = psutil.disk_partitions


def boot_drive(path, board_id="RPI-RP2"):
    path.mkdir(parents=True)
    (path / "INFO_UF2.TXT").write_text(f"Board-ID: {board_id}\n")
    return path


@pytest.fixture
def mount(monkeypatch):
    mounts = []
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    return lambda path, kind="vfat", options="rw": mounts.append(
        SimpleNamespace(mountpoint=str(path), fstype=kind, opts=options)
    )


def fail(code):
    def failing(*_, **__):
        raise OSError(code, os.strerror(code))

    return failing


def test_the_library_lists_this_systems_own_mounts(monkeypatch):
    monkeypatch.setattr("psutil.disk_partitions", SYSTEMS_MOUNTS)
    monkeypatch.setattr(Path, "iterdir", lambda _: [])
    assert any(place == Path(place.anchor) for place in drives.places())


def test_a_drive_is_found_wherever_it_is_mounted(mount, tmp_path):
    ours = [boot_drive(tmp_path / name) for name in ("run/media/RPI-RP2", "any where/x")]
    for path in (*ours, boot_drive(tmp_path / "other", "SAMD21"), tmp_path, tmp_path / "gone"):
        mount(path)
    ours.append(boot_drive(tmp_path / "mnt/chromeos/removable/RPI-RP2"))
    mount(tmp_path / "mnt/chromeos", "9p")
    assert drives.find() == list(map(str, ours))


def test_a_server_is_not_looked_into(mount, tmp_path):
    mount(boot_drive(tmp_path / "x"), "nfs4")
    assert drives.find() == []


def test_on_windows_psutil_is_not_let_ask_network_drives(monkeypatch):
    """With `all`, it asks each drive for its volume before it returns (arch/windows/disk.c)."""
    asked = []
    monkeypatch.setattr("psutil.disk_partitions", lambda all: asked.append(all) or [])
    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform="win32"))
    assert drives.find() == [] and asked == [False]


@pytest.mark.parametrize("trouble", ["not mounted", "mounted for root"])
@pytest.mark.parametrize("in_bootsel", [False, True])
def test_it_says_how_to_mount_the_drive_and_waits(
    run, board, monkeypatch, tmp_path, trouble, in_bootsel
):
    board.install("pocket")
    board.in_bootsel, told = in_bootsel, []
    monkeypatch.setattr(drives, "_DEVICE", str(tmp_path))
    if trouble == "not mounted":
        monkeypatch.setattr(
            drives, "places", lambda: [board.drive] * (board.in_bootsel and bool(told))
        )
    else:
        monkeypatch.setattr(drives, "is_ready", lambda _: bool(told))
    monkeypatch.setattr(
        "pocketgin.flashing.finding.print", lambda text, **_: told.append(text), raising=False
    )
    assert run("flash", "--yes", "--board", "pocket").code == 0 and board.copies == 1
    assert len(told) == 1 and "udisksctl mount" in told[0]


def test_a_drive_that_is_listed_twice_is_one_board(mount, tmp_path):
    drive = boot_drive(tmp_path / "run/media/RPI-RP2")
    for path in (drive, drive, drive / "../RPI-RP2"):
        mount(path)
    assert drives.find() == [str(drive)]


@pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make a link")
def test_a_link_to_the_drive_is_no_second_board(mount, tmp_path):
    drive = boot_drive(tmp_path / "run/media/RPI-RP2")
    (tmp_path / "media").symlink_to("run/media")
    mount(drive)
    mount(tmp_path / "media/RPI-RP2")
    assert drives.find() == [str(drive)]


@pytest.mark.parametrize("command", ["flash", "doctor"])
def test_no_drive_or_a_wrong_one_says_what_to_do(run, tmp_path, command):
    assert run(command).failed_saying("no board", "--port DRIVE")
    assert run(command, "--port", tmp_path).failed_saying("not a Pico's boot drive")


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize(("code", "fix"), [(errno.EACCES, "your own user"), (errno.EIO, "cable")])
def test_a_drive_that_cannot_be_read_gives_the_cause(
    run, mount, tmp_path, monkeypatch, command, code, fix
):
    mount(tmp_path)
    mount(drive := boot_drive(tmp_path / "E"))
    read = Path.read_text

    def failing(path, *arguments, **options):
        return (fail(code) if path.name == "INFO_UF2.TXT" else read)(path, *arguments, **options)

    monkeypatch.setattr(Path, "read_text", failing)
    for named in ((), ("--port", drive)):
        assert run(command, *named).failed_saying("cannot read", str(drive), os.strerror(code), fix)


@pytest.mark.parametrize(
    ("code", "fix"),
    [(errno.EROFS, "read and write"), (errno.ENOSPC, "cable"), (errno.EIO, "cable")],
)
def test_a_write_that_fails_gives_the_cause(run, board, monkeypatch, code, fix):
    board.in_bootsel = True
    monkeypatch.setattr("os.fsync", fail(code))
    assert run("flash", "--yes").failed_saying("cannot write", os.strerror(code), fix)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_write_that_fails_at_its_first_byte_gives_the_cause(run, board):
    (board.drive / "firmware.uf2").symlink_to("/dev/full")
    assert run("flash", "--yes", "--port", board.drive).failed_saying("cannot write", "No space")


@pytest.mark.parametrize("restarts", [True, False])
def test_an_error_in_the_last_write_matters_only_if_no_port_comes(
    run, board, monkeypatch, restarts
):
    board.in_bootsel, board.starts_usb = True, restarts
    syncs = [lambda: None, fail(errno.EIO)]
    monkeypatch.setattr("os.fsync", lambda _: syncs.pop(0)())
    ran = run("flash", "--yes", "--board", "pocket")
    if restarts:
        assert ran.code == 0 and board.greet()
    else:
        assert ran.failed_saying("the last write failed", os.strerror(errno.EIO))
