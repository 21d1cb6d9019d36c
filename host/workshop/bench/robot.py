"""`python -m workshop.bench.robot`: master's time on the emulated chip."""

import argparse
import random
import sys
from ast import literal_eval
from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple
from unittest import mock

from gincore import melds, robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import MUST_DRAW
from gincore.rules import Rules
from pocketgin import compiled, console
from pocketgin.typed import positive
from workshop.emulator import chips, repl
from workshop.emulator.rp2040 import Emulator

MEAN_MS, WORST_MS = 100, 250
STEP_MS = 100  # The device does one such step between two looks at its buttons.
# Of a stranger, of one who knocks at once, of one who waits, and of one who does both.
_HABITS = (b"", b"\5\3\0\0", b"\4\0\2\1", b"\7\2\1\1")

# This runs on both interpreters. `answer` sets the position up, and gives the call to be timed.
_ANSWER = """
from gincore import robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.rules import Rules
def answer(rules, dealer, seed, scores, habits, moves, asks, pause=lambda: None):
    hand = Hand(Rules(rules), dealer, shuffle(seed))
    for move in moves:
        hand.play(move)
    view = hand.view(hand.history.turn, scores, 100, habits)
    if asks == "reason":
        move = robots.move("master", view)
        def explain():
            steps = robots.explaining("master", view, move)
            while True:
                try:
                    next(steps)
                except StopIteration as stop:
                    return stop.value.text
                pause()
        return explain
    if asks == "values":
        return lambda: robots.values(view)
    return lambda: getattr(robots, asks)("master", view)
"""
_ON_CPYTHON: dict[str, Any] = {}
exec(_ANSWER, _ON_CPYTHON)
# `ask` gives the microseconds of the longest step, and the answer.
PROBE = f"""{_ANSWER}
import time
robots.ready("master")
def ask(*question):
    times = []
    call = answer(*question, pause=lambda: times.append(time.ticks_us()))
    times.append(time.ticks_us())
    result = call()
    times.append(time.ticks_us())
    return max(map(time.ticks_diff, times[1:], times)), result
"""


class Question(NamedTuple):
    rules: str
    dealer: int
    seed: bytes
    scores: tuple[int, int]
    habits: bytes
    moves: bytes
    asks: str = "move"  # `move`, `choose` or `values` of gincore.robots; or one `reason`.

    def answer(self) -> object:
        """On CPython."""
        return _ON_CPYTHON["answer"](*self)()


def questions(rng: random.Random, rules: str, opponent: str) -> list[tuple[Question, object]]:
    """Every decision that master makes in one hand, with CPython's answer."""
    dealer, seed = rng.randrange(2), rng.randbytes(32)
    scores = (rng.randrange(100), rng.randrange(100))
    habits = rng.choice(_HABITS)
    hand, asked = Hand(Rules(rules), dealer, shuffle(seed)), []
    while not hand.end:
        history = hand.history
        level = ("master", opponent)[history.turn]
        move = robots.move(level, hand.view(history.turn, scores, 100, habits))
        if level == "master" and history.phase != MUST_DRAW:
            question = Question(rules, dealer, seed, scores, habits, bytes(history.moves))
            asked.append((question, move))
        hand.play(move)
    return list(asked)


def _searches(question: Question) -> int:
    """The solver's work for a decision. The rest of the work varies much less."""
    with mock.patch.object(melds, "_search", _Counted(melds._search)) as search:
        question.answer()
    return search.calls


class _Counted:
    def __init__(self, function: Callable[..., int]) -> None:
        self._function, self.calls = function, 0

    def __call__(self, *arguments: object) -> int:
        self.calls += 1
        return self._function(*arguments)


def ask(chip: Emulator, question: Question) -> tuple[float, object]:
    micros, answer = literal_eval(repl.execute(chip, f"print(ask{tuple(question)})"))
    return micros / 1000, answer


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m workshop.bench.robot", description=__doc__)
    parser.add_argument("--hands", type=positive, default=5, help="default: %(default)s")
    text = "hands to sift for the hardest decisions (default: %(default)s)"
    parser.add_argument("--sift", type=positive, default=60, help=text)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    compiled.switch(False)
    rng = random.Random(args.seed)
    typical = [q for _ in range(args.hands) for q, _ in questions(rng, "pocket", "club")]
    many = [q for _ in range(args.sift) for q, _ in questions(rng, "pocket", "club")]
    hardest = sorted(many, key=_searches)[-3:]
    valued = [question._replace(asks="values") for question in typical[::10] + hardest]
    reasons = [question._replace(asks="reason") for question in typical + hardest]
    chip = chips.at_the_repl()
    repl.execute(chip, PROBE)
    times = {}
    with console.progress() as bar:
        for question in bar.track(typical + hardest + valued + reasons, description="Decisions"):
            times[question], answer = ask(chip, question)
            if answer != question.answer():
                print(f"The chip answers {answer}, unlike CPython: {question}", file=sys.stderr)
                return 1
    figures = (
        (f"move, mean of {len(typical)} (ms)", fmean(times[q] for q in typical), MEAN_MS),
        ("move, worst (ms)", max(times[q] for q in typical + hardest), WORST_MS),
        ("values, worst (ms)", max(times[q] for q in valued), STEP_MS),
        ("step of a reason, worst (ms)", max(times[q] for q in reasons), STEP_MS),
    )
    print("On the emulated chip, at 125 MHz:")
    for name, figure, budget in figures:
        print(f"{name:30}{figure:>8,.0f} of {budget:,}", *["OVER"] * (figure > budget))
    return int(any(figure > budget for _, figure, budget in figures))


if __name__ == "__main__":
    sys.exit(main())
