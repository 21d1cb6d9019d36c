"""A later version, made as docs/contributing.md says, works throughout with no other change."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from gincore import robots
from tests.support import ROOT, SAMPLES

NUMBER = len(robots.LEVELS)
MASTER, OLD = robots.identity("master")
NEW = OLD + 1
# By file: a pattern, and what to put after it.
ADDED = {
    "gincore/rules.py": [
        (r"HOUSE_RULES = .*?\n(?=    \))", '        ("prize", "0 20 50"),\n'),
        (r'"dealer", "[a-z ]+', " never"),
    ],
    "gincore/showdown.py": [
        (
            r"\Z",
            """
class Showdown(Showdown):
    def __init__(self, rules, knocker, defender, upcard):
        super().__init__(rules, knocker, defender, upcard)
        self.points += int(rules.option("prize")) * (self.end == "gin")
""",
        )
    ],
    "gincore/robots/__init__.py": [
        (r"REGISTRY = \(\n", f'    ("toddler", {NUMBER}, 1, "beginner", False),\n'),
        (
            r"REGISTRY = \(\n.*?\n(?=\))",
            f'    ("master", {MASTER}, {NEW}, "master.v{NEW}", True),\n',
        ),
    ],
}
# It plays quite unlike the version before it, so that a mix-up of the two would show.
NEW_MASTER = """
from gincore.robots.club import drop, wants
values = lambda view: [(move, 0) for move in view.legal_moves()]
"""
# Runs one command for each line that it reads, since starting Python for each would take longer.
COMMAND_RUNNER = """
import io, json, sys
from pocketgin import cli
requests, answers = sys.stdin, sys.stdout
for line in requests:
    words, typed = json.loads(line)
    sys.stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")
    sys.stdout = io.TextIOWrapper(io.BytesIO(), "utf-8")
    code = cli.main(words)
    print(json.dumps([code, sys.stdout.buffer.getvalue().decode()]), file=answers, flush=True)
"""


class Later:
    """The desktop tool, with the firmware in this folder."""

    def __init__(self, firmware):
        self._environment = os.environ | {
            "PYTHONPATH": f"{firmware}{os.pathsep}{ROOT / 'host'}",
            "PYTHONIOENCODING": "utf-8",
        }
        self.runner = self.python(COMMAND_RUNNER)

    def python(self, program):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen((sys.executable, "-c", program), env=self._environment, **pipes)

    def pocketgin(self, *words, typed=""):
        print(json.dumps([list(map(str, words)), typed]), file=self.runner.stdin, flush=True)
        code, printed = json.loads(self.runner.stdout.readline())
        assert code == 0
        return printed.replace("\r\n", "\n")


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """With a new house rule, a new value of an old one, a new level and a new master."""
    folder = tmp_path_factory.mktemp("later")
    shutil.copytree(ROOT / "firmware", folder / "firmware", ignore=shutil.ignore_patterns("*.pyc"))
    for path, additions in ADDED.items():
        source = folder / "firmware" / path
        text = source.read_text(encoding="utf-8")
        for pattern, addition in additions:
            end = re.search(pattern, text, re.S).end()
            text = text[:end] + addition + text[end:]
        source.write_text(text, encoding="utf-8")
    (folder / f"firmware/gincore/robots/master/v{NEW}.py").write_text(NEW_MASTER)
    tool = Later(folder / "firmware")
    with tool.runner:
        yield tool


def test_a_hand_under_a_new_rule_against_a_new_level_goes_everywhere(later, tmp_path, run):
    db, copy, export = tmp_path / "a.db", tmp_path / "b.db", tmp_path / "a.jsonl"
    rules = "knock=0 prize=50 dealer=never"
    later.pocketgin("demo", "--level", "toddler", "--rules", rules, "--seed", 1, "--db", db)
    export.write_text(later.pocketgin("export", "--db", db))
    hands = [json.loads(line) for line in export.read_text().splitlines()]
    spelled = "knock=0 tie=draw layoffs=on aces=low dealer=never bonuses=off prize=50"
    assert {(h["format"], h["robot"], h["rules"]) for h in hands} == {(2, "toddler", spelled)}
    assert min(hand["points"] for hand in hands if hand["end"] == "gin") >= 75
    later.pocketgin("import", export, "--db", copy)
    assert later.pocketgin("export", "--db", copy) == export.read_text()
    assert f"{len(hands)} of {len(hands)} hands hold" in later.pocketgin("verify", "--db", copy)
    for wanted, found in (("prize=50", True), ("prize=0", False), ("pocket knock=0", False)):
        assert ("Matches won" in later.pocketgin("stats", "--db", db, "--rules", wanted)) == found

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
    later.pocketgin("demo", "--level", "toddler", "--rules", "prize=0", "--db", tmp_path / "a.db")
    # This version does not know the level. The later one takes its export back all the same.
    ran = run("export", "--db", tmp_path / "a.db")
    assert f'"robot": "level-{NUMBER}"' in ran.out and not ran.err
    (tmp_path / "old.jsonl").write_text(ran.out)
    said = later.pocketgin("import", tmp_path / "old.jsonl", "--db", tmp_path / "a.db")
    assert said.startswith("Imported 0 new hands")


def test_every_version_of_a_robot_is_judged_but_a_device_carries_only_the_latest(later, tmp_path):
    db = shutil.copy(SAMPLES / "games-2.db", tmp_path)
    later.pocketgin("demo", "--db", db, "--seed", 2, "--level", "master")
    hands = map(json.loads, later.pocketgin("export", "--db", db).splitlines())
    assert {hand["robot_version"] for hand in hands if hand["robot"] == "master"} == {1, NEW}
    assert "not checked" not in later.pocketgin("verify", "--db", db)

    def against_club(player):
        words = ("--matches", 2, "--target", 100, "--jobs", 1, "--json")
        return json.loads(later.pocketgin("arena", player, "club", *words))["points_a_hand"]

    assert against_club("master") == against_club(f"master@{NEW}") == 0 != against_club("master@1")
    carried = later.python(
        "from pocketgin.firmware_files import *; print(*sources())"
    ).communicate()[0]
    assert f"/v{NEW}.py" in carried and f"/v{OLD}.py" not in carried and "beginner.py" in carried


def test_the_device_offers_the_new_rows_and_counts_the_new_level(later, tmp_path):
    play = ("play", "--terminal", "--db", tmp_path / "a.db")
    typed = "m\noptions\nrules\nprize\nback\nback\nback\nstart 100\nm\nhome\nstart 100\ngive up\n"
    out = later.pocketgin(*play, "--level", "toddler", typed=typed)
    assert all(words in out for words in ("[toddler]", "prize", "custom"))
    out = later.pocketgin(*play, typed="m\nfigures\n")
    assert f"Toddler   1 of {NUMBER + 3}" in out and "given up 1" in out


def test_a_saved_match_goes_on_against_the_latest_version(later, run, db):
    run("play", "--terminal", "--level", "master", "--db", db, typed="start 300\nq\n")
    typed = "resume\n" + "pass\ndown\nx 11\nnext\n" * 60
    later.pocketgin("play", "--terminal", "--db", db, typed=typed)
    hands = map(json.loads, later.pocketgin("export", "--db", db).splitlines())
    assert [hand["robot_version"] for hand in hands][:2] == [0, NEW]
