"""The later house rules, known deals and the new levels, through the commands."""

import csv
import json
import re

import pytest

from pocketgin.arena.engine import Engine
from tests.pocketgin.report.support import replayed_in
from tests.support import SAMPLES

DEFENDER = "2S 2H 2D 7S 8S 9S AH 3D 4H 6D"
BIG = "5C 6C 7C 8C JS JH JD 9H TH 8H 7H"
SAMPLE = SAMPLES / "export-2-house-rules.jsonl"


def test_a_match_under_all_of_them_is_logged_verified_exported_and_imported(run, db, tmp_path):
    rules = "oklahoma gin=20 undercut=10 box=5 bonuses=on biggin=31 scoring=hollywood"
    ran = run("demo", "--rules", rules, "--level", "novice", "--seed", 3, "--db", db)
    assert (
        all(f"won game {n}," in ran.out for n in (1, 2, 3)) and ran.out.count("won the match") == 1
    )
    checked = run("verify", "--db", db)
    assert checked.code == 0 and "not checked" not in checked.out
    (tmp_path / "a.jsonl").write_text(exported := run("export", "--db", db).out)
    assert run("import", tmp_path / "a.jsonl", "--db", tmp_path / "b.db").code == 0
    assert run("export", "--db", tmp_path / "b.db").out == exported
    rows = list(csv.DictReader(run("export", "--format", "csv", "--db", db).out.splitlines()))
    assert rows[0]["games"] == " ".join(["game:0:0:0:0"] * 3)
    assert run("replay", "--db", db).code == 0
    for wanted, found in (("scoring=hollywood", True), ("oklahoma", False)):
        assert ("Matches won" in run("stats", "--db", db, "--rules", wanted).out) == found


def test_the_sample_of_every_addition_opens_whole(run, db):
    assert run("import", SAMPLE, "--db", db).code == 0 and run("verify", "--db", db).code == 0
    assert run("export", "--db", db).out == SAMPLE.read_text()
    hands = [json.loads(line) for line in SAMPLE.read_text().splitlines()]
    assert all(hand["stake"] == 0.25 and hand["additions"] == {"129": ""} for hand in hands)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"stake": 0.125}, "two decimal places"),
        ({"games": [[0, 0, 0, 0]]}, "three rows"),
        ({"games": [[0, 0, 0]] * 3}, "malformed"),
        ({"games": [[1, 0, 1, 0]] * 3}, "does not agree"),
        ({"additions": {"128": "19"}}, "part of the stake"),
    ],
)
def test_a_wrong_game_or_stake_is_named(run, db, tmp_path, change, words):
    line = json.loads(SAMPLE.read_text().splitlines()[0]) | change
    (tmp_path / "a.jsonl").write_text(json.dumps(line))
    assert run("import", tmp_path / "a.jsonl", "--db", db).failed_saying("line 1", words)


def test_verify_finds_a_later_game_that_does_not_follow(run, db, tmp_path):
    hands = [json.loads(line) for line in SAMPLE.read_text().splitlines()[:2]]
    hands[1]["games"][2][0] += 1
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, hands)))
    assert run("import", tmp_path / "a.jsonl", "--db", db).code == 0
    ran = run("verify", "--db", db)
    assert ran.code and "do not follow" in ran.out + ran.err


def test_known_deals_are_a_group_of_their_own_and_never_rated(run, db, sample_db, tmp_path):
    before = json.loads(run("stats", "--json", "--db", sample_db).out)
    run("demo", "--db", sample_db)
    run(
        "play",
        "--terminal",
        "--seed",
        1,
        "--db",
        sample_db,
        typed="start 100\nhome\nstart 100\ngive up\n",
    )
    after = json.loads(run("stats", "--json", "--db", sample_db).out)
    *own, known = after["groups"]
    assert own == before["groups"] and after["rating_history"] == before["rating_history"]
    assert known["title"].startswith("Known deals") and known["matches_given_up"] == 1
    assert known["matches_won"] + known["matches_lost"] == 1
    run("report", "-o", tmp_path / "r.html", "--db", sample_db, "--recent", 2)
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "Known deals" in page and replayed_in(page) == [5, 6]


def test_stats_for_programs_with_no_hands(run):
    figures = json.loads(run("stats", "--json").out)
    assert (figures["hands"], figures["rating"], figures["rated_matches"]) == (0, 1000, 0)


def test_score_takes_big_gin_the_bonuses_and_the_spade(run):
    assert (
        "Big Gin: the knocker scores 45" in run("score", BIG, DEFENDER, "--rules", "biggin=31").out
    )
    ten = BIG[3:]
    assert "scores 34" in run("score", ten, DEFENDER, "--rules", "classic").out
    assert "scores 78" in run("score", ten, DEFENDER, "--rules", "oklahoma", "--upcard", "KS").out
    assert run("score", ten, DEFENDER, "--rules", "spades=double").failed_saying("--upcard")
    out = run("score", ten + " KC", DEFENDER, "--rules", "biggin=31").out
    assert "drops K♣" in out and "\nGin: the knocker scores 39" in out


def test_the_engine_settles_them():
    ask = Engine().answer
    assert ask(f"settle {BIG} / {DEFENDER}").startswith("error")
    assert ask("rules biggin=31") == ask("level novice") == "ok"
    assert ask(f"settle {BIG} / {DEFENDER}") == "knocker 45 0 14"
    assert "all meld" in ask(f"settle KC {BIG[3:]} / {DEFENDER}")
    assert ask("rules spades=double gin=0 biggin=31") == "ok"
    assert "deal must come first" in ask(f"settle {BIG[3:]} / {DEFENDER}")
    for upcard, points in (("KS", 28), ("KH", 14)):
        assert ask(f"deal {DEFENDER} / {upcard} first 0 0 100") == "ok"
        assert ask(f"settle {BIG[3:]} / {DEFENDER}") == f"knocker {points} 0 14"


def test_the_arena_plays_them(run):
    words = (
        "--rules",
        "oklahoma biggin=31 scoring=hollywood",
        "--matches",
        4,
        "--jobs",
        1,
        "--json",
    )
    figures = json.loads(run("arena", "regular", "novice", *words).out)
    assert figures["matches"] == 4 and figures["rules"].endswith("scoring=hollywood")


def test_the_terminal_chooses_a_level_by_name_and_explains_a_hint(run):
    ran = run("play", "--terminal", "--seed", 11, typed="master\nstart 100\np\nd\nh\n")
    assert "[master]" in ran.out
    assert re.search(r"Hint: drop \w+[♣♦♥♠]\n.*\w[♣♦♥♠]", ran.out)


def test_the_terminal_takes_a_typed_stake_and_a_preset_may_come_last(run):
    typed = "options\nscoring\nstake\n0.125\n0,25\nmastr\n"
    out = run("play", "--terminal", "--rules", "gin=10 Classic", typed=typed).out
    assert "0.125 cannot" in out and "'mastr' means nothing" in out
    assert (
        re.search(r"Stake +0.25", out)
        and re.search(r"Gin +10\b", out)
        and re.search(r"Box +20", out)
    )
    assert "scoring=hollywood" in run("play", "--rules", "hollywood").err
