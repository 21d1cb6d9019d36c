"""Checks the firmware's types against the Pico's MicroPython stubs, in place of CPython's."""

import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import files
from pathlib import Path

ROOT = Path(__file__).parents[2]
_STUBS = ("micropython-rp2-rpi-pico-stubs", "micropython-stdlib-stubs")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        # They install beside the desktop's libraries, where mypy will not look for a typeshed.
        typeshed = Path(folder)
        for stub in (path for package in _STUBS for path in files(package) or ()):
            if stub.suffix == ".pyi" or stub.name == "VERSIONS":
                (typeshed / stub).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(stub.locate()), typeshed / stub)
        (typeshed / "_rp2.pyi").write_text("from rp2 import *")  # The stubs lack its C half.
        config = typeshed / "mypy.ini"
        config.write_text(
            f"[mypy]\nstrict = True\nno_site_packages = True\nmypy_path = {typeshed}\n"
            f"custom_typeshed_dir = {typeshed}\ncache_dir = {typeshed / 'cache'}\n"
            "follow_imports = silent\nfollow_imports_for_stubs = True\n"
            "warn_return_any = False\n"  # The stubs leave some results untyped.
        )
        command = (sys.executable, "-m", "mypy", "--config-file", str(config), "firmware")
        return subprocess.run(command, cwd=ROOT, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
