"""Every flipped bit in a row is told, and a sound copy mends it."""

import re
import shutil

import pytest

from pocketgin.history import database, rows, verify
from pocketgin.simulator import fingers
from tests.pocketgin.history.support import counts, exported, import_hands, log, sql
from tests.support import SAMPLES, finish_hand, next_hand


def flips(value):
    """The value with each of its bits flipped in turn."""
    if isinstance(value, int):
        return [value ^ 1 << bit for bit in range(32)]
    data = value.encode() if isinstance(value, str) else value
    number = int.from_bytes(data, "little")
    found = [(number ^ 1 << bit).to_bytes(len(data), "little") for bit in range(8 * len(data))]
    return [each.decode("latin-1") for each in found] if isinstance(value, str) else found


@pytest.fixture
def device(switch_on, db):
    """It has played three hands, which the database has witnessed."""
    device = switch_on()
    fingers.press_label(device, "Start 300")
    for _ in range(3):
        log(device, db)
        finish_hand(device)
        next_hand(device)
    log(device, db)
    return device


def test_every_flipped_bit_of_every_cell_is_told_and_a_copy_restores_the_very_row(device, db):
    whole, tried = database.read(db).entries[1], 0
    assert whole.witnessed
    for name, value in rows.of(whole).items():
        for flipped in flips(value):
            row = rows.of(whole) | {name: flipped}
            assert rows.entry(row).damage() and rows.restored(row, whole) == whole
            tried += 1
    assert tried > 1500


@pytest.mark.parametrize("cell", rows.CELLS)
@pytest.mark.parametrize("source", ["a file", "the device"])
def test_import_and_log_mend_any_cell_in_place(device, run, db, rng, capsys, cell, source):
    backup, before = exported(run, db), run("verify", "--json", "--db", db).out
    row = rng.choice((2, 3))
    ((value,),) = sql(db, f"SELECT {cell} FROM hands WHERE rowid = ?", row)
    sql(db, f"UPDATE hands SET {cell} = ? WHERE rowid = ?", rng.choice(flips(value)), row)
    assert run("verify", "--db", db).failed_saying(f"hand {row}", "damaged", "mends it")
    assert counts(run, "stats", db, "hands", "damaged", "missing") == (2, 1, 0)
    if source == "a file":
        assert "mended 1 damaged hand" in import_hands(run, db, backup).out
        assert exported(run, db) == backup
    else:
        log(device, db)
        assert capsys.readouterr().err == "Mended 1 damaged hand from the device's copy.\n"
    assert run("verify", "--json", "--db", db).out == before


def test_a_flipped_bit_in_a_rows_bytes_is_told_or_harmless_and_a_copy_mends_it(
    device, db, rng, size
):
    whole = database.read(db).entries
    sql(db, "VACUUM")
    image, hand = db.read_bytes(), whole[1]
    cells = image.index(hand.device.encode() + hand.data)
    end = image.index(rows.of(hand)["checksum"], cells) + 32
    # Before its cells, a row has its size, its rowid, and the types and sizes of the cells.
    bits = [(at, bit) for at in range(cells - 14, end) for bit in range(8)]
    told = 0
    for at, bit in (tried := size(bits[:112:3] + rng.sample(bits, 30), bits)):
        db.write_bytes(image[:at] + bytes([image[at] ^ 1 << bit]) + image[at + 1 :])
        first, hit, third = database.read(db).entries
        assert [first, third] == [whole[0], whole[2]] and (hit == hand or verify.fault(hit))
        told += hit != hand
        with database.opened(db) as hands:
            hands.merge([hand])
        mended = database.read(db)
        assert [each.data for each in mended.entries] == [each.data for each in whole], (at, bit)
        assert not mended.needs_rebuilding and not any(each.damage() for each in mended.entries)
    assert told > 0.8 * len(tried)


@pytest.mark.parametrize("sample", ["games-1.db", "database-2.db", "database-3.db"])
def test_each_version_opens_whole_and_then_shows_a_changed_date(run, db, sample):
    shutil.copy(SAMPLES / sample, db)
    before = [run(*command, "--db", db).out for command in (["export"], ["verify", "--json"])]
    assert "0 new hands" in import_hands(run, db, exported(run, db)).out
    assert sql(db, "PRAGMA user_version") == [(3,)]
    assert [
        run(*command, "--db", db).out for command in (["export"], ["verify", "--json"])
    ] == before
    sql(db, "UPDATE hands SET logged = '2001' || substr(logged, 5) WHERE rowid = 1")
    assert run("verify", "--db", db).failed_saying("hand 1", "'logged' cell")


def test_a_flipped_bit_in_the_notes_of_what_was_fetched_never_stops_log(device, run, db, rng, size):
    ((journal,),) = sql(db, "SELECT journal FROM journals")
    sql(db, "VACUUM")
    image, before = db.read_bytes(), exported(run, db)
    # The name is in a row and an index of both `journals` and `deals`.
    places = [found.start() for found in re.finditer(journal.encode(), image)]
    assert len(places) == 4
    for place in places:
        for at in rng.sample(range(place - 22, place + 9), size(5, 31)):
            db.write_bytes(
                image[:at] + bytes([image[at] ^ 1 << rng.randrange(8)]) + image[at + 1 :]
            )
            log(device, db)
            assert exported(run, db) == before and sql(db, "PRAGMA integrity_check") == [("ok",)]
