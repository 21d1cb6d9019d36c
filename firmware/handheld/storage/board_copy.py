"""Keeps a copy of the board's profile among the files.

The game never uses it. A board in BOOTSEL cannot be read, so `pocketgin flash` has to overwrite the
image, with the profile in it, before it can ask which board this is.
"""

from handheld.storage import files

_PATH = "/data/board.json"


def keep(profile: bytes) -> None:
    if files.read(_PATH) != profile:
        try:
            files.write(_PATH, profile)
        except OSError:
            pass  # The flash is failing; the next save tells the player.
