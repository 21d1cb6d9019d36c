"""A maker's profile file, as it is typed and saved; and its copies on the device, when damaged."""

import pytest

from pocketgin import boards, profiles
from tests.support import SAMPLES

TEXT = 'like = "picopad"\nname = "Mine"\npanel = "ili9341"\ncs = false  # é\nleft = 14\n'


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n\r\n").encode("utf-16"),
        TEXT.replace(" = ", "=").replace('"', "'").encode(),
        TEXT.replace("like", "Like").replace("picopad", "PicoPad").replace("ili", "ILI").encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved(raw):
    assert profiles.parse(raw) == profiles.parse(TEXT.encode())


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        (b'format = "1"', "format must be 1, with no quotes"),
        (b"format = 0", "format must be 1"),
        (b"format = true", "format must be 1"),
        (b'name = "my board"', "with no spaces"),
        (b"keys = 12345", "five capitals"),
        (b"a=" + b"[" * 5000, "nested"),
        (b"a=" + b"{a=" * 2000, "nested"),
        (b"#" * 20_000, "16 KB"),
        (b"left = " + b"9" * 4000, "0 to 29"),
        (TEXT.encode("cp1252"), "save it as UTF-8"),
        (b"[display]\ncs = 3", "no [headings]"),
        (b"cs = 7\nCS = 14", "twice"),
        (b"cs = true", "0 to 29 or false"),
        (b"dc = false", "dc must be a whole number from 0 to 29, not"),
        (b'sck = "18"', "whole number"),
        (b"invert = 1", "one of true, false"),
        (b"spi_mode = 2", "one of 0, 3"),
        (b"spi_mode = false", "one of 0, 3"),
        (b'backlight_on = "yes"', "one of high, low"),
        (b"like = []", "one of pocket"),
        (b"sck = 18\nleft = 14", "GP11 cannot be mosi when sck is GP18: use 3, 7, 19"),
        (b"power_hold = 7", "both power_hold and power_button"),
        (b'like = "pocket-b"\nusb_power = false', "a latch needs usb_power"),
        (b'like = "pocket-b"\npower_hold = 4', "GP4 is used twice"),
        (b"keep_high = 7", "a list of pins"),
        (b"keep_high = [2]", "GP2 is used twice"),
        (b'like = "pico-lcd-2"\nmenu = 7', "and no menu"),
        (b'like = "pico-lcd-2"\ncontrols = "row"', "needs a pin for pass"),
        (b'"\\u001b[2j" = 1', "no key '\\x1b[2j'"),
        (b'name = "\\u001b]0;x\\u0007"', "\\x1b]0;x"),
    ],
    ids=lambda value: str(value)[:24],
)
@pytest.mark.parametrize("command", ["demo", "play"])
def test_a_wrong_one_is_refused_in_one_line(run, db, tmp_path, command, raw, why):
    (tmp_path / "mine.toml").write_bytes(raw)
    ran = run(command, "--board", tmp_path / "mine.toml", "--db", db)
    assert ran.failed_saying(why) and "\x1b" not in ran.err and len(ran.err) < 400


def test_a_built_in_board_is_a_sound_profile_in_any_letter_case():
    for name, board in boards.BOARDS.items():
        assert boards.whole(profiles.parse(f'like = "{name}"\nname = "{name}"'.encode())) == board
        assert profiles.load(name.upper()) == {"like": name}


def flipped(data, rng, most):
    spoilt = bytearray(data)
    for _ in range(rng.randint(1, most)):
        spoilt[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
    return bytes(spoilt)


def test_a_garbled_file_is_refused_or_is_one_that_the_device_accepts(rng, size):
    sample, accepted = (SAMPLES / "profile-1-module.toml").read_bytes(), 0
    words = sample.split()
    for _ in range(size(600, 200_000)):
        mixed = [rng.choice(words) if rng.random() < 0.03 else word for word in sample.split(b" ")]
        try:
            changes = profiles.parse(flipped(rng.choice((sample, b" ".join(mixed))), rng, 2))
        except ValueError as error:
            assert str(error).isprintable()
        else:
            accepted += 1
            assert profiles.stored_changes(profiles.stored(changes)) == changes
    assert accepted > 5


def test_no_flipped_bit_of_a_stored_profile_gives_other_pins(rng, size):
    changes = profiles.load(str(SAMPLES / "profile-1-module.toml"))
    stored = profiles.stored(changes)
    assert stored == (SAMPLES / "installed-2/board.json").read_bytes()
    for bit in range(8 * len(stored)):
        spoilt = bytearray(stored)
        spoilt[bit // 8] ^= 1 << bit % 8
        assert profiles.stored_changes(bytes(spoilt)) in (None, changes)
    for _ in range(size(300, 200_000)):
        found = profiles.stored_changes(flipped(stored, rng, 9))
        assert found is None or boards.whole(found)["panel"] in boards.PANELS


DAMAGE = [
    b"",
    b'{"bo',
    b"\xff" * 50,
    b"[]",
    b'{"board": 3}',
    b'{"board": {}}',
    b'{"board": {"like": "picosystel"}}',
    b'{"board": {"like": "picosystem", "lefu": 14}}',
    b'{"board": {"like": "picosystem", "left": "14"}}',
    b'{"board": {"like": "picosystem", "left": null}}',
    b'{"board": {"like": "picosystem", "width": 241}}',
    b'{"board": {"like": "picosystem", "controls": "stack"}}',
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_stored_profile_is_no_profile(damage):
    assert profiles.stored_changes(damage) is None


@pytest.mark.parametrize(
    ("changes", "controls"),
    [
        ({"like": "pocket"}, "row"),
        ({"like": "pocket", "controls": "stick"}, "stick"),
        ({"like": "pocket", "width": 240}, "stick"),
        ({"like": "pocket", "width": 240, "controls": "row"}, "row"),
        ({"like": "picosystem", "width": 320}, "row"),
        ({"like": "picosystem", "width": 240}, "stick"),
    ],
)
def test_a_named_control_scheme_wins_over_the_width(changes, controls):
    assert boards.whole(changes)["controls"] == controls
