"""The course's puzzles, and the challenges' deals."""

from collections import Counter
from hashlib import sha256

import pytest

from gincore import challenge, coach, course, robots
from gincore.history import UP, is_knock
from gincore.record import unpack
from gincore.steps import finish


@pytest.fixture(scope="module")
def puzzles():
    return list(course.puzzles())


def test_there_are_enough_puzzles_in_each_chapter_and_no_deal_serves_twice(puzzles):
    sizes = Counter(puzzle.chapter for puzzle in puzzles)
    assert tuple(sizes) == course.CHAPTERS and len(puzzles) >= 200
    assert 15 <= min(sizes.values()) <= max(sizes.values()) <= 30  # A device has 30 bits for each.
    assert len({puzzle.record.seed for puzzle in puzzles}) == len(puzzles)


def test_the_coach_agrees_with_each_answer_and_has_a_reason_against_the_next_best(puzzles, size):
    for puzzle in puzzles[:: size(3, 1)]:
        view = puzzle.view
        costs = finish(coach.costing(view))
        wrong = sorted(costs.keys() - puzzle.answers, key=costs.get)
        assert wrong and all(costs[move] < coach.WORTH_TELLING for move in puzzle.answers)
        for move in wrong[: size(1, 99)]:
            assert coach.reason(view, puzzle.answers[0], move).has_lesson


def test_no_one_answer_always_does_in_a_chapter_that_asks_yes_or_no(puzzles):
    for title in ("Take or draw", "Knock or wait", "The undercut", "Playing to the score"):
        firsts = [puzzle.answers[0] for puzzle in puzzles if puzzle.chapter == title]
        assert 0.25 < sum(move == UP or is_knock(move) for move in firsts) / len(firsts) < 0.75


def played(number, level):
    record, hands = None, []
    for _ in range(challenge.DEALS):
        record = challenge.deal(number, record)
        hand = record.replay()
        while not hand.end:
            mover = challenge.OPPONENT if hand.history.turn else level
            hand.play(robots.move(mover, record.view(hand)))
        record.follow(hand)
        hands.append(record)
    return hands


def test_a_challenge_never_changes():
    """A device carries only the latest `club`, so a later one must be added beside this one."""
    assert robots.identity("club") == robots.identity(challenge.OPPONENT)
    packed = b"".join(record.pack() for n in (1, 9999) for record in played(n, "beginner"))
    assert sha256(packed).hexdigest()[:16] == "867f66b33769dd67"


def test_the_deals_and_the_dealers_are_the_same_however_the_hands_go():
    drawn = challenge.deal(7)
    after_a_draw = challenge.deal(7, drawn)
    hands = played(7, "novice")
    assert (after_a_draw.seed, after_a_draw.match.dealer) == (hands[1].seed, hands[1].match.dealer)
    assert [record.match.dealer for record in hands] == [0, 1, 0]
    assert len({record.seed for record in hands + played(8, "novice")}) == 6
    assert [challenge.number_of(unpack(record.pack())) for record in hands] == [7, 7, 7]


def test_masters_points_are_those_of_its_own_play():
    first = played(3, "master")[0]
    gain = first.points * (1 - 2 * first.winner)
    assert finish(challenge.masters_points(challenge.deal(3))) == gain != 0


@pytest.mark.parametrize("number", [0, 10_000])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="1 to 9999"):
        challenge.deal(number)
