"""`master` as native code under the real interpreter."""

import platform
import shutil
import subprocess
from ast import literal_eval

from pocketgin import firmware_files
from pocketgin.flashing import compiler
from tests.support import ROOT
from workshop.bench.robot import PROBE, questions

RULES = ["pocket", "standard", "pocket", "aces=both layoffs=off", "knock=upcard"]


def test_every_decision_of_100_hands_is_cpythons(missing_tier, tmp_path, rng, size):
    program = shutil.which("micropython", path=ROOT / ".tools/bin") or shutil.which("micropython")
    if not program or platform.machine() != "x86_64":
        missing_tier("MicroPython's Unix port, on x86-64, is needed: run 'make unix-port'")
    for path, source in firmware_files.sources().items():
        if path.startswith("gincore/"):
            target = (tmp_path / path).with_suffix(".mpy")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(compiler.compiled(source.read_bytes(), path, "x64"))
    asked = []
    for number in range(size(100, 1000)):
        asked += questions(rng, RULES[number % 5], "beginner" if number % 4 else "club")
    valued = [q._replace(asks=asks) for q, _ in asked[::50] for asks in ("choose", "values")]
    asked += [(question, question.answer()) for question in valued]
    script = tmp_path / "probe.py"
    script.write_text(PROBE + "import sys\nfor line in sys.stdin:\n    print(ask(*eval(line)))\n")
    lines = "".join(f"{tuple(question)}\n" for question, _ in asked)
    ran = subprocess.run([program, script], input=lines, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr
    answers = [literal_eval(line)[1] for line in ran.stdout.splitlines()]
    assert len(answers) > 1000 and answers == [answer for _, answer in asked]
