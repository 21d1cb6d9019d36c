"""Plays whole matches through the buttons, with no display."""

from pathlib import Path

from handheld.scenes import actions
from pocketgin import outputs
from pocketgin.simulator import fingers
from pocketgin.simulator.desk import Desk
from pocketgin.simulator.handheld import VirtualHandheld


class Camera:
    """Saves the first of each kind of screen, if it has a folder."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.taken: set[str] = set()
        if folder:
            folder.mkdir(parents=True, exist_ok=True)

    def look(self, device: VirtualHandheld, name: str = "") -> None:
        scene = device.scene
        can_knock = scene.name == "drop" and scene.actions[actions.KNOCK].is_legal
        name = name or ("knock" if can_knock else scene.name)
        if self.folder and name not in self.taken:
            from pocketgin.simulator import pictures

            self.taken.add(name)
            outputs.check(self.folder / f"{name}.png", outputs.PICTURE)
            pictures.save(device.panel, self.folder / f"{name}.png")


def play_matches(desk: Desk, matches: int, camera: Camera) -> None:
    device = desk.device
    for _ in range(matches):
        camera.look(device)
        fingers.press_label(device, "Start 100")
        while device.scene.name != "match-over":
            desk.log()
            camera.look(device)
            if device.scene.kind == "table":
                fingers.play_step(device, before_drop=lambda: camera.look(device))
            else:
                fingers.press_label(device, "Next")
        if camera.folder:
            _await_grades(device)
        camera.look(device)
        fingers.press_label(device, "Home")


def tour(device: VirtualHandheld, camera: Camera) -> None:
    """Visits the screens that a plain match does not. Give it a device that is not logged."""

    def visit(*steps: str) -> None:
        for step in steps:
            fingers.go(device, step)
            camera.look(device)

    visit("menu", "How to play", "Done", "Self-test")
    device.press("take_down")
    device.press("take_down")
    camera.look(device)
    while device.scene.kind == "test-card":
        device.press("menu")
    visit("Back", "Learn", "Course", "2 Outs", "Next", "Next", "Next", "Puzzles")
    _answer(device, camera)
    visit("Done", "Back", "Next:", "Next", "Next")
    fingers.press_label(device, "Next")
    camera.look(device, "lesson-table")
    visit("menu", "Stop the lesson", "Back")
    fingers.press_label(device, "See Opp's")
    while device.scene.kind != "showdown":
        if actions.ANY in device.scene.actions and len(device.scene.lines) > 1:
            camera.look(device)
        elif device.scene.is_busy:
            device.run(500)
            continue
        elif device.scene.name == "drop":
            fingers.open_menu(device)
            visit("Cards seen", "Back")
            fingers.open_menu(device)
            fingers.pick(device, "Hint")
            if device.scene.name == "note":
                fingers.do(device, actions.ANY)
            camera.look(device, "hint")
            if "large-print" not in camera.taken:
                _change_print(device)
                camera.look(device, "large-print")
                _change_print(device)
        fingers.play_step(device, "novice")
    fingers.press_label(device, "Review")
    _await_grades(device)
    camera.look(device)
    visit("Step through", "Done", "Back", "menu", "Score sheet", "Back", "Options", "Players")
    visit("Scoring", "Target", "Back", "Back", "Back", "Home")
    camera.look(device, "resume")
    visit("menu", "Figures", "Done", "Back")
    visit("Start 100")
    if device.scene.name == "abandon":
        visit("Give up")


def _answer(device: VirtualHandheld, camera: Camera) -> None:
    """Drops the card that the cursor starts on, which is seldom right."""
    fingers.do(device, actions.DROP)
    if device.scene.name == "note":
        fingers.do(device, actions.ANY)
    camera.look(device)


def _await_grades(device: VirtualHandheld) -> None:
    while device.scene.is_busy:
        device.run(500)


def _change_print(device: VirtualHandheld) -> None:
    """From the table, and back to it."""
    fingers.open_menu(device)
    fingers.pick(device, "Options")
    fingers.pick(device, "Look and sound")
    fingers.pick(device, "Print")
    fingers.press_label(device, "Back")
    fingers.press_label(device, "Back")
    fingers.press_label(device, "Back")
