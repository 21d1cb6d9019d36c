"""Each hand is graded once, and the grades are kept."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from gincore import coach
from gincore.record import Record, unpack
from pocketgin.analysis import grading
from pocketgin.analysis.idle import IdleGrader
from pocketgin.history import database, grades
from tests.pocketgin.history.support import flipped, sql
from tests.pocketgin.history.test_history import entry
from tests.support import SAMPLES, records


@pytest.fixture
def graded(monkeypatch):
    """The serial number of each hand that is graded, in order."""
    serials, real = [], grading.in_steps

    def in_steps(record):
        serials.append(record.serial)
        return real(record)

    monkeypatch.setattr(grading, "in_steps", in_steps)
    return serials


@pytest.fixture
def page(run, db):
    with database.opened(db) as hands:
        hands.merge(map(entry, records(3)))

    def make(*more):
        ran = run("report", "-o", db.with_name("r.html"), "--db", db, *more)
        assert ran.code == 0
        return " ".join(db.with_name("r.html").read_text("utf-8").split()), ran.err

    return make


def test_a_second_report_grades_nothing_and_is_the_same(page, graded, run, db):
    before = run("export", "--db", db).out
    assert page() == page() and sorted(graded) == [1, 2, 3]
    assert run("export", "--db", db).out == before


def test_recent_limits_new_grading_but_earlier_grades_all_count(page, graded):
    some = page("--recent", 1)[0]
    assert graded == [3] and "Not graded yet: 2 earlier hands" in some and "over 1 hand." in some
    page()
    every = page("--recent", 1)[0]
    assert "Not graded" not in every and "over 3 hands." in every and len(graded) == 3


@pytest.mark.grades
def test_stats_and_a_report_replay_a_hand_only_to_check_it_and_to_grade_it(
    page, run, db, monkeypatch
):
    replays, replay = [], Record.replay
    monkeypatch.setattr(Record, "replay", lambda *given: replays.append(1) or replay(*given))
    assert run("stats", "--db", db).code == 0 and len(replays) == 3 * 2
    for each in (2, 1):  # The second report has the grades.
        replays.clear()
        page()
        assert len(replays) == 3 * each
    replays.clear()
    assert run("stats", "--db", db).code == 0 and len(replays) == 3


def test_another_coach_grades_afresh_and_leaves_the_first_ones_grades(page, graded, monkeypatch):
    page()
    with monkeypatch.context() as later:
        later.setattr(grading, "FORMAT", grading.FORMAT + 1)
        page()
    page()
    assert len(graded) == 6


def test_a_damaged_grade_is_made_again(page, graded, db, rng):
    whole = page()
    (key, data), (_, anothers), _ = sql(db, "SELECT hand, grade FROM grades")
    for damaged in (data[:9] + flipped(data[9:-9], rng) + data[-9:], anothers, b"", 7):
        sql(db, "UPDATE grades SET grade = ? WHERE hand = ?", damaged, key)
        graded.clear()
        assert page() == whole and len(graded) == 1


def test_a_busy_database_still_gives_a_report(page, db, monkeypatch):
    monkeypatch.setattr("pocketgin.history.connection._BRIEF_WAIT_S", 0)
    with closing(sqlite3.connect(db)) as other:
        other.execute("BEGIN IMMEDIATE")
        text, said = page()
    assert said.count("graded again next time") == 1 and page() == (text, "")


def test_an_interrupted_report_keeps_what_it_had_graded(page, graded, run, db, monkeypatch):
    counted = grading.in_steps

    def in_steps(*arguments):
        if len(graded) == 2:
            graded.append(None)
            raise KeyboardInterrupt
        return counted(*arguments)

    monkeypatch.setattr(grading, "in_steps", in_steps)
    assert run("report", "-o", db.with_name("r.html"), "--db", db).code != 0
    page()
    assert graded == [3, 2, None, 1]


def test_the_release_still_opens_its_database_after_a_report(first_release, run, db):
    shutil.copy(SAMPLES / "games-1.db", db)
    before = first_release.pocketgin("export", "--db", db)
    assert run("report", "-o", db.with_name("r.html"), "--recent", 1, "--db", db).code == 0
    assert (
        grades.read(db, grading.version())
        and first_release.pocketgin("export", "--db", db) == before
    )


def test_log_grades_old_and_new_hands_while_it_idles_and_passes_over_damage(page, graded, db):
    sql(db, "UPDATE hands SET record = substr(record, 1, 75) WHERE serial = 2")
    with database.opened(db) as hands:
        grader = IdleGrader(db, hands)
        for count in (2, 3):
            for _ in range(3000):
                grader.spend(0.01)
                if len(grades.read(db, grading.version())) == count:
                    break
            hands.merge([entry(records(4)[3])])
    page()
    assert graded == [3, 1, 4]


def test_the_sample_grades_are_still_what_this_coach_gives():
    """If not, raise grading.FORMAT, and add a sample with that number."""
    sample = json.loads((SAMPLES / f"grades-{grading.FORMAT}.json").read_text("utf-8"))
    assert sample.pop("coach") == grading.version() and sample
    for data, lists in sample.items():
        assert grading.grade(unpack(bytes.fromhex(data))) == grading.Grade.from_lists(lists)


def test_grades_of_format_1_give_stats_its_costs_and_a_report_agrees(run, db, monkeypatch):
    sample = json.loads((SAMPLES / "grades-1.json").read_text("utf-8"))
    name, hands = sample.pop("coach"), list(map(bytes.fromhex, sample))
    with database.opened(db) as stored:
        stored.merge(map(entry, hands))
    grades.keep(db, name, dict(zip(map(grades.key_of, hands), sample.values(), strict=True)))
    with monkeypatch.context() as patch:
        patch.delattr(grading, "costs")  # So `stats` cannot grade for itself.
        before = run("stats", "--db", db).out
    assert run("report", "-o", db.with_name("r.html"), "--db", db).code == 0
    assert "lost a hand" in before == run("stats", "--db", db).out


def test_the_prices_agree_with_the_coach_on_the_handheld():
    for record in map(unpack, records(3)):
        grade = grading.grade(record)
        assert grade.costs() == grading.costs(record)
        for number, _, better, cost, _, _ in grade.mistakes:
            view = record.view(record.replay(number))
            assert coach.grade(view, record.moves[number])[:2] == (cost, better)
            assert sorted(grade.prices[number][::2]) == sorted(view.legal_moves())


def test_stats_grades_only_the_latest_hands_says_so_and_stores_nothing(page, run, db, monkeypatch):
    monkeypatch.setattr("pocketgin.cli.stats._MOST_TO_GRADE", 2)
    before = db.read_bytes()
    assert (
        "over the latest 2 hands. 'pocketgin report' grades the other 1"
        in run("stats", "--db", db).out
    )
    assert db.read_bytes() == before
    text = page()[0]
    headline = re.search(r'id="losses"><b>(.*?)</b>(.*?)</h3>', text)
    assert f'"part">−{headline[1]}<' in text
    assert run("stats", "--db", db).out.startswith(f"{headline[1]}{headline[2]}, over 3 hands\n")
