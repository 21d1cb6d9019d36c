"""A device's stored profile, and what it does with none."""

import json

import pytest

from pocketgin import profiles
from pocketgin.link.client import Client
from pocketgin.simulator.cable import Cable
from tests.handheld.support import write
from tests.support import chip_with, records

DAMAGE = [
    None,
    b"",
    b'{"bo',
    b"\xff" * 50,
    b"[]",
    b'{"board": 3}',
    b'{"board": {}}',
    b'{"board": {"like": "picosystel"}}',
    b'{"board": {"like": "picosystem", "lefu": 14}}',
    b'{"board": {"like": "picosystem", "left": "14"}}',
    b'{"board": {"like": "picosystem", "left": null}}',
    b'{"board": {"like": "picosystem", "width": 241}}',
    b'{"board": {"like": "picosystem", "controls": "stack"}}',
]


def spoil(device, path, damage):
    write(device, path, damage or b"")
    if damage is None:
        device.files.remove(path)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_board_file_falls_back_on_its_second_copy(switch_on, damage):
    device = switch_on("picosystem")
    welcome = device.panel.picture()
    write(device, "/installed.json", json.dumps({"board": {"like": "picosystem"}}).encode())
    spoil(device, "/board.json", damage)
    device.switch_on()
    assert device.panel.picture() == welcome


@pytest.mark.parametrize("damage", DAMAGE)
def test_with_both_copies_damaged_no_pin_is_touched_and_the_link_still_answers(switch_on, damage):
    device = switch_on("picosystem", chip=chip_with(records(2)))
    for path in ("/board.json", "/installed.json"):
        spoil(device, path, damage)
    device.switch_on()
    client = Client(Cable(device))
    status = client.hello()
    assert status.board == "unknown" and client.hand(status.journal, 2) == records(2)[1]
    assert device.wires.roles == device.wires.driven == {}


@pytest.mark.parametrize(
    ("changes", "controls"),
    [
        ({"like": "pocket"}, "row"),
        ({"like": "pocket", "controls": "stick"}, "stick"),
        ({"like": "pocket", "width": 240}, "stick"),
        ({"like": "pocket", "width": 240, "controls": "row"}, "row"),
        ({"like": "picosystem", "width": 320}, "row"),
        ({"like": "picosystem", "width": 240}, "stick"),
    ],
)
def test_a_named_control_scheme_wins_over_the_width(changes, controls):
    assert profiles.whole(changes)["controls"] == controls
