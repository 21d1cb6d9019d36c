"""A later version, made as docs/architecture.md says, works throughout with no other change."""

import json
import shutil

import pytest

from tests.release import Copy
from tests.support import ROOT, SAMPLES

NEW_ROWS = {
    "gincore/rules.py": [
        ('25 a hand"),\n', '    ("gin", "25 20 50", "Gin bonus", "Points for gin"),\n'),
        ('"winner loser alternate', " never"),
    ],
    "gincore/robots/__init__.py": [
        ("REGISTRY = (\n", '    ("novice", 3, 1, "beginner"),\n'),
        ('"master.v1"),\n', '    ("master", 2, 2, "master.v2"),\n'),
    ],
}


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """With a seventh house rule, a new value of an old one, a fourth level and a second master."""
    folder = tmp_path_factory.mktemp("later")
    shutil.copytree(ROOT / "firmware", folder / "firmware", ignore=shutil.ignore_patterns("*.pyc"))

    def change(path, old, new):
        source = folder / "firmware" / path
        text = source.read_text(encoding="utf-8")
        assert text.count(old) == 1
        source.write_text(text.replace(old, new), encoding="utf-8")

    for path, rows in NEW_ROWS.items():
        for before, row in rows:
            change(path, before, before + row)
    change("gincore/showdown.py", "lead + GIN_BONUS", 'lead + int(rules.option("gin"))')
    # It plays quite unlike version 1, so that a mix-up of the two would show.
    master = folder / "firmware/gincore/robots/master/v2.py"
    master.write_text(
        "from gincore.robots.club import drop, wants\n"
        "values = lambda view: [(move, 0) for move in view.legal_moves()]\n"
    )
    return Copy(folder)


def test_a_hand_under_a_new_rule_against_a_new_level_goes_everywhere(later, tmp_path, run):
    db, copy, export = tmp_path / "a.db", tmp_path / "b.db", tmp_path / "a.jsonl"
    rules = "knock=0 gin=50 dealer=never"
    later.pocketgin("demo", "--level", "novice", "--rules", rules, "--seed", 1, "--db", db)
    export.write_text(later.pocketgin("export", "--db", db))
    hands = [json.loads(line) for line in export.read_text().splitlines()]
    spelled = "knock=0 tie=draw layoffs=on aces=low dealer=never bonuses=off gin=50"
    assert {(h["format"], h["robot"], h["rules"]) for h in hands} == {(2, "novice", spelled)}
    assert min(hand["points"] for hand in hands if hand["end"] == "gin") >= 50
    later.pocketgin("import", export, "--db", copy)
    assert later.pocketgin("export", "--db", copy) == export.read_text()
    assert f"{len(hands)} of {len(hands)} hands hold" in later.pocketgin("verify", "--db", copy)
    for wanted, found in (("gin=50", True), ("gin=25", False), ("pocket knock=0", False)):
        assert (
            "Against novice" in later.pocketgin("stats", "--db", db, "--rules", wanted)
        ) == found

    ran = run("verify", "--db", db)
    assert ran.code == 0 and f"Only the deal was checked in {len(hands)} more hands" in ran.out
    assert run("export", "--db", db).failed_saying(f"{len(hands)} hands", "update pocketgin")
    assert "update pocketgin" in run("stats", "--db", db).err
    assert run("import", export, "--db", tmp_path / "c.db").failed_saying(
        "line 1", "update pocketgin"
    )


def test_a_hand_that_needs_nothing_new_keeps_its_bytes_and_words(later, tmp_path, run):
    db = shutil.copy(SAMPLES / "games-2.db", tmp_path)
    assert later.pocketgin("export", "--db", db) == (SAMPLES / "export-2.jsonl").read_text()
    later.pocketgin("demo", "--level", "novice", "--rules", "gin=25", "--db", tmp_path / "a.db")
    # This version does not know the level. The later one takes its export back all the same.
    ran = run("export", "--db", tmp_path / "a.db")
    assert '"robot": "level-3"' in ran.out and not ran.err
    (tmp_path / "old.jsonl").write_text(ran.out)
    said = later.pocketgin("import", tmp_path / "old.jsonl", "--db", tmp_path / "a.db")
    assert said.startswith("Imported 0 new hands")


def test_every_version_of_a_robot_is_judged_but_a_device_carries_only_the_latest(later, tmp_path):
    db = shutil.copy(SAMPLES / "games-2.db", tmp_path)
    later.pocketgin("demo", "--db", db, "--seed", 2)
    hands = map(json.loads, later.pocketgin("export", "--db", db).splitlines())
    assert {hand["robot_version"] for hand in hands if hand["robot"] == "master"} == {1, 2}
    assert "not checked" not in later.pocketgin("verify", "--db", db)

    def against_club(player):
        words = ("--matches", 2, "--target", 100, "--jobs", 1, "--json")
        return json.loads(later.pocketgin("arena", player, "club", *words))["points_a_hand"]

    assert against_club("master") == against_club("master@2") == 0 != against_club("master@1")
    carried = later.python("-c", "from pocketgin.flashing import build; print(*build.carried())")
    assert "master/v2.py" in carried and "master/v1.py" not in carried and "beginner.py" in carried


def test_the_device_offers_the_new_rows_and_counts_the_new_level(later, tmp_path):
    play = ("play", "--terminal", "--db", tmp_path / "a.db")
    typed = "m\noptions\ngin bonus\nback\nback\nstart 100\nm\nhome\nstart 100\ngive up\n"
    out = later.pocketgin(*play, "--level", "novice", typed=typed)
    assert all(words in out for words in ("Robot: novice", "Points for gin", "custom"))
    out = later.pocketgin(*play, typed="m\nfigures\n")
    assert "Novice   1 of 6" in out and "given up 1" in out


def test_a_saved_match_goes_on_against_the_latest_version(later, run, db):
    run("play", "--terminal", "--db", db, typed="start 300\nq\n")
    typed = "resume\n" + "pass\ndown\nx 11\nnext\n" * 60
    later.pocketgin("play", "--terminal", "--db", db, typed=typed)
    hands = map(json.loads, later.pocketgin("export", "--db", db).splitlines())
    assert [hand["robot_version"] for hand in hands][:2] == [0, 2]
