"""Helpers that several test files share."""

import random
import threading
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from gincore.additions import LATER_RULES
from gincore.cards import gather, listed, parse
from gincore.history import DOWN, KNOCK, PASS, UP
from gincore.notation import parse_move
from gincore.record import serial_of, unpack
from handheld.scenes.scene import forms
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Pty
from pocketgin.simulator.desk import Desk
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.loader import Loader
from pocketgin.simulator.standins import others
from workshop.bench.figures import played

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"


def cards(text):
    return [parse(word) for word in text.replace("|", " ").split()]


def held(text):
    return gather(cards(text))


def play(hand, words):
    for word in words.split():
        hand.play(parse_move(word))


def legal_moves(hand):
    """Found apart from `View.legal_moves`, so that it can check that."""
    own = listed(hand.cards[hand.history.turn])
    moves = [PASS, UP, DOWN, *own, *(KNOCK | card for card in own)]
    return [move for move in moves if not hand.refusal(move)]


def said(device):
    """The scene's lines, in the form that the display shows."""
    return [text for _, text in forms(device.scene.lines, device.renderer.canvas.is_large)]


def header(device):
    return tuple(fingers.shown(device, part) for part in device.scene.header)


def lit(device):
    """The labels of the legal actions."""
    offered = device.scene.actions.values()
    return [fingers.shown(device, each.label) for each in offered if each.label and each.is_legal]


def finish_hand(device, each_step=lambda: None):
    while device.scene.kind == "table" or device.scene.name in ("cover", "note"):
        each_step()
        if device.scene.name != "cover" or not device.game.hand.end:
            fingers.play_step(device, "beginner")


def next_hand(device):
    fingers.press_label(device, "Next")
    if device.scene.name == "match-over":
        fingers.press_label(device, "Again")


@cache
def records(count, level="beginner", seed=0):
    """Packed hands of whole matches, as a device would number them."""
    return [record.pack() for record in played(count, level, seed)]


def renumbered(data, serial):
    return data[:1] + serial.to_bytes(4, "little") + data[5:]


def journal_on(chip):
    """The firmware's own journal, on this flash, with no screen."""
    files = Files(chip)
    loader = Loader(others(files, random.Random(0).randbytes), files.open)
    return loader.load("handheld.storage.hands").HandStore().journal


def chip_with(hands, chip=None):
    chip = chip or Chip()
    journal = journal_on(chip)
    for data in hands:
        journal.append(data)
    return chip


def journalled(chip):
    """Every record in a copy of the flash."""
    journal = journal_on(Chip(bytearray(chip.memory)))
    found = []
    while data := journal.find(serial_of(found[-1]) + 1 if found else 1):
        found.append(data)
    return found


@contextmanager
def plugged_in(device):
    """Gives the name of a serial port that leads to the device."""
    stop = threading.Event()
    with closing(Pty()) as pty:
        desk = Desk(device, pty)

        def serve():
            while not stop.wait(0.001):
                desk.log()

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield pty.name
        finally:
            stop.set()
            thread.join()


def under_later_rules(data):
    """The hand as a later version might store it, under a house rule that this one lacks."""
    record = unpack(data)
    record.additions[LATER_RULES] = b"jokers=on"
    return record.pack()


def contents(chip):
    """Every file in a copy of the flash, by its path."""
    files, found = Files(Chip(bytearray(chip.memory))), {}
    for folder, _, names in files.volume.walk("/"):
        for path in (f"{folder}/{name}".lstrip("/") for name in names):
            with files.open(path, "rb") as file:
                found[path] = file.read()
    return found


def put(chip, data_by_path):
    files = Files(chip)
    for path, data in data_by_path.items():
        files.volume.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
        with files.open(path, "wb") as file:
            file.write(data)
