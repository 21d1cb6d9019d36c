"""The coach's reasons, held to a check that shares no code with them."""

import re
from itertools import islice

import pytest

from gincore import coach, course, robots
from gincore.cards import parse
from gincore.hand import Hand
from gincore.history import DOWN, KNOCK, PASS, UP
from gincore.reasons import terms
from gincore.rules import Rules
from tests.support import cards, play
from workshop import fact_check
from workshop.bench.reasons import decisions, fact_in, reasons

JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"


def test_every_fact_is_true_of_the_one_move_and_not_of_the_other(rng, size):
    kinds = set()
    for view, made in islice(decisions(rng), size(200, 10_000)):
        for use, cost, advised, reason in reasons(view, made):
            kinds.add(reason.kind)
            assert (advised == reason.other) == (reason.kind == "obvious")
            assert use != "review" or (reason.kind == "equal") == (cost < coach.WORTH_TELLING)
            if fact := fact_in(reason):
                assert fact_check.holds(view, advised, reason.other, fact), fact
                assert not fact_check.holds(view, reason.other, advised, fact), fact
    assert kinds >= {"equal", "unclear", "outs", "danger", "taken", "left", "knocked"}
    assert kinds - {"equal", "unclear", "obvious"} <= {row[0] for row in course.MISTAKES}


def test_the_check_finds_a_wrong_number(rng):
    changed = 0
    for view, made in islice(decisions(rng), 60):
        other = rng.choice([move for move in view.legal_moves() if move != made])
        reason = coach.reason(view, made, other)
        fact = fact_in(reason)
        for number in re.finditer(r"\d+\b(?![♣♦♥♠])", fact):
            wrong = fact[: number.start()] + str(int(number[0]) + 1) + fact[number.end() :]
            assert not fact_check.holds(view, made, reason.other, wrong), wrong
            changed += 1
    assert changed > 30


@pytest.fixture
def drawn(stack):
    def make(own, card, rules="", scores=(0, 0)):
        hand = Hand(Rules(rules), 1, stack(own, JUNK, "KS", card))
        play(hand, "pass pass down")
        return hand.view(0, scores, 100)

    return make


def test_a_drop_is_explained_against_the_card_that_a_person_would_drop(drawn):
    view = drawn("2H 3H 4H 9S 9C 9D JC QC 5S 3S", "8H")
    reason = coach.explain("club", view, parse("8H"))
    assert reason.other == parse("JC")
    assert reason.text == "Dropping J♣ would leave 4 outs, not 6: it loses 10♣ K♣"
    assert set(reason.cards) == set(cards("QC TC KC"))


def test_a_high_card_is_shed_for_its_deadwood_only_if_it_brings_few_outs(drawn):
    view = drawn("2H 3H 4H 9S 9C 9D KC 7S 5C AS", "8H")
    reason = coach.reason(view, parse("KC"), parse("AS"), 20)
    assert reason.text == "Keeping K♣ over A♠ costs 9 deadwood, for no more outs"
    assert fact_check.holds(view, parse("KC"), parse("AS"), reason.text)
    paired = drawn("2H 3H 4H 9S 9C 9D QC QH 5C AS", "8H")
    assert coach.reason(paired, parse("QC"), parse("AS"), 20).kind != "deadwood"


def test_nothing_is_said_of_an_obvious_move(drawn, stack):
    own = "2H 3H 4H 9S 9C 9D JC QC 5S 3S"
    view = drawn("2H 3H 4H 9S 9C 9D 7S 6C 5S 3S", "KH")
    assert coach.explain("master", view, parse("KH")).kind == "obvious"
    for upcard, move in (("KH", PASS), ("9H", UP)):
        view = Hand(Rules(), 1, stack(own, JUNK, upcard)).view(0, (0, 0), 100)
        assert robots.move("master", view) == move
        assert not coach.explain("master", view, move).has_lesson


def test_a_list_of_outs_is_whole_or_says_that_it_is_not(rng):
    listed = 0
    for view, made in islice(decisions(rng), 120):
        text = coach.reason(view, made, rng.choice(view.legal_moves())).text
        if found := re.search(r"(\d+) (?:gin )?outs?: (?!it)(.*)", text):
            listed += 1
            assert len(found[2].split()) == int(found[1])
    assert listed


def test_a_term_is_found_until_it_is_known_and_a_gin_out_is_not_an_out():
    text, names = "A knock would give up 3 gin outs", [spelling for spelling, _ in terms.TERMS]
    place = terms.first_unknown(text, 0)
    assert names[place] == "gin out" and terms.first_unknown(text, 1 << place) == -1
    assert names[terms.first_unknown("It leaves 4 outs", 1 << place)] == " out"


def test_waiting_is_explained_by_the_gin_outs_and_knocking_by_the_score(drawn):
    own = "2H 3H 4H 9S 9C 9D JC QC KC 3S"
    eight = parse("8H")
    waiting = coach.reason(drawn(own, "8H"), eight, KNOCK | eight, 50)
    assert waiting.text == "A knock would give up 4 gin outs: A♥ 5♥ 9♥ 10♣"
    knocking = coach.reason(drawn(own, "8H", scores=(97, 0)), KNOCK | eight, eight, -50)
    assert knocking.text.startswith("Only 3 points to go")


def test_it_says_when_moves_are_about_equal_and_when_no_fact_explains_the_gap(drawn):
    view = drawn("2H 3H 4H 9S 9C 9D JC JD 5S AS", "AC")
    one, other = parse("AS"), parse("AC")
    assert coach.reason(view, one, other, 9).text.startswith("About equal")
    assert not coach.reason(view, one, other, 30).has_lesson


def test_a_reason_tells_nothing_of_the_hidden_cards(stack):
    own = "2H 3H 4H 9S 9C 9D JC QC 5S 3S"
    hands = [
        Hand(Rules(), 1, stack(own, other, "8C"))
        for other in (JUNK, "AH AS AC 5H 5D 5C KH KS KC 9H")
    ]
    first, second = (hand.view(0, (0, 0), 100) for hand in hands)
    assert robots.choose("master", first) == robots.choose("master", second)
    assert coach.reason(first, DOWN, UP).text == coach.reason(second, DOWN, UP).text


def test_a_spade_doubles_a_moves_cost(drawn):
    own = "2H 3H 4H 9S 9C 9D JC QC 5S 3S"
    plain, doubled = drawn(own, "8H"), drawn(own, "8H", "spades=double")
    costs = [coach.grade(view, parse("QC"))[0] for view in (plain, doubled)]
    assert abs(costs[1] - 2 * costs[0]) <= 1 < costs[0]
