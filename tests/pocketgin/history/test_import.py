"""`import`, from every kind of file."""

import csv
import io
import json
import shutil
import sqlite3
import tracemalloc
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from pocketgin.errors import Failure
from pocketgin.history import imports
from pocketgin.history.imports import spellings, times
from pocketgin.history.sieve import Sieve
from tests.pocketgin.history.support import EXPORT, HANDS, counts, exported, flipped, sql
from tests.support import SAMPLES

CSV = (SAMPLES / "export-2.csv").read_text("utf-8")


def resaved(separator=",", quoting=csv.QUOTE_MINIMAL, text=CSV, **changes):
    """The CSV, with a function applied to each cell of some columns."""
    header, *rows = csv.reader(io.StringIO(text))
    rows = [
        [changes.get(n, str)(cell) for n, cell in zip(header, row, strict=True)] for row in rows
    ]
    out = io.StringIO()
    csv.writer(out, delimiter=separator, quoting=quoting).writerows([header, *rows])
    return out.getvalue()


def dated(form):
    return lambda cell: datetime.strptime(cell, "%Y-%m-%dT%H:%M:%SZ").strftime(form)


@pytest.fixture
def imported(run, db, tmp_path):
    def call(saved, *options):
        (tmp_path / "in").write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return run("import", tmp_path / "in", "--db", db, *options)

    return call


@pytest.mark.parametrize(
    "saved",
    [
        EXPORT.encode(),
        EXPORT.encode("utf-8-sig"),
        EXPORT.replace("\n", "\r\n \r\n").encode(),
        EXPORT.replace("\n", "\r").encode(),
        EXPORT.replace("\n", "\r\n").encode("utf-16"),
        EXPORT.encode("utf-16-be"),
        EXPORT.encode("utf-16-le"),
        EXPORT.encode("utf-8-sig") * 2,
        EXPORT.strip().encode(),
        EXPORT.encode("utf-32"),
        EXPORT.encode() + b"\x1a",
    ],
    ids=range(11),
)
def test_import_reads_a_file_however_it_was_saved_and_twice_changes_nothing(
    run, db, tmp_path, saved
):
    (tmp_path / "in").write_bytes(saved)
    assert "6 new hands" in run("import", tmp_path / "in", "--db", db).out
    assert "0 new hands" in run("import", tmp_path / "in", "--db", db).out
    assert run("export", "--db", db).out == EXPORT


def test_import_names_the_line_of_any_spoiled_field_and_takes_nothing(run, db, tmp_path):
    first, second, *_ = EXPORT.splitlines()
    hand = json.loads(second)
    spoiled = [second[:-9], "[]", "[" * 5000, "x" * 9000, json.dumps(hand | {"format": 3})]
    spoiled += [json.dumps(hand | {"points": hand["points"] + 1})]
    spoiled += [json.dumps(hand | {key: bad}) for key in hand for bad in (None, "=1+1", -1, [1e99])]
    for line in spoiled:
        (tmp_path / "in").write_text(f"{first}\n\n{line}\n")
        assert run("import", tmp_path / "in", "--db", db).failed_saying("line 3"), line
    assert not db.exists()


def test_import_refuses_a_different_copy_of_a_stored_hand_and_takes_nothing(
    run, sample_db, tmp_path
):
    hand = json.loads(EXPORT.splitlines()[0])
    lines = [hand | {"device": "ff"}, hand | {"open": True}]
    (tmp_path / "in").write_text("\n".join(map(json.dumps, lines)))
    assert run("import", tmp_path / "in", "--db", sample_db).failed_saying("line 2", "differs")
    assert run("export", "--db", sample_db).out == EXPORT


def test_import_refuses_a_huge_or_missing_file_at_once(run, db, tmp_path):
    assert run("import", tmp_path / "in", "--db", db).failed_saying("check its name")
    with (tmp_path / "in").open("wb") as file:
        file.truncate(imports.MOST_FILE_BYTES + 1)
    assert run("import", tmp_path / "in", "--db", db).failed_saying("256 MiB")


HEADER, _, ROWS = CSV.partition("\n")
SAME_HANDS = {
    "array": json.dumps(HANDS),
    "long array": json.dumps(HANDS * 3),
    "pretty array": json.dumps(HANDS, indent=4, sort_keys=True).encode("utf-16"),
    "pretty objects": "\n".join(json.dumps(hand, indent=2) for hand in HANDS),
    "joined arrays": json.dumps(HANDS[:2]) + json.dumps(HANDS[2:]),
    "fenced": f"```json\n{EXPORT}```\n",
    "points and odd spaces": EXPORT.replace('": 300', '": 300.0').replace("7C 8C", "7C\u00a08C"),
    "zones": EXPORT.replace("T10:32", " 11:32").replace('Z"', '+0100"'),
    "csv": CSV,
    "mark and semicolons": resaved(";").encode("utf-8-sig"),
    "unicode text": resaved("\t").encode("utf-16"),
    "all quoted": resaved(quoting=csv.QUOTE_ALL),
    "spaces": CSV.replace(",", " , "),
    "old line ends": CSV.replace("\n", "\r"),
    "title": ("sep=;\nMes parties d'été, \"2026;;\n;;;\n" + resaved(";")).encode("cp1252"),
    "title like JSON": "[My games]\n" + CSV,
    "empty rows": CSV.replace("\n", "\n\n,,,\n  \n"),
    "header in words": HEADER.replace("_", " ").title() + "\n" + ROWS,
    "columns moved": "\n".join(",".join(["x", *r.split(",")[::-1]]) for r in CSV.splitlines()),
    "no last separator": CSV.replace(",\n", "\n"),
    "joined": CSV.encode("utf-8-sig") * 2,
    "capitals": CSV.upper(),
    "german": resaved(
        ";",
        open={"True": "WAHR", "False": "FALSCH"}.get,
        stake="{},00 €".format,
        logged=dated("%d.%m.%Y %H:%M:%S"),
    ),
    "american": resaved(
        witnessed=str.upper, points="{}.00".format, logged=dated("%m/%d/%y %I:%M:%S %p")
    ),
    "british": resaved(logged=dated("%d/%m/%Y %H:%M:%S"), target=lambda n: f"{int(n):.2E}"),
    "month's name": resaved(logged=dated("%d-%b-%Y %H:%M:%S")),
    "day in words": resaved(logged=dated("%A, %B %d, %Y %I:%M:%S %p UTC")),
    "comma in a column's name": resaved(";").replace(";hints", ';hints;Notes, mine;"a ""b"", c"'),
    "bars": resaved("|"),
    "array, then lines": json.dumps(HANDS[:2]) + EXPORT,
    "no zone": resaved(logged=dated("%Y-%m-%d %H:%M:%S")),
    "day's number": resaved(logged=lambda t: 46381 + (37920 + int(t[17:19])) / 86400),
}


@pytest.mark.parametrize("way", SAME_HANDS)
def test_every_form_gives_the_same_hands_as_json_lines(run, db, imported, way):
    assert "6 new hands" in imported(SAME_HANDS[way]).out
    assert run("export", "--db", db).out == EXPORT


@pytest.mark.parametrize("sample", ["export-1", "export-2-additions", "export-2-house-rules"])
def test_the_csv_of_every_sample_gives_its_hands(run, db, imported, tmp_path, sample):
    first = tmp_path / "first.db"
    run("import", SAMPLES / f"{sample}.jsonl", "--db", first)
    text = run("export", "--format", "csv", "--db", first).out
    if sample == "export-1":
        text = (SAMPLES / "export-1.csv").read_text("utf-8")
    assert imported(resaved(";", text=text, stake=lambda cell: cell.replace(".", ","))).code == 0
    assert exported(run, db) == exported(run, first) != []


UNCLEAR = {
    "line 2: the date '01/02/2026 10:32' is ambiguous": resaved(
        logged=lambda _: "01/02/2026 10:32"
    ),
    "line 4: the date '12/25/2026' does not fit": resaved(
        logged=lambda cell: "25/12/2026" if "10Z" in cell else "12/25/2026"
    ),
    "'logged' is '########'": resaved(logged=lambda _: "########"),
    "'logged' is '25-dec'": resaved(logged=dated("%d-%b")),
    "'logged' is 'dec 2026 10:32'": resaved(logged=dated("%b %Y %H:%M")),
    "'logged' is '12.25.2026'": resaved(logged=dated("%m.%d.%Y")),
    "'logged' is '01 02 2026'": resaved(logged=lambda _: "01 02 2026"),
    "10:32 gmt+3'": resaved(logged=dated("%Y-%m-%d %H:%M GMT+3")),
    "10:32 cst'": resaved(logged=dated("%Y-%m-%d %H:%M CST")),
    "--dates ymd for 2025-12-26": resaved(logged=dated("%d-%m-%y")),
    "'target' is '1.000', which is ambiguous: write 1 or 1000": resaved(target=lambda _: "1.000"),
    "'stake' is '1,250', which is ambiguous": resaved(stake=lambda _: "1,250"),
    "'points' is '3.5', which is not a whole number": resaved(points=lambda _: "3.5"),
    "'open' is 'maybe'": resaved(open=lambda _: "maybe"),
    "line 1: the header lacks the column 'seed'": CSV.replace(",seed,", ",x,"),
    "two columns called 'points'": CSV.replace(",hints", ",Points"),
    "line 2: it has more cells": CSV.replace(",300,0,", ",300,0,25,"),
    "line 1: it is neither a hand in JSON nor the header": ROWS,
    "line 7: 'witnessed' is empty": CSV[:-20],
    "no closing ]": json.dumps(HANDS)[:-1],
    "line 2: it is not a whole JSON object": json.dumps(HANDS, indent=1)[:300],
    "limit of 8192": json.dumps(HANDS[0] | {"note": "x" * 9000}),
    "line 2: it is over the limit": resaved(rules=lambda _: "x" * 9000),
    "with its zone": EXPORT.replace('Z"', '"'),
    r"'\x1b[2j'": resaved(dealer=lambda _: "\x1b[2J"),
    r"'\x1b[2J'": EXPORT.replace("knock=9", r"\u001b[2J"),
}


@pytest.mark.parametrize("cause", UNCLEAR, ids=range(len(UNCLEAR)))
def test_an_unclear_file_gets_its_cause_and_nothing_is_imported(imported, db, cause):
    ran = imported(UNCLEAR[cause])
    assert ran.failed_saying(cause) and ran.err[:-1].isprintable() and not db.exists()


@pytest.mark.parametrize(("order", "day"), [("dmy", "2026-02-01"), ("MDY", "2026-01-02")])
def test_an_option_settles_the_order_of_dates(run, db, imported, order, day):
    assert imported(resaved(logged=lambda _: "01/02/2026 12:05 AM"), "--dates", order).code == 0
    assert {hand["logged"] for hand in exported(run, db)} == {f"{day}T00:05:00Z"}


@pytest.mark.parametrize(
    ("order", "form"),
    [
        *(("dmy", form) for form in ("%d/%m/%y", "%d-%m-%Y", "%d-%m-%y", "%Y-%m-%d", "%b %d, %y")),
        *(("mdy", form) for form in ("%m/%d/%y", "%m-%d-%y", "%d.%m.%y", "%Y/%m/%d", "%d-%b-%y")),
        *(("ymd", form) for form in ("%y-%m-%d", "%d.%m.%Y", "%d %B %y")),
    ],
)
def test_any_time_from_1970_on_is_read_back_in_its_order(rng, size, order, form):
    for _ in range(size(40, 5000)):
        moment = datetime(1970, 1, 1) + timedelta(seconds=rng.randrange(99 * 365 * 86_400))
        cell = moment.strftime(f"{form} %I:%M:%S %p").lower()
        assert times.in_order(cell, order) == moment.isoformat() + "Z", cell


def test_one_plain_date_settles_the_others(run, db, imported):
    imported(resaved(logged=lambda cell: "01/02/2026" if "10Z" in cell else "13/02/2026"))
    assert {hand["logged"][:7] for hand in exported(run, db)} == {"2026-02"}


@pytest.mark.parametrize("cell", ["1,234", "1.234", "1 234", "1'234", "1.234,00", "1.234e3"])
def test_thousands_are_read_however_they_are_marked(cell):
    assert spellings.whole_number(cell) == 1234


def test_a_workbook_is_named_as_one(imported):
    with zipfile.ZipFile(book := io.BytesIO(), "w") as parts:
        parts.writestr("xl/workbook.xml", "")
    assert imported(book.getvalue()).failed_saying("workbook", "save it as CSV")


@pytest.mark.parametrize("sample", ["games-1.db", "games-2.db", "database-2.db"])
def test_another_database_gives_its_hands_as_imported_and_is_left_unchanged(
    run, db, tmp_path, sample
):
    (folder := tmp_path / "theirs #1 100%").mkdir()
    other = shutil.copy(SAMPLES / sample, folder)
    assert run("import", other, "--db", db).code == 0
    assert [file.read_bytes() for file in folder.iterdir()] == [(SAMPLES / sample).read_bytes()]
    assert exported(run, db) == exported(run, other)
    assert counts(run, "verify", db, "witnessed", "imported") == (0, len(exported(run, db)))
    assert run("import", db, "--db", db).failed_saying("to import into")


def test_a_database_in_use_gives_what_is_still_in_its_write_ahead_file(run, sample_db, tmp_path):
    with closing(sqlite3.connect(sample_db, isolation_level=None)) as user:
        user.execute("DELETE FROM hands WHERE serial = 6")
        assert "5 new hands" in run("import", sample_db, "--db", tmp_path / "new.db").out


@pytest.mark.parametrize(
    ("endings", "wal"),
    [
        (["-wal"], None),
        (["-wal"], b""),
        (["-wal"], b"damaged" * 999),
        (["-wal", "-shm"], None),
        (["-wal", "-shm"], b""),
    ],
    ids=range(5),
)
def test_a_database_copied_while_in_use_is_read_and_left_unchanged(
    run, sample_db, tmp_path, endings, wal
):
    (folder := tmp_path / "theirs").mkdir()
    with closing(sqlite3.connect(sample_db, isolation_level=None)) as user:
        user.execute("DELETE FROM hands WHERE serial = 6")
        for ending in ("", *endings):
            shutil.copy(f"{sample_db}{ending}", folder)
    if wal is not None:
        (folder / "games.db-wal").write_bytes(wal)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    ran = run("import", folder / "games.db", "--db", tmp_path / "new.db")
    assert f"{5 if wal is None else 6} new hands" in ran.out
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_databases_bad_rows_are_named_and_the_others_imported(run, sample_db, tmp_path):
    sql(sample_db, "UPDATE hands SET record = x'00' WHERE rowid = 2")
    sql(sample_db, "UPDATE hands SET commitment = zeroblob(32) WHERE rowid = 5")
    ran = run("import", sample_db, "--db", tmp_path / "new.db")
    assert "4 new hands" in ran.out and ran.failed_saying("hand 2, hand 5")


def test_a_fuzzed_file_gives_sound_hands_or_one_plain_line(tmp_path, rng, size):
    rules = (SAMPLES / "export-2-house-rules.jsonl").read_text("utf-8").splitlines()[0]
    csv_head = "\n".join(CSV.splitlines()[:3])
    files = [rules, json.dumps(HANDS[:2], indent=1), csv_head, resaved(";", text=csv_head)]
    files += [resaved(text=csv_head, logged=dated("%m/%d/%y %I:%M %p +01:00"))]
    pieces = [
        *'",;\n\r\0[]{}:.-e09 \\\x1b\ufeff٣',
        "",
        "9" * 5000,
        "1e999",
        "NaN",
        "null",
        "\\ud800",
    ]
    refused = 0
    for _ in range(tries := size(300, 40_000)):
        text = rng.choice(files)
        at = rng.randrange(len(text))
        if rng.random() < 0.7:
            data = (text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :]).encode()
        else:
            data = flipped(text.encode(rng.choice(("utf-8", "utf-16"))), rng)
        (tmp_path / "in").write_bytes(data[: rng.choice((None, None, None, at))])
        try:
            found = [entry for _, entry in imports.read(tmp_path / "in", Sieve())]
            assert not any(entry.damage() for entry in found)
        except Failure as failure:
            assert str(failure).isprintable() and len(str(failure)) < 600
            refused += 1
    assert tries / 2 < refused < tries


@pytest.mark.parametrize(
    "make",
    [
        lambda: EXPORT * 200,
        lambda: json.dumps(HANDS * 200),
        lambda: HEADER + "\n" + ROWS * 330,
        lambda: "," * 9_000_000,
        lambda: HEADER + "\n" + "," * 9_000_000,
        lambda: HEADER + "\n" + '"\n",' * 2_000_000,
    ],
    ids=range(6),
)
def test_memory_does_not_grow_with_the_file(imported, monkeypatch, make):
    """Checking a hand is slow and keeps nothing, so the same few are not checked again."""
    checked = {hand["serial"]: imports.hands.parse(hand) for hand in HANDS}
    monkeypatch.setattr(imports.hands, "parse", lambda given: replace(checked[given["serial"]]))
    imported(EXPORT)
    saved = make().encode()
    tracemalloc.start()
    try:
        ran = imported(saved)
        most = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "already there" in ran.out or ran.failed_saying("over the limit")
    assert most < 900_000 < len(saved)


def test_a_code_page_is_found_however_late_it_shows(run, db, imported):
    late = resaved(";", stake="{}\u00a0".format).encode("cp1252")
    assert imported(resaved(";").encode() * 30 + late).code == 0
    assert run("export", "--db", db).out == EXPORT
