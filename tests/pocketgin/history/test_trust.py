"""What this computer saw is told apart from what a file claims; and gaps, copies and robots."""

import json
import shutil
from dataclasses import replace

import pytest

from gincore.deal import commitment
from pocketgin.history import census, database, tables
from pocketgin.history.entry import Entry
from pocketgin.simulator import fingers
from tests.pocketgin.history.support import (
    EXPORT,
    HANDS,
    counts,
    exported,
    import_hands,
    log,
    report,
    sql,
)
from tests.pocketgin.history.test_history import entry
from tests.support import SAMPLES, finish_hand, records, renumbered

ORIGINS = ("witnessed", "inferred", "imported", "unknown_origin")


@pytest.fixture
def eight(run, tmp_path):
    """Hands against beginner's level, as an export gives them."""
    with database.opened(tmp_path / "eight.db") as hands:
        hands.merge(map(entry, records(8)))
    return exported(run, tmp_path / "eight.db")


@pytest.fixture
def watched(switch_on, tmp_path):
    """A device, and a database that witnessed its one hand."""
    device, path = switch_on(), tmp_path / "watching.db"
    fingers.press_label(device, "Start 100")
    log(device, path)
    finish_hand(device)
    log(device, path)
    return device, path


def headline(run, db):
    ran = run("verify", "--db", db)
    assert ran.code == 0
    return ran.out.partition("\n")[0]


def test_hands_that_claim_a_witness_are_shown_as_imported_and_the_export_keeps_the_word(run, db):
    claims = [hand | {"witnessed": True} for hand in HANDS]
    import_hands(run, db, claims)
    assert (
        headline(run, db) == "6 of 6 hands hold: 0 witnessed, 6 consistent. But note: 6 imported."
    )
    for command in ("verify", "stats"):
        assert counts(run, command, db, "witnessed", "imported", "claimed") == (0, 6, 6)
    for text in (run("verify", "--db", db).out, run("stats", "--db", db).out, report(run, db)):
        assert "Imported: 6 hands" in text and "computer saw" not in text
    assert run("replay", "--list", "--db", db).out.count("(imported)") == 6
    assert "(imported)" in run("replay", "--db", db).out
    assert exported(run, db) == claims


def test_a_hand_that_this_computer_saw_stays_witnessed_when_it_is_imported_again(run, watched):
    _, path = watched
    assert "0 new hands" in import_hands(run, path, exported(run, path)).out
    assert headline(run, path) == "1 of 1 hand hold: 1 witnessed, 0 consistent."
    assert "This computer saw" in report(run, path)
    assert counts(run, "stats", path, *ORIGINS) == (1, 0, 0, 0)


@pytest.mark.parametrize(("claim", "imported"), [(True, 1), (False, 0)])
def test_fetching_an_imported_hand_later_does_not_make_its_claim_ours(
    run, db, watched, claim, imported
):
    device, path = watched
    import_hands(run, db, hands := [hand | {"witnessed": claim} for hand in exported(run, path)])
    log(device, db)
    assert counts(run, "verify", db, "witnessed", "imported") == (0, imported)
    assert exported(run, db) == hands


@pytest.mark.parametrize("is_honest", [True, False])
def test_what_was_seen_here_outranks_a_copy_that_was_imported_first(run, db, watched, is_honest):
    device, path = watched
    record = device.game.record
    with database.opened(db) as hands:
        seen = commitment(record.seed) if is_honest else bytes(32)
        hands.saw_deal(device.unique_id.hex(), device.game.store.journal.name(), 1, seen, True)
    import_hands(run, db, exported(run, path))
    log(device, db)
    assert counts(run, "verify", db, "witnessed", "failed", "imported") == (
        is_honest,
        not is_honest,
        0,
    )
    assert counts(run, "stats", db, "witnessed", "broken") == (is_honest, not is_honest)
    assert ("Broken commitments: 1" in run("stats", "--db", db).out) != is_honest


COPY = "INSERT INTO hands SELECT ?, record, commitment, 1, logged, serial, seed FROM hands"


@pytest.mark.parametrize(
    ("change", "origins"),
    [
        (("SELECT 1",), (1, 1, 0, 0)),
        (("DELETE FROM journals",), (0, 0, 6, 0)),
        (("UPDATE journals SET next = 3",), (0, 0, 4, 0)),
        (("UPDATE journals SET lost = 2",), (0, 0, 0, 6)),
        (("UPDATE journals SET next = 'x'",), (0, 0, 0, 6)),
        (("INSERT INTO journals SELECT device, journal || '+', 1, 3 FROM journals",), (1, 1, 0, 0)),
        ((COPY, "ff"), (1, 1, 6, 0)),
    ],
)
def test_version_1_says_the_same_before_and_after_its_migration(run, sample_db, change, origins):
    sql(sample_db, *change)
    before, rows = sample_db.read_bytes(), sql(sample_db, "SELECT rowid, * FROM hands")
    assert counts(run, "verify", sample_db, *ORIGINS) == origins
    assert "computer saw" not in run("stats", "--db", sample_db).out
    assert sample_db.read_bytes() == before
    assert "0 new hands" in import_hands(run, sample_db, HANDS).out
    assert sql(sample_db, "PRAGMA user_version") == [(3,)]
    assert [row[:-2] for row in sql(sample_db, "SELECT rowid, * FROM hands")] == rows
    assert counts(run, "verify", sample_db, *ORIGINS) == origins


def test_a_migration_that_is_cut_short_leaves_version_1_whole(run, sample_db, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(tables, "origins_in_version_1", interrupt)
        assert import_hands(run, sample_db, HANDS).code == 130
    assert sql(sample_db, "PRAGMA user_version") == [(1,)]
    assert import_hands(run, sample_db, HANDS).code == 0
    assert run("export", "--db", sample_db).out == EXPORT


def test_the_sample_of_version_2_opens_whole(run, db):
    shutil.copy(SAMPLES / "database-2.db", db)
    assert counts(run, "verify", db, "hands", "failed", *ORIGINS) == (11, 0, 2, 1, 4, 0)
    assert exported(run, db)[:6] == HANDS


def test_gaps_are_reported_and_do_not_fail(run, db, eight):
    import_hands(run, db, [hand for hand in eight if hand["serial"] not in (1, 4, 5)])
    assert "3 missing, in 2 gaps" in headline(run, db)
    assert "serial numbers 4 to 5" in run("verify", "--db", db).out
    assert counts(run, "verify", db, "missing", "failed") == (3, 0)
    assert all(
        "Missing: 3 hands" in text for text in (run("stats", "--db", db).out, report(run, db))
    )


@pytest.mark.parametrize(
    ("serials", "missing"),
    [([3, 1, 2], 0), ([1, 2, 3, 4, 1, 4], 2), ([1, 2, 3, 3, 4], 0), ([1, 2**32 - 1], 2**32 - 3)],
)
def test_gaps_are_found_in_any_order_and_after_a_wipe(serials, missing):
    entries = [Entry("0a", renumbered(records(1)[0], n), b"", False, "") for n in serials]
    assert census.missing(census.gaps(entries)) == missing
    others = [replace(each, device="0b") for each in entries]
    assert census.missing(census.gaps(entries + others)) == 2 * missing


@pytest.mark.parametrize("disguise", ["device", "number", "robot"])
def test_copies_are_kept_and_reported_and_counted_once(run, db, eight, disguise):
    import_hands(run, db, eight)
    alone = json.loads(run("stats", "--json", "--db", db).out)
    changes = {"device": {"device": "0b"}, "robot": {"device": "0b", "robot_version": 9}}
    copies = [hand | changes.get(disguise, {"serial": hand["serial"] + 8}) for hand in eight]
    assert "8 new hands" in import_hands(run, db, copies).out
    assert "8 duplicates" in headline(run, db)
    assert counts(run, "verify", db, "hands", "imported", "duplicates") == (16, 16, 8)
    assert json.loads(run("stats", "--json", "--db", db).out) == alone | {"duplicates": 8}
    assert all(words in report(run, db) for words in ("8 stored hands", "Duplicates: 8"))


def test_one_deal_played_in_two_ways_is_no_copy(run, db):
    for sample in ("export-1.jsonl", "export-2.jsonl"):
        run("import", SAMPLES / sample, "--db", db)
    assert len({hand["seed"] for hand in exported(run, db)}) == 6
    assert counts(run, "verify", db, "hands", "duplicates") == (10, 0)


@pytest.mark.parametrize(
    "label", [{"robot_version": 9}, {"robot_version": 0}, {"additions": {"80": ""}}]
)
def test_a_robot_that_cannot_be_judged_is_not_counted_as_its_level(run, db, eight, label):
    import_hands(run, db, [hand | {"robot": "master"} | label for hand in eight])
    assert "8 not judged" in headline(run, db)
    assert counts(run, "verify", db, "unjudged") == counts(run, "stats", db, "unjudged") == (8,)
    for text in (run("stats", "--db", db).out, report(run, db)):
        assert "Not judged: 8 hands" in text and "Against master" not in text
