"""A board's REPL, through mpremote."""

import base64
import io
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from pocketgin.errors import Failure
from pocketgin.link import ports

Repl = Any  # mpremote's Transport, which has no types.
_TRIES = 3
_ANSWER_S = 3

# Another program's watchdog would outlive the soft reset, and restart the board part way through.
# With no path to search, a file such as /lib/os.py cannot be imported for the built-in module.
_PREPARE = """
import sys
_path = sys.path[:]
sys.path.clear()
import binascii, machine, os
sys.path.extend(_path)
if 'RP2040' in os.uname().machine: machine.mem32[0x4005b000] = 1 << 30
"""


class Stuck(Failure):
    """What runs on the board keeps its REPL from being used. BOOTSEL still works."""


class _Transport(SerialTransport):  # type: ignore[misc]
    """On a port that is open already, since mpremote would not say why one does not open."""

    def __init__(self, line: serial.Serial) -> None:
        self.serial, self.use_raw_paste = line, True
        self._scale = ports.time_scale()
        line.timeout = line.write_timeout = 5 * self._scale

    def read_until(
        self,
        count: int,
        ending: bytes,
        timeout: float = 10,
        data_consumer: Any = None,
        timeout_overall: float = 60,
    ) -> Any:
        scale = self._scale
        return super().read_until(
            count, ending, timeout * scale, data_consumer, timeout_overall * scale
        )

    def exec_raw_no_follow(self, command: str) -> None:
        with redirect_stdout(io.StringIO()):  # It prints what it heard when it fails.
            super().exec_raw_no_follow(command)

    def stop_the_program(self) -> bool:
        for _ in range(_TRIES):
            self.serial.write(b"\x03")
            time.sleep(0.2 * self._scale)  # The game takes a moment to say that it has stopped.
            with suppress(TransportError), redirect_stdout(io.StringIO()):
                self.enter_raw_repl(timeout_overall=_ANSWER_S)
                return True
        return False

    def restart(self) -> None:
        """macOS drops unsent output as a port closes, so this waits until the board has it."""
        self.serial.write(b"\r\x02\x04")
        self.read_until(1, b"soft reboot", timeout_overall=_ANSWER_S)


@contextmanager
def opened(port: str) -> Iterator[Repl]:
    """Stops the board's program, and starts it again afterwards, whatever has gone wrong."""
    repl = _Transport(ports.open_line(port))
    try:
        if not repl.stop_the_program():
            raise Stuck(
                f"{port} does not stop at Ctrl-C. Either its program ignores that, or another "
                "program on this computer has the port and takes its answers"
            )
        repl.exec(_PREPARE)
        yield repl
    except TransportExecError as error:
        said = error.error_output.strip().splitlines()[-1:]
        raise Stuck(f"{port} reported '{''.join(said)}'") from None
    except BrokenPipeError:
        raise  # That is this program's own output: pyserial has errors of its own.
    except (TransportError, *ports.PORT_ERRORS) as error:
        if getattr(error, "filename", None):
            raise  # It is about a file on this computer.
        raise Stuck(f"{port} stopped answering part way ({error})") from None
    finally:
        with suppress(*ports.PORT_ERRORS):
            repl.restart()
        ports.close(repl.serial)


def fetch(repl: Repl, expression: str) -> bytes:
    """The bytes that it gives on the board. They come with a CRC, since a copy may be the last."""
    said = repl.exec(
        f"_data = {expression}\nprint(binascii.crc32(_data), binascii.b2a_base64(_data).decode())"
    )
    check, _, text = said.partition(b" ")
    with suppress(ValueError):
        if zlib.crc32(data := base64.b64decode(text)) == int(check):
            return data
    raise TransportError("something else was printed amid its answer")


def read(repl: Repl, path: str) -> bytes:
    """mpremote's own reading fails on a name with a quote in it."""
    repl.exec(f"_file = open({'/' + path!r}, 'rb')")
    data = b"".join(iter(lambda: fetch(repl, "_file.read(4096)"), b""))
    repl.exec("_file.close()")
    return data
