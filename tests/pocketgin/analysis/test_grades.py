"""Each hand is graded once, and the grades are kept."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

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

    def in_steps(record, *more):
        serials.append(record.serial)
        return real(record, *more)

    monkeypatch.setattr(grading, "in_steps", in_steps)
    return serials


@pytest.fixture
def page(run, db):
    with database.opened(db) as hands:
        hands.merge(map(entry, records(3)))

    def make(*more):
        ran = run("report", "-o", db.with_name("r.html"), "--db", db, *more)
        assert ran.code == 0
        text = " ".join(db.with_name("r.html").read_text("utf-8").split())
        # The charts have new ids each time.
        return [part.rpartition("</svg>")[2] for part in text.split("<svg")], ran.err

    return make


def test_a_second_report_grades_nothing_and_is_the_same(page, graded, run, db):
    before = run("export", "--db", db).out
    assert page() == page() and sorted(graded) == [1, 2, 3]
    assert run("export", "--db", db).out == before


def test_recent_limits_new_grading_but_earlier_grades_all_count(page, graded):
    some = " ".join(page("--recent", 1)[0])
    assert graded == [3] and "Not graded yet: 2 earlier hands" in some and "Over 1 hand." in some
    page()
    every = " ".join(page("--recent", 1)[0])
    assert "Not graded" not in every and "Over 3 hands." in every and len(graded) == 3


def test_a_hand_that_is_shown_later_gains_reasons_and_is_not_graded_again(
    page, graded, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr("pocketgin.cli.report._RECENT", 1)
        patch.setattr("pocketgin.analysis.coaching._EXAMPLES", 0)
        page()
    page()
    assert sorted(graded) == [1, 2, 3]
    record = unpack(records(3)[0])
    brief = grading.grade(record, False)
    assert grading.add_reasons(record, brief) == grading.grade(record, True) != brief


@pytest.mark.grades
def test_stats_and_a_report_replay_a_hand_only_to_check_grade_and_show_it(
    page, run, db, monkeypatch
):
    replays, replay = [], Record.replay
    monkeypatch.setattr(Record, "replay", lambda *given: replays.append(1) or replay(*given))
    assert run("stats", "--db", db).code == 0 and len(replays) == 3 * 2
    for each in (3, 2):  # The second report has the grades.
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
    assert graded == [1, 2, None, 3]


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
        assert grading.grade(unpack(bytes.fromhex(data)), True) == grading.Grade.from_lists(lists)


def test_grades_of_format_1_are_used_with_their_luck_and_words_made_again(run, db, graded):
    sample = json.loads((SAMPLES / "grades-1.json").read_text("utf-8"))
    name, hands = sample.pop("coach"), list(map(bytes.fromhex, sample))
    with database.opened(db) as stored:
        stored.merge(map(entry, hands))
    grades.keep(db, name, dict(zip(map(grades.key_of, hands), sample.values(), strict=True)))
    before = run("stats", "--db", db).out
    assert run("report", "-o", db.with_name("r.html"), "--db", db).code == 0
    assert not graded and "lost a hand" in before == run("stats", "--db", db).out
    kept = grades.read(db, grading.version())
    for data in hands:
        assert grading.Grade.from_lists(kept[grades.key_of(data)]) == grading.grade(
            unpack(data), True
        )


def test_stats_grades_only_the_latest_hands_says_so_and_stores_nothing(page, run, db, monkeypatch):
    monkeypatch.setattr("pocketgin.cli.stats._MOST_TO_GRADE", 2)
    before = db.read_bytes()
    assert (
        "over the latest 2 hands. 'pocketgin report' grades the other 1"
        in run("stats", "--db", db).out
    )
    assert db.read_bytes() == before
    text = " ".join(page()[0])
    headline = re.search(r'id="losses"><b>(.*?)</b>(.*?)</p>', text)
    assert f"your mistakes cost {headline[1]}," in text
    assert run("stats", "--db", db).out.startswith(f"{headline[1]}{headline[2]}, over 3 hands\n")
