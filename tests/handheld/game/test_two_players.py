"""Two people who pass the device."""

import re

import pytest

from gincore.cards import listed
from pocketgin.cli.log_printers import Readable
from pocketgin.history import database
from pocketgin.history.verify import verify
from pocketgin.link.client import Client
from pocketgin.link.follower import Follower
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from tests.handheld.support import (
    SIZES,
    assert_legible,
    choose,
)
from tests.support import said


@SIZES
def test_two_people_play_a_match_and_never_see_each_others_cards(
    switch_on, board, tmp_path, capsys
):
    device = switch_on(board)
    choose(device, "Players", "2")
    fingers.press_label(device, "Start 100")
    with database.opened(tmp_path / "games.db") as hands:
        follower = Follower(Client(Cable(device)), hands, Readable())
        looking = None
        while device.scene.name != "match-over":
            follower.poll()
            assert_legible(device)
            hand = device.game.hand
            if device.scene.name == "cover":
                assert not fingers.cards_shown(device) and not re.search(
                    "drew (?!a card)", said(device)[0]
                )
                looking = hand.history.turn
                fingers.press_label(device, "Ready")
            elif device.scene.kind == "table":
                assert looking == hand.history.turn and not device.scene.other_hand
                assert sorted(fingers.cards_shown(device)) == listed(hand.cards[looking])
                fingers.play_step(device, "beginner")
            else:
                fingers.press_label(device, "Next")
        assert re.fullmatch("Player [12] wins the match", said(device)[0])
        verdict = verify(hands.entries())
        assert not verdict.faults and verdict.witnessed == hands.count() > 1
        assert {entry.record().players for entry in hands.entries()} == {2}
    log = capsys.readouterr().out
    assert "Player 2 dropped" in log and "hold" not in log and not re.search(r"drew \w", log)


@pytest.mark.pixels
def test_two_players_resume_behind_the_cover(switch_on):
    device = switch_on()
    choose(device, "Players", "2")
    for label in ("Start 100", "Ready", "Take Up"):
        fingers.press_label(device, label)
    table = device.panel.picture()
    device.switch_on()
    fingers.press_label(device, "Resume")
    assert said(device)[1] == "Player 2's turn"
    fingers.press_label(device, "Ready")
    assert device.panel.picture() == table
