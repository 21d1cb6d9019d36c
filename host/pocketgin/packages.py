"""The compiled packages. An install leaves out any that has no wheel for the computer."""

from importlib.util import find_spec

from pocketgin.errors import Failure

# By module: what to ask pip for, and what needs it.
COMPILED = {
    "mpy_cross": ("mpy-cross~=1.28.0", "'flash' and 'image' need"),
    "littlefs": ("littlefs-python", "'play' and 'demo' need"),
    "pygame": ("pygame-ce", "the window needs, though 'play --terminal' does not"),
    "PIL": ("pillow", "pictures of the screen need"),
    "msgspec": ("msgspec", "'import' needs"),
    "psutil": ("psutil", "finds a boot drive without --port"),
}


def lacks(module: str) -> bool:
    try:
        return find_spec(module) is None
    except ImportError:
        return True


def lack(module: str) -> str:
    """What is missing, and how to get it."""
    wanted, use = COMPILED[module]
    install = f"'pip install {wanted}'"
    # mpy-cross has no source package for pip to build.
    cure = (
        f"try {install}; if pip finds none for this computer, flash from another"
        if module == "mpy_cross"
        else f"run {install}, which may need a C compiler"
    )
    return f"this install lacks {wanted.partition('~')[0]}, which {use}: {cure}"


def need(*modules: str) -> None:
    if lacking := [lack(module) for module in modules if lacks(module)]:
        raise Failure("; and ".join(lacking))
