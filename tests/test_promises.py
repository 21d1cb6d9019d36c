"""What was written against the release, or stored by it, goes on working."""

import gzip
import json
import re
import sys

import pytest

from gincore.plain import without_additions
from gincore.record import serial_of, unpack
from pocketgin import profiles
from pocketgin.history import database
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from tests.copies import Copy
from tests.handheld.support import read, set_options, write
from tests.support import (
    ROOT,
    SAMPLES,
    chip_with,
    finish_hand,
    journalled,
    plugged_in,
    records,
    under_later_rules,
)

# Prints gincore's public names: each constant's value, and each function's arguments.
SURFACE = """
import ast, importlib, inspect, json, pathlib, gincore
found = {}
folder = pathlib.Path(gincore.__file__).parent
for path in [*folder.glob("[a-z]*.py"), folder / "robots/__init__.py"]:
    name = "gincore." + (path.stem if path.parent == folder else "robots")
    module = importlib.import_module(name)
    words = []
    for node in ast.parse(path.read_bytes()).body:
        is_constant = isinstance(node, ast.Assign)
        words.append(ast.unparse(node.targets[0]) if is_constant else getattr(node, "name", "_"))
        if isinstance(node, ast.ImportFrom):
            words += [alias.name for alias in node.names if alias.asname == alias.name]
    for word in words:
        thing = getattr(module, word, None)
        if word.startswith("_") or word == "TYPE_CHECKING":
            continue
        members = {"": thing}
        if inspect.isclass(thing):
            public = (key for key in vars(thing) if key == "__init__" or key[0] != "_")
            members |= {f".{key}": getattr(thing, key) for key in public}
        for suffix, member in members.items():
            if inspect.isfunction(member):
                arguments = inspect.signature(member).parameters.values()
                member = [str(each.replace(annotation=each.empty)) for each in arguments]
            else:
                member = "a class" if inspect.isclass(member) else repr(member)
            found[f"{name}.{word}{suffix}"] = member
print(json.dumps(found))
"""
ADDRESS = re.compile(" at 0x[0-9a-fA-F]+")
# A level's name means its latest version, so this makes it mean the release's.
FIRST_MASTER = """
from gincore import robots
robots._LATEST["master"] = robots._row("master@1")
"""
# A program such as a user of the release might have written. A reason's wording is not promised.
PROGRAM = """
from gincore import coach, robots, tally
from gincore.match import Match
from gincore.record import Record, unpack
from gincore.rules import Rules, spell
for players, text in ((1, "standard aces=both"), (2, "knock=upcard bonuses=on")):
    match = Match(Rules(text), 50, 2)
    record = Record(7, match, robots.identity("club"), False, bytes(range(32)))
    record.players, record.hints = players, [1]
    hand = record.replay()
    while not hand.end:
        view = hand.view(hand.history.turn, match.scores, match.target)
        move, reason = robots.choose(robots.LEVELS[view.seat + 1], view)
        print(coach.words(move), bool(reason), coach.grade(view, move), robots.values(view))
        hand.play(move)
    record.follow(hand)
    again = unpack(record.pack())
    print(record.pack().hex(), again.players, again.hints, tally.GROUPS[tally.group(again)])
    print(match.after(0, 60).owed(1), match.after(1, 60).total(1), match.after(1, 9).won)
    print(match.rules.code, spell(match.rules.code), robots.known(again.robot))
"""


def test_gincore_keeps_every_released_name_value_and_argument(each_release):
    old, new = (json.loads(copy.python("-c", SURFACE)) for copy in (each_release, Copy(ROOT)))
    assert len(old) > 90
    del old["gincore.record.VERSION"]  # The highest version that it can read.
    for name, was in old.items():
        was, new[name] = (json.loads(ADDRESS.sub("", json.dumps(it))) for it in (was, new[name]))
        if isinstance(was, list):
            added = new[name][len(was) :]
            assert new[name][: len(was)] == was and all("=" in word for word in added), name
        elif name.rpartition(".")[2] in ("LEVELS", "GROUPS", "PRESETS"):
            assert new[name].startswith(was[:-1]), name  # These grow, at the end.
        else:
            assert new[name] == was, name


def test_a_program_for_the_release_runs_and_with_the_same_master_prints_the_same(first_release):
    printed = first_release.python("-c", PROGRAM)
    assert printed.count("\n") > 20 and Copy(ROOT).python("-c", FIRST_MASTER + PROGRAM) == printed
    assert Copy(ROOT).python("-c", PROGRAM).count("\n") > 20


def test_every_released_command_and_flag_is_still_there(each_release):
    program = """
from pocketgin import cli
for name, parser in cli.parser()._subparsers._group_actions[0].choices.items():
    print(*(f"{name}:{flag}" for flag in parser._option_string_actions))
"""
    old, new = (set(copy.python("-c", program).split()) for copy in (each_release, Copy(ROOT)))
    assert len(old) > 60 and old <= new


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")
def test_the_releases_log_fetches_what_it_can_and_this_one_completes_the_rest(
    first_release, switch_on, run, db
):
    hands = [unpack(data) for data in records(6, "club")]
    hands[1].additions = {0x90: b"a note"}
    hands[2].additions = {0x50: bytes(300)}
    journal = [hand.pack() for hand in hands]
    journal[3] = under_later_rules(journal[3])

    def stored():
        kept = database.read(db)
        return sorted((entry.data for entry in kept.entries), key=serial_of), kept.lost

    with plugged_in(switch_on(chip=chip_with(journal))) as port:
        first_release.pocketgin("log", "--once", "--port", port, "--db", db)
        assert stored() == ([plain for plain in map(without_additions, journal) if plain], 1)
        said = first_release.pocketgin("verify", "--db", db)
        assert "5 of 5 hands hold" in said and "not checked in 1 hand" in said

        ran = run("log", "--once", "--json", "--port", port, "--db", db)
        assert re.findall(r'"event": "hand".*?"serial": (\d+)', ran.out) == ["2", "3"]
        assert stored() == (journal, 0) and "update pocketgin" in ran.err
        assert '"hand"' not in run("log", "--once", "--json", "--port", port, "--db", db).out
    ran = run("verify", "--db", db)
    assert ran.code == 0 and "5 of 5 hands hold" in ran.out and "in 1 more hand" in ran.out
    assert "not checked in 1 hand: it used something" in ran.out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")
def test_the_releases_log_follows_a_new_level_and_passes_over_new_rules(
    first_release, switch_on, run, db
):
    device = switch_on(level="novice")
    device.marks_deals = True
    for options in ({"scoring": "hollywood"}, {"scoring": "single", "stake": "0.25"}):
        set_options(device, **options)
        fingers.press_label(device, "Start 100")
        if device.scene.name == "abandon":
            fingers.press_label(device, "Give up")
        finish_hand(device)
        fingers.press_label(device, "Home")
    journal = journalled(device.chip)
    with plugged_in(device) as port:
        said = first_release.pocketgin("log", "--once", "--json", "--port", port, "--db", db)
        assert said.count('"event": "hand"') == 1
        assert "1 of 1 hand hold" in first_release.pocketgin("verify", "--db", db)
        assert run("log", "--once", "--port", port, "--db", db).code == 0
    with database.opened(db) as kept:
        assert sorted((entry.data for entry in kept.entries()), key=serial_of) == journal


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")
def test_this_log_fetches_from_the_releases_firmware(first_release, db):
    program = """
import sys
from pocketgin.play.desk import Desk
from pocketgin.virtual import fingers
from pocketgin.virtual.cable import Pty
from pocketgin.virtual.handheld import VirtualHandheld
import subprocess
with VirtualHandheld(seed=1) as device:
    fingers.press_label(device, "Start 100")
    while device.scene.kind == "table":
        fingers.play_step(device)
    desk = Desk(device, Pty())
    command = (*sys.argv[1:], "--port", desk.host.name)
    with subprocess.Popen(command, env={}) as log:
        while log.poll() is None:
            desk.log()
    print(device.app.game.record.pack().hex())
"""
    log = (sys.executable, "-m", "pocketgin", "log", "--once", "--db", db)
    played = first_release.python("-c", program, *log).split()[-1]
    with database.opened(db) as hands:
        assert [entry.data.hex() for entry in hands.entries()] == [played]


def test_what_the_release_imported_is_told_from_what_it_logged(first_release, run, db):
    first_release.pocketgin("demo", "--seed", 1, "--db", db)
    logged = first_release.pocketgin("export", "--db", db).count('"witnessed": true')
    first_release.pocketgin("import", SAMPLES / "export-1.jsonl", "--db", db)
    exported = first_release.pocketgin("export", "--db", db)
    before = json.loads(run("verify", "--json", "--db", db).out)
    assert before["witnessed"] == before["inferred"] == logged > 0
    assert (before["imported"], before["claimed"], before["failed"]) == (4, 2, 0)
    assert first_release.pocketgin("export", "--db", db) == exported  # Reading did not migrate it.
    assert "0 new hands" in run("import", SAMPLES / "export-1.csv", "--db", db).out
    assert json.loads(run("verify", "--json", "--db", db).out) == before
    assert run("export", "--db", db).out == exported


def test_the_sample_profile_and_its_installed_files_give_the_board_that_they_did():
    """A width of 240 once chose the stick's controls, so it still does where none is named."""
    changes = profiles.load(str(SAMPLES / "profile-1.toml"))
    assert changes == profiles.stored_changes((SAMPLES / "installed-1/board.json").read_bytes())
    assert changes == profiles.stored_changes((SAMPLES / "installed-1/installed.json").read_bytes())
    with VirtualHandheld(changes) as device:
        board = device.loop.context.board
        assert (board["name"], board["left"], board["battery"]) == ("mine", 14, None)
        assert (board["controls"], device.panel.size) == ("stick", (240, 240))


def test_the_sample_crash_is_counted_and_then_forgiven_with_its_traceback_kept(switch_on):
    crash = (SAMPLES / "crash-1").read_bytes()
    device = switch_on()
    fingers.press_label(device, "Start 100")
    write(device, "/data/crash", crash)
    device.switch_on()
    assert device.scene.kind == "table"
    device.run(31_000)
    assert read(device, "/data/crash") == crash.replace(b"1 1 ", b"1 0 ", 1) != crash


def test_the_sample_virtual_flash_resumes_its_match(run, db):
    db.with_name("games.db.flash").write_bytes(
        gzip.decompress((SAMPLES / "flash-1.gz").read_bytes())
    )
    ran = run("play", "--terminal", "--db", db, typed="resume\n")
    assert "Playing to 200" in ran.out and "Stock " in ran.out and "Damaged" not in ran.out
