"""`stats` and `replay`."""

import json
import re
from statistics import correlation

import pytest

from gincore.melds import deadwood
from gincore.record import unpack
from gincore.rules import Rules
from pocketgin import intervals
from pocketgin.analysis import grading
from tests.pocketgin.history.test_history import EXPORT
from tests.support import records

HANDS = [json.loads(line) for line in EXPORT.splitlines()]


def test_the_wilson_interval_matches_a_worked_figure():
    assert intervals.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_stats_counts_each_kind_of_match_apart(run, sample_db):
    out = run("stats", "--db", sample_db).out
    assert all(title in out for title in ("Against master", "Two players", "See Opp's"))
    solo = [hand for hand in HANDS if hand["robot"] == "master" and not hand["open"]]
    played = [hand for hand in solo if hand["end"] != "abandoned"]
    won = sum(hand["winner"] == "person" for hand in played)
    assert re.search(rf"Against master +\d+ of \d+ +{won} of {len(played)} ", out)
    assert re.match(r"\d+\.\d lost a hand: (like|below) \w+, over 1 hand\nRating 1000,", out)


@pytest.mark.parametrize(
    ("filters", "groups"),
    [
        (("--level", "master"), 1),
        (("--level", "beginner"), 0),
        (("--rules", "pocket"), 1),
        (("--rules", "knock=10"), 2),
        (("--device", HANDS[0]["device"][:4].upper()), 3),
        (("--device", "zz"), 0),
        (("--since", "2026-12-20", "--until", "2026-12-31"), 3),
        (("--until", "2026-12-20"), 0),
    ],
)
def test_stats_filters(run, sample_db, filters, groups):
    assert (
        len(json.loads(run("stats", "--json", "--db", sample_db, *filters).out)["groups"]) == groups
    )


@pytest.mark.parametrize("bad", [("--since", "1/2/2026"), ("--rules", "knock=12")])
def test_a_bad_filter_is_named(run, sample_db, bad):
    assert run("stats", "--db", sample_db, *bad).failed_saying(bad[1].split("=")[-1])


def test_replay_shows_any_hand_move_by_move(run, sample_db):
    assert run("replay", "--list", "--db", sample_db).out.count("\n") == len(HANDS)
    for number, hand in enumerate(HANDS, 1):
        out = run("replay", number, "--db", sample_db).out
        assert len(re.findall(r"^\d+\. ", out, re.M)) == len(hand["moves"].split()) + 1
        assert out.count("after a hint") == len(hand["hints"])
    assert run("replay", 99, "--db", sample_db).failed_saying("1 to 6")
    assert run("replay").failed_saying("no hands yet")


def test_luck_follows_the_cards_and_skill_the_player():
    def parts(level):
        hands = map(unpack, records(16, level))
        return [grading.grade(record).split for record in hands]

    weak, strong = parts("beginner"), parts("master")
    assert sum(part.own_mistakes for part in weak) < 5 * sum(p.own_mistakes for p in strong) - 5
    dealt = [unpack(data).replay(0) for data in records(16, "master")]
    better = [
        deadwood(Rules().table, h.cards[1]) - deadwood(Rules().table, h.cards[0]) for h in dealt
    ]
    assert correlation(better, [part.deal for part in strong]) > 0.5
