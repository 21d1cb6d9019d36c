"""Goes through the candidates of one sort, until enough are confirmed."""

from pathlib import Path
from typing import NamedTuple

from gincore import coach
from gincore.course import Puzzle
from pocketgin import compiled
from workshop.puzzles import confirming
from workshop.puzzles.candidates import Candidate


class Job(NamedTuple):
    chapter: int
    wanted: int
    candidates: list[Candidate]
    verdicts: Path


def choose(job: Job) -> tuple[list[Candidate], int]:
    """Also returns how many were played out."""
    compiled.switch(True)
    chosen: list[Candidate] = []
    tried = 0
    for candidate in job.candidates:
        puzzle, name = Puzzle(job.chapter, candidate.pack()), candidate.pack().hex()
        if len(chosen) < job.wanted and is_explained(puzzle):
            verdict, tried = job.verdicts / name, tried + 1
            if not verdict.exists():
                verdict.write_text("yes" if confirming.is_confirmed(puzzle, name) else "no")
            chosen += [candidate] * (verdict.read_text() == "yes")
    return chosen, tried


def is_explained(puzzle: Puzzle) -> bool:
    """Whether a player is given a reason, whichever wrong move they make."""
    return all(
        coach.reason(puzzle.view, puzzle.answers[0], move).has_lesson
        for move in puzzle.view.legal_moves()
        if move not in puzzle.answers
    )
