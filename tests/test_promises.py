"""What was written against the last release, or stored by any, goes on working."""

import ast
import gzip
import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from gincore import robots
from gincore.hand import NOBODY
from gincore.match import Match
from gincore.record import ABANDONED, Record, serial_of, unpack
from gincore.rules import Rules
from pocketgin import cli, profiles
from pocketgin.history import database
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from tests.copies import Copy
from tests.handheld.support import read, set_options, write
from tests.pocketgin.history.support import counts, log, stripped
from tests.pocketgin.history.test_history import entry
from tests.support import (
    ROOT,
    SAMPLES,
    chip_with,
    finish_hand,
    journalled,
    next_hand,
    plugged_in,
    put,
    records,
    renumbered,
    under_later_rules,
)
from workshop import release

needs_ptys = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")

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
# The release's own tests hold this equal to its network, and it is several times quicker.
QUICK_NETWORK = """
from gincore.robots.master import network
from pocketgin import quick_network
network.run = quick_network.run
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


@pytest.fixture
def last_release(release_at):
    return release_at(release.COMMITS[-1])


@pytest.fixture
def sample(tmp_path):
    """Gives a copy of one."""
    return lambda name: tmp_path / shutil.copy(SAMPLES / name, tmp_path)


def stored(db):
    return sorted((entry.data for entry in database.read(db).entries), key=serial_of)


@contextmanager
def device_of(copy, hands, folder):
    """Gives the serial port of a release's virtual handheld, which holds these hands."""
    (folder / "theirs.db.flash").write_bytes(chip_with(hands).memory + bytes(8))
    command = (sys.executable, "-m", "pocketgin", "play", "--terminal", "--pty")
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(
        (*command, "--db", folder / "theirs.db"),
        env=release.environment(copy.folder),
        text=True,
        **pipes,
    ) as play:
        yield re.search(r"/dev/[\w/]+", play.stderr.readline())[0]


def test_gincore_keeps_every_released_name_value_and_argument(last_release):
    printed = (copy.python("-c", SURFACE) for copy in (last_release, Copy(ROOT)))
    old, new = (json.loads(ADDRESS.sub("", text)) for text in printed)
    assert len(old) > 90
    del old["gincore.record.VERSION"]  # The highest version that it can read.
    # It stands for a type of MicroPython's in annotations, and no doc shows it.
    del old["gincore.native.ptr8"], old["gincore.native.ptr8.__init__"]
    # The changelog tells of the four changes that are allowed here.
    del old["gincore.plain.without_additions"], old["gincore.coach.accuracy"]
    for name, was in old.items():
        now = new[name]
        if isinstance(was, list):
            if name.startswith(("gincore.robots.", "gincore.coach.")):
                was, now = ([a for a in each if a != "evaluator=None"] for each in (was, now))
            assert now[: len(was)] == was and all("=" in word for word in now[len(was) :]), name
        elif name == "gincore.robots.REGISTRY":
            rows = {row[:4] for row in ast.literal_eval(now)}
            assert rows >= set(ast.literal_eval(was))  # A new robot adds a row.
        elif name == "gincore.rating.ROBOTS":
            assert ast.literal_eval(now).items() >= ast.literal_eval(was).items()
        elif name.rpartition(".")[2] in ("HOUSE_RULES", "LEVELS", "GROUPS", "PRESETS", "KNOWN"):
            assert now.startswith(was[:-1]), name  # These grow, at the end.
        else:
            assert now == was, name


def test_a_program_for_the_release_runs_and_prints_the_same(last_release, capsys):
    printed = last_release.python("-c", QUICK_NETWORK + PROGRAM)
    exec(PROGRAM, {})
    assert printed.count("\n") > 20 and capsys.readouterr().out == printed


def test_the_releases_matches_keep_the_ratings_that_it_gave(last_release, run, db, rng):
    """Among them are hints, short and long targets, house rules, and matches given up."""
    hands, serial = [], 0
    for _ in range(40):
        rules = Rules(rng.choice(("pocket", "classic", "gin=0", "scoring=hollywood")))
        match = Match(rules, rng.choice((1, 30, 100, 130)))
        while match and match.winner == NOBODY:
            record = Record(serial := serial + 1, match, (0, 1), False, rng.randbytes(32))
            hand = record.replay()
            record.hints = [0] * (rng.random() < 0.05)
            if rng.random() < 0.15:
                record.state = ABANDONED
            while not hand.end and record.state != ABANDONED:
                hand.play(robots.move("beginner", record.view(hand)))
            record.follow(hand)
            hands.append(entry(record.pack()))
            match = hand.end and match.after(hand.winner, hand.points)
    with database.opened(db) as stored:
        stored.merge(hands)
    db.with_name("all").write_text(run("export", "--db", db).out, "utf-8")
    last_release.pocketgin("import", db.with_name("all"), "--db", theirs := db.with_name("t.db"))
    then = json.loads(last_release.pocketgin("stats", "--json", "--db", theirs))["rating_history"]
    assert 25 < len(then) < 40 and counts(run, "stats", theirs, "rating_history") == (then,)


def test_every_released_command_and_flag_is_still_there(last_release, capsys):
    program = """
for name, parser in cli.parser()._subparsers._group_actions[0].choices.items():
    print(*(f"{name}:{flag}" for flag in parser._option_string_actions))
"""
    old = set(last_release.python("-c", "from pocketgin import cli" + program).split())
    exec(program, {"cli": cli})
    assert len(old) > 60 and old <= set(capsys.readouterr().out.split())


@pytest.fixture
def journal():
    """Hands with additions of each kind."""
    hands = [unpack(data) for data in records(6, "club")]
    hands[1].additions = {0x90: b"a note"}
    hands[2].additions = {0x50: bytes(300)}
    packed = [hand.pack() for hand in hands]
    packed[3] = under_later_rules(packed[3])
    return packed


@needs_ptys
def test_the_releases_log_fetches_every_hand_whole_and_this_one_goes_on_from_it(
    last_release, journal, switch_on, db
):
    device = switch_on(chip=chip_with(journal), unique_id=bytes(8), level="novice")
    for options in ({"scoring": "hollywood"}, {"scoring": "single", "stake": "0.25"}):
        set_options(device, **options)
        fingers.press_label(device, "Start 100")
        if device.scene.name == "abandon":
            fingers.press_label(device, "Give up")
        finish_hand(device)
        fingers.press_label(device, "Home")
    fingers.press_label(device, "Resume")
    next_hand(device)
    with plugged_in(device) as port:
        said = last_release.pocketgin("log", "--once", "--json", "--port", port, "--db", db)
    shown = re.findall(r'"event": "hand".*?"serial": (\d+)', said)
    assert list(map(int, shown)) == [1, 2, 3, *range(5, len(stored(db)) + 1)]
    assert '"event": "deal"' in said and stored(db) == journalled(device.chip)
    assert json.loads(last_release.pocketgin("verify", "--json", "--db", db))["held"] > 7
    finish_hand(device)
    log(device, db)
    assert stored(db) == journalled(device.chip) and not database.read(db).lost


@needs_ptys
def test_this_log_fetches_from_the_releases_firmware(last_release, journal, run, db, tmp_path):
    with device_of(last_release, journal, tmp_path) as port:
        ran = run("log", "--once", "--json", "--port", port, "--db", db)
        assert stored(db) == journal and "update pocketgin" in ran.err
        assert '"hand"' not in run("log", "--once", "--json", "--port", port, "--db", db).out
    ran = run("verify", "--db", db)
    assert ran.code == 0 and "5 of 5 hands hold" in ran.out and "in 1 more hand" in ran.out
    assert "not checked in 1 hand: it used something" in ran.out


@needs_ptys
def test_firmware_that_lacks_the_verb_record_is_to_be_updated(first_release, run, db, tmp_path):
    with device_of(first_release, records(2), tmp_path) as port:
        ran = run("log", "--once", "--port", port, "--db", db)
    assert ran.failed_saying("too old", "'pocketgin flash'", "keeps its games")
    assert database.read(db) == database.Contents()


def test_hands_that_the_first_log_stripped_open_and_whole_copies_complete_them(run, sample):
    """Each release's `log` made one of these samples, from the same device."""
    db, whole = sample("stripped-1.db"), sample("plus-rows-2.db")
    before = stored(db)
    assert before[1:3] == list(map(stripped, stored(whole)[1:3]))
    assert counts(run, "verify", db, "held", "unjudged", "missing", "lost") == (4, 2, 1, 1)
    assert "1 new hand; 4 already" in run("import", whole, "--db", db).out
    assert "0 new hands" in run("import", SAMPLES / "stripped-1.db", "--db", db).out
    assert stored(db) == stored(whole) != before
    figures = ("held", "unjudged", "missing", "imported", "duplicates")
    assert counts(run, "verify", db, *figures) == (5, 0, 0, 1, 0)


@pytest.mark.parametrize("name", ["stripped-1.db", "plus-rows-2.db"])
def test_log_goes_on_from_where_either_release_stopped(sample, switch_on, capsys, name):
    db = sample(name)
    before, later = stored(db), renumbered(records(2)[1], 6)
    chip = chip_with([*stored(sample("plus-rows-2.db")), later])
    log(switch_on(chip=chip, unique_id=bytes(8)), db)
    assert stored(db) == [*before, later] and not capsys.readouterr().err
    # A row with a plus sign is now behind, and must not be taken for the latest journal.
    put(chip := chip_with(before[:1]), {"data/journal-name": b"damaged, so it is renamed"})
    log(switch_on(chip=chip, unique_id=bytes(8)), db)
    assert f"it has lost {len(before)} hands" in capsys.readouterr().err


def test_what_the_first_release_imported_is_told_from_what_it_logged(first_release, run, sample):
    """It made the sample with `demo --seed 1`, and then imported export-1.jsonl."""
    db = sample("logged-and-imported-1.db")
    data = db.read_bytes()
    before = json.loads(run("verify", "--json", "--db", db).out)
    assert db.read_bytes() == data  # Reading did not migrate it.
    exported = first_release.pocketgin("export", "--db", db)
    logged = exported.count('"witnessed": true') - 2
    assert before["witnessed"] == before["inferred"] == logged > 0
    assert (before["imported"], before["claimed"], before["failed"]) == (4, 2, 0)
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
