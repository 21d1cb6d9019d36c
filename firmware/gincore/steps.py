"""Long work that is done in steps, so that a handheld can answer its buttons between them.

Such work is a generator. It yields nothing at each pause, and returns its result.
"""

from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")
    Steps = Generator[None, None, Result]


def finish(steps: "Steps[Result]") -> "Result":
    """Does all of it, with no pause."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result
