"""Helpers for the tests of the firmware."""

import pytest

from gincore import coach
from gincore.reasons.terms import TERMS
from gincore.record import unpack
from gincore.steps import finish
from handheld.scenes import actions
from handheld.scenes.scene import NEWS, form, forms
from pocketgin.simulator import fingers
from tests.support import records

# One board for each size and control scheme. The others differ from these only at their pins.
LAYOUTS = ["pocket", "pico-lcd-1.3", "picopad", "pico-lcd-2"]
# Sizes, control schemes and keys as no built-in board combines them.
CROSSED = {
    "square with corners": 'like = "pico-lcd-2"\npanel = "waveshare-1.3"\nwidth = 240',
    "wide with named keys": 'keys = "12345"',
    "square with a row": 'like = "pico-lcd-1.3"\ncontrols = "row"\nkeys = "12345"',
}
SIZES = pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3"])
PRINTS = pytest.mark.parametrize("size_of_print", ["normal", "large"])
ROBOT = "2C 3C 4C 9C 9D 9H 5S QS 4D 8H"
PERSON = "5C 5D 5H 8S 9S TS AC 2D 2H KH"


def profile(board, folder):
    if board not in CROSSED:
        return board
    (folder / "board.toml").write_text(CROSSED[board], encoding="utf-8")
    return str(folder / "board.toml")


def tiles_of(layers, painter=None):
    """The tiles that show, or those that one function paints."""
    tiles = [tile for layer in layers for tile in layer if tile.w]
    return [tile for tile in tiles if painter in (None, tile.paint.__name__)]


def glyph_rows(device, font, letter):
    """How many rows of pixels a letter has; 0 if the font lacks it."""
    art = device.loader.load("handheld.built").ART
    place = int.from_bytes(font[2 * letter.encode()[-1] + 98 :][:2], "little")
    return place and (art[place + 3] or 1)


def _overlap(a, b):
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h


def inside(a, b):
    return all(b[i] <= a[i] and a[i] + a[i + 2] <= b[i] + b[i + 2] for i in (0, 1))


def assert_legible(device, scene=None):
    """Every tile is on the screen; text overlaps no text or card, and sits on its own paper.

    Every line shows, but news may give way in large print, or to a hint on a square display.
    """
    scene = scene or device.scene
    device.scheme.place(scene)
    *layers, banner = device.renderer.lay_out(scene)
    is_large = device.renderer.canvas.is_large
    felt = device.loader.load("handheld.draw.paint.colours").FELT
    shown = b""
    for tiles in (tiles_of(layers), tiles_of([banner])):
        tiles = [tile for tile in tiles if tile.paint.__name__ != "paint_nothing"]
        for place, tile in enumerate(tiles):
            assert inside(tile, (0, 0, *device.panel.size)), (scene.lines, tile[:6])
            kind = tile.paint.__name__
            if kind in ("paint_face", "paint_chip"):
                assert not any(_overlap(tile, later) for later in tiles[place + 1 :]), tile[:6]
                assert (
                    not is_large
                    or getattr(scene, "marked", ())
                    or glyph_rows(device, tile.font, "K") >= 18
                )
            if kind != "paint_words":
                continue
            text, paper, font = tile.line, tile.paper, tile.font
            shown += text
            for letter in set(text.decode()):
                assert glyph_rows(device, font, letter), f"no glyph for {letter}"
            assert not is_large or max(glyph_rows(device, font, c) for c in "NP") >= 15, text
            assert not any(_overlap(tile, later) for later in tiles[place + 1 :]), text
            under = [earlier for earlier in tiles[:place] if _overlap(tile, earlier)]
            if paper == felt:
                assert not under, (text, under[0][:6])
            else:
                assert under[-1].paint.__name__ in ("paint_bar", "paint_box"), text
                assert inside(tile, under[-1]), text
    said = forms(scene.lines, is_large)
    is_long = len(" ".join(line for _, line in said)) > 48
    is_crowded = is_large or (is_long and device.panel.size[0] < 300)
    texts = [line for style, line in said if style != NEWS or not is_crowded]
    texts += [scene.warning, form(scene.prompt, is_large), *getattr(scene, "captions", ())]
    texts += [getattr(scene, name, "") for name in ("shout", "opponent")]
    texts += [t.removesuffix(" points") for _, *two in getattr(scene, "moves", ()) for t in two]
    for text in texts:
        assert text.encode().replace(b" ", b"") in shown.replace(b" ", b""), text


def repainted(device):
    """The picture, once every pixel has been painted again."""
    painter = device.renderer.painter
    layers, painter.layers = painter.layers, []
    painter.show(layers, painter.sprites)
    return device.panel.picture()


def set_options(device, **options):
    """As the Options screen would, but at once."""
    device.loader.load("handheld.hal.chip").full_speed()
    device.game.options.change(options)
    device.loop.navigator.screen.returned()
    device.loop.redraw()


def find_option(device, title):
    """From the top of the Options screen, moves the cursor to its row, in whichever group."""
    rows = device.loader.load("handheld.screens.settings.option_rows")
    groups = [name for name in rows.GROUPS if title in [row[1] for row in rows.rows_of(name)]]
    if groups[0] != rows.TOP:
        fingers.pick(device, groups[0] + "\t")
    fingers.select(device, [item.split("\t")[0] for item in fingers.rows(device)].index(title))


def choose(device, title, value):
    """Sets an option from the Welcome page, then cuts the power."""
    device.press("menu")
    fingers.pick(device, "Options")
    find_option(device, title)
    row = device.scene.cursor
    if title in ("Target", "Stake", "Gin", "Big Gin", "Undercut", "Box"):
        fingers.press_label(device, "Change")
        assert_legible(device)
        assert fingers.set_number(device, value.replace("off", "0"))
    for _ in range(12):
        if fingers.rows(device)[row].removesuffix(" ▶") != f"{title}\t{value}":
            device.press("right")
            assert_legible(device)
    assert fingers.rows(device)[row].removesuffix(" ▶") == f"{title}\t{value}"
    device.switch_on()


def open_from_menu(device, item):
    fingers.open_menu(device)
    fingers.pick(device, item)
    assert_legible(device)


def take_a_hint(device):
    """From the table or the menu. It agrees to the price, if there is one."""
    if device.scene.name != "menu":
        fingers.open_menu(device)
    fingers.pick(device, "Hint")
    assert_legible(device)
    if device.scene.name == "hint-question":
        fingers.press_label(device, "Hint")
        assert_legible(device)


def know_every_term(device):
    """So that no page about a new word comes between two screens."""
    for place in range(len(TERMS)):
        device.loop.context.student.coursework.meet_term(place)
    return device


def go(device, *steps):
    """Each step is `menu`, a label, or the start of a row. It waits for each screen to settle."""
    for step in steps:
        fingers.go(device, step)
        settle(device)


def settle(device):
    while device.scene.is_busy:
        device.run(100)
    assert_legible(device)


def asked(device):
    """The view of the question on the screen, and what each move would cost."""
    screen = device.loop.navigator.screen
    view = screen.record.view(screen.hand)
    return view, finish(coach.costing(view))


def answer(device, is_right):
    """With the coach's best move, or its worst."""
    costs = asked(device)[1]
    fingers.play(device, (min if is_right else max)(costs, key=costs.get))
    if device.scene.name == "note":
        assert_legible(device)
        fingers.do(device, actions.ANY)
    assert device.scene.name == "verdict"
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
