"""Shares a contest's pairs of matches among processes. The results do not depend on how many."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any

from gincore.rules import Rules
from pocketgin import compiled
from pocketgin.arena import referee, seating
from pocketgin.arena.referee import Result
from pocketgin.errors import Failure


@dataclass(frozen=True)
class Contest:
    names: tuple[str, str]
    rules: str
    target: int
    seed: int
    patience: float
    is_compiled: bool = False

    def play(self, pairs: range) -> Generator[list[Result], None, None]:
        compiled.switch(self.is_compiled)
        with ExitStack() as stack:
            seated = [seating.seat(name, self.patience) for name in self.names]
            play = referee.between([stack.enter_context(closing(player)) for player in seated])
            for pair in pairs:
                yield referee.play_pair(play, Rules(self.rules), self.target, self.seed, pair)

    def share(self, pairs: int, jobs: int) -> Generator[list[Result], None, None]:
        """Each pair's results, in the order in which they finish."""
        jobs = min(jobs, pairs)
        if jobs == 1:
            yield from self.play(range(pairs))
            return
        # Forking is not safe beside the progress bar's thread.
        context = multiprocessing.get_context("spawn")
        with ExitStack() as stack:
            pipes: list[Any] = []
            for job in range(jobs):
                ours, theirs = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(self, range(job, pairs, jobs), theirs))
                worker.start()
                theirs.close()
                pipes.append(stack.enter_context(ours))
                stack.callback(worker.join)
                stack.callback(worker.terminate)
            while pipes:
                pipe: Any = wait(pipes)[0]
                try:
                    message = pipe.recv()
                except EOFError:
                    raise Failure("a worker process died: try again with --jobs 1") from None
                if isinstance(message, Failure):
                    raise message
                if message:
                    yield message
                else:
                    pipes.remove(pipe)


def _work(contest: Contest, pairs: range, pipe: Any) -> None:
    """Sends each pair's results, then None. Told to stop, it first stops its engines."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(BrokenPipeError), closing(contest.play(pairs)) as playing:
        last = None
        try:
            for results in playing:
                pipe.send(results)
        except Failure as failure:
            last = failure
        # Its engines have stopped, and raising while Python shuts down would print a traceback.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        pipe.send(last)
