"""`demo`, and `play` in a terminal."""

import io
import json
import re
import sys

import pytest
from PIL import Image

from pocketgin import cli
from pocketgin.boards import BOARDS
from pocketgin.link.listener import Listener
from pocketgin.simulator import desk, fingers, terminal
from tests.handheld.support import LAYOUTS


def exported(run, db):
    return [json.loads(line) for line in run("export", "--db", db).out.splitlines()]


@pytest.mark.parametrize("board", LAYOUTS)
def test_demo_plays_a_witnessed_match_and_saves_the_screens(run, db, tmp_path, board):
    ran = run("demo", "--board", board, "--seed", 4, "--db", db, "--screens", tmp_path / "s")
    hands = exported(run, db)
    assert ran.code == 0 and ran.out.count("won the match") == 1
    assert max(hands[-1]["totals"]) >= 100 and all(hand["witnessed"] for hand in hands)
    assert sum(line.startswith(("  You d", "  Robot d")) for line in ran.out.splitlines()) == sum(
        hand["moves"].count("down") + hand["moves"].count("drop") for hand in hands
    )
    pictures = {path.stem: Image.open(path).size for path in (tmp_path / "s").iterdir()}
    assert set(pictures.values()) == {(BOARDS[board]["width"], 240)}
    assert pictures.keys() >= {"welcome", "drop", "showdown", "match-over", "menu", "robot-open"}
    assert pictures.keys() >= {"cards-seen", "large-print"}


def test_a_seed_fixes_the_deals_and_each_demo_is_a_new_device(run, db):
    run("demo", "--seed", 8, "--db", db)
    count = len(exported(run, db))
    run("demo", "--seed", 8, "--db", db, "--board", "picosystem")
    hands = exported(run, db)
    assert [hand["seed"] for hand in hands[:count]] == [hand["seed"] for hand in hands[count:]]
    assert len({hand["device"] for hand in hands}) == 2


def test_a_match_can_be_finished_in_the_terminal(run, db):
    typed = "start 100\n" + "pass\ndown\nx 11\nnext\n" * 250
    ran = run("play", "--terminal", "--seed", 1, "--db", db, typed=typed)
    assert ran.code == 0 and "Robot wins the match" in ran.out
    assert max(exported(run, db)[-1]["totals"]) >= 100


def test_the_virtual_handheld_resumes_from_its_flash(run, db):
    first = run("play", "--terminal", "--db", db, typed="start 200\nq\n").out
    second = run("play", "--terminal", "--db", db, typed="resume\n").out
    assert "to 200" in first and first.splitlines()[-8:] == second.splitlines()[-8:]


def test_a_second_or_damaged_virtual_handheld_is_refused(run, db):
    with desk.opened(desk.Setup(), db, Listener(), keep=True):
        assert run("play", "--terminal", "--db", db).failed_saying("already running")
    flash = db.with_name("games.db.flash")
    flash.write_bytes(rubbish := bytes(flash.stat().st_size))
    assert run("play", "--terminal", "--db", db).failed_saying("damaged")
    assert flash.read_bytes() == rubbish


def test_with_no_display_it_falls_back_on_the_terminal(run, db, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for variable in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(variable, raising=False)
    ran = run("play", "--db", db)
    assert ran.code == 0 and "no display" in ran.err and "Start 100" in ran.out


@pytest.fixture
def choosing(db):
    """At the table, having drawn from the stock."""
    setup = desk.Setup("pocket", 3)
    with desk.opened(setup, db, Listener(), keep=False) as handheld:
        fingers.press_label(handheld.device, "Start 100")
        for button in ("left", "pass", "left", "take_down"):
            handheld.device.press(button)
        assert handheld.device.scene.name == "drop"
        yield handheld


@pytest.mark.parametrize("line", ["x 12", "drop 0", "x KK", "frob 3", "knock now", "x x x"])
def test_a_line_that_makes_no_sense_plays_nothing(choosing, line):
    assert terminal.obey(choosing.device, line) and choosing.device.scene.name == "drop"


def test_the_terminal_steps_through_see_opps_and_takes_hints_and_menu_items(run, db):
    typed = "see opp's\n\n\n\nh\nm\nhome\n"
    out = run("play", "--terminal", "--seed", 1, "--db", db, typed=typed).out
    assert "[k] Next" in out and "Hint: " in out and "Resume" in out.splitlines()[-2]


def test_demo_plays_the_level_and_the_rules_that_it_is_given(run, db):
    run(
        "demo",
        "--db",
        db,
        "--level",
        "Beginner",
        "--rules",
        "Standard, aces = both",
        "--matches",
        2,
    )
    rules = "knock=10 tie=undercut layoffs=on aces=both dealer=winner bonuses=off"
    assert {(hand["robot"], hand["rules"]) for hand in exported(run, db)} == {("beginner", rules)}


def test_play_sets_the_next_match_and_leaves_an_unfinished_one_as_it_is(run, db):
    play = ("play", "--terminal", "--db", db)
    run(*play, "--rules", "knock=5 aces=both", typed="m\noptions\nplayers\nback\nback\nstart 100\n")
    ran = run(*play, "--level", "club", "--rules", "knock=3", typed="resume\nready\n")
    assert "[club]" in ran.out and "Knock ≤ 5" in ran.out and "Player 1: 0" in ran.out
    assert "Resume keeps" in ran.err
    ran = run(*play, typed="start 100\ngive up\nm\nhome\nstart 100\ngive up\n")
    assert "Knock ≤ 3" in ran.out and not ran.err
    last = exported(run, db)[-1]
    assert (last["robot"], last["players"]) == ("club", 1) and "aces=low" in last["rules"]


@pytest.mark.parametrize("command", ["play", "demo"])
@pytest.mark.parametrize(
    ("words", "named"),
    [(("--level", "expert"), "beginner"), (("--rules", "knock=12"), "knock cannot be '12'")],
)
def test_a_bad_level_or_rule_is_named_before_anything_is_made(run, db, command, words, named):
    assert run(command, "--db", db, *words).failed_saying(named) and not list(db.parent.iterdir())


@pytest.mark.parametrize("line", [(), ("--pty",)])
def test_the_terminal_shows_a_crash_of_the_firmware_and_goes_on(run, db, monkeypatch, line):
    def fail(level, view):
        raise ZeroDivisionError("planted")

    if line and sys.platform == "win32":
        pytest.skip("Windows has no ptys")
    monkeypatch.setattr("gincore.robots.move", fail)
    ran = run("play", "--terminal", *line, "--db", db, typed="start 100\ngive up\n")
    assert ran.code == 0 and ran.out.count("ZeroDivisionError: planted") == 3
    assert "Start 100" in ran.out.partition("Safe mode")[2]


def test_the_terminal_takes_a_menu_item_and_sorts_at_the_table_and_lists_the_discards(run, db):
    typed = "start 100\np\nd\nx 11\nd\nx 11\nd\nx 11\ns\ncards seen\nback\nscore sheet\n"
    out = run("play", "--terminal", "--seed", 3, "--level", "club", "--db", db, typed=typed).out
    for words in ("(robot)", "(you)", "Sorted by suit", "helps you:", "No hand has ended yet"):
        assert words in out


def test_a_flash_that_a_flipped_bit_has_emptied_shows_the_banner_and_is_kept(run, db):
    play, flash = ("play", "--terminal", "--db", db), db.with_name("games.db.flash")
    assert "damaged" not in run(*play).out + run(*play, typed="start 100\n").out + run(*play).out
    image = bytearray(flash.read_bytes())
    image[4097] ^= 1
    flash.write_bytes(image)
    assert "Flash damaged" in run(*play, typed="start 100\n").out
    assert db.with_name("games.db.flash.damaged").read_bytes() == image
    assert "damaged" not in run(*play).out


def test_a_film_or_a_screen_never_replaces_games(run, sample_db, tmp_path):
    games = sample_db.read_bytes()
    for name, option in (("a.gif", ("--film", tmp_path / "a.gif")), ("welcome.png", ())):
        (tmp_path / name).write_bytes(games)
        assert run("demo", *(option or ("--screens", tmp_path))).failed_saying("holds games")
        assert (tmp_path / name).read_bytes() == games


def test_a_hint_in_a_rated_match_asks_first_and_coach_makes_it_free(run, db):
    def play(typed, *flags):
        return run("play", "--terminal", *flags, "--db", db, typed=typed).out

    out = play("start 100\nh\nh\nback\n")
    assert "to 100, rated" in out and "Take a hint?" in out and "Hint: " not in out
    assert "Hint: " in play("resume\nh\nhint\n")
    out = play("start 100\ngive up\nh\nhome\nstart 100\ngive up\n", "--coach")
    assert "not rated: Coach on" in out and "Hint: " in out and "Take a hint?" not in out
    assert "to 100, rated" in play("start 100\ngive up\n", "--no-coach")
    figures = json.loads(run("stats", "--json", "--db", db).out)
    assert (figures["rating_history"], figures["points_lost_a_hand"]) == ([968], None)


def test_with_four_buttons_the_terminal_lists_every_choice_and_never_names_more(run, db):
    out = run(
        "play", "--terminal", "--board", "pico-lcd-2", "--db", db, typed="see opp's\nhome\n"
    ).out
    assert "[x] See Opp's" in out and "More" not in out and "Resume" in out


@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_a_terminal_with_no_suits_gets_their_letters(db, monkeypatch, encoding):
    screen = io.BytesIO()
    screen.isatty = lambda: True
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(screen, encoding))
    monkeypatch.setattr("sys.stdin", io.StringIO("start 100\nm\noptions\n"))
    assert cli.main(["play", "--terminal", "--seed", "1", "--db", str(db)]) == 0
    shown = re.sub("\x1b\\[[0-9;]*m", "", screen.getvalue().decode(encoding))
    held = re.search("You: (.*)", shown)[1]
    assert len(re.findall(r"\d+:(10|[2-9AJQK])[CDHS]", held)) == 10
    assert "Not rated: known deals" in shown.partition("Start 100")[0]
    assert "Knock <= 9" in shown and "?" not in shown.replace("gin?", "")
