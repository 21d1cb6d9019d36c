"""The way in, the course, the drills and Progress."""

import pytest

from gincore import coach, course
from gincore.record import unpack
from handheld.scenes import actions
from pocketgin.simulator import fingers
from tests.handheld.support import (
    LAYOUTS,
    PRINTS,
    SIZES,
    answer,
    asked,
    assert_legible,
    go,
    know_every_term,
    profile,
    set_options,
    settle,
)
from tests.support import chip_with, header, lit, records, said
from workshop.bench.figures import LAZY, move_of, played


def student(device):
    return device.loop.context.student


def solve(device, *chapters):
    for chapter in chapters:
        for place in range(course.count(chapter)):
            student(device).coursework.answer(chapter, place, True)


def next_step(device):
    device.switch_on()
    return device.scene.next_step


def test_the_next_step_leads_from_the_first_hand_through_the_course(switch_on):
    device = switch_on()
    go(device, "Learn")
    assert fingers.rows(device)[0] == "Next: your first hand"
    student(device).coursework.finish_the_lesson()
    assert next_step(device) == "chapter 1"
    solve(device, 0, 1)
    assert next_step(device) == "a coached match"
    go(device, "Learn", "Select")
    assert device.game.is_coached() and next_step(device) == "chapter 3"
    assert "Learn" not in lit(device) and device.scene.has_learn_in_menu
    solve(device, 2)
    assert next_step(device) == "challenge 1"
    go(device, "menu", "Learn", "Select")
    assert header(device)[1] == "deal 1 of 3"


@pytest.mark.parametrize("board", [*LAYOUTS[:2], "square with corners"])
@PRINTS
def test_every_page_of_the_course_fits(switch_on, board, size_of_print, tmp_path):
    device = switch_on(profile(board, tmp_path))
    set_options(device, print=size_of_print)
    solve(device, 0)
    go(device, "Learn")
    for _ in fingers.rows(device):
        fingers.do(device, actions.DOWN)
        assert_legible(device)
    go(device, "Course")
    for chapter in range(len(course.CHAPTERS)):
        fingers.select(device, chapter)
        go(device, "Open")
        while "Puzzles" not in lit(device):
            go(device, "Next")
        go(device, "Puzzles", "menu", "Done")
    assert device.scene.name == "course"


def test_a_chapter_asks_each_puzzle_and_then_the_missed_ones_until_it_is_done(switch_on):
    device, count = know_every_term(switch_on()), course.count(0)
    go(device, "Learn", "Course", "1 Melds", "Next", "Next", "Puzzles")
    places = []
    while device.scene.name == "question":
        places.append(int(header(device)[2].split()[0]))
        assert not device.scene.other_hand
        answer(device, is_right=len(places) not in (2, 5))
        assert header(device)[0] == ("Not the best" if len(places) in (2, 5) else "Right!")
        if len(places) == 7:
            device.switch_on()
            go(device, "Learn", "Course", "1 Melds")
        else:
            go(device, "Next")
    assert places == [*range(1, count + 1), 2, 5] and said(device)[0] == "Chapter done!"
    fingers.do(device, actions.ANY)
    assert fingers.rows(device)[0].endswith(f"{count}/{count}")


def test_an_answer_is_kept_only_as_its_verdict_shows(switch_on):
    """Until then the menu can call it off, and the same question is answered again."""
    device = know_every_term(switch_on())
    go(device, "Learn", "Course", "1 Melds", "Next", "Next", "Puzzles")
    question, coursework = device.loop.navigator.screen, student(device).coursework
    question.play(course.puzzle(0, 0).answers[0])
    while question.flow:
        assert coursework.solved(0) == 0
        question.step()
    assert coursework.solved(0) == 1 and question.scene().name == "verdict"


@SIZES
@PRINTS
def test_each_answer_is_right_and_each_verdict_fits(switch_on, board, size_of_print, size):
    """Every puzzle with a second answer is among them."""
    device = know_every_term(switch_on(board))
    set_options(device, print=size_of_print)
    navigator = device.loop.navigator
    screen = device.loader.load("handheld.screens.learn.chapter").Puzzles
    for chapter in range(len(course.CHAPTERS)):
        for place in range(course.count(chapter)):
            puzzle = course.puzzle(chapter, place)
            if place % size(21, 1) and (board != "pocket" or len(puzzle.answers) == 1):
                continue
            wrong = next(move for move in puzzle.view.legal_moves() if move not in puzzle.answers)
            for move in (puzzle.answers[-1], wrong):
                student(device).coursework.next_puzzle = lambda *_, place=place: place
                navigator.open(screen(navigator, chapter))
                device.loop.redraw()
                assert_legible(device)
                fingers.play(device, move)
                assert_legible(device)
                assert (header(device)[0] == "Right!") == (move != wrong)
                navigator.back()


@pytest.fixture
def with_drills(switch_on):
    """After the first three hands of a novice's match."""

    def make(board="pocket", **options):
        hands = [record.pack() for record in played(3, "beginner", person="novice")]
        device = know_every_term(switch_on(board, chip=chip_with(hands)))
        set_options(device, **options)
        settle(device)
        return device, list(map(unpack, hands))

    return make


@pytest.mark.grades
def test_drills_are_the_clear_mistakes_and_a_miss_comes_back_before_a_success(with_drills):
    device, hands = with_drills()
    due = student(device).drills().due()
    costly = [r for hand in hands for r, _ in coach.review(hand) if r.cost >= 30]
    assert 3 < due <= len(costly) and device.scene.next_step == f"{due} drills"
    go(device, "menu", "Learn", "Select")
    seen = []
    while device.scene.name == "question":
        seen.append(bytes(asked(device)[0].history.moves) + bytes(fingers.cards_shown(device)))
        assert max(asked(device)[1].values()) >= 30
        answer(device, is_right=len(seen) > 1)
        assert header(device)[2] == ("back later" if len(seen) > 1 else "back soon")
        assert "costs" in device.scene.moves[0][1]
        go(device, "Next")
    assert seen[3] == seen[0] and len(set(seen)) == len(seen) - 1 == min(due, 9)
    device.switch_on()
    assert student(device).drills().due() == due - len(set(seen))


@pytest.mark.grades
@SIZES
@PRINTS
def test_progress_names_the_costliest_kind_and_one_press_drills_it_or_opens_its_chapter(
    with_drills, board, size_of_print
):
    device, _ = with_drills(board, print=size_of_print)
    go(device, "menu", "Learn", "Progress")
    (_, ratings), (_, lost) = device.scene.charts
    assert ratings == [1000] and lost == [device.loop.context.grades.losses[0].a_hand()]
    kind = [name for _, name, _ in course.MISTAKES].index(said(device)[-1])
    go(device, "Drill it")
    assert device.loop.navigator.screen._drill.kind == kind
    go(device, "menu", "Done", "Chapter")
    assert device.loop.navigator.screen._chapter == course.MISTAKES[kind][2]
    go(device, "Done")
    scene = device.scene
    scene.charts = [
        (title, [100 + n * 7919 % 1900 for n in range(40)]) for title, _ in scene.charts
    ]
    for _, name, _ in course.MISTAKES:
        scene.lines[-1] = (scene.lines[-1][0], name)
        assert_legible(device, scene)


@pytest.mark.grades
def test_review_lists_a_repeated_mistake_once_with_its_whole_cost(switch_on):
    device = switch_on(seed=3)
    go(device, "Start 100")
    while device.scene.kind == "table":
        fingers.play(device, move_of(LAZY, asked(device)[0]))
        settle(device)
    go(device, "Review")
    rows = fingers.rows(device)[:-1]
    grades = device.loop.context.grades.of(device.game.record)
    taught = [cost for cost, _, kind in grades.costs.values() if kind >= 0]
    assert any(" more" in row for row in rows) and len(rows) < len(taught)
    assert round(-10 * sum(float(row.split("\t")[1]) for row in rows)) == sum(taught)


@pytest.mark.grades
@pytest.mark.parametrize("field", ["open", "players"])
def test_see_opps_and_two_players_give_no_drills(switch_on, field):
    hands = list(map(unpack, records(2, "novice")))
    for record in hands:
        setattr(record, field, {"open": True, "players": 2}[field])
    device = switch_on(chip=chip_with(record.pack() for record in hands))
    go(device, "menu", "Learn", "Drills")
    assert said(device)[0] == "No drills yet" and student(device).progress().matches() == ([], [])


def test_the_card_that_the_cursor_starts_on_is_seldom_the_answer(switch_on):
    device, chapter = switch_on(), course.CHAPTERS.index("Safe discards")
    go(device, "Learn")
    navigator, given_away = device.loop.navigator, 0
    screen = device.loader.load("handheld.screens.learn.chapter").Puzzles
    for place in range(course.count(chapter)):
        student(device).coursework.next_puzzle = lambda *_, place=place: place
        choice = screen(navigator, chapter).choice
        given_away += choice.cards[choice.cursor] in course.puzzle(chapter, place).answers
    assert given_away <= 3
