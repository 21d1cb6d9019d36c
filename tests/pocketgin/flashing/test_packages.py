"""An install on a computer for which a compiled package has no wheel."""

import subprocess
import sys

import pytest
import tomli
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from pocketgin import packages
from tests.support import ROOT

PROJECT = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
ALL = "littlefs-python mpy-cross msgspec pillow psutil pygame-ce"


@pytest.mark.parametrize(
    ("system", "machine", "python", "left_out"),
    [
        ("linux", "x86_64", "3.10", ""),
        ("linux", "aarch64", "3.14", ""),
        ("darwin", "arm64", "3.14", ""),
        ("darwin", "x86_64", "3.10", ""),
        ("win32", "AMD64", "3.14", ""),
        ("win32", "ARM64", "3.14", "mpy-cross"),
        ("linux", "x86_64", "3.15", "littlefs-python"),
        ("linux", "armv7l", "3.11", ALL.replace("mpy-cross", "")),
        ("linux", "armv6l", "3.11", ALL),
        ("freebsd14", "amd64", "3.11", ALL),
    ],
)
def test_an_install_asks_for_all_that_has_a_wheel(system, machine, python, left_out):
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    wanted = map(Requirement, PROJECT["dependencies"])
    skipped = {each.name for each in wanted if each.marker and not each.marker.evaluate(computer)}
    assert skipped == set(left_out.split())
    assert skipped <= {Requirement(name).name for name, _ in packages.COMPILED.values()}


def test_the_pythons_that_are_named_are_those_that_are_allowed():
    allowed = SpecifierSet(PROJECT["requires-python"]).filter(f"3.{n}" for n in range(30))
    assert [line.split()[-1] for line in PROJECT["classifiers"]] == list(allowed)


def test_with_none_of_them_the_rest_works_and_each_command_says_what_it_lacks(sample_db):
    program = f"""
import sys
sys.modules.update(dict.fromkeys({list(packages.COMPILED)}))
from pocketgin import cli
for command in sys.argv[1:]:
    print(command.split()[0], cli.main(command.split()), file=sys.stderr)
"""
    db = f" --db {sample_db.name}"
    working = [name + db for name in ("verify", "export", "report -o r.html --recent 1")]
    lacking = {
        "flash --port none": "mpy-cross",
        "image --board pocket -o a.uf2": "mpy-cross",
        "play --terminal" + db: "littlefs-python",
        "demo" + db: "littlefs-python",
        "import r.html" + db: "msgspec",
    }
    command = (sys.executable, "-c", program, *working, *lacking, "doctor --port none")
    ran = subprocess.run(command, cwd=sample_db.parent, capture_output=True, encoding="utf-8")
    lines = ran.stderr.splitlines()
    assert all(f"{text.split()[0]} 0" in lines for text in working), ran.stderr
    for text, package in lacking.items():
        said = lines[lines.index(f"{text.split()[0]} 1") - 1]
        assert f"lacks {package}" in said and f"pip install {package}" in said
    assert all(f"lacks {package}" in ran.stdout for package in ALL.split())


def test_without_mpy_cross_doctor_still_checks_a_board(run, board, monkeypatch):
    board.install("pocket")
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.delattr("pocketgin.flashing.image.game")
    ran = run("doctor")
    assert ran.code == 0 and "lacks mpy-cross" in ran.out and "for board 'pocket'" in ran.out


def test_without_psutil_flash_takes_a_named_drive(run, board, monkeypatch):
    board.in_bootsel = True
    monkeypatch.setattr(packages, "lacks", lambda module: module == "psutil")
    monkeypatch.setattr("pocketgin.flashing.drives.places", list)
    assert run("flash", "--yes").failed_saying("lacks psutil", "--port DRIVE")
    assert run("flash", "--yes", "--port", board.drive).code == 0
