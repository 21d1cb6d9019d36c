"""One damaged row never hides the others, and a damaged file is left as it is."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from gincore.record import unpack
from pocketgin.analysis import grading, steps
from pocketgin.cli.log_printers import JsonLines
from pocketgin.errors import Failure
from pocketgin.history import database, exports, verify
from pocketgin.history.imports import hands as imported
from pocketgin.history.sieve import Sieve
from pocketgin.simulator import fingers
from tests.pocketgin.history.support import (
    EXPORT,
    HANDS,
    counts,
    exported,
    flipped,
    import_hands,
    log,
    report,
    sql,
)
from tests.pocketgin.history.test_history import entry
from tests.support import SAMPLES, chip_with, finish_hand, records, renumbered

# One of each of SQLite's types, and text that is not UTF-8 or would clear a terminal.
RUBBISH = ("NULL", "-7", "9e999", "'x' || char(27) || '[2J'", "x'00ff'", "CAST(x'ff' AS TEXT)")
CELLS = ("device", "record", "commitment", "witnessed", "logged", "serial", "seed", "origin")


def spoil(db, table, cell, value, where=""):
    """A flipped bit heeds no NOT NULL, so that is taken off meanwhile."""
    swap = "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, {}, {})"
    rule, gone = "'NOT NULL'", "'/*NULL*/'"
    change = f"UPDATE OR IGNORE {table} SET {cell} = {value} {where}"
    for script in (swap.format(rule, gone), change, swap.format(gone, rule)):
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(script)


@pytest.fixture
def three(db):
    with database.opened(db) as hands:
        hands.merge(map(entry, records(3)))
    return db.read_bytes()


@pytest.mark.parametrize("cell", CELLS)
def test_any_damaged_cell_is_named_and_every_command_goes_on(run, db, three, tmp_path, cell, size):
    first, _, third = whole = exported(run, db)
    for value in RUBBISH:
        db.write_bytes(three)
        spoil(db, "hands", cell, value, "WHERE rowid = 2")
        ran = run("verify", "--db", db)
        assert ran.out.startswith("2 of 3 hands hold") and "missing" not in ran.out, value
        assert ran.failed_saying("hand 2", f"'{cell}' cell" * (cell != "record"))
        assert "\x1b" not in ran.out + ran.err
        assert counts(run, "stats", db, "hands", "damaged") == (2, 1)
        assert exported(run, db) == [first, third]
        assert run("replay", 2, "--db", db).failed_saying("hand 2 is damaged")
        if value in RUBBISH[: size(1, None)]:
            assert run("export", "--format", "csv", "--db", db).failed_saying("hand 2")
            assert run("replay", "--list", "--db", db).out.count("\n") == 2
            assert "2 new hands" in run("import", db, "--db", tmp_path / "copy.db").out
            (tmp_path / "copy.db").unlink()
        assert "mended 1 damaged hand" in import_hands(run, db, whole).out
        assert counts(run, "stats", db, "hands") == (3,)


@pytest.mark.parametrize(
    "change",
    [
        "record = CAST(substr(record, 1, length(record) - 1) || x'8d' AS BLOB)",
        "record = CAST(record || x'1f00' AS BLOB)",
        "record = x''",
        "logged = '2026-92-04T10:00:00Z'",
        "logged = '0001-01-01T00:00:00Z'",
        "serial = 4000000000",
    ],
)
def test_what_one_command_finds_damaged_so_does_each(run, sample_db, change):
    sql(sample_db, f"UPDATE hands SET {change} WHERE rowid = 6")
    ran = run("verify", "--db", sample_db)
    assert ran.failed_saying("hand 6") and ran.out.startswith("5 of 6 hands hold")
    ran = run("stats", "--db", sample_db)
    assert ran.code == 0 and "hand 6" in ran.err and exported(run, sample_db) == HANDS[:5]
    if "8d" in change:
        assert "left out 1 damaged hand (hand 6)" in report(run, sample_db)
        assert run("replay", "--db", sample_db).out.startswith("Stored hand 5,")
        assert run("play", "--terminal", "--db", sample_db, typed="start 100\n").code == 0


@pytest.mark.parametrize("logged", ["9999-12-31T23:59:59Z", "1970-01-01T00:00:00Z"])
@pytest.mark.parametrize("zone", ["CET-1", "EST5"])
def test_any_time_that_import_takes_is_sound_in_any_zone(run, db, monkeypatch, logged, zone):
    set_zone = getattr(time, "tzset", lambda: None)
    try:
        monkeypatch.setenv("TZ", zone)
        set_zone()
        assert import_hands(run, db, [HANDS[0] | {"logged": logged}]).code == 0
        assert counts(run, "stats", db, "hands") == counts(run, "verify", db, "held") == (1,)
    finally:
        monkeypatch.undo()
        set_zone()


@pytest.mark.parametrize("table", ["journals", "deals"])
def test_damaged_notes_of_what_was_fetched_lose_no_hand(run, db, switch_on, table):
    device = switch_on()
    fingers.press_label(device, "Start 300")
    finish_hand(device)
    fingers.press_label(device, "Next")
    log(device, db)
    before = db.read_bytes()
    finish_hand(device)
    noticed = set()
    for (cell,) in sql(db, f"SELECT name FROM pragma_table_info('{table}')"):
        for value in (*RUBBISH, "4000000000"):
            db.write_bytes(before)
            spoil(db, table, cell, value)
            ran = run("verify", "--db", db)
            assert ran.code == 0, (cell, value)
            noticed |= {cell} if "are damaged" in ran.out else set()
            log(device, db)
            kept = database.read(db).entries
            assert len(kept) == 2 and not any(map(verify.fault, kept)), (cell, value)
    assert noticed == ({"next", "lost"} if table == "journals" else {"commitment", "witnessed"})


def test_a_bad_record_from_a_device_does_not_hide_its_later_hands(run, db, switch_on, capsys):
    first, second, third = records(3)
    bad = (second[:-1] + b"\x8d", renumbered(second[:5] + b"\x09" + second[6:], 3))
    log(switch_on(chip=chip_with([first, *bad, renumbered(third, 4)])), db, JsonLines())
    out, err = capsys.readouterr()
    assert out.count('"event": "hand"') == 2 and err.count("is damaged") == 2
    assert counts(run, "verify", db, "held", "failed", "missing") == (2, 2, 0)


def test_a_flipped_record_is_damaged_for_all_or_sound_for_all(rng, size):
    lines = (SAMPLES / "export-2-house-rules.jsonl").read_text("utf-8") + EXPORT
    entries = [imported.parse(json.loads(line)) for line in lines.splitlines()]
    found = Counter()
    for number in range(size(500, 50_000)):
        whole = rng.choice(entries)
        hit = replace(whole, data=flipped(whole.data, rng))
        if hit.damage() or not hit.keeps_commitment():
            assert verify.fault(hit)
            found["bad"] += 1
        elif not hit.is_too_new():
            record, hand = hit.played()
            assert imported.parse(exports.fields(hit, record, hand)) == hit
            if number % 100 == 0:
                verify.fault(hit)
                shown, _ = steps.replay(record, grading.grade(record))
                assert len(shown) == len(record.moves) + 1
            found["sound"] += 1
    assert min(found["bad"], found["sound"]) > 50


def test_a_fuzzed_record_raises_only_value_error(rng, size):
    refused = 0
    for _ in range(tries := size(2000, 200_000)):
        record = unpack(rng.choice(records(8)))
        record.additions = {rng.choice((1, 2, 0x80, 0x90)): rng.randbytes(rng.randrange(4))}
        data = bytearray(rng.choice((record.pack(), records(1)[0])))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
        refused += bool(replace(entry(records(1)[0]), data=bytes(data)).damage())
    assert refused > tries / 2


def test_a_flipped_bit_in_a_row_costs_at_most_that_row(db, three, rng, size):
    whole = database.read(db).entries
    start = three.index(b"0a" + whole[1].data) - 9  # The row's nine bytes of types and sizes.
    end = three.index(b"imported", start) + len("imported")
    seen = Counter()
    for number in range(size(150, 5000)):
        stop = end if number % 3 else start + 9
        db.write_bytes(three[:start] + flipped(three[start:stop], rng) + three[stop:])
        first, hit, third = database.read(db).entries
        assert [first, third] == [whole[0], whole[2]]
        seen[bool(verify.fault(hit))] += 1
    assert seen[True] > 5 * seen[False]


def test_a_flipped_bit_anywhere_in_the_file_is_never_a_traceback(db, three, rng, size):
    used = [at for at, byte in enumerate(three) if byte or at % 4096 < 100]
    seen = Counter()
    for _ in range(size(150, 20_000)):
        at = rng.choice(used)
        data = three[:at] + flipped(three[at : at + 1], rng) + three[at + 1 :]
        for leftover in db.parent.glob("games.db-*"):
            leftover.unlink()
        db.write_bytes(data)
        try:
            seen[len(list(Sieve().sound(database.read(db).entries)))] += 1
            assert db.read_bytes() == data
            with database.opened(db) as hands:
                hands.add_fetched("0a", "00000000", records(3)[1])
                hands.merge([entry(records(4)[3])])
        except Failure as failure:
            assert str(failure).isprintable()
            seen["refused"] += 1
    assert min(seen[2], seen[3], seen["refused"]) > 5


@pytest.mark.parametrize("length", [0, 1, 15, 100, 4096, -512, -1])
def test_a_database_cut_short_is_refused_and_untouched(run, sample_db, length):
    sample_db.write_bytes(truncated := sample_db.read_bytes()[:length])
    writers = [("log", "--once"), ("import", SAMPLES / "export-1.csv")] * (length != 0)
    for command in [("verify",), ("stats",), ("export",), *writers]:
        assert run(*command, "--db", sample_db).failed_saying("damaged", "untouched")
    assert [file.read_bytes() for file in sample_db.parent.iterdir()] == [truncated]


def test_a_missing_table_or_a_folder_is_named(run, sample_db):
    sql(sample_db, "DROP TABLE journals")
    assert run("verify", "--db", sample_db).failed_saying("damaged", "journals")
    assert run("verify", "--db", sample_db.parent).failed_saying("a folder")


@pytest.fixture
def as_a_user(missing_tier):
    """Runs commands that must heed permissions, as root does only once it gives up a power."""
    prefix = ()
    if os.name == "posix" and os.geteuid() == 0:
        prefix = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
        if not shutil.which("setpriv") or subprocess.run((*prefix, "true")).returncode:
            missing_tier("run as an ordinary user, or install setpriv")

    def call(*commands):
        lists = [list(map(str, command)) for command in commands]
        program = f"from pocketgin import cli; print([cli.main(each) for each in {lists!a}])"
        command = (*prefix, sys.executable, "-c", program)
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    return call


@pytest.mark.parametrize("locked", ["file", "folder", "both, with a write-ahead file"])
def test_a_read_only_database_is_read_whole_and_nothing_is_left_beside_it(
    as_a_user, sample_db, tmp_path, locked
):
    if locked == "folder" and os.name != "posix":
        pytest.skip("only POSIX has a mode that makes a folder read-only")
    (folder := tmp_path / "archive").mkdir()
    hands = 6 - ("ahead" in locked)
    with closing(sqlite3.connect(sample_db, isolation_level=None)) as writer:
        writer.execute("DELETE FROM hands WHERE serial > ?", (hands,))
        for name in ["games.db"] + ["games.db-wal"] * ("ahead" in locked):
            shutil.copy(tmp_path / name, folder)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    for file in before:
        file.chmod(0o644 if locked == "folder" else 0o444)
    folder.chmod(0o755 if locked == "file" else 0o555)
    try:
        db = ("--db", folder / "games.db")
        ran = as_a_user(("verify", *db), ("import", SAMPLES / "export-1.csv", *db))
        assert ran.stdout.startswith(f"{hands} of {hands} hands hold")
        # This also shows that the permissions bind.
        assert "cannot use the database" in ran.stderr and ran.stdout.endswith("[0, 1]\n")
        assert {file: file.read_bytes() for file in folder.iterdir()} == before
    finally:
        for path in (folder, *before):
            path.chmod(0o755)
