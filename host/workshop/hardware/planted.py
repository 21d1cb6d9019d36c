"""Plants one fault at a time in a copy of the design, to show that each check can fail.

The pin check's planted faults are in tests/workshop/hardware, as they need no KiCad.
"""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import sexpdata
import trimesh

from workshop.hardware import BOARD, MODELS, SCHEMATIC, fit, kicad, outputs, parts, power
from workshop.hardware.case import Case, mesh_of, solid_of
from workshop.hardware.layout import Layout, Node

# What was done, the words that the check must say, and what it said.
Trial = tuple[str, str, list[str]]


def trials(folder: Path, case: Case, board: Layout, fresh: Path) -> Iterator[Trial]:
    yield from _in_kicad(folder)
    yield from _in_the_circuit(board, (folder / MODELS).read_text(encoding="utf-8"))
    yield from _in_the_case(case, board)
    yield from _in_the_outputs(case, fresh)


def _find(root: Node, kind: str) -> Node:
    return next(node for node in root if isinstance(node, list) and str(node[0]) == kind)


def _cut_a_wire(root: Node) -> None:
    root.remove(_find(root, "wire"))


def _cut_a_track(root: Node) -> None:
    # A ground track would not be missed, since ground is poured.
    nodes = [node for node in root if isinstance(node, list)]
    clock = next(node[1] for node in nodes if str(node[0]) == "net" and node[2] == "/LCD_SCK")
    root.remove(next(n for n in nodes if str(n[0]) == "segment" and _find(n, "net")[1] == clock))


def _thin_a_track(root: Node) -> None:
    _find(_find(root, "segment"), "width")[1] = 0.1


def _fatten_a_track(root: Node) -> None:
    _find(_find(root, "segment"), "width")[1] = 6


def _stretch_the_edge(root: Node) -> None:
    _find(_find(root, "gr_line"), "start")[1] += 200


def _undrill_a_pad(root: Node) -> None:
    footprints = (node for node in root if isinstance(node, list) and str(node[0]) == "footprint")
    pad = _find(next(part for part in footprints if part[1].startswith("Diode")), "pad")
    pad[2] = sexpdata.Symbol("smd")
    pad.remove(_find(pad, "drill"))


def _rub_out_the_licence(root: Node) -> None:
    root[:] = [node for node in root if not (isinstance(node, list) and "CERN" in str(node[1]))]


def _swap_two_labels(root: Node) -> None:
    labels = [node for node in root if isinstance(node, list) and str(node[0]) == "label"]
    a, b = (next(node for node in labels if node[1] == net) for net in ("PASS", "DROP"))
    a[1], b[1] = b[1], a[1]


def _in_kicad(folder: Path) -> Iterator[Trial]:
    edits: list[tuple[str, Callable[[Node], None], Callable[[Path], list[str]], str]] = [
        (SCHEMATIC, _cut_a_wire, kicad.schematic_faults, "ERC"),
        (BOARD, _thin_a_track, kicad.board_faults, "DRC: Track width"),
        (BOARD, _fatten_a_track, kicad.board_faults, "DRC: Clearance"),
        (BOARD, _cut_a_track, kicad.board_faults, "unrouted"),
        (BOARD, _stretch_the_edge, kicad.board_faults, "too large"),
        (BOARD, _undrill_a_pad, kicad.board_faults, "is not a through-hole part"),
        (BOARD, _rub_out_the_licence, kicad.board_faults, "does not say CERN"),
        (SCHEMATIC, _swap_two_labels, kicad.board_faults, "differs from the schematic"),
    ]
    for file, edit, check, words in edits:
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch)
            shutil.copytree((folder / file).parent, (copy / file).parent)
            root = sexpdata.loads((copy / file).read_text(encoding="utf-8"), nil=None, true=None)
            edit(root)
            # KiCad refuses very long lines.
            text = sexpdata.dumps(root).replace(") (", ")\n(")
            (copy / file).write_text(text, encoding="utf-8")
            yield edit.__name__.strip("_").replace("_", " "), words, check(copy)


def _valued(board: Layout, reference: str, value: str) -> Layout:
    part = board.parts[reference]
    changed = replace(part, fields=part.fields | {"Value": value})
    return replace(board, parts=board.parts | {reference: changed})


def _without(board: Layout, reference: str) -> Layout:
    kept = {name: part for name, part in board.parts.items() if name != reference}
    return replace(board, parts=kept)


def _turned_round(board: Layout, reference: str, *legs: int) -> Layout:
    part = board.parts[reference]
    nets = {str(a): part.pad(b).net for a, b in (legs, legs[::-1])}
    pads = [replace(pad, net=nets.get(pad.number, pad.net)) for pad in part.pads]
    return replace(board, parts=board.parts | {reference: replace(part, pads=pads)})


def _in_the_circuit(board: Layout, models: str) -> Iterator[Trial]:
    leaky = _valued(_valued(board, "R10", "47k"), "R11", "47k")
    for done, changed, words in (
        ("starve the hold", _valued(board, "R3", "4.7Meg"), "does not come on and stay on"),
        ("starve the sense", _valued(board, "R7", "470Meg"), "does not see the button"),
        ("slow the timer", _valued(board, "C1", "220u"), "does not switch off a hung"),
        ("hurry the timer", _valued(board, "C1", "10u"), "under 2.5 s cuts the power"),
        ("turn D1 round", _turned_round(board, "D1", 1, 2), "does not come on"),
        ("turn D2 round", _turned_round(leaky, "D2", 1, 2), "µA when off"),
        ("blind it to USB", _valued(board, "R8", "470k"), "USB charges the cells"),
        ("trip on too little", _valued(board, "R8", "15k"), "it stops as a charger fades"),
        ("swap Q6's drain and source", _turned_round(board, "Q6", 2, 3), "reversed cells drive"),
        ("stiffen the boost", _valued(board, "R11", "1k"), "on Q1's base"),
        ("waste base current", _valued(board, "R1", "220"), "play lasts only"),
        ("leave R13 out", _without(board, "R13"), "flat cells, Q6 at 1.0 V: it does not start"),
        ("weaken R13", _valued(board, "R13", "4.7k"), "backlight is on before the firmware"),
        ("stiffen R13", _valued(board, "R13", "150"), "cannot light the display"),
    ):
        yield done, words, power.faults(changed, models)


def _moved(board: Layout, reference: str, by: complex) -> Layout:
    part = board.parts[reference]
    pads = [replace(pad, at=pad.at + by) for pad in part.pads]
    part = replace(part, at=part.at + by, pads=pads, body=[point + by for point in part.body])
    return replace(board, parts=board.parts | {reference: part})


def _in_the_case(case: Case, board: Layout) -> Iterator[Trial]:
    base = case.meshes["base"]
    torn = trimesh.Trimesh(base.vertices, base.faces[1:])
    tub, caps = solid_of(base), solid_of(case.meshes["caps"])
    lid, hatch = solid_of(case.meshes["lid"]), solid_of(case.meshes["hatch"])
    shelf, crumb = parts.box(50 + 59j, 10 + 6j, 4, 5), parts.rod(-9, 2, 0, 2)
    at = board.named("Pass").centre
    flange = parts.box(at, 9 + 12j, -1, 2) - parts.box(at, 6 + 6j, -1, 2)
    scratch, horn = parts.box(50 + 5j, 6 + 0.38j, -1, 0.4), parts.box(104 + 30j, 4 + 4j, 0, 3)
    # The lid and the hatch lie face down, so that down the board is up the bed.
    ledge, catch = parts.box(23 - 33j, 2 + 16j, 1.8, 4), parts.box(-7j, 1.2 + 9j, 18, 22)
    knock = board.named("DropKnock").centre
    drop = caps ^ parts.box(board.named("Drop").centre, 9 + 12j, -1, 20)
    twins = caps - parts.box(knock, 9 + 12j, -1, 20) + drop.translate((11.3, 0, 0))
    snag = caps + parts.box(at, 4 + 9j, 0, 1)
    wide = caps + parts.box(knock, 9 + 4j, 0, 13)
    for done, part, mesh, words in (
        ("tear the base", "base", torn, "base is not watertight"),
        ("put a shelf in the base", "base", mesh_of(tub + shelf), "base needs supports"),
        ("leave a crumb", "base", mesh_of(tub + crumb), "base is in 2 pieces"),
        ("engrave a fine line", "base", mesh_of(tub - scratch), "lettering too fine"),
        ("add a horn", "base", mesh_of(tub + horn), "the case is too large"),
        ("test with the whole lid", "test", mesh_of(lid), "the test print is too slow"),
        (
            "trim a ledge",
            "lid",
            mesh_of(lid - ledge - ledge.translate((54, 0, 0))),
            "not hold the cover",
        ),
        ("trim a catch", "hatch", mesh_of(hatch - catch), "does not hold the hatch"),
        ("trim a flange", "caps", mesh_of(caps - flange), "does not hold the Pass cap"),
        ("hollow a cap", "caps", mesh_of(caps - parts.rod(at, 4, -1, 1)), "Pass cap does not rest"),
        ("lengthen a flange", "caps", mesh_of(snag), "catch on the display"),
        ("copy Drop's cap", "caps", mesh_of(twins), "DropKnock feels like Drop"),
        ("widen DropKnock", "caps", mesh_of(wide), "mm from Drop"),
    ):
        yield done, words, fit.faults(replace(case, meshes=case.meshes | {part: mesh}), board)

    for done, size, value, words in (
        ("fit a taller holder", "holder_height", 14, "hatch collides with BT1"),
        ("fit a lower socket", "module_z", 9, "collides with module's chips"),
        ("fit a taller socket", "module_z", 11.2, "does not rest on its posts"),
        ("shift the picture", "picture_offset", [0.5, 0], "lid collides with view of the picture"),
    ):
        yield done, words, fit.faults(replace(case, sizes=case.sizes | {size: value}), board)
    for done, changed, words in (
        ("thicken the board", replace(board, thickness=2), "base collides with board"),
        ("move the Pico", _moved(board, "A1", 2j), "lid collides with USB plug"),
        ("move the socket", _moved(board, "J1", 5j), "has nothing to bite"),
        ("move a switch", _moved(board, "SW3", 1j), "Pass cap is 1.0 mm from"),
        ("crowd a cap", _moved(board, "BZ1", 6j), "pressed caps collides with BZ1"),
        ("spread the row", _moved(board, "SW5", 1), "DropKnock is not under its label"),
        ("raise Left", _moved(board, "SW6", -1j), "Left and Right are not balanced"),
    ):
        yield done, words, fit.faults(case, changed)


def _in_the_outputs(case: Case, fresh: Path) -> Iterator[Trial]:
    drills = outputs.unpack(fresh / outputs.GERBERS)["pocket-b-PTH.drl"]
    shifted = case.meshes["hatch"].copy().apply_translation((0.1, 0, 0))
    for archive, name, content in (
        (outputs.GERBERS, "pocket-b-PTH.drl", drills.replace(b"C1.000", b"C0.900")),
        (outputs.PRINTS, "hatch.stl", trimesh.exchange.stl.export_stl(shifted)),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            kept = Path(shutil.copytree(fresh, Path(scratch, "made")))
            outputs.pack(kept / archive, outputs.unpack(fresh / archive) | {name: content})
            yield f"keep an old {name}", f"{archive} is out of date", outputs.stale(fresh, kept)
