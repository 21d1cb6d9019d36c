"""Every kind of reason, at its widest, fits wherever it is shown."""

import random
import re
from functools import cache
from itertools import islice

from gincore import coach
from gincore.cards import parse
from gincore.history import DOWN, DROP, KNOCK, is_knock
from gincore.reasons import drops, habit, knocks, takes
from pocketgin.simulator import fingers
from tests.handheld.screens.test_practice import mistaken  # noqa: F401
from tests.handheld.support import PRINTS, SIZES, assert_legible, set_options
from workshop.bench.reasons import decisions


@cache
def widest():
    """The comparisons, and the clauses. Facts that lost to a heavier one count too."""
    texts, clauses = {"No plain fact favours it over knock 10♥"}, set()
    for counts in ((20, 0, 20, 0), (20, 20, 0, 0)):
        for usual in (DOWN, KNOCK | parse("TH")):
            text, brief, _ = habit.in_words(bytes(counts), usual)
            texts.add(text)
            clauses.add(brief)
    rng = random.Random(3)
    for view, _ in islice(decisions(rng), 1200):
        one, other = rng.sample(view.legal_moves(), 2)
        if view.history.phase != DROP:
            facts = takes.facts(view, one)
        else:
            facts = (knocks if is_knock(one) or is_knock(other) else drops).facts(view, one, other)
        for weight, _, *said in facts:
            if weight > 0:
                text, *two = (
                    re.sub(r"\w+[♣♦♥♠]", "10♥", re.sub(r"\b\d+\b", "20", s)) for s in said
                )
                texts.add(text)
                clauses.update(two)
    assert len(texts) > 40
    return sorted(texts), sorted(clauses)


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
        if size_of_print == "large":
            note = device.loader.load("handheld.screens.play.note").Note
            scene = note(device.loop.navigator, "", "").scene()
        for text in texts:
            scene.lines = [(1, "Hint: Take Down"), (2, "About equal. " * (len(text) <= 58) + text)]
            assert_legible(device, scene)


@SIZES
@PRINTS
def test_beside_a_mistake(mistaken, board, size_of_print):  # noqa: F811
    device = mistaken(board, print=size_of_print)
    scene, card = device.scene, parse("TH")
    for clause in widest()[1]:
        scene.moves = [(card, "You knocked 10♥", clause), (card, "Better: knock 10♥", clause)]
        assert_legible(device, scene)
