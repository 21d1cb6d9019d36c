"""The examples of docs/reference/library.md run, and print what the page says that they do."""

import re
import shlex
import shutil
from pathlib import Path

import gincore
from tests.support import ROOT, SAMPLES

PAGE = (ROOT / "docs/reference/library.md").read_text(encoding="utf-8")


def test_the_examples_print_what_the_page_shows(run, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "export-2.jsonl", "hands.jsonl")
    names, printed, checked = {}, None, 0
    for kind, text in re.findall(r"^```(.+?)\n(.*?)^```$", PAGE, re.M | re.S):
        if kind == "python":
            exec(text, names)
            printed = capsys.readouterr().out
        elif kind == "sh":
            printed = run(*shlex.split(text)[1:]).out
        elif kind == "text":
            assert printed == text
            checked += 1
        else:
            Path(kind.split('"')[1]).write_text(text)
    assert checked == 5


def test_the_page_lists_every_public_module():
    folder = Path(gincore.__file__).parent
    table = PAGE.partition("| Module | Holds |")[2]
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| [^|]*", table, re.M)))
    assert set(listed) == {path.stem for path in folder.glob("[a-z]*.py")} | {"robots", "course"}
    assert (folder / "py.typed").exists()
