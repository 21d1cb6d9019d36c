"""No command's output replaces anything but an earlier one of its kind."""

import gzip
import os
import sys
from pathlib import Path

import pytest

from pocketgin import outputs
from pocketgin.errors import Failure
from tests.support import SAMPLES

PAGE = b'<!doctype html>\r\n<html lang="en">\r\n<title>Pocket Gin report</title>\r\nold'
CSV = (SAMPLES / "export-2.csv").read_bytes()
OTHERS = {
    "csv": CSV,
    "utf-16": (SAMPLES / "export-2.jsonl").read_text("utf-8").encode("utf-16"),
    "array": b'[\n  {"format": 2}]',
    "database": (SAMPLES / "games-1.db").read_bytes(),
    "flash": gzip.decompress((SAMPLES / "flash-1.gz").read_bytes()),
    "another page": b"<!doctype html><title>Mine</title>",
}


@pytest.fixture
def never_built(monkeypatch):
    """A refusal must come before the slow work."""
    monkeypatch.setattr("pocketgin.cli.options.selected", lambda _: pytest.fail("it began"))


@pytest.mark.parametrize("kind", OTHERS)
@pytest.mark.parametrize("command", [("report",), ("image", "--board", "pocket")])
def test_no_other_file_is_replaced(run, tmp_path, never_built, command, kind):
    (path := tmp_path / "out.html").write_bytes(OTHERS[kind])
    assert run(*command, "-o", path).failed_saying("not an earlier", "another name")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [OTHERS[kind]]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("games.db", "command reads"),
        ("games.db-wal", "kept for the games"),
        ("games.db.flash", "kept for the games"),
        ("no/such/r.html", "folder that is not there"),
        ("games.db/r.html", "folder that is not there"),
        (".", "is a folder"),
        ("x" * 300, ""),
    ],
)
def test_a_bad_name_is_refused_at_once(run, sample_db, tmp_path, never_built, name, cause):
    assert run("report", "-o", tmp_path / name, "--db", sample_db).failed_saying(cause)
    assert list(tmp_path.iterdir()) == [sample_db]


@pytest.mark.parametrize("earlier", [PAGE, b""])
def test_an_earlier_report_or_an_empty_file_is_replaced(run, tmp_path, earlier):
    (path := tmp_path / "r.html").write_bytes(earlier)
    assert run("report", "-o", path).code == run("report", "-o", path).code == 0
    assert b"No hands yet" in path.read_bytes() and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("step", ["os.fsync", "os.replace"])
def test_a_failed_write_leaves_the_earlier_report(run, tmp_path, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "r.html").write_bytes(PAGE)
    monkeypatch.setattr(step, fail)
    assert run("report", "-o", path).failed_saying("No space")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [PAGE]


def test_a_new_file_gets_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    outputs.write(tmp_path / "new", outputs.REPORT, PAGE)
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_is_judged_by_what_it_leads_to_and_a_device_is_written_to(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link.html"
    link.symlink_to(real)
    outputs.write(link, outputs.REPORT, PAGE)
    assert link.is_symlink() and real.read_bytes() == PAGE
    real.write_bytes(CSV)
    with pytest.raises(Failure, match="holds games"):
        outputs.write(link, outputs.REPORT, PAGE)
    outputs.check(Path(os.devnull), outputs.REPORT)


@pytest.mark.parametrize("command", [("report",), ("image", "--board", "pocket")])
def test_a_name_that_ends_in_a_slash_is_not_made_into_a_file(run, tmp_path, command):
    assert run(*command, "-o", f"{tmp_path}/new/").failed_saying("is a folder")
    assert not list(tmp_path.iterdir())
