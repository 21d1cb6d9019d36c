"""The examples that the networks learn from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pocketgin.compiled.jit import jit
from workshop.training import ramps
from workshop.training.flat import Ints
from workshop.training.network import Floats


class Book(NamedTuple):
    """A ring of the latest examples. A target of NaN is not known."""

    inputs: NDArray[np.int16]
    targets: Floats
    written: NDArray[np.int64]

    def sample(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        rows = rng.integers(min(self.written[0], len(self.inputs)), size=count)
        return self.inputs.take(rows, 0) * np.float32(1 / 256), self.targets.take(rows, 0)


class Books(NamedTuple):
    beliefs: Book
    values: Book


def empty(rows: int) -> Books:
    def book(inputs: int, outputs: int) -> Book:
        targets = np.zeros((rows, outputs), np.float32)
        return Book(np.zeros((rows, inputs), np.int16), targets, np.zeros(1, np.int64))

    return Books(book(ramps.GUESS_INPUTS, 8), book(len(ramps.JUDGE), 4))


@jit
def write(book: Book, work: Ints) -> int:
    """Adds a row of inputs, with no targets yet, and returns its place."""
    row = book.written[0] % len(book.inputs)
    book.written[0] += 1
    for i in range(book.inputs.shape[1]):
        book.inputs[row, i] = work[i]
    book.targets[row] = np.nan
    return int(row)
