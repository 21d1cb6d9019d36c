"""What the table tells: all that a player has seen, and nothing else."""

import pytest

from gincore import robots
from gincore.cards import DECK, listed
from gincore.history import UP, card_of, is_drop
from pocketgin.simulator import fingers
from tests.handheld.support import (
    PERSON,
    PRINTS,
    ROBOT,
    SIZES,
    assert_legible,
    open_from_menu,
    repainted,
    set_options,
    tiles_of,
)
from tests.support import cards


def public(record):
    """Worked out apart from the firmware: the pile with its owners, and each seat's taken cards."""
    hand = record.replay(0)
    pile, taken = [(hand.history.upcard, -1)], ([], [])
    for move in record.moves:
        seat = hand.history.turn
        if move == UP:
            taken[seat].append(pile.pop()[0])
        elif is_drop(move):
            pile.append((card_of(move), seat))
            taken[seat][:] = [card for card in taken[seat] if card != card_of(move)]
        hand.play(move)
    return pile[::-1], taken


def cards_painted(device):
    layers = [*device.renderer.painter.layers, device.renderer.painter.sprites]
    return {tile.card for kind in ("paint_face", "paint_chip") for tile in tiles_of(layers, kind)}


def own_seat(device):
    return device.game.hand.history.turn if device.game.record.players == 2 else 0


@pytest.mark.pixels
@SIZES
@pytest.mark.parametrize("players", ["1", "2"])
def test_the_table_and_cards_seen_show_what_was_seen_and_no_more(switch_on, board, players):
    device = switch_on(board, seed=4)
    set_options(device, players=players, level="beginner")
    fingers.press_label(device, "Start 100")
    most_taken = 0
    while device.scene.kind != "showdown":
        if device.scene.name == "cover":
            fingers.press_label(device, "Ready")
        seat = own_seat(device)
        pile, taken = public(device.game.record)
        own, theirs = listed(device.game.hand.cards[seat]), taken[1 - seat]
        most_taken = max(most_taken, len(theirs))
        assert (device.scene.discards, list(device.scene.taken)) == (pile, theirs)
        assert cards_painted(device) == {*own, *theirs, *(card for card, _ in pile[:10])}
        if device.scene.name == "take":
            open_from_menu(device, "Cards seen")
            kinds = [held for *_, held in device.scene.looks]
            assert kinds[:3] == [own, sorted(theirs), sorted(card for card, _ in pile)]
            (grid,) = tiles_of(device.renderer.painter.layers, "paint_grid")
            looks = [[card for card in DECK if grid[5][card] == look] for look in (0, 2, 3)]
            assert looks == kinds[:3] and device.panel.picture() == repainted(device)
            fingers.press_label(device, "Back")
        if device.scene.is_busy:
            device.run(530)
        else:
            fingers.play_step(device, "beginner")
    assert most_taken


@pytest.mark.pixels
@PRINTS
def test_no_pixel_depends_on_a_card_that_was_not_seen(rigged, size_of_print):
    """The robots' hands differ, and so does the stock, but they are seen to do the same."""
    films = []
    for robot, stock in ((ROBOT, "KC 7H"), ("2S 3S 4S 7C 7D 7S 4H QS 6D 8C", "KC 7H")):
        device = rigged(robot, PERSON, "KD", stock)
        set_options(device, print=size_of_print)
        device.run(700)
        device.shows_motion = True
        device.press("pass")
        film = []
        while device.scene.is_busy:
            film.append(device.panel.picture())
            device.run(100)
        open_from_menu(device, "Cards seen")
        films.append([*film, device.panel.picture()])
    assert len(set(films[0])) > 5 and films[0] == films[1]


@PRINTS
def test_cards_seen_outlines_the_unseen_cards_that_would_meld(rigged, size_of_print):
    device = rigged(ROBOT, PERSON, "JS", board="pico-lcd-1.3")
    set_options(device, print=size_of_print)
    device.run(700)
    open_from_menu(device, "Cards seen")
    assert device.scene.looks[3][2] == cards("2C 2S 5S 7S") and len(device.scene.looks) == 4


def test_one_option_hides_every_aid(switch_on):
    device = switch_on(seed=4)
    set_options(device, level="beginner", aids="off")
    fingers.press_label(device, "Start 100")
    while not public(device.game.record)[1][1] or device.scene.name != "take":
        fingers.play_step(device, "beginner")
    assert cards_painted(device) == {*listed(device.game.hand.cards[0]), device.scene.pile}
    assert_legible(device)
    device.press("menu")
    assert "Cards seen" not in fingers.rows(device)


@SIZES
@PRINTS
def test_the_up_card_is_above_take_up_and_the_stock_above_take_down(rigged, board, size_of_print):
    device = rigged(ROBOT, PERSON, "KD", board=board)
    set_options(device, print=size_of_print)
    device.run(700)
    device.press("pass")
    device.run(1300)
    layers = device.renderer.painter.layers
    buttons = {button: tiles[0] for button, tiles in device.renderer.canvas.labels.items()}
    for button, kind in enumerate(("paint_face", "paint_back")):
        (x, _, w, *_), (left, _, width, *_) = tiles_of(layers[4:5], kind)[0], buttons[button]
        assert left <= x and x + w <= left + width


def test_the_meter_and_the_headers_lines_follow_the_deadwood_and_the_score(rigged):
    device = rigged(ROBOT, PERSON, "JS")
    device.run(700)
    gold = device.loader.load("handheld.draw.paint.colours").GOLD

    def bars(layer):
        return tiles_of([device.renderer.painter.layers[layer]], "paint_bar")

    _, filled, limit = bars(8)
    assert filled.x + filled.w > limit.x and filled.colour != gold
    device.press("take_up")
    _, filled, limit = bars(8)
    assert filled.x + filled.w < limit.x and filled.colour == gold
    device.press("drop_knock")
    assert [tile.w for tile in bars(0)[1:]] == [160 * 7 // 100]


@pytest.mark.pixels
def test_each_robot_has_a_face_of_its_own(switch_on):
    device, faces = switch_on(), set()
    for level in robots.LADDER:
        set_options(device, level=level)
        faces.add(device.panel.picture()[2 * 320 * 100 : 2 * 320 * 180])
    assert len(faces) == len(robots.LADDER)
