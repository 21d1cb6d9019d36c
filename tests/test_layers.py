"""Imports point one way. docs/contributing.md says what each part holds."""

import ast
import graphlib
from functools import cache

import pytest

from pocketgin import firmware_files
from tests.support import ROOT

# Each part, and the other parts that it may import. A module belongs to its longest prefix here.
# `handheld` and `pocketgin` themselves are the few modules that all their parts share.
DESKTOP = "pocketgin.history pocketgin.analysis pocketgin.link pocketgin.flashing"
DESKTOP += " pocketgin.simulator pocketgin.arena pocketgin.compiled pocketgin.freezer"
DESKTOP += " pocketgin.report"
FIRMWARE = "handheld.hal handheld.storage handheld.game handheld.link handheld.scenes"
FIRMWARE += " handheld.input handheld.screens handheld.draw"
MAY_IMPORT = {
    "gincore": "",
    "handheld": "",
    "handheld.hal": "",
    "handheld.storage": "",
    "handheld.game": "handheld.storage",
    "handheld.link": "handheld.game handheld.storage",
    "handheld.scenes": "",
    "handheld.input": "handheld.scenes handheld.hal",
    "handheld.screens": "handheld.scenes handheld.game handheld.storage handheld.hal",
    "handheld.draw": "handheld.scenes handheld.input handheld.hal",
    "handheld.error_pages": FIRMWARE,
    "handheld.power": FIRMWARE + " handheld.error_pages",
    "handheld.loop": FIRMWARE + " handheld.power",
    "handheld.start": FIRMWARE + " handheld.error_pages handheld.power handheld.loop",
    "_boot": "handheld.hal",
    "boot": "",
    "main": "handheld handheld.start handheld.hal",
    "pocketgin": "",
    "pocketgin.compiled": "",
    "pocketgin.history": "pocketgin.compiled",
    "pocketgin.analysis": "pocketgin.history pocketgin.compiled",
    "pocketgin.report": "pocketgin.analysis pocketgin.history",
    "pocketgin.link": "pocketgin.history",
    "pocketgin.freezer": "",
    "pocketgin.flashing": "pocketgin.link pocketgin.freezer",
    "pocketgin.simulator": "pocketgin.link pocketgin.history handheld.scenes handheld.storage",
    "pocketgin.arena": "pocketgin.compiled",
    "pocketgin.cli": DESKTOP,
    "pocketgin.__main__": "pocketgin.cli",
    "workshop": "pocketgin handheld.scenes " + DESKTOP,
}
# These describe the firmware's objects, so they may import any of its types.
KNOW_THE_FIRMWARES_TYPES = ("pocketgin.boards", "pocketgin.simulator", "workshop")
CORE_LIBRARY = {"array", "hashlib", "micropython", "struct"}
DEVICE_LIBRARY = CORE_LIBRARY | {"binascii", "framebuf", "gc", "io", "json", "os", "select"}
DEVICE_LIBRARY |= {"collections", "sys", "time"}
HARDWARE = {"machine", "_rp2", "vfs"}


@cache
def modules():
    found = {}
    for top in (ROOT / "firmware", ROOT / "host"):
        for path in top.rglob("*.py"):
            name = ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")
            found[name] = ast.parse(path.read_bytes())
    return found


def imported(node, types=False):
    """The modules that are imported at run time; and with `types`, those for the checker too."""
    if isinstance(node, ast.Import):
        return {alias.name for alias in node.names}
    if isinstance(node, ast.ImportFrom):
        names = (f"{node.module}.{alias.name}" for alias in node.names)
        return {name if name in modules() else node.module for name in names}
    checker_only = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    children = node.orelse if checker_only and not types else ast.iter_child_nodes(node)
    return set().union(*(imported(child, types) for child in children))


def within(name, *packages):
    return any(name == package or name.startswith(package + ".") for package in packages)


def part(name):
    return max((known for known in MAY_IMPORT if within(name, known)), key=len)


def forbidden(name, tree):
    """What the module imports of ours, and should not."""
    own = part(name)
    allowed = {
        own,
        "gincore",
        *["handheld"] * (own != "gincore"),
        own.partition(".")[0],
        *MAY_IMPORT[own].split(),
    }
    wanted = imported(tree, types=True)
    if within(name, *KNOW_THE_FIRMWARES_TYPES):
        wanted = {other for other in wanted if not within(other, "handheld")} | imported(tree)
    ours = (other for other in wanted if within(other, "tests", *MAY_IMPORT))
    return {other for other in ours if within(other, "tests") or part(other) not in allowed}


def test_every_import_follows_an_arrow():
    assert {part(name) for name in modules()} == MAY_IMPORT.keys()
    faults = {name: forbidden(name, tree) for name, tree in modules().items()}
    assert {name: others for name, others in faults.items() if others} == {}


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("gincore.hand", "import handheld"),
        ("handheld.storage.journal", "from handheld.game.play import Game"),
        ("handheld.game.play", "def f():\n from handheld.screens import menu"),
        ("handheld.link.lines", "if TYPE_CHECKING:\n from handheld.loop import Loop"),
        ("handheld.hal.buttons", "from handheld.scenes.scene import NEWS"),
        ("handheld.loop", "from handheld import start"),
        ("handheld.screens.menu", "from handheld.draw import page"),
        ("handheld.screens.menu", "from handheld.input.corners import Corners"),
        ("pocketgin.profiles", "from pocketgin.simulator import panel"),
        ("pocketgin.simulator.desk", "from pocketgin.cli import options"),
        ("pocketgin.simulator.desk", "from handheld.loop import Loop"),
        ("pocketgin.cli.play", "import workshop.emulator"),
        ("workshop.bench.chip", "from pocketgin import cli"),
    ],
)
def test_a_wrong_import_would_be_caught(name, line):
    assert forbidden(name, ast.parse(line))


def test_every_package_of_the_two_programs_has_its_own_row():
    folders = [*(ROOT / "firmware/handheld").glob("*/"), *(ROOT / "host/pocketgin").glob("*/")]
    packages = {f"{f.parent.name}.{f.name}" for f in folders if (f / "__init__.py").exists()}
    assert len(packages) > 10 and packages <= MAY_IMPORT.keys()


def test_the_firmware_imports_only_what_a_pico_has_and_only_hal_touches_the_hardware():
    for name, tree in modules().items():
        if within(name, "gincore", "handheld", "_boot", "boot", "main"):
            allowed = CORE_LIBRARY if within(name, "gincore") else DEVICE_LIBRARY
            if within(name, "handheld.hal"):
                allowed = allowed | HARDWARE
            assert imported(tree) - modules().keys() - {"handheld.built"} <= allowed, name


def test_no_imports_of_the_device_go_round_in_a_circle_even_for_types():
    graph = {
        name: imported(tree, types=True) & modules().keys()
        for name, tree in modules().items()
        if within(name, "handheld")
    }
    assert "handheld.screens.play.table" in graph["handheld.screens.match"]
    graphlib.TopologicalSorter(graph).prepare()


def test_the_firmware_imports_only_at_the_top_of_a_file():
    """An import in the middle of play would take much of the C stack, with pins being watched."""
    for name, tree in modules().items():
        if within(name, "gincore", "handheld"):
            functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
            assert not any(map(imported, functions)), name


def test_all_that_a_device_imports_is_put_on_it():
    carried = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in firmware_files.sources()
    }
    for name in carried:
        assert imported(modules()[name]) & modules().keys() <= carried, name


def test_only_the_profiles_and_the_layouts_know_a_displays_size():
    for name, tree in modules().items():
        if not within(name, "pocketgin.boards", "handheld.draw", "workshop.hardware"):
            numbers = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
            assert not numbers & {240, 320}, name


def test_only_the_record_and_the_export_count_the_players():
    """All else asks the seats what they are like."""
    for name, tree in modules().items():
        if name not in ("gincore.record", "gincore.export"):
            reads = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
            assert not [n for n in reads if ast.unparse(n).endswith("record.players")], name
