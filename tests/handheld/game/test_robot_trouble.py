"""A robot that cannot be loaded."""

import pytest

from gincore import robots
from pocketgin.cli.log_printers import Readable
from pocketgin.history import database
from pocketgin.history.verify import verify
from pocketgin.link.client import Client
from pocketgin.link.follower import Follower
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from tests.support import finish_hand, next_hand, said


@pytest.mark.parametrize(
    ("error", "cause"),
    [(ValueError, "damaged"), (ImportError, "missing"), (MemoryError, "out of memory")],
)
def test_the_player_is_told_why_master_cannot_play_and_club_plays_on(
    switch_on, monkeypatch, tmp_path, error, cause
):
    def fail(module, load=robots._load):
        if module.startswith("master"):
            raise error
        return load(module)

    device = switch_on(level="master")
    fingers.press_label(device, "Start 300")
    device.run(1300)
    monkeypatch.setattr(robots, "_load", fail)
    warnings = set()
    finish_hand(device, lambda: warnings.add(device.scene.warning))
    assert f"The master is {cause}: using club" in warnings
    fingers.press_label(device, "Review")
    assert said(device)[0].endswith(cause)
    fingers.press_label(device, "Back")
    next_hand(device)
    finish_hand(device)
    with database.opened(tmp_path / "games.db") as hands:
        Follower(Client(Cable(device)), hands, Readable()).poll()
        assert [entry.record().robot for entry in hands.entries()] == [(1, 0), (1, 1)]
        assert not verify(hands.entries()).faults
