"""The manual has no dead link, stray picture, or command that fails to parse."""

import argparse
import importlib.util
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch
from urllib.parse import unquote, urlsplit

import pytest

from pocketgin import cli
from tests import manual
from tests.support import ROOT
from workshop import pictures


def read(path):
    return path.read_text(encoding="utf-8")


PAGES = manual.pages(ROOT)
COMMANDS = sorted({command for page in PAGES for command in manual.commands(read(page))})
MAKEFILES = read(ROOT / "Makefile") + read(ROOT / "hardware/hardware.mk")
TARGETS = " ".join(re.findall(r"^\.PHONY: (.*)", MAKEFILES, re.M)).split()


def is_dead(address, page, folder=None):
    """An address on the web is never followed."""
    parts = urlsplit(address)
    if parts.scheme:
        return False
    target = (folder or page.parent) / unquote(parts.path) if parts.path else page
    if not target.exists():
        return True
    return bool(parts.fragment) and parts.fragment not in manual.anchors(read(target))


def dead_links(root):
    return [
        f"{page.relative_to(root).as_posix()}: {address}"
        for page in manual.pages(root)
        for address in manual.links(read(page))
        if is_dead(address, page)
    ]


def dead_references(root):
    """Code, comments and messages name a page by its path from the top of the project."""
    patterns = ("firmware/**/*.py", "host/**/*.py", "tests/**/*.py", ".ci/*", "Makefile", "*.toml")
    return [
        f"{path.relative_to(root).as_posix()}: {address}"
        for pattern in patterns
        for path in root.glob(pattern)
        if path != Path(__file__)
        for address in re.findall(r"\b(?:docs|hardware)/[\w/-]+\.md(?:#[\w-]+)?", read(path))
        if is_dead(address, path, root)
    ]


def picture_faults(root, made):
    folder = (root / "docs/screens").resolve()
    linked = [
        (page.parent / address).resolve()
        for page in manual.pages(root)
        for address in manual.links(read(page))
    ]
    used = {path.name for path in linked if path.parent == folder}
    kept = {path.name for path in folder.iterdir()}
    unmade = [f"'make pictures' does not make {name}" for name in sorted((kept | used) - made)]
    return unmade + [f"no page uses {name}" for name in sorted((kept | made) - used)]


def parses(command):
    """It stops short of doing anything."""
    program, *words = command
    if program == "make":
        return make_accepts(words)
    if program != "pocketgin":
        program, words = words[1], words[2:]
    try:
        if program == "pocketgin":
            return bool(cli.parser().parse_args(words))
        return module_accepts(program, words)
    except SystemExit as stop:
        return stop.code == 0


def make_accepts(words):
    settings = [word for word in words if "=" in word]
    if not all(word in TARGETS for word in words if word not in settings):
        return False
    if not all(f"$({setting.partition('=')[0]})" in MAKEFILES for setting in settings):
        return False
    if not settings:
        return True
    if not shutil.which("make"):
        pytest.skip("it needs make")
    # Under `make test ARGS=...`, the environment would pass that setting on.
    environment = {"PATH": os.environ["PATH"]}
    plan = subprocess.check_output(
        ("make", "--dry-run", *words), cwd=ROOT, env=environment, text=True
    )
    return all(map(parses, manual.commands(f"```\n{plan}```")))


def module_accepts(name, words):
    """Runs the module as far as its own call of `parse_args`."""
    path = ROOT.joinpath("host", *name.split("."))
    path = path / "__main__.py" if path.is_dir() else path.with_suffix(".py")
    if not path.exists():
        return False
    if "parse_args" not in read(path):
        return "__main__" in read(path) and not words
    parse_args = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, *_):
        parse_args(parser, words)
        sys.exit(0)

    with patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop):
        try:
            runpy.run_path(str(path), run_name="__main__")
        except ModuleNotFoundError as error:
            if importlib.util.find_spec(error.name.partition(".")[0]):
                raise
            pytest.skip(f"{name} needs {error.name}")
    return False


def test_no_link_or_picture_is_dead():
    assert dead_links(ROOT) == []


def test_the_source_names_only_pages_that_exist():
    assert dead_references(ROOT) == []


def test_every_picture_is_both_made_and_used():
    assert picture_faults(ROOT, set(pictures.PICTURES)) == []


def test_a_picture_comes_out_the_same_each_time(tmp_path):
    first, second = tmp_path / "first.png", tmp_path / "second.png"
    pictures.PICTURES["knock.png"](first)
    pictures.PICTURES["knock.png"](second)
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize("command", COMMANDS, ids=shlex.join)
def test_each_command_parses(command):
    assert parses(command)


def test_the_reference_shows_every_command_and_option():
    page = read(ROOT / "docs/reference/commands.md")
    shown = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", page))
    (commands,) = [each.choices for each in cli.parser()._actions if each.choices]
    assert {command[1] for command in manual.commands(page)} >= commands.keys()
    for name, parser in commands.items():
        for action in parser._actions:
            assert not action.option_strings or shown & set(action.option_strings), name


def test_the_files_that_a_contributor_is_sent_to_exist():
    files = [
        path.as_posix()
        for top in ("firmware", "host", "tests")
        for path in ROOT.glob(f"{top}/**/*.py")
    ]
    spans = manual.code_spans(read(ROOT / "docs/contributing.md"))
    named = [span for span in spans if span.endswith(".py")]
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


@pytest.fixture
def project(tmp_path):
    """A sound manual of two pages and one picture."""
    (tmp_path / "docs/screens").mkdir(parents=True)
    (tmp_path / "docs/screens/table.png").touch()
    (tmp_path / "docs/guide.md").write_text("# Guide\n\n## 1. What `log` does\n", "utf-8")
    (tmp_path / "README.md").write_text(
        "# Top\n\n[a](docs/guide.md#1-what-log-does) [b](#top) [c](https://example.org/#none)\n"
        "![d](docs/screens/table.png) `[e](only-an-example.md)`\n",
        "utf-8",
    )
    assert dead_links(tmp_path) == picture_faults(tmp_path, {"table.png"}) == []
    return tmp_path


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("[a](gone.md)", "gone.md"),
        ("[a](#gone)", "#gone"),
        ("[two\nlines](../README.md#guide)", "../README.md#guide"),
        ("| A |\n|---|\n| [a](README.md) |", "README.md"),
        ("![a](screens/gone.png)", "screens/gone.png"),
        ('<img src="screens/gone.png" width="320">', "screens/gone.png"),
        ("```sh\n# Comment\n```\n[a](#comment)", "#comment"),
    ],
)
def test_a_dead_link_would_be_caught(project, text, address):
    (project / "docs/new.md").write_text(text, "utf-8")
    assert dead_links(project) == [f"docs/new.md: {address}"]


@pytest.mark.parametrize("address", ["docs/gone.md", "docs/guide.md#gone"])
def test_a_dead_reference_in_the_source_would_be_caught(project, address):
    (project / "host").mkdir()
    (project / "host/tool.py").write_text(f"# See docs/guide.md and {address}.", "utf-8")
    assert dead_references(project) == [f"host/tool.py: {address}"]


def test_a_picture_that_is_not_made_or_not_used_would_be_caught(project):
    assert picture_faults(project, set()) == ["'make pictures' does not make table.png"]
    assert picture_faults(project, {"table.png", "spare.png"}) == ["no page uses spare.png"]
    (project / "docs/screens/stray.png").touch()
    assert len(picture_faults(project, {"table.png"})) == 2


@pytest.mark.parametrize(
    "text",
    [
        "`pocketgin plays`",
        "`pocketgin play\n--windowed`",
        "`pocketgin play [--level wizard]`",
        "`.venv/bin/pocketgin image --board pocket`",
        "```sh\npocketgin report\n```",
        "```sh\npocketgin export --format xml > hands.xml\n```",
        "```sh\npip install .  # or: make install\n```",
        "`make docs`",
        "`make flash BORD=pocket`",
        "`make play ARGS=--windowed`",
        "`make bench ARGS=gone`",
        "`python -m workshop.gone`",
        "`python -m workshop.art`",
        "`python -m workshop.bench.strength gone`",
        "`python -m workshop.typecheck --strict`",
    ],
)
def test_a_wrong_command_would_be_caught(text):
    (command,) = manual.commands(text)
    assert not parses(command)
