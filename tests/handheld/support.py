"""Helpers for the tests of the firmware."""

import pytest

from gincore.record import unpack
from pocketgin.simulator import fingers
from tests.support import records, said

SIZES = pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3"])
ROBOT = "2C 3C 4C 9C 9D 9H 5S QS 4D 8H"
PERSON = "5C 5D 5H 8S 9S TS AC 2D 2H KH"


def assert_legible(device, scene=None):
    """Every tile is on the screen; text overlaps no text or card, and sits on its own paper."""
    scene = scene or device.scene
    width, height = device.panel.size
    tiles = device.renderer.lay_out(scene)
    felt = device.loader.load("handheld.ui.draw.colours").FELT
    tiles = [tile for tile in tiles if tile[2]]

    def overlap(a, b):
        return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))

    def inside(a, b):
        return all(b[i] <= a[i] and a[i] + a[i + 2] <= b[i] + b[i + 2] for i in (0, 1))

    shown = b""
    for place, tile in enumerate(tiles):
        assert inside(tile, (0, 0, width, height)), (scene.lines, tile[:4], tile[5:6])
        if tile[4].__name__ != "paint_words":
            continue
        text, paper, font = tile[5], tile[7], tile[8]
        shown += text
        for letter in text.decode():
            assert any(font[2 * letter.encode()[-1] - 62 :][:2]), f"no glyph for {letter}"
        assert not any(overlap(tile, later) for later in tiles[place + 1 :]), text
        under = [earlier for earlier in tiles[:place] if overlap(tile, earlier)]
        if paper == felt:
            assert not under, text
        else:
            assert under[-1][4].__name__ in ("paint_bar", "paint_box", "paint_back"), text
            assert inside(tile, under[-1]), text
    for text in [line for _, line in scene.lines] + [scene.warning, *scene.captions]:
        assert text.encode().replace(b" ", b"") in shown.replace(b" ", b"")


def choose(device, title, value):
    """Sets an option from the Welcome page, then cuts the power."""
    device.press("menu")
    fingers.pick(device, "Options")
    row = next(i for i, item in enumerate(device.scene.items) if item.startswith(title + "\t"))
    fingers.select(device, row)
    if title in ("Target", "Stake"):
        fingers.press_label(device, "Change")
        while not said(device)[0].startswith("["):
            device.press("left")
        for digit in f"{int(value):04}":
            while f"[{digit}]" not in said(device)[0]:
                device.press("take_down")
            assert_legible(device)
            device.press("right")
        fingers.press_label(device, "Set")
    for _ in range(12):
        if device.scene.items[row] != f"{title}\t{value}":
            device.press("right")
        assert_legible(device)
    assert device.scene.items[row] == f"{title}\t{value}"
    device.switch_on()


def open_from_menu(device, item):
    device.press("menu")
    fingers.pick(device, item)
    assert_legible(device)


def longest_record(hints=()):
    record = unpack(records(1)[0])
    record.moves = b"\x80\x80" + b"\x81\x00" * 100
    record.hints = list(hints)
    return record.pack()


def read(device, path):
    with device.files.open(path, "rb") as file:
        return file.read()


def write(device, path, data):
    with device.files.open(path, "wb") as file:
        file.write(data)


def torn(memory, address, data, rng):
    """The flash as it may be if the power goes before, or part way through, one operation."""
    yield memory
    cut = rng.randrange(1, len(data))
    yield memory[:address] + data[:cut] + memory[address + cut :]
    # Half-erased or half-programmed bits may read either way.
    old = memory[address : address + len(data)]
    noise = bytes(a ^ (a ^ b) & rng.getrandbits(8) for a, b in zip(old, data, strict=True))
    yield memory[:address] + noise + memory[address + len(data) :]
