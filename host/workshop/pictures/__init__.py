"""Makes the manual's pictures. Every deal in them has a fixed seed, so they can be made again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from workshop.pictures import report, screens

FOLDER = Path(__file__).parents[3] / "docs" / "screens"
# Each picture's name in that folder, and the function that writes it to a given path.
PICTURES: dict[str, Callable[[Path], None]] = {
    "play.gif": screens.film_a_hand,
    "report.png": report.photograph,
    **{f"{name}.png": partial(screens.photograph, *shot) for name, shot in screens.SHOTS.items()},
}
