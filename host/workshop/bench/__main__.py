import argparse
import importlib
import sys

from workshop.bench.figures import Figure

PARTS = ["chip", "learning", "feel", "busy", "solver", "history", "analysis"]
PARTS += ["coach", "reasons", "placing", "verdicts", "tricks"]
PARTS += ["safety", "puzzles", "playouts"]


def _part(name: str) -> str:
    if name not in PARTS:
        raise argparse.ArgumentTypeError(f"there is no part {name}")
    return name


def main() -> int:
    parser = argparse.ArgumentParser(description="Prints each figure beside its budget.")
    text = f"any of {', '.join(PARTS)}"
    parser.add_argument("parts", nargs="*", type=_part, metavar="PART", help=text)
    parts = parser.parse_args().parts or PARTS
    print("| What | Measured | Budget | Method |\n|---|---|---|---|")
    missed = 0
    for part in parts:
        figure: Figure
        for figure in importlib.import_module(f"workshop.bench.{part}").measure():
            budget = (
                "" if figure.budget is None else f"{'at least ' * figure.floor}{figure.budget:g}"
            )
            verdict = "" if figure.met() else " MISSED"
            value = (
                f"{figure.value:.4g} {figure.unit}" if figure.value < 999 else f"{figure.value:.0f}"
            )
            print(f"| {figure.what} | {value}{verdict} | {budget} | {figure.method} |", flush=True)
            missed += not figure.met()
    return int(missed > 0)


sys.exit(main())
