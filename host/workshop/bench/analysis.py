"""The waits for verify, grading, the report and the arena, with the compiled robots."""

import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pocketgin import compiled
from workshop import browser, release
from workshop.bench.commands import seconds, store
from workshop.bench.figures import Figure, played

_HANDS, _GRADED_HANDS, _MATCHES = 300, 3_000, 400
_TIMES_AS_QUICK, _REPORT_S = 10, 3
_PAGE_MB, _OPEN_S = 5, 2


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # The one wait for the compiler is not counted.
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as name:
            yield from _beside_the_release(Path(name), scale * _HANDS)
            yield from _report(Path(name), scale)
        matches = scale * _MATCHES
        took = seconds("arena", "master", "master@1", "--matches", str(matches))
        yield Figure(f"arena, {matches:,} matches", took, "s", "master against master@1")


def _beside_the_release(folder: Path, count: int) -> Iterator[Figure]:
    if not release.extract(release.COMMITS[0], folder):
        raise RuntimeError(f"this needs a git clone with commit {release.COMMITS[0]}")
    as_released = partial(seconds, environment=release.environment(folder))
    ours, theirs, export = (folder / name for name in ("ours.db", "theirs.db", "hands.jsonl"))
    # The release can judge only master's first version.
    store(played(count, "master@1", person="beginner"), ours)
    seconds("export", "--db", ours, out=export)
    as_released("import", export, "--db", theirs)
    page = ("report", "-o", str(folder / "report.html"))
    for what, command, grade_all in (
        ("verify", ("verify",), ()),
        ("First grading", page, ("--recent", str(count))),
    ):
        now = seconds(*command, "--db", ours)
        then = as_released(*command, *grade_all, "--db", theirs)
        method = f"`{command[0]}` takes {now:.1f} s, and took {then:.1f} s"
        what = f"{what} of {count:,} hands, against the release"
        yield Figure(what, then / now, "times as quick", method, _TIMES_AS_QUICK, floor=True)


def _report(folder: Path, scale: int) -> Iterator[Figure]:
    count, db, page = scale * _GRADED_HANDS, folder / "graded.db", folder / "report.html"
    store(played(count, "master", person="beginner"), db)
    first, again = (seconds("report", "-o", page, "--db", db) for _ in range(2))
    method = f"grading them first took {first:.0f} s"
    yield Figure(f"report on {count:,} graded hands", again, "s", method, scale * _REPORT_S)
    size = page.stat().st_size / 1e6
    yield Figure("That report's size", size, "MB", "with every hand to replay", scale * _PAGE_MB)
    for address, what, sign in (
        ("", "its answers and charts", "#rating-chart svg"),
        ("#matches", "its list of matches", "#rows a"),
        (f"#hand/{count}/5", "its last hand", "#table .card"),
    ):
        took = _seconds_to_open(page.as_uri() + address, sign)
        method = "in Chromium, by the clock, from asking for the file until it is drawn"
        yield Figure(f"Opening {what}", took, "s", method, scale * _OPEN_S)


def _seconds_to_open(address: str, sign: str) -> float:
    """`sign` selects something that is there only once the page is ready."""
    with browser.started() as chromium:
        page = chromium.new_page()
        start = time.perf_counter()
        page.goto(address)
        page.locator(sign).first.wait_for()
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        return time.perf_counter() - start
