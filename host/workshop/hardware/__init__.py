"""Checks the designs in hardware/, and rebuilds hardware/made from them."""

import subprocess
from pathlib import Path

HARDWARE = Path(__file__).parents[3] / "hardware"
# Within HARDWARE, or within a copy of it.
SCHEMATIC = "pocket-b/pocket-b.kicad_sch"
BOARD = "pocket-b/pocket-b.kicad_pcb"
CASE = "case/case.scad"
WIRING = "breadboard.yml"
MODELS = "pocket-b/models.cir"
REVISION = "rev B2"
LICENCE = "CERN-OHL-P-2.0"


class ToolError(Exception):
    """A program is missing, or could not do its job."""


def run(*command: str | Path) -> str:
    """All that the program printed."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise ToolError(f"{command[0]} is not installed; see .ci/hardware-tools") from None
    said = done.stdout + done.stderr
    if done.returncode:
        raise ToolError(f"{' '.join(map(str, command))} failed:\n{said}")
    return said
