"""Hands come in the order of play however they arrived, and a filter is named."""

import json
from dataclasses import replace

import pytest

from gincore.record import unpack
from pocketgin.history import database
from tests.pocketgin.history.support import counts, report
from tests.pocketgin.history.test_history import entry
from tests.pocketgin.report.support import replayed_in
from tests.support import records


def month(hands, number, device="0a"):
    return [
        replace(entry(data), device=device, logged=f"2026-0{number}-01T00:00:00Z") for data in hands
    ]


def store(db, entries):
    with database.opened(db) as hands:
        hands.merge(entries)
    return db


@pytest.mark.parametrize("later", ["the same device", "another device", "after a wipe"])
def test_the_order_of_arrival_changes_no_figure_and_the_latest_is_the_latest_played(
    run, tmp_path, rng, later
):
    january = month(records(60)[:30], 1)
    february = month(records(60)[30:] if later == "the same device" else records(40, seed=5), 2)
    if later == "another device":
        february = [replace(hand, device="01") for hand in february]
    played = january + february
    seen = []
    for place, arrived in enumerate((played, february + january, rng.sample(played, len(played)))):
        db = store(tmp_path / f"{place}.db", arrived)
        listed = run("replay", "--list", "--db", db).out.splitlines()
        assert [arrived[int(line.split()[0]) - 1] for line in listed] == played
        assert counts(run, "verify", db, "failed") == (0,)
        seen.append(json.loads(run("stats", "--json", "--db", db).out))
    assert seen[0] == seen[1] == seen[2] and seen[0]["rated_matches"] > 3
    last = arrived.index(played[-1]) + 1
    assert run("replay", "--all", "--db", db).out.startswith(f"Stored hand {last},")
    assert replayed_in(report(run, db)) == [last]


def test_a_devices_own_numbers_count_before_the_dates_of_logging(run, db):
    store(db, month(records(20)[10:], 1) + month(records(20)[:10], 2))
    listed = run("replay", "--list", "--db", db).out.splitlines()
    assert [int(line.split()[0]) for line in listed] == [*range(11, 21), *range(1, 11)]


def test_a_filter_is_named_and_the_rating_stays_the_players_own(run, db):
    against_novice = records(12, "novice", seed=3)
    store(db, month(records(30), 1) + month(against_novice, 2, "0b"))
    assert any(unpack(data).match.number == 1 for data in against_novice[1:])
    (rating,), page = counts(run, "stats", db, "rating"), db.with_name("r.html")
    out = run("stats", "--level", "novice", "--db", db).out
    assert out.startswith("Only the hands against novice.") and f"Rating {rating}," in out
    alone = json.loads(run("stats", "--json", "--level", "novice", "--db", db).out)
    assert f"alone would give {alone['rating']}" in out and alone["rating"] != rating
    run("report", "--level", "novice", "--recent", 1, "-o", page, "--db", db)
    text = page.read_text("utf-8")
    assert "only the hands against novice." in text and f'id="rating">{rating}<' in text
    run("report", "--level", "master", "--since", "2026-01-02", "-o", page, "--db", db)
    text = page.read_text("utf-8")
    assert "no hand against master, logged on or after 2026-01-02." in text
    assert "42 hands" in text and "No hands yet" not in text
