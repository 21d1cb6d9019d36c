"""A board for `flash` and `doctor`. Its REPL is CPython, and its game a virtual handheld.

So that no MicroPython image is needed, its "image" is only a few words and the profile.
"""

import ast
import binascii
import builtins
from contextlib import contextmanager
from types import SimpleNamespace

from mpremote.transport import TransportExecError

import handheld
from pocketgin import paths, profiles
from pocketgin.flashing import repl
from pocketgin.freezer.official import FLASH
from pocketgin.link.client import Client, LinkDown
from pocketgin.littlefs_layout import BLOCKS, OFFSET
from pocketgin.simulator.cable import Cable
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.handheld import VirtualHandheld
from tests.pocketgin.flashing import boot_rom
from tests.support import contents, put

STOCK = b"MicroPython"
NO_GAME = b"no game" + bytes(9000)


def game(_interpreter, changes):
    return b"game\0" + profiles.stored(changes) + bytes(9000)


def backup():
    (folder,) = (paths.default_database().parent / "backups").iterdir()
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class PretendBoard:
    """It starts with stock MicroPython. `copies` counts the files that its boot drive has taken."""

    def __init__(self):
        self.chip, self.image = Chip(), STOCK
        self.machine, self.blocks = "Raspberry Pi Pico with RP2040", BLOCKS
        self.version = handheld.__version__
        self.in_bootsel = self.ignores_ctrl_c = False
        self.starts_usb = True
        self.copies = 0

    def install(self, name):
        self.image = game(None, {"like": name})
        self.greet()

    def changes(self):
        return self.image.startswith(b"game") and profiles.stored_changes(self._profile())

    def take(self, uf2):
        flash = boot_rom.drop(uf2, bytearray(OFFSET) + self.chip.memory)
        self.image, self.chip.memory[:] = bytes(flash[:OFFSET]), flash[OFFSET:]
        self.machine, self.blocks = "Raspberry Pi Pico with RP2040", BLOCKS
        self.in_bootsel = self.ignores_ctrl_c = False
        self.copies += 1

    def greet(self):
        if not self.changes():
            return None
        with VirtualHandheld(self.changes(), chip=self.chip) as device:
            try:
                return Client(Cable(device)).hello(1)
            except LinkDown:
                return None

    def contents(self):
        return contents(self.chip)

    def put(self, files):
        put(self.chip, files)

    @contextmanager
    def opened(self, _port):
        if self.ignores_ctrl_c:
            raise repl.Stuck("PORT does not stop at Ctrl-C")
        files = Files(self.chip, unmounted=True)
        try:
            files.mount()
        except OSError:
            if self.image == STOCK or set(self.chip.memory) == {0xFF}:
                files = Files(self.chip)
        self._start_the_repl(files)
        yield self

    def exec(self, command):
        self._printed = ""
        try:
            exec(command, self._globals)
        except OSError as error:
            raise TransportExecError(b"", f"OSError: {error.errno}") from None
        return self._printed.encode()

    def eval(self, expression):
        return ast.literal_eval(self.exec(f"print(repr({expression}))").decode())

    def exec_raw_no_follow(self, command):
        self.in_bootsel = "bootloader" in command

    def _profile(self):
        return self.image.split(b"\0")[1]

    def _start_the_repl(self, files):
        free = files.is_mounted and BLOCKS - files.volume.used_block_count
        os = SimpleNamespace(
            uname=lambda: SimpleNamespace(machine=self.machine, release="1.28.0"),
            statvfs=lambda _: (4096, 4096, self.blocks * files.is_mounted, free),
            listdir=files.listdir if files.is_mounted else lambda _: [],
            stat=files.stat,
        )
        modules = {
            "rp2": SimpleNamespace(Flash=lambda: self.chip),
            "uctypes": SimpleNamespace(bytearray_at=lambda at, n: self.image[at - FLASH :][:n]),
        }
        if self.changes():
            modules["handheld"] = SimpleNamespace(__version__=self.version)
            modules["handheld.built"] = SimpleNamespace(BOARD_JSON=self._profile())

        def find(name, *_):
            if name not in modules:
                raise ImportError(name)
            return modules[name]

        def say(*words):
            self._printed += " ".join(map(str, words)) + "\n"

        own = vars(builtins) | {"__import__": find, "open": files.open, "print": say}
        self._globals = {"__builtins__": own, "os": os, "binascii": binascii}
        self._globals["sys"] = SimpleNamespace(path=[])
