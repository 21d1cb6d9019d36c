"""Saves the tests from slow work that they have done before, or do not look at."""

import os
from array import array
from functools import wraps
from hashlib import sha256

from gincore.robots.master import choice, values
from pocketgin.simulator.handheld import VirtualHandheld

_MOST_ANSWERS = 10_000


def take_shortcuts():
    _keep_to_one_core()
    choice.study = _remembering(choice.study)
    choice.best_move = _remembering(choice.best_move)
    values.value_every_move = _remembering(values.value_every_move)
    wire = VirtualHandheld._wire

    def wire_with_shortcuts(device, *arguments):
        wire(device, *arguments)
        if not device.grades:
            _grade_only_for_review(device)

    VirtualHandheld._wire = wire_with_shortcuts
    VirtualHandheld.grades = False  # Grading a whole match is slow, so a test must ask for it.


def _keep_to_one_core():
    """A test and its virtual handheld are two threads, which take turns faster on one core."""
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


def _remembering(function):
    """One of master's answers is filed under every byte of the Position, which is all its input."""
    known = {}

    @wraps(function)
    def remembered(position):
        fields = vars(position).values()
        arrays = [field for field in fields if isinstance(field, array)]
        others = (field for field in fields if not isinstance(field, array))
        key = (sha256(b"".join(arrays)).digest(), *others)
        if key not in known:
            if len(known) == _MOST_ANSWERS:
                known.clear()
            known[key] = function(position), [each[:] for each in arrays]
        answer, afterwards = known[key]
        for each, after in zip(arrays, afterwards, strict=True):
            each[:] = after
        return answer

    return remembered


def _grade_only_for_review(device):
    grades = device.loader.load("handheld.game.grades").Grades
    step = grades.step
    grades.step = lambda self: device.loop.scene.name == "review" and step(self)
    grades.is_behind = lambda _: False
    device.loader.load("handheld.game.student").Student.is_behind = lambda _: False
