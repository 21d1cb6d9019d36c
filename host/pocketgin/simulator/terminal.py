"""Plays the virtual handheld in a terminal: prints each scene, and turns lines into presses."""

import queue
import re
import sys
import threading
import time
from typing import TYPE_CHECKING

from handheld.scenes import actions
from handheld.scenes.actions import Action
from handheld.scenes.pages import Digits, Home
from pocketgin import console, typed_cards
from pocketgin.console import coloured
from pocketgin.simulator import fingers, scene_text
from pocketgin.simulator.cable import Pty
from pocketgin.simulator.desk import Desk
from pocketgin.simulator.handheld import BUTTONS, VirtualHandheld

if TYPE_CHECKING:
    from handheld.hal.profiles import Button
    from handheld.input.schemes import Row

_HELP = """Type a button's label or letter: u Take Up, d Take Down, p Pass, x Drop, k DropKnock.
A number or a card chooses it: 7, or KH. So 'x 7' drops card 7, and 'knock KH' knocks.
Enter alone is Next. s sorts, m is the menu, < and > are left and right, q quits.
h is a hint. In a rated match it counts as a loss, so it asks first: type 'hint' to agree."""
_LETTERS = "udpxk"
_WORDS: "dict[str, Button]" = {
    **dict(zip(_LETTERS + "<>m", BUTTONS, strict=True)),
    **{button.replace("_", ""): button for button in BUTTONS},
    "up": "take_up",
    "down": "take_down",
    "knock": "drop_knock",
}
_BEAT_MS = 610
_WITNESS_S = 0.4  # Time for `log` to see a deal before the robot opens.


def play(desk: Desk) -> None:
    out = console.plain()
    out.print(_HELP, style="dim")
    device = desk.device
    while True:
        while device.scene.is_busy:
            if device.scene.name == "crash":
                crash = device.scene
                _print(device)
                while device.scene is crash:
                    device.run(10)
                continue
            desk.log()
            at_the_deal = device.scene.kind == "table" and not device.loop.context.game.record.moves
            if isinstance(desk.host, Pty) and at_the_deal:
                _serve_for(desk, _WITNESS_S)
            device.run(_BEAT_MS)
        desk.log()
        if device.scene.name == "cover" and out.is_terminal:
            print("\x1b[2J\x1b[3J\x1b[H", end="")  # The screen, and what has scrolled off it.
        _print(device)
        out.print("> ", end="")
        entered = _read_line(desk)
        if not entered or entered.strip().lower() in ("q", "quit", "exit"):
            out.print()
            return
        if complaint := obey(device, entered):
            out.print(complaint, style="red")


def _print(device: VirtualHandheld) -> None:
    lines = scene_text.describe(device.scene, device.renderer.canvas.is_large)
    for line, style in [*lines, (_keys(device), "cyan")]:
        console.plain().print(coloured(line, style))


def _scheme(device: VirtualHandheld) -> "Row":
    """A keyboard has a letter for each of five buttons, even if the board has only four."""
    if not device.has_corners:
        return device.scheme
    row: Row = device.loader.load("handheld.input.schemes").Row()
    row.place(device.scene)
    return row


def _keys(device: VirtualHandheld) -> str:
    if _is_a_note(device):
        return "Enter goes on"
    placed = zip(_LETTERS, _scheme(device).labelled(), strict=True)
    legal = [(key, action.label) for key, action in placed if action and action.is_legal]
    return "  ".join(f"[{key}] {fingers.shown(device, label)}" for key, label in legal if label)


def _is_a_note(device: VirtualHandheld) -> bool:
    """Whether any button only leaves the scene."""
    return {actions.ANY, actions.LEAVE} <= device.scene.actions.keys()


def _serve_for(desk: Desk, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        desk.log()
        time.sleep(0.005)


def obey(device: VirtualHandheld, line: str) -> str:
    """Presses what the line asks for. Returns a complaint if it cannot."""
    words, whole = line.lower().split(), _squash(line)
    if _is_a_note(device):
        fingers.do(device, actions.ANY)
        return obey(device, line) if words else ""
    scene = device.scene
    named: dict[str, Action | Button] = dict(_WORDS)
    named |= {_squash(label): action for label, action in fingers.labelled(device).items()}
    if not words:
        onward = named.get("next") or scene.actions.get(actions.NEXT)
        if not onward and fingers.rows(device) and scene.cursor >= 0:
            return "Type a row's number or its words, or k for the one that is marked."
        return _press(device, onward) if onward else ""
    if whole in named:
        return _press(device, named[whole])
    if isinstance(scene, Digits) and re.fullmatch(r"[0-9]*[.,]?[0-9]+", whole):
        return "" if fingers.set_number(device, whole) else f"{whole} cannot be set here."
    if isinstance(scene, Home) and whole in scene.ladder:
        fingers.choose_opponent(device, whole)
        return ""
    if whole in ("s", "sort") and actions.SORT in scene.actions:
        fingers.sort(device)
        return ""
    if whole in ("h", "hint") and actions.SORT in scene.actions:
        return "" if _pick_from_the_menu(device, "hint") else "There is no hint here."
    rows = [row for row in fingers.rows(device) if _squash(row).startswith(whole)]
    if rows and len(whole) > 2 and scene.cursor >= 0:
        fingers.pick(device, rows[0])
        return ""
    verb, place = _squash(" ".join(words[:-1])), _place(device, words[-1])
    if place is None or (verb and verb not in named):
        is_in_the_menu = _pick_from_the_menu(device, whole)
        return "" if is_in_the_menu else f"{line.strip()[:40]!r} means nothing here.\n{_HELP}"
    if not fingers.select(device, place):
        return f"You cannot choose {words[-1].upper()} now."
    if not verb and fingers.rows(device):
        fingers.do(device, actions.ONWARD)
    return _press(device, named[verb]) if verb else ""


def _press(device: VirtualHandheld, meant: "Action | Button") -> str:
    if meant == "menu" and actions.MENU in device.scene.actions:
        fingers.open_menu(device)
    elif isinstance(meant, str) and (not device.has_corners or meant in ("left", "right", "menu")):
        device.press(meant)
    else:
        action = _scheme(device).action(BUTTONS.index(meant)) if isinstance(meant, str) else meant
        if not action or not fingers.do(device, action.name):
            return "That cannot be done now."
    return ""


def _pick_from_the_menu(device: VirtualHandheld, item: str) -> bool:
    """If the menu has no such item, it comes back, with the cursor where it was."""
    if actions.MENU not in device.scene.actions:
        return False
    cursor = device.scene.cursor
    fingers.open_menu(device)
    found = [row for row in fingers.rows(device) if _squash(row) == item]
    if found:
        fingers.pick(device, found[0])
    else:
        fingers.do(device, actions.LEAVE)
        fingers.select(device, cursor)
    return bool(found)


def _squash(text: str) -> str:
    return re.sub(r"[\s'_-]", "", text.lower())


def _place(device: VirtualHandheld, word: str) -> int | None:
    if re.fullmatch("[0-9]{1,3}", word):
        return int(word) - 1
    try:
        card = typed_cards.card(word)
    except ValueError:
        return None
    cards = fingers.cards_shown(device)
    return cards.index(card) if card in cards else -1


def _read_line(desk: Desk) -> str:
    """Empty at the end of input. While it waits, a pty is served."""
    if not isinstance(desk.host, Pty):
        return sys.stdin.readline()
    lines: queue.Queue[str] = queue.Queue()
    threading.Thread(target=lambda: lines.put(sys.stdin.readline()), daemon=True).start()
    while True:
        try:
            return lines.get(timeout=0.002)
        except queue.Empty:
            desk.log()
