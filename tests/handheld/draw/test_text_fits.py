"""No text is ever clipped, and no card hidden, on any display or in either print."""

import itertools
import re
from functools import cache
from string import ascii_uppercase, digits

import pytest

from gincore import coach, robots
from gincore.cards import DECK, RANKS
from gincore.history import DOWN, KNOCK, PASS, UP
from gincore.match import Match
from gincore.record import unpack
from gincore.rules import Rules
from handheld.scenes import actions
from handheld.scenes.scene import HINT, NEWS, STATUS
from handheld.storage import notices
from pocketgin.simulator import fingers
from tests.handheld.support import (
    CROSSED,
    LAYOUTS,
    PRINTS,
    SIZES,
    assert_legible,
    glyph_rows,
    open_from_menu,
    profile,
    set_options,
)
from tests.support import cards, chip_with, records

# The longest tips that the table has, with their widest cards.
KNOCK_TIPS = ("Last turn: knock, or it is a draw", "Gin! DropKnock 10♥", "You can knock: 10♥")
TIPS = ("Take Down is the last draw", "Hurried: your turn now", "Better: knock 10♥, by about 100.0")


@cache
def refusals():
    """All that the rules say to any move in a few hands, with the widest cards and numbers."""
    found = set()
    for record in map(unpack, records(12)):
        for rules in ("knock=10", "knock=0"):
            record.match.rules = Rules(rules)
            for count in range(len(record.moves)):
                hand = record.replay(count)
                moves = (PASS, UP, DOWN, *DECK, *(KNOCK | card for card in DECK))
                found |= {hand.refusal(move) for move in moves}
    cards_widened = {re.sub(r"\w+[♣♦♥♠]", "10♥", text) for text in found - {""}}
    return sorted({re.sub(r"Deadwood \d+", "Deadwood 98", text) for text in cards_widened})


def warnings():
    level = max(robots.LEVELS, key=len)
    texts = [text for name, text in vars(notices).items() if name.isupper()]
    return [text.format(level=level, cause=robots.DAMAGED, other=level) for text in texts]


@SIZES
@PRINTS
@pytest.mark.parametrize("start", ["Start 100", "See Opp's"])
def test_the_longest_messages_fit_the_table(switch_on, board, start, size_of_print):
    device = switch_on(board)
    set_options(device, print=size_of_print)
    fingers.press_label(device, start)
    scene, ten = device.scene, cards("TH")[0]
    scene.header = (("Player 1: 9999", "9999"), "not saving", ("Player 2: 9999", "9999"))
    news = f"Player 1 {coach.past(DOWN, ten)}, {coach.past(KNOCK | ten, brief=True)}"
    assert len(refusals()) > 8
    for hint in (*KNOCK_TIPS, *TIPS, *refusals()):
        # Large print has less on its status line, and nothing there beside a refusal.
        status = ("Drop 10♥: deadwood 100", "Drop 10♥?" * (hint in KNOCK_TIPS))
        scene.lines = [(NEWS, news), (STATUS, status), (HINT, hint)]
        assert_legible(device, scene)
    for scene.warning in warnings():
        assert_legible(device, scene)


@SIZES
@PRINTS
@pytest.mark.parametrize("aids", ["on", "off"])
def test_every_shape_of_hand_fits(switch_on, board, size_of_print, aids):
    device = switch_on(board)
    set_options(device, print=size_of_print, aids=aids)
    fingers.press_label(device, "Start 100")
    scene, ten = device.scene, cards("TH")
    if aids == "on":
        scene.discards = [(ten[0], seat % 2) for seat in range(20)]
    for count, drawn in itertools.product(range(11 if aids == "on" else 1), (0, 1)):
        scene.taken, scene.backs = tuple(ten * count), 10 + drawn - count
        assert_legible(device, scene)
    scene.taken, scene.backs = (), 10
    for melds in (
        [],
        [3],
        [4],
        [7],
        [10],
        [3, 3],
        [4, 3],
        [4, 4],
        [5, 4],
        [3, 3, 3],
        [4, 3, 3],
        [5, 5],
    ):
        groups = [(ten * n, True) for n in melds] + [(ten * (10 - sum(melds)), False)]
        scene.hand = [group for group in groups if group[0]] + [(cards("TS"), False)]
        others = ([], scene.hand)
        for scene.other_hand, scene.cursor in itertools.product(others, (0, 5, 7, 10)):
            assert_legible(device, scene)


@pytest.mark.parametrize("board", [*LAYOUTS, *CROSSED])
@PRINTS
def test_every_page_fits(switch_on, board, size_of_print, tmp_path):
    device = switch_on(profile(board, tmp_path), chip=chip_with(records(60)[:9]))
    set_options(device, print=size_of_print, players="2", knock="upcard", target="9999")
    set_options(device, biggin="100", spades="double", scoring="hollywood", stake="9999.99")
    assert_legible(device)
    for item in ("Score sheet", "Options", "Figures", "How to play"):
        open_from_menu(device, item)
        for _ in range(15):
            fingers.do(
                device, actions.DOWN if actions.DOWN in device.scene.actions else actions.NEXT
            )
            assert_legible(device)
        for group in ("Rules", "Scoring", "Look") if item == "Options" else ():
            fingers.pick(device, group)
            for _ in fingers.rows(device):
                fingers.do(device, actions.DOWN)
                assert_legible(device)
            assert fingers.do(device, actions.LEAVE)
        assert fingers.do(device, actions.LEAVE)


def test_large_print_has_capitals_of_15_pixels_and_ranks_of_18(switch_on):
    device = switch_on("pico-lcd-1.3")
    fonts = device.loader.load("handheld.draw.paint.fonts")
    for font in (fonts.LARGE, fonts.NARROW):
        assert min(glyph_rows(device, font, c) for c in ascii_uppercase + digits) >= 15
    for font in (fonts.CARD_BIG, fonts.CARD_SLIM):
        assert min(glyph_rows(device, font, rank) for rank in RANKS) >= 18


def test_no_rank_hangs_below_the_others_to_touch_its_suit(switch_on):
    device = switch_on()
    fonts = device.loader.load("handheld.draw.paint.fonts")
    for font in (fonts.CARD_SMALL, fonts.CARD, fonts.CARD_BIG, fonts.CARD_SLIM):
        assert {glyph_rows(device, font, rank) for rank in RANKS} == {font[1]}


@SIZES
@PRINTS
def test_the_longest_showdown_fits(rigged, board, size_of_print):
    robot, person = "2H 3H 4H 8H 9H 4S 5S 9S TS KD", "5H 6H 7H 6S 7S 8S AC 2C 3C KC"
    device = rigged(robot, person, "AD", board=board)
    set_options(device, print=size_of_print)
    device.run(1300)
    device.press("take_up")
    device.press("drop_knock")
    scene = device.scene
    assert scene.name == "showdown" and scene.marked
    assert_legible(device)
    scene.hand = [(cards("TH") * n, True) for n in (8, 7, 4)] + [(cards("AD"), False)]
    screen, hand = device.loop.navigator.screen, device.game.hand
    hand.showdown.knocker.deadwood, hand.showdown.defender.deadwood = 10, 100
    tens = cards("TH TS TD TC TH")
    for hand.end, hand.winner, hand.history.turn, count in itertools.product(
        ("gin", "knock", "undercut", "tie"), (0, 1), (0, 1), (0, 4, 5)
    ):
        hand.points, screen._is_won = (0, False) if hand.end == "tie" else (246, True)
        hand.showdown.bonus, hand.showdown.times = 100, 1 + (count < 5)
        hand.showdown.is_big = hand.end == "gin" and count > 0
        hand.showdown.layoffs = [(card, 0) for card in tens[:count] if hand.end != "gin"]
        screen._layoffs = []
        told = screen.scene()
        scene.lines, scene.shout, scene.cheers = told.lines, told.shout, told.cheers
        scene.captions = told.captions
        assert_legible(device, scene)


@SIZES
@PRINTS
@pytest.mark.parametrize(
    ("players", "scores"), [("1", (9998, 10_120)), ("1", (10_120, 9998)), ("2", (9998, 10_120))]
)
@pytest.mark.parametrize("scoring", ["single", "hollywood"])
def test_the_longest_end_of_a_match_fits(switch_on, board, size_of_print, players, scores, scoring):
    device = switch_on(board)
    set_options(device, print=size_of_print, players=players)
    games = [[*scores, 400, 400]] * (3 if scoring == "hollywood" else 1)
    match = Match(Rules(f"bonuses=on scoring={scoring}"), 9999, 99.99, number=801, games=games)
    fingers.press_label(device, "Start 100")
    device.game.score = lambda: match
    screens = device.loader.load("handheld.screens.play.match_over")
    screen = screens.MatchOver(device.loop.navigator)
    assert_legible(device, screen.scene())
    context = device.loop.context
    context.grades.is_behind = lambda: False
    context.grades.totals = [100, 1, 100, players == "2"]
    screens.rating_words = lambda _: "1888 ▼64"
    screens.suggestion = lambda *_: "10 losses in a row: try Beginner"
    context.figures.rating.was_rated = True
    assert_legible(device, screen.scene())
