"""Whether the puzzles hold on draws of the hidden cards that had no part in choosing them."""

from collections.abc import Iterator

from gincore import course
from pocketgin import compiled, console, cores
from workshop.bench.figures import Figure
from workshop.puzzles import confirming


def _holds(where: tuple[int, int]) -> bool:
    compiled.switch(True)
    return not confirming.wrong_moves_unbeaten(course.puzzle(*where), f"again {where}")


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    chapters = range(len(course.CHAPTERS))
    places = [(chapter, place) for chapter in chapters for place in range(course.count(chapter))]
    held = sum(console.tracked(cores.mapped(_holds, places, 1, 4), "Playing out", len(places)))
    yield Figure("Puzzles", len(places), "", "in the course", 200, floor=True)
    method = f"{held} of {len(places)}: the answer beats every wrong move at 95% again"
    yield Figure(
        "Puzzles that hold on fresh draws", 100 * held / len(places), "%", method, 95, True
    )
