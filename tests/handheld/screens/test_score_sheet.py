"""The score sheet."""

import pytest

from gincore.hand import NOBODY
from gincore.match import Match
from gincore.record import unpack
from gincore.rules import Rules
from pocketgin.simulator import fingers
from tests.handheld.support import LAYOUTS, PRINTS, assert_legible, open_from_menu, set_options
from tests.support import chip_with, records, said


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


@PRINTS
@pytest.mark.parametrize("board", LAYOUTS)
def test_hollywood_has_its_three_games_side_by_side(switch_on, board, size_of_print):
    match, hands, wanted = Match(Rules("scoring=hollywood")), [], []
    for data in records(60):
        record, before = unpack(data), match
        record.match, match = match, match.after(record.winner, record.points)
        record.match.dealer = unpack(data).match.dealer
        hands.append(record.pack())
        columns = [f"{game[0]}-{game[1]}" for game in match.games]
        wanted.append([""] * before.game + columns[before.game :])
        if match.winner != NOBODY:
            break
    device = switch_on(board, chip=chip_with(hands))
    set_options(device, print=size_of_print)
    open_from_menu(device, "Score sheet")
    for place, columns in enumerate(wanted):
        fingers.select(device, place)
        assert fingers.rows(device)[place].split("\t") == [str(place + 1), *columns]
        assert said(device)[0].startswith(f"Hand {place + 1}: ")
        assert_legible(device)
    assert wanted[-1][0] == "" and "Game 3" in device.scene.heads[0]
