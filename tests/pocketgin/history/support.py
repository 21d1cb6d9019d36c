"""Helpers for the tests of stored hands."""

import json
import sqlite3
from contextlib import closing

from gincore.record import unpack
from pocketgin.analysis import grading
from pocketgin.history import database, grades
from pocketgin.link.client import Client
from pocketgin.link.follower import Follower
from pocketgin.link.listener import Listener
from pocketgin.simulator.cable import Cable
from tests.support import SAMPLES

EXPORT = (SAMPLES / "export-2.jsonl").read_text("utf-8")
HANDS = [json.loads(line) for line in EXPORT.splitlines()]
_GRADES = {}


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def counts(run, command, db, *names):
    said = json.loads(run(command, "--json", "--db", db).out)
    return tuple(said[name] for name in names)


def exported(run, db):
    return [json.loads(line) for line in run("export", "--db", db).out.splitlines()]


def import_hands(run, db, hands):
    file = db.with_name("hands.jsonl")
    file.write_text("\n".join(map(json.dumps, hands)), "utf-8")
    return run("import", file, "--db", db)


def report(run, db):
    """The page's text, with single spaces."""
    page = db.with_name("report.html")
    # Grading is slow, and a grade depends only on the hand, so the tests share their grades.
    grades.keep(db, grading.version(), _GRADES)
    assert run("report", "-o", page, "--recent", 1, "--db", db).code == 0
    _GRADES.update(grades.read(db, grading.version()))
    return " ".join(page.read_text("utf-8").split())


def log(device, db, listener=None):
    with database.opened(db) as hands:
        Follower(Client(Cable(device)), hands, listener or Listener()).poll()


def stripped(data):
    """The record as the first release's `log` stored one whose robot needed an addition."""
    record = unpack(data)
    record.additions, record.robot = {}, (record.robot[0], 0)
    record.match.stake = int(record.match.stake)
    return record.pack()


def flipped(data, rng):
    bit = rng.randrange(8 * len(data))
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]
