"""The database, verify and export."""

import csv
import io
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from gincore.cards import gather
from gincore.deal import commitment, shuffle
from gincore.hand import Hand
from gincore.history import DOWN
from gincore.match import Match
from gincore.melds import deadwood
from gincore.record import ABANDONED, unpack
from gincore.rules import Rules
from pocketgin.history import database
from pocketgin.history.fairness import Deals
from pocketgin.history.verify import verify
from tests.pocketgin.history.support import stripped
from tests.support import SAMPLES, records, under_later_rules

EXPORT = (SAMPLES / "export-2.jsonl").read_text()


def entry(data):
    return database.Entry("0a", data, commitment(unpack(data).seed), False, "2026-01-01T00:00:00Z")


def test_the_stored_samples_still_open(run, sample_db, tmp_path):
    assert "6 of 6 hands hold" in run("verify", "--db", sample_db).out
    shutil.copy(SAMPLES / "games-1.db", tmp_path / "old.db")
    assert "4 of 4 hands hold" in run("verify", "--db", tmp_path / "old.db").out
    assert (
        "0 new hands; 4"
        in run("import", SAMPLES / "export-1.jsonl", "--db", tmp_path / "old.db").out
    )
    run("import", SAMPLES / "export-1.jsonl", "--db", tmp_path / "new.db")
    again = run("export", "--db", tmp_path / "new.db").out.splitlines()
    for old, new in zip((SAMPLES / "export-1.jsonl").read_text().splitlines(), again, strict=True):
        assert json.loads(new) == json.loads(old) | {"format": 2, "players": 1, "hints": []}
    assert run("export", "--db", sample_db).out == EXPORT
    assert (
        run("export", "--db", sample_db, "--format", "csv").out
        == (SAMPLES / "export-2.csv").read_text()
    )


@pytest.mark.parametrize("command", ["verify", "export", "log", "demo"])
@pytest.mark.parametrize("trouble", ["newer", "damaged", "is damaged or is not", "another program"])
def test_a_newer_or_damaged_database_is_refused_and_untouched(run, sample_db, command, trouble):
    if trouble == "damaged":
        data = sample_db.read_bytes()
        sample_db.write_bytes(data[:4096] + b"\x55" * 4096 + data[8192:])
    elif trouble == "is damaged or is not":
        sample_db.write_text("shopping list\n" * 50)
    else:
        with closing(sqlite3.connect(sample_db)) as other:
            other.execute(
                "PRAGMA " + ("user_version=99" if trouble == "newer" else "application_id=7")
            )
    before = sample_db.read_bytes()
    assert run(command, "--db", sample_db).failed_saying(trouble)
    assert sample_db.read_bytes() == before


def test_reading_a_database_that_is_not_there_makes_none(run, db):
    assert run("export", "--db", db).failed_saying("no database") and not db.exists()
    assert run("export").out == "" and run("verify").code == 0


def test_several_commands_can_make_and_use_one_database_at_once(run, db):
    command = (sys.executable, "-m", "pocketgin", "demo", "--level", "novice", "--db", db, "--seed")
    demos = [subprocess.Popen((*command, n), stdout=subprocess.PIPE) for n in "123"]
    logs = [demo.communicate()[0] for demo in demos]
    assert [demo.returncode for demo in demos] == [0, 0, 0]
    assert run("export", "--db", db).out.count("\n") == sum(log.count(b"dealt.") for log in logs)


def cheat_points(record):
    record.points += 1


def cheat_seed(record):
    record.seed = bytes(32)


def cheat_move(record):
    record.moves = bytes([DOWN]) + record.moves[-1:] + record.moves


def cheat_totals(record):
    match = record.match
    record.match = Match(match.rules, 100, 0, match.dealer, (0, 99), match.won, match.number)


def cheat_robot(record):
    record.robot = (1, 1)


def cheat_end(record):
    record.state = ABANDONED


@pytest.mark.parametrize(
    ("cheat", "complaint"),
    [
        (cheat_points, "result does not follow"),
        (cheat_seed, "committed to"),
        (cheat_move, "move 1"),
        (cheat_totals, "totals"),
        (cheat_robot, "the robot would play"),
        (cheat_end, "do not end"),
    ],
)
def test_verify_catches_each_kind_of_cheat(run, db, cheat, complaint):
    entries = list(map(entry, records(3, seed=1)))
    assert not verify(entries).faults
    record = entries[2].record()
    cheat(record)
    with database.opened(db) as hands:
        hands.merge([*entries[:2], replace(entries[2], data=record.pack())])
    assert run("verify", "--db", db).failed_saying("hand 3", complaint)


def test_an_unknown_robot_is_counted_and_not_judged():
    record = unpack(records(1)[0])
    record.robot = (1, 200)
    verdict = verify([entry(record.pack())])
    assert (verdict.faults, verdict.consistent) == ([], 1)
    assert verdict.unjudged == {"its version is unknown": 1}


@pytest.mark.parametrize("bias", [None, "better hands", "one card"])
def test_the_bias_tests_notice_a_crooked_dealer(rng, bias):
    deals, rules = Deals(), Rules()
    for _ in range(1500):
        hands = [Hand(rules, rng.randrange(2), shuffle(rng.randbytes(32))) for _ in range(4)]
        if bias == "better hands" and rng.random() < 0.2:
            hands.sort(key=lambda hand: deadwood(rules.table, gather(hand.dealt(1))))
        elif bias == "one card":
            hands.sort(key=lambda hand: 6 not in hand.dealt(1))
        deals.add(hands[0])
    assert ("look biased" in deals.lines()[-1]) == bool(bias)


def test_text_in_the_csv_stays_text_in_a_spreadsheet(run, db):
    with database.opened(db) as hands:
        hands.merge([replace(entry(records(1)[0]), device="0012e5")])
    (row,) = csv.DictReader(io.StringIO(run("export", "--db", db, "--format", "csv").out))
    assert all(row[key][0].isalpha() for key in ("device", "seed", "commitment", "moves", "rules"))
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values())


def test_additions_that_this_version_does_not_know_are_exported_and_imported_whole(run, db):
    sample = SAMPLES / "export-2-additions.jsonl"
    assert "3 new hands" in run("import", sample, "--db", db).out
    assert run("export", "--db", db).out == sample.read_text()
    assert "3 of 3 hands hold" in run("verify", "--db", db).out
    rows = csv.DictReader(io.StringIO(run("export", "--db", db, "--format", "csv").out))
    assert [row["additions"][:16] for row in rows] == ["", "tag:200:6e6f7465", "tag:126:0102 tag"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_hand_with_and_without_its_additions_is_one_hand_and_the_whole_one_stays(db, order):
    record = unpack(records(1)[0])
    record.additions = {0x50: b"habits"}
    with database.opened(db) as hands:
        copies = (record.pack(), stripped(record.pack()))[::order]
        assert [hands.merge([entry(data)]) for data in copies] == [1, 0]
        assert [kept.data for kept in hands.entries()] == [record.pack()]


@pytest.mark.parametrize(
    "additions",
    [{"1": "00"}, {"256": "00"}, {"x": ""}, {"200": "0"}, {"200": "ZZ"}, {"0200": ""}, []],
)
def test_import_refuses_malformed_additions(run, db, tmp_path, additions):
    hand = json.loads(EXPORT.splitlines()[0]) | {"additions": additions}
    (tmp_path / "in").write_text(json.dumps(hand))
    assert run("import", tmp_path / "in", "--db", db).failed_saying("line 1", "additions")


def test_newer_rules_are_no_cover_for_a_changed_seed_or_for_rubbish(run, db):
    record = unpack(records(1)[0])
    honest = replace(entry(record.pack()), data=under_later_rules(record.pack()))
    record.additions = {0x01: b"\xff\xfe rubbish"}
    changed, rubbish = replace(honest, commitment=bytes(32)), replace(honest, data=record.pack())
    verdict = verify([honest, changed, rubbish])
    assert verdict.too_new == 1 and len(verdict.faults) == 2
    assert "committed to" in verdict.faults[0] and "damaged" in verdict.faults[1]
    with database.opened(db) as hands:
        hands.merge([honest, entry(records(2)[1])])
    assert run("replay", "--list", "--db", db).out.startswith("2 ")
