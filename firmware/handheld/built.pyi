"""The build writes this module for one board: see pocketgin/firmware_files.py."""

from handheld.hal.profiles import Profile

ART: bytes  # The whole of art.bin.
BOARD: Profile
BOARD_JSON: bytes  # The same profile, in the form that `pocketgin flash` reads back.
