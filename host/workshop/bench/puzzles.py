"""Whether the puzzles hold on draws of the hidden cards that had no part in choosing them."""

from collections.abc import Iterator

from gincore import course
from pocketgin import compiled, console, cores
from workshop.bench.figures import Figure
from workshop.puzzles import confirming


def _unbeaten(where: tuple[int, int]) -> list[float]:
    compiled.switch(True)
    return list(confirming.wrong_moves_unbeaten(course.puzzle(*where), f"again {where}").values())


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    chapters = range(len(course.CHAPTERS))
    places = [(chapter, place) for chapter in chapters for place in range(course.count(chapter))]
    yield Figure("Puzzles", len(places), "", "in the course", 200, floor=True)
    found = console.tracked(cores.mapped(_unbeaten, places, 1, 4), "Playing out", len(places))
    doubts = [
        f"; chapter {chapter + 1}, puzzle {place + 1} leads by {min(leads):.1f}"
        for (chapter, place), leads in zip(places, found, strict=True)
        if leads
    ]
    held = 100 * (1 - len(doubts) / len(places))
    method = "the answer beats every wrong move at 95% again" + "".join(doubts)
    yield Figure("Puzzles that hold on fresh draws", held, "%", method, 95, floor=True)
