"""The releases of Pocket Gin, taken from git, to test and to time today's against."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

# Their commits, oldest first. Both call themselves version 0.1.0.
COMMITS = ("6499329", "19ef01d")
_ROOT = Path(__file__).parents[2]


def archive(commit: str) -> bytes:
    """A tar file, which is empty if git or the commit is not here."""
    if saved := os.environ.get("POCKETGIN_RELEASES"):
        return Path(saved, f"{commit}.tar").read_bytes()
    command = ("git", "archive", commit, "host", "firmware")
    try:
        return subprocess.run(command, cwd=_ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""


def extract(commit: str, folder: Path) -> bool:
    """False if there is no archive."""
    if not (tar := archive(commit)):
        return False
    with tarfile.open(fileobj=io.BytesIO(tar)) as files:
        for member in files:
            if file := files.extractfile(member):
                (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / member.name).write_bytes(file.read())
    return True


def environment(folder: Path) -> dict[str, str]:
    """For a Python that is to import this copy of the source, and not the installed one."""
    paths = os.pathsep.join(str(folder / part) for part in ("host", "firmware"))
    return os.environ | {"PYTHONPATH": paths, "PYTHONIOENCODING": "utf-8"}


if __name__ == "__main__":
    for each in COMMITS:
        Path(sys.argv[1], f"{each}.tar").write_bytes(archive(each))
