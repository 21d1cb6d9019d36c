"""Whatever the cable does, the database ends equal to the device's journal."""

import contextlib
from collections import Counter

import pytest

from pocketgin.cli.log_printers import Readable
from pocketgin.errors import Failure
from pocketgin.history import database
from pocketgin.history.verify import verify
from pocketgin.link.client import Client, LinkDown, seal, unseal
from pocketgin.link.follower import Follower
from pocketgin.link.listener import Listener
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from pocketgin.simulator.flash import Chip
from tests.support import chip_with, finish_hand, journalled, lit, next_hand, records, renumbered

FAULTS = ("dropped", "repeated", "corrupted", "unplugged", "reset", "killed")


class Killed(Exception):
    pass


class BadCable(Cable):
    def __init__(self, device, rng):
        super().__init__(device)
        self.device, self.rng, self.faults, self.rate = device, rng, Counter(), 0.15

    def write(self, data):
        super().write(self.spoil(data))

    def read(self):
        data = super().read()
        if not data:
            self.device.run(100)  # Waiting out a lost answer 1 ms at a time is slow.
        return self.spoil(data)

    def spoil(self, data):
        rng = self.rng
        if not data or rng.random() > self.rate:
            return data
        fault = rng.choice(FAULTS)
        self.faults[fault] += 1
        start = rng.randrange(len(data))
        end = rng.choice((start + 1, rng.randint(start + 1, len(data))))
        if fault == "dropped":
            return data[:start] + data[end:]
        if fault == "repeated":
            return rng.choice((data[:end] + data[start:], data * 2))
        if fault == "corrupted":
            return data[:start] + rng.randbytes(end - start) + data[end:]
        if fault == "killed":
            raise Killed
        if fault == "reset":
            self.device.switch_on()
        self.device.usb.state = "pulled"
        raise LinkDown


def play_a_little(device):
    if not device.running:  # A corrupted byte was Ctrl-C.
        device.switch_on()
    for _ in range(8):
        if device.scene.kind == "welcome":
            fingers.press_label(device, "Resume" if "Resume" in lit(device) else "Start 100")
        elif device.scene.kind == "table":
            fingers.play_step(device, "beginner")
        else:
            next_hand(device)


def test_a_thousand_link_faults_lose_and_repeat_nothing(switch_on, db, rng, size, monkeypatch):
    device = switch_on(level="beginner", chip=chip_with(records(150)))
    cable = BadCable(device, rng)
    insert = database.Database._put

    def insert_and_maybe_die(*arguments):
        added = insert(*arguments)
        if rng.random() < cable.rate / 2:
            cable.faults["killed"] += 1
            raise Killed
        return added

    monkeypatch.setattr(database.Database, "_put", insert_and_maybe_die)
    while cable.faults.total() < size(1000, 5000):
        with contextlib.suppress(Killed, LinkDown), database.opened(db) as hands:
            follower = Follower(Client(cable), hands, Listener())
            while True:
                follower.poll()
                play_a_little(device)
    cable.rate = 0
    play_a_little(device)
    with database.opened(db) as hands:
        Follower(Client(cable), hands, Listener()).poll()
        assert [entry.data for entry in hands.entries()] == journalled(device.chip)
        assert hands.count() > 160 and not hands.lost() and not verify(hands.entries()).faults
    assert min(cable.faults[fault] for fault in FAULTS) > 100


def test_a_wiped_device_and_another_device_are_kept_apart(switch_on, db):
    one, other = bytes(8), b"\x01" * 8
    with database.opened(db) as hands:
        for unique_id, seed in ((one, 1), (other, 1), (one, 2), (one, 1)):
            device = switch_on(seed=seed, unique_id=unique_id, chip=Chip())
            fingers.press_label(device, "Start 100")
            finish_hand(device)
            Follower(Client(Cable(device)), hands, Listener()).poll()
        assert [entry.device for entry in hands.entries()] == [one.hex(), other.hex(), one.hex()]


def test_hands_dropped_before_they_were_fetched_are_reported(switch_on, db, capsys):
    chip = chip_with(records(2))
    with database.opened(db) as hands:
        Follower(Client(Cable(switch_on(chip=chip, unique_id=bytes(8)))), hands, Listener()).poll()
        later = [renumbered(records(1)[0], 128 * number) for number in range(1, 42)]
        device = switch_on(chip=chip_with([*records(5)[2:], *later], chip), unique_id=bytes(8))
        Follower(Client(Cable(device)), hands, Readable()).poll()
        assert hands.count() == 2 + 41
    assert "Lost 125 hands" in capsys.readouterr().out


def test_a_device_that_changes_the_deal_after_committing_fails_verify(switch_on, db):
    device = switch_on()
    with database.opened(db) as hands:
        follower = Follower(Client(Cable(device)), hands, Listener())
        fingers.press_label(device, "Start 100")
        follower.poll()
        game = device.game
        game.record.seed = bytes(32)
        game.hand = game.record.replay()
        device.loop.navigator.resume()
        finish_hand(device)
        follower.poll()
        assert "committed to" in verify(hands.entries()).faults[0]


def test_a_deal_first_seen_after_a_move_is_only_consistent(switch_on, db):
    device = switch_on()
    fingers.press_label(device, "Start 100")
    device.run(700)
    with database.opened(db) as hands:
        finish_hand(device, Follower(Client(Cable(device)), hands, Listener()).poll)
        Follower(Client(Cable(device)), hands, Listener()).poll()
        assert [entry.witnessed for entry in hands.entries()] == [False]


class Babbler(Cable):
    """Changes answers and seals them again, so that they get past the checksum."""

    def __init__(self, device, change):
        super().__init__(device)
        self.change = change

    def read(self):
        body = unseal(super().read().strip())
        return seal(self.change(body)) if body else b""


def test_fuzzed_answers_only_ever_drop_the_link(switch_on, tmp_path, rng, size):
    device = switch_on(chip=chip_with(records(2)))
    play_a_little(device)
    outcomes = Counter()

    def change(body):
        at = rng.randrange(6, len(body))
        bit = rng.choice(("", " ", "0", "9" * 30, "=", "A", "-", ":", ",", "none", "z"))
        return body[:at] + bit + body[at + rng.randrange(3) :] if rng.random() < 0.25 else body

    for number in range(size(15, 500)):
        with database.opened(tmp_path / f"{number}.db") as hands:
            for _ in range(10):
                try:
                    Follower(Client(Babbler(device, change)), hands, Readable()).poll()
                    outcomes["fine"] += 1
                except (LinkDown, Failure):
                    outcomes["dropped"] += 1
    assert min(outcomes["fine"], outcomes["dropped"]) > 10


def test_a_newer_protocol_is_refused(switch_on):
    port = Babbler(switch_on(), lambda body: body.replace("pocketgin 1", "pocketgin 2"))
    with pytest.raises(Failure, match="update pocketgin"):
        Client(port).hello()


@pytest.mark.parametrize("trouble", ["damaged save", "failing flash", "first hand", "journal gone"])
def test_an_honest_device_is_never_accused_and_loses_no_hand(switch_on, db, trouble):
    device = switch_on()
    with database.opened(db) as hands:

        def poll():
            Follower(Client(Cable(device)), hands, Listener()).poll()

        fingers.press_label(device, "Start 300")
        if trouble != "first hand":
            finish_hand(device, poll)
            device.chip.error = 5 * (trouble == "failing flash")
            next_hand(device)
        poll()
        device.chip.error = 0
        if trouble == "damaged save":
            with device.files.open("/data/match", "ab") as file:
                file.write(b"!")
        elif trouble == "journal gone":
            device.files.remove("/data/journal/0")
            device.files.remove("/data/match")
        device.switch_on()
        device.switch_on()
        fingers.press_label(device, "Resume" if "Resume" in lit(device) else "Start 100")
        if device.scene.kind == "showdown":
            next_hand(device)
        finish_hand(device)
        poll()
        verdict = verify(hands.entries())
        assert (verdict.faults, verdict.witnessed, hands.lost()) == ([], 1, 0)
        assert hands.count() == 1 + (trouble != "first hand")
