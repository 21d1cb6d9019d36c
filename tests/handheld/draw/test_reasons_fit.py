"""Every kind of reason, at its widest, fits wherever it is shown."""

import random
import re
from functools import cache
from itertools import islice
from types import SimpleNamespace

from gincore import coach
from gincore.cards import DECK, parse
from gincore.history import DOWN, DROP, KNOCK, is_knock
from gincore.reasons import drops, knocks, takes
from gincore.reasons.terms import TERMS
from pocketgin.simulator import fingers
from tests.handheld.screens.test_practice import mistaken  # noqa: F401
from tests.handheld.support import PRINTS, SIZES, assert_legible, set_options
from workshop.bench.reasons import decisions


@cache
def widest():
    """The comparisons, and the clauses. Facts that lost to a heavier one count too."""
    texts, clauses = {"The coach would knock 10♥, for several small reasons"}, set()
    knock = KNOCK | parse("TH")
    for counts, moves in (((20, 0, 20, 0), (DOWN, knock)), ((20, 20, 0, 0), (knock, DOWN))):
        text, brief = knocks.for_habits(SimpleNamespace(habits=bytes(counts)), *moves)
        texts.add(text)
        clauses.add(brief)
    rng = random.Random(3)
    for view, _ in islice(decisions(rng), 1000):
        one, other = rng.sample(view.legal_moves(), 2)
        if view.history.phase != DROP:
            facts = takes.facts(view, one)
        else:
            facts = (knocks if is_knock(one) or is_knock(other) else drops).facts(view, one, other)
        for weight, _, *said, _ in filter(None, facts):
            if weight > 0:
                text, *two = (
                    re.sub(r"\w+[♣♦♥♠]", "10♥", re.sub(r"\b\d+\b", "20", s)) for s in said
                )
                texts.add(text)
                clauses.update(two)
    assert len(texts) > 40
    return sorted(texts), sorted(clauses)


LONGEST_MEANING = max((meaning for _, meaning in TERMS), key=len)


@SIZES
@PRINTS
def test_in_a_hint_and_in_see_opps(switch_on, board, size_of_print):
    texts, clauses = widest()
    for start in ("Start 100", "See Opp's"):
        device = switch_on(board)
        set_options(device, print=size_of_print)
        fingers.press_label(device, start)
        scene, news = device.scene, (0, "Robot drew 10♥, dropped 10♥")
        for text in clauses if size_of_print == "large" else texts:
            scene.lines = [news, (2, coach.to_opponent(text))]
            assert_legible(device, scene)
        for text in texts * (size_of_print == "normal"):
            scene.lines = [(1, "Hint: Take Down"), (2, text)]
            assert_legible(device, scene)
    note = device.loader.load("handheld.screens.play.note").Note
    for text in texts:
        page = note(device.loop.navigator, "The robot dropped 10♥", text, LONGEST_MEANING)
        assert_legible(device, page.scene())


@SIZES
@PRINTS
def test_beside_a_mistake_and_when_the_coach_stops_a_move(mistaken, board, size_of_print):  # noqa: F811
    device = mistaken(board, print=size_of_print)
    scene, card, (texts, clauses) = device.scene, parse("TH"), widest()
    scene.lit = tuple(DECK[:20])
    for clause in clauses:
        scene.moves = [
            (card, "Take Down costs 20.0 points", clause),
            (card, "Yours: knock 10♥", clause),
        ]
        assert_legible(device, scene)
    for text in texts:
        scene.moves = [(card, "Take Down costs 20.0", text)]
        if size_of_print == "normal":
            scene.moves = [(card, "Take Down costs 20.0", f"{text}. {LONGEST_MEANING}")]
        assert_legible(device, scene)
