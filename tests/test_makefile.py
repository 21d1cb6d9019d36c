"""Each target sets up .venv by itself, whatever state that was left in."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("make"), reason="it needs make"
)


def planned(folder):
    command = ("make", "--dry-run", "-I", ROOT, "--file", ROOT / "Makefile", "play")
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("trouble", ["", "no pip", "no Python", "another folder"])
def test_a_venv_is_made_again_just_when_it_cannot_work(tmp_path, trouble):
    for name in ("pyproject.toml", "firmware/gincore/__init__.py", "old/gincore/__init__.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    subprocess.run((sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"), check=True)
    (packages,) = (tmp_path / ".venv/lib").glob("*/site-packages")
    source = "old" if trouble == "another folder" else "firmware"
    (packages / "project.pth").write_text(str(tmp_path / source))
    (tmp_path / ".venv/user").touch()
    if trouble != "no pip":
        (packages / "pip.py").touch()
    if trouble == "no Python":
        (tmp_path / ".venv/bin/python").unlink()
    plan = planned(tmp_path)
    assert ("venv --clear" in plan) == ("pip install" in plan) == bool(trouble)
