"""The firmware's source, wherever it is installed, and the one module that is made for a board."""

import runpy
from pathlib import Path

import gincore
from gincore import robots
from pocketgin import boards, profiles

_CORE = Path(gincore.__file__).parent
# A wheel holds gincore as a package of its own, and the rest of the firmware inside this one.
_IN_A_WHEEL = Path(__file__).parent / "firmware"
_REST = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _CORE.parent


def sources() -> dict[str, Path]:
    """By path on a device. Of each robot level, a device carries only the latest version."""
    found = {f"gincore/{p.relative_to(_CORE).as_posix()}": p for p in _CORE.rglob("*.py")}
    found |= {p.relative_to(_REST).as_posix(): p for p in _REST.rglob("*.py")}
    latest = {level: module for level, _, _, module, _ in robots.REGISTRY}
    for module in {row[3] for row in robots.REGISTRY} - set(latest.values()):
        del found[f"gincore/robots/{module.replace('.', '/')}.py"]
    return dict(sorted(found.items()))


def built(changes: boards.Changes) -> dict[str, object]:
    """The names in `handheld.built`. They depend only on what the profile says, not its order."""
    return {
        "ART": (_REST / "handheld" / "art.bin").read_bytes(),
        "BOARD": boards.whole(changes),
        "BOARD_JSON": profiles.stored(changes),
    }


def version() -> str:
    return str(runpy.run_path(str(_REST / "handheld" / "__init__.py"))["__version__"])
