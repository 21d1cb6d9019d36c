"""The score sheet."""

from gincore.record import unpack
from pocketgin.simulator import fingers
from tests.handheld.support import open_from_menu
from tests.support import chip_with, records


def test_the_score_sheet_lists_the_hands_of_this_match(switch_on):
    hands = [unpack(data) for data in records(60)]
    last = max(hands, key=lambda record: record.match.number)
    device = switch_on("picosystem", chip=chip_with(records(60)[: last.serial]))
    open_from_menu(device, "Score sheet")
    rows = []
    for _ in fingers.rows(device):
        fingers.press_label(device, "▼")
        rows.append(fingers.rows(device)[device.scene.cursor])
    match = hands[last.serial - last.match.number : last.serial]
    totals = [record.match.after(record.winner, record.points).scores for record in match]
    assert len(rows) > 6 and [tuple(map(int, row.split("\t")[1:])) for row in rows] == totals
