"""Opening and closing a board's port. tests/board has programs that are hard to stop."""

import ssl
import subprocess
import sys
import urllib.error
from contextlib import closing

import pytest
import serial
import truststore

from pocketgin.errors import Failure
from pocketgin.flashing import micropython, repl
from pocketgin.link import ports
from pocketgin.simulator.cable import Pty
from pocketgin.simulator.usb import Usb

DENIED = serial.SerialException("could not open port: PermissionError(13, 'Access is denied.')")


class Line:
    """The control keys of a REPL. What is written arrives only while the port is being read."""

    def __init__(self):
        self.unsent, self.said, self.code = b"", b"", b""
        self.raw, self.restarted, self.closed = False, False, False

    def write(self, data):
        self.unsent += data

    def inWaiting(self):
        for byte in self.unsent:
            self._key(bytes([byte]))
        self.unsent = b""
        return len(self.said)

    def read(self, count):
        self.inWaiting()
        said, self.said = self.said[:count], self.said[count:]
        return said

    def reset_output_buffer(self):
        self.unsent = b""

    def close(self):
        self.closed = True

    def _key(self, key):
        prompt = b"raw REPL; CTRL-B to exit\r\n>"
        if key in b"\x01\x02":
            self.raw = key == b"\x01"
            self.said += prompt if self.raw else b">>> "
        elif key == b"\x04" and not self.code:
            self.restarted = not self.raw
            self.said += b"MPY: soft reboot\r\n" + prompt * self.raw
        elif key == b"\x04":
            self.said += b"OK\x04\x04>"
        self.code = self.code + key if key > b"\x04" else b""


@pytest.fixture
def opens(monkeypatch, quick_clock):
    """What each try to open a port comes to. The last goes on for ever."""

    def plan(*outcomes):
        tries = []

        def opening(*_, **__):
            tries.append(outcomes[min(len(tries), len(outcomes) - 1)])
            if isinstance(tries[-1], Exception):
                raise tries[-1]
            return tries[-1]

        monkeypatch.setattr("serial.Serial", opening)
        return tries

    return plan


def test_the_restart_reaches_the_board_before_its_port_closes(opens):
    opens(line := Line())
    with repl.opened("PORT"):
        assert not line.restarted
    assert line.restarted and line.closed


def test_a_board_whose_answers_go_elsewhere_is_still_restarted(opens):
    opens(line := Line())
    hear = line.inWaiting
    line.inWaiting = lambda: hear() and 0
    with pytest.raises(repl.Stuck, match="has the port"), repl.opened("PORT"):
        pass
    assert line.restarted and line.closed


@pytest.mark.parametrize("call", ["write", "read"])
def test_a_port_that_fails_is_given_up_and_closed(opens, call):
    def fail(_):
        raise serial.SerialException("gone")

    opens(line := Line())
    setattr(line, call, fail)
    with pytest.raises(repl.Stuck, match="gone"), repl.opened("PORT"):
        pass
    assert line.closed


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse to open a busy port")
@pytest.mark.parametrize("command", ["doctor", "flash"])
def test_a_terminal_that_has_the_port_is_named_and_the_game_is_left_alone(
    run, monkeypatch, quick_clock, command
):
    monkeypatch.setattr(micropython, "obtain", lambda _: b"")
    with closing(Pty()) as pty, open(pty.name, "rb") as port:
        with subprocess.Popen("cat", stdin=port, stdout=subprocess.DEVNULL) as terminal:
            ran = run(command, "--port", pty.name)
            terminal.kill()
        assert ran.failed_saying("another program", f"cat (process {terminal.pid})")
        assert not pty.carry(Usb(print)), "nothing should have been sent"


def test_a_port_that_is_refused_for_a_moment_is_opened(opens):
    opens(DENIED, DENIED, DENIED, line := Line())
    assert ports.open_line("COM3") is line


def test_a_port_that_stays_busy_is_waited_for_only_once(opens):
    for waits in (True, False):
        tries = opens(DENIED)
        with pytest.raises(Failure, match="COM3 is busy"):
            ports.open_line("COM3")
        assert (len(tries) > 1) == waits


def test_the_download_checks_certificates_against_the_systems_own(monkeypatch, tmp_path):
    contexts = []

    def refuse(_url, timeout, context):
        contexts.append(context)
        raise urllib.error.URLError(ssl.SSLCertVerificationError("certificate verify failed"))

    monkeypatch.setenv("POCKETGIN_CACHE", str(tmp_path))
    monkeypatch.setattr("urllib.request.urlopen", refuse)
    with pytest.raises(Failure, match=r"certificate verify failed.*--micropython"):
        micropython.fetch()
    (context,) = contexts
    assert isinstance(context, truststore.SSLContext)
    assert context.check_hostname and context.verify_mode == ssl.CERT_REQUIRED
