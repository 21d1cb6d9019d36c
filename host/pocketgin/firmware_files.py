"""The firmware's source, wherever it is installed, and the one module that is made for a board."""

from pathlib import Path

import gincore
import handheld
from gincore import robots
from pocketgin import boards, profiles

_CORE, _HANDHELD = Path(gincore.__file__).parent, Path(handheld.__file__).parent
# A wheel keeps the three scripts that start the firmware inside this package.
_IN_A_WHEEL = Path(__file__).parent / "firmware"
_SCRIPTS = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _CORE.parent


def sources() -> dict[str, Path]:
    """By path on a device. Of each robot level, a device carries only the latest version."""
    found = {path.name: path for path in _SCRIPTS.glob("*.py")}
    for package in (_CORE, _HANDHELD):
        found |= {p.relative_to(package.parent).as_posix(): p for p in package.rglob("*.py")}
    latest = {level: module for level, _, _, module, _ in robots.REGISTRY}
    for module in {row[3] for row in robots.REGISTRY} - set(latest.values()):
        del found[f"gincore/robots/{module.replace('.', '/')}.py"]
    return dict(sorted(found.items()))


def built(changes: boards.Changes) -> dict[str, object]:
    """The names in `handheld.built`. They depend only on what the profile says, not its order."""
    return {
        "ART": (_HANDHELD / "art.bin").read_bytes(),
        "BOARD": boards.whole(changes),
        "BOARD_JSON": profiles.stored(changes),
    }
