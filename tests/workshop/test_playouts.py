"""The play-outs that confirm a puzzle."""

import pytest

from gincore import course, robots
from gincore.cards import DECK, listed

pytestmark = pytest.mark.compiled


@pytest.fixture(scope="module")
def puzzles():
    pytest.importorskip("numba")
    return list(course.puzzles())


def test_each_draw_fits_what_the_player_saw_and_the_draws_differ(puzzles):
    from workshop.playouts import hidden

    for view in (puzzle.view for puzzle in puzzles[::10]):
        history = view.history
        for draw in (hidden.draws, hidden.draws_by_table):
            rows = draw(view, 8, 1).tolist()
            assert len({frozenset(row[:10]) for row in rows}) > 1
            for row in rows:
                assert sorted(row + listed(view.cards) + history.pile) == list(DECK)
                assert set(listed(history.shown[1])) <= set(row[:10])


def test_a_play_out_scores_as_the_real_rules_and_robots_do(puzzles):
    import numpy as np

    from workshop.playouts import playing

    agreed = 0
    for puzzle in puzzles[::10]:
        view, hand = puzzle.view, puzzle.record.replay()
        real = np.array([listed(hand.cards[1]) + list(hand.deck[52 - hand.history.stock :])])
        hand.play(puzzle.answers[0])
        while not hand.end:
            level = "club" if hand.history.turn else "master"
            hand.play(robots.move(level, puzzle.record.view(hand)))
        gain = hand.points * (1 - 2 * hand.winner)
        agreed += playing.points(view, puzzle.answers[:1], real, True)[0, 0] == gain
    assert agreed == len(puzzles[::10])


def test_a_puzzle_is_confirmed_and_a_wrong_answer_is_not(puzzles):
    from workshop.puzzles import confirming

    puzzle = next(each for each in puzzles if each.chapter == "Take or draw")
    assert confirming.is_confirmed(puzzle, "a test")
    assert not confirming.wrong_moves_unbeaten(puzzle, "a test")
    right = puzzle.answers
    puzzle.answers = [move for move in puzzle.view.legal_moves() if move not in right]
    assert not confirming.is_confirmed(puzzle, "a test")
    assert list(confirming.wrong_moves_unbeaten(puzzle, "a test")) == right
