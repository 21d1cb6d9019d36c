"""How the screens look: recorded hashes, and no text ever clipped."""

import hashlib
import itertools
import json
import re

import pytest

from gincore import coach
from gincore.history import DOWN, KNOCK
from gincore.match import Match
from gincore.rules import Rules
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import BOARDS, BUTTONS
from tests.handheld.support import (
    SIZES,
    assert_legible,
)
from tests.handheld.ui import messages
from tests.support import ROOT, cards, finish_hand

HASHES = ROOT / "tests/handheld/screens.json"
# Each size with the control scheme that no built-in board gives it.
CROSSED = {
    "wide with a stick": 'controls = "stick"\nkeys = "AB▼XY"',
    "square with a row": 'like = "pico-lcd-1.3"\ncontrols = "row"\nkeys = "12345"',
}
SCRIPTS = {
    "help": "menu left left Select Next Next Next Done left Select Next Done left Select right",
    "turns": "Start_100 wait left pass pass take_down left right right drop_knock drop wait wait",
    "open": "See_Opp's wait Next pass Next Next take_up left drop Next",
    "ending": "Start_200 hand Review wait Show Next Next Done Back Home Start_100 Give_up",
}


def repainted(device):
    painter = device.renderer.painter
    tiles, painter.tiles = painter.tiles, []
    painter.show(tiles)
    return device.panel.picture()


@pytest.mark.parametrize("board", BOARDS)
def test_button_scripts_give_the_recorded_screens(switch_on, board, request):
    """After a deliberate change, look at `demo --screens`, then run with `--new-hashes -n0`."""
    found = {}
    for name, script in SCRIPTS.items():
        device = switch_on(board, seed=5)
        digest = hashlib.sha256(device.panel.picture())
        for step in script.split():
            if step == "wait":
                device.run(650)
            elif step == "hand":
                finish_hand(device)
            elif step in BUTTONS:
                device.press(step)
            else:
                fingers.press_label(device, step.replace("_", " "))
            assert_legible(device)
            digest.update(device.panel.picture())
        found[name] = digest.hexdigest()[:16]
    recorded = json.loads(HASHES.read_text())
    if request.config.getoption("--new-hashes"):
        recorded[board] = found
        HASHES.write_text(json.dumps(recorded, indent=2) + "\n")
    assert found == recorded[board]


@SIZES
@pytest.mark.parametrize("start", ["Start 100", "See Opp's"])
def test_the_longest_messages_fit_the_table(switch_on, board, start):
    device = switch_on(board)
    fingers.press_label(device, start)
    scene = device.scene
    scene.header = ("You 9999", "not saving", "Robot 9999")
    captions = messages.written_in("handheld/ui/screens/position.py", "__init__")
    scene.captions = tuple(sorted(captions, key=len, reverse=True)[:2])
    scene.offer(2, "Pass")
    # Some of the table's own words are for its status line. All may be on its line of advice.
    own = messages.written_in("handheld/ui/screens/table.py")
    own += messages.written_in("handheld/ui/screens/review.py", "_comment")
    statuses = [text for text in own if re.match(r"(Your d|D|Drop .*: d)eadwood|Hint:|Robot", text)]
    statuses += [
        text
        for text in messages.written_in("handheld/ui/screens/review.py")
        if text.startswith("Move ")
    ]
    advice = (
        own + messages.written_in("gincore/history.py") + messages.written_in("gincore/view.py")
    )
    for path in (ROOT / "firmware/gincore/robots").rglob("*.py"):
        if re.search(r"^def (wants|for_take|choose)\(", path.read_text("utf-8"), re.M):
            advice += messages.written_in(path)
    assert len(statuses) >= 6 and len(advice) > 50
    ten = cards("TH")[0]
    news = f"Robot {coach.past(DOWN, ten)}, {coach.past(KNOCK | ten, brief=True)}"
    for status, hint in itertools.product(statuses, advice):
        scene.lines = [(0, news), (1, status), (2, hint)]
        assert_legible(device, scene)
    assert len(messages.notices()) > 10
    for scene.warning in messages.notices():
        assert_legible(device, scene)


@SIZES
@pytest.mark.parametrize(
    "melds", ["", "3", "4", "7", "10", "33", "43", "44", "54", "333", "433", "55"]
)
def test_every_shape_of_hand_fits(switch_on, board, melds):
    device = switch_on(board)
    fingers.press_label(device, "See Opp's")
    sizes = [10] if melds == "10" else list(map(int, melds))
    groups = [(cards("TH") * n, True) for n in sizes] + [(cards("TH") * (10 - sum(sizes)), False)]
    scene = device.scene
    scene.hand = scene.other_hand = [group for group in groups if group[0]] + [(cards("TS"), False)]
    for scene.cursor in range(11):
        assert_legible(device, scene)


@SIZES
def test_the_longest_showdown_fits(rigged, board):
    robot, person = "2H 3H 4H 8H 9H 4S 5S 9S TS KD", "5H 6H 7H 6S 7S 8S AC 2C 3C KC"
    device = rigged(robot, person, "AD", board=board)
    device.run(1300)
    device.press("take_up")
    device.press("drop_knock")
    scene = device.scene
    assert scene.name == "showdown" and scene.marked
    assert_legible(device)
    scene.hand = [(cards("TH") * n, True) for n in (8, 7, 4)] + [(cards("AD"), False)]
    screen, hand = device.app.navigator.screen, device.game.hand
    hand.showdown.knocker.deadwood, hand.showdown.defender.deadwood = 10, 100
    tens = cards("TH TS TD TC TH")
    for hand.end, hand.winner, hand.history.turn, count in itertools.product(
        ("gin", "knock", "undercut", "tie"), (0, 1), (0, 1), (0, 4, 5)
    ):
        hand.points = 0 if hand.end == "tie" else 123
        hand.showdown.layoffs = [(card, 0) for card in tens[:count]]
        scene.lines = screen.scene().lines
        assert_legible(device, scene)


@SIZES
def test_the_longest_end_of_a_match_fits(switch_on, board):
    device = switch_on(board)
    match = Match(Rules("bonuses=on"), 9999, 99, 0, (9998, 10_120), (400, 400), 801)
    fingers.press_label(device, "Start 100")
    device.game.score = lambda: match
    screens = device.loader.load("handheld.ui.screens.match_over")
    assert_legible(device, screens.MatchOver(device.app.navigator).scene())


@pytest.mark.parametrize("board", [*BOARDS, *CROSSED])
def test_random_presses_never_crash_clip_or_leave_stale_pixels(
    switch_on, board, rng, size, tmp_path
):
    presses = size(1200, 33_334)
    if board in CROSSED:
        presses //= 3
        (tmp_path / "board.toml").write_text(CROSSED[board], encoding="utf-8")
        board = str(tmp_path / "board.toml")
    device = switch_on(board, seed=rng.randrange(1000))
    names = {device.scene.name}
    fingers.press_label(device, "Start 100")
    for number in range(presses):
        names.add(device.scene.name)
        if device.scene.name in ("offer", "take", "drop") and rng.random() < 0.4:
            fingers.play_step(device, "beginner")
        device.press(rng.choices(BUTTONS, (3, 4, 2, 4, 4, 2, 2, 0.4))[0])
        device.run(rng.choice((0, 0, 0, 700)))
        assert_legible(device)
        if number % 5 == 0:
            assert device.panel.picture() == repainted(device)
    assert names >= {"welcome", "menu", "offer", "take", "drop", "robot", "showdown"}
    assert not device.files.opened
