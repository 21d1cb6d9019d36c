"""A virtual handheld with something at the other end of its cable."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from gincore.rules import Rules
from handheld.storage.notices import PLAY_LOST
from pocketgin.boards import DEFAULT_BOARD
from pocketgin.history import database
from pocketgin.link.client import Client, LinkDown
from pocketgin.link.follower import Follower
from pocketgin.link.listener import Listener
from pocketgin.simulator import flash_file
from pocketgin.simulator.cable import Cable, Pty
from pocketgin.simulator.handheld import VirtualHandheld

_POLL_US = 100_000


@dataclass(frozen=True)
class Setup:
    """With a `seed`, the deals depend on that alone. The options are the next match's.

    With a `challenge`, it opens that.
    """

    board: str = DEFAULT_BOARD
    seed: int | None = None
    level: str | None = None
    rules: Rules | None = None
    coach: bool | None = None
    challenge: int | None = None
    paints: bool = True  # False where nobody will look at the display.

    def apply(self, device: VirtualHandheld) -> None:
        """Sets the device's options, just as its Options screen would."""
        if not device.is_playing:
            return  # It crashed as it started, and its screen says so.
        if self.level:
            device.game.options.set_opponent(self.level)
        if self.rules:
            device.game.options.set_rules(self.rules)
        if self.coach is not None:
            device.game.options.change({"coach": "on" if self.coach else "off"})
        device.share_settings()
        navigator = device.loop.navigator
        navigator.screen.returned()
        if self.challenge:
            navigator.home()
            challenges = device.loader.load("handheld.screens.learn.challenges")
            challenges.play_challenge(navigator, self.challenge)
        device.loop.redraw()


class Desk:
    def __init__(self, device: VirtualHandheld, host: Follower | Pty) -> None:
        self.device = device
        self.host = host
        self._polled_us = 0

    def run(self, ms: int) -> None:
        self.device.run(ms)
        if isinstance(self.host, Pty) or self.device.now_us - self._polled_us >= _POLL_US:
            self.log()

    def log(self) -> None:
        device = self.device
        self._polled_us = device.now_us
        if isinstance(self.host, Follower):
            try:
                if device.is_playing:
                    self.host.poll()
            except LinkDown:
                # Firmware that has crashed does not answer until it has restarted.
                if device.is_playing:
                    raise
            return
        device.usb.state = "open"
        for _ in range(50):
            if not self.host.carry(device.usb):
                break
            device.run(1)
        if not device.running:
            device.switch_on()  # Ctrl-C stopped it, and there is no REPL here to stop at.


@contextmanager
def opened(
    setup: Setup, path: Path, listener: Listener, keep: bool, pty: bool = False
) -> Iterator[Desk]:
    """With `keep` its flash is a file beside the database; otherwise it is a new device.

    A new device is for `demo` or `--seed`, so its deals count as known.
    """
    with ExitStack() as stack:
        hands = stack.enter_context(database.opened(path))
        stack.callback(listener.close)
        chip = unique_id = None
        is_emptied = False
        if keep:
            flash = path.with_name(path.name + ".flash")
            chip, unique_id, is_emptied = stack.enter_context(flash_file.opened(flash))
        device = VirtualHandheld(setup.board, setup.seed, chip, unique_id)
        device.paints, device.marks_deals = setup.paints, not keep
        stack.enter_context(device)
        device.strict = not keep  # A person's own handheld recovers as a real one does.
        if is_emptied and device.is_playing:
            device.game.store.notices.add(PLAY_LOST)
        setup.apply(device)
        if pty:
            line = stack.enter_context(closing(Pty()))
            listener.note(f"The serial port is {line.name}: try 'pocketgin log --port {line.name}'")
            desk = Desk(device, line)
        else:
            desk = Desk(device, Follower(Client(Cable(device)), hands, listener))
        desk.log()
        yield desk
        desk.log()
