"""The later house rules, as a player meets them on the device."""

import pytest

from gincore.record import unpack
from pocketgin.simulator import fingers
from tests.handheld.support import PERSON, PRINTS, ROBOT, SIZES, assert_legible, go, set_options
from tests.support import finish_hand, header, journalled, lit, said

BIG = "5C 5D 5H 8S 9S TS 2S 2D 2H QS"
JUNK = "2C 3C 4C 9C 9D 9H KS QH 4D 8H"


@pytest.fixture
def offered(switch_on, stack, monkeypatch):
    def make(robot, person, board="pocket", start="Start 100", **options):
        deck = stack(robot, person, "JS")
        monkeypatch.setattr("gincore.record.shuffle", lambda seed: deck)
        device = switch_on(board)
        set_options(device, **options)
        fingers.press_label(device, start)
        return device

    return make


@SIZES
@PRINTS
def test_big_gin_is_offered_on_any_card_and_shows_eleven(offered, board, size_of_print):
    device = offered(JUNK, BIG, board, biggin="31", print=size_of_print)
    device.run(2000)
    device.press("take_up")
    fingers.select(device, 1)
    assert "DropKnock" in lit(device) and said(device)[-1].startswith("Big Gin")
    device.press("drop_knock")
    assert device.scene.shout == "BIG GIN!" and len(fingers.cards_shown(device)) == 11
    assert said(device)[-1] == "32 + 31 for gin = 63"
    assert_legible(device)
    fingers.press_label(device, "Review")
    fingers.pick(device, "Step")
    for _ in range(3):
        device.press("right")
        assert_legible(device)


@pytest.mark.parametrize("start", ["Start 100", "See Opp's"])
def test_the_robots_big_gin_is_seen_through(offered, start):
    device = offered(BIG, JUNK, start=start, biggin="31")
    device.shows_motion = True
    while device.scene.name != "showdown":
        device.run(100)
        assert_legible(device)
        if device.scene.kind == "table" and not device.scene.is_busy:
            device.press("drop_knock")
    assert said(device)[0] == "Robot's Big Gin wins 63"


def test_a_spade_doubles_and_the_table_says_so(offered):
    device = offered(ROBOT, PERSON, spades="double")
    assert header(device)[1] == "to 100 x2, unrated" and "doubled" in said(device)[0]
    device.run(2000)
    device.press("take_up")
    device.press("drop_knock")
    assert said(device)[0] == "You knock and win 14" and said(device)[1].startswith(
        "(12 - 5) x 2 = 14"
    )


@SIZES
def test_a_hollywood_match_is_played_through_power_cuts_to_its_third_game(switch_on, board):
    device = switch_on(board, level="beginner")
    set_options(device, scoring="hollywood", target="50", stake="0.25")
    fingers.press_label(device, "Start 50")
    games = set()
    while device.scene.name != "match-over":
        games.add(header(device)[1].partition(",")[0])
        finish_hand(device)
        assert_legible(device)
        device.switch_on()
        go(device, *(["Resume"] if device.game.unfinished() else ["menu", "Result"]))
        fingers.press_label(device, "Next")
    match = device.game.score()
    assert "game 1" in games and len(games) > 1 and min(max(game[:2]) for game in match.games) >= 50
    assert "Games: " + ", ".join(f"{game[0]}-{game[1]}" for game in match.games) in said(device)
    owed = abs(match.total(0) - match.total(1)) / 4
    assert any(
        f" {owed:.2f}".removesuffix(".00") + ", at 0.25 a point" in line for line in said(device)
    )
    assert all(unpack(data).match.stake == 0.25 for data in journalled(device.chip))
