"""Cards in motion, and the answer to a press that comes before them."""

import itertools

import pytest

from pocketgin.simulator import fingers
from tests.handheld.support import PERSON, PRINTS, ROBOT, SIZES, repainted, set_options, tiles_of
from tests.support import cards, finish_hand, lit

TAKES_A_KING = "2C 3C 4C 9C 9D 7C KS KD 6D 8H"
GIN = "5C 5D 5H 8S 9S TS 2S 2D 2H KH"


def watch(device):
    """Runs until all is still. Gives the time, the scene and the tiles of each picture."""
    painter, pictures = device.renderer.painter, []
    move = painter.move

    def noted(sprites):
        move(sprites)
        pictures.append((device.now_us // 1000, device.scene, tiles_of([*painter.layers, sprites])))

    painter.move = noted
    while device.scene.is_busy or device.renderer.moving:
        device.run(50)
    del painter.move
    return pictures


def path_of(card, pictures):
    """The places where its face was, in turn."""
    faces = (
        tile[:2]
        for *_, tiles in pictures
        for tile in tiles_of([tiles], "paint_face")
        if tile.card == card
    )
    return [place for place, _ in itertools.groupby(faces)]


def start(device, button):
    device.shows_motion = True
    device.wait_out_double_tap(button)
    device.hold(button)
    device.run(5)
    device.hold(button, False)


@pytest.fixture
def offered(rigged):
    def make(robot=ROBOT, person=PERSON, board="pocket"):
        device = rigged(robot, person, "JS", "KC QD 7H", board)
        device.run(700)
        return device

    return make


@SIZES
def test_the_cards_are_dealt_one_by_one_with_a_frame_due_every_33_ms_or_less(switch_on, board):
    device = switch_on(board)
    start(device, "take_up")
    pictures = [picture for picture in watch(device) if picture[1] is not device.scene]
    counts = [len(tiles_of([tiles], "paint_face")) for *_, tiles in pictures]
    assert counts == sorted(counts) and set(counts) >= set(range(2, 12))
    assert max(b[0] - a[0] for a, b in itertools.pairwise(pictures[:30])) <= 33


def test_a_card_slides_from_the_pile_to_the_hand_and_the_rest_regroup(offered):
    device = offered()
    start(device, "take_up")
    taking = path_of(cards("JS")[0], watch(device))
    assert len(taking) > 7 and taking == sorted(taking) and taking[0][0] < 120 < 280 < taking[-1][0]
    start(device, "drop")
    joining = path_of(cards("JS")[0], watch(device))
    assert len(joining) > 4 and joining[0] == taking[-1] and joining[-1][0] < 100


@pytest.mark.parametrize("aids", ["on", "off"])
def test_a_card_that_the_robot_takes_first_lands_on_the_pile_and_rests(offered, aids):
    device, king = offered(TAKES_A_KING), cards("KH")[0]
    set_options(device, aids=aids)
    pile = next(tile[:2] for tile in tiles_of(device.renderer.painter.layers[4:5], "paint_face"))
    device.press("take_up")
    start(device, "drop")
    pictures = watch(device)
    path = path_of(king, pictures)
    times = [picture[0] for picture in pictures if path_of(king, [picture]) == [pile]]
    assert times[-1] - times[0] >= 250 and 3 < path.index(pile) < len(path) - 4
    assert path[-1][1] < 30 and device.scene.taken == (king,) * (aids == "on")


def test_the_robot_thinks_only_between_motions(offered):
    device, moving = offered(), []
    think = device.game.robots_move
    device.game.robots_move = lambda: moving.append(device.renderer.moving) or think()
    start(device, "pass")
    backs = [len(tiles_of([tiles], "paint_back")) for *_, tiles in watch(device)]
    assert moving == [None, None] and [n for n, _ in itertools.groupby(backs)] == [11, 12, 11]


@SIZES
def test_the_showdown_turns_over_then_lays_off_then_counts(offered, board):
    device = offered(board=board)
    device.press("take_up")
    start(device, "drop_knock")
    pictures = watch(device)
    backs = [len(tiles_of([tiles], "paint_back")) for *_, tiles in pictures]
    assert backs[0] >= 9 and backs == sorted(backs, reverse=True) and len(set(backs)) > 8
    crossing = path_of(cards("QS")[0], pictures)
    assert len(crossing) > 10 and crossing[0][1] < 30 < 160 < crossing[-1][1]
    scores = [
        tile.line
        for *_, tiles in pictures
        for tile in tiles_of([tiles], "paint_words")
        if tile.x == 4 > tile.y
    ]
    assert [score for score, _ in itertools.groupby(scores)] == [b"You %d" % n for n in range(8)]


@pytest.mark.parametrize(
    ("robot", "person", "shout"),
    [
        (ROBOT, GIN, "GIN!"),
        ("2C 3C 4C 9C 9D 9H 6D 7D 8D AS", PERSON, "UNDERCUT!"),
    ],
)
def test_gin_an_undercut_and_a_won_match_each_have_a_moment_and_a_tune(
    offered, robot, person, shout
):
    device = offered(robot, person)
    device.game.record.match.target = 20
    device.press("take_up")
    start(device, "drop_knock")
    watch(device)
    assert device.scene.shout == shout and device.scene.cheers == (shout == "GIN!")
    tune = device.wires.tones[2:]
    start(device, "drop_knock")
    frames = watch(device)
    device.run(500)
    assert device.scene.name == "match-over" and device.wires.tones[2 + len(tune) :] not in (
        [],
        tune,
    )
    if shout == "GIN!":
        assert len(tune) > 4 and device.scene.shout == "YOU WIN!" and len(frames) > 30


def test_a_press_ends_your_own_motion_and_still_counts(offered):
    device = offered()
    start(device, "take_up")
    device.run(50)
    cursor = device.scene.cursor
    assert device.renderer.moving
    device.tap("left")
    assert not device.renderer.moving and device.scene.cursor == cursor - 1


def test_a_press_during_the_deal_only_ends_it(switch_on):
    device = switch_on()
    set_options(device, players="2")
    fingers.press_label(device, "Start 100")
    start(device, "drop_knock")
    device.run(400)
    device.tap("take_up")
    assert device.scene.name == "offer" and not device.renderer.moving


def test_at_the_instant_pace_nothing_moves_and_nothing_waits(offered):
    device = offered()
    set_options(device, pace="instant")
    device.shows_motion = True

    def is_still():
        assert not device.renderer.moving and not device.scene.is_busy

    finish_hand(device, is_still)
    is_still()


@pytest.mark.pixels
@SIZES
@PRINTS
def test_no_frame_leaves_a_stale_pixel_or_the_display(switch_on, board, size_of_print):
    device = switch_on(board, seed=12)
    set_options(device, print=size_of_print)
    fingers.press_label(device, "Start 100")
    frames = 0
    while device.scene.name != "showdown" or device.renderer.moving:
        moves = len(device.game.record.moves)
        device.shows_motion = (
            4 < moves < 10 or bool(device.game.hand.end) or "DropKnock" in lit(device)
        )
        if device.renderer.moving:
            device.run(130)
            frames += 1
            assert device.panel.picture() == repainted(device)
        elif device.scene.is_busy:
            device.run(100)
        else:
            fingers.play_step(
                device,
                "club",
                lambda: setattr(
                    device, "shows_motion", device.shows_motion or "DropKnock" in lit(device)
                ),
            )
    assert frames > 15


@pytest.mark.pixels
@pytest.mark.parametrize("button", ["take_up", "pass"])
def test_the_button_lights_before_the_save_and_the_move_shows_only_after_it(offered, button):
    device = offered()
    before, at_the_save = device.panel.picture(), []
    device.chip.on_change = lambda *_: at_the_save.append(device.panel.picture())
    device.press(button)
    above_the_buttons = 2 * 320 * 215
    assert at_the_save[0][:above_the_buttons] == before[:above_the_buttons]
    assert (
        at_the_save[0] != before
        and device.panel.picture()[:above_the_buttons] != before[:above_the_buttons]
    )
