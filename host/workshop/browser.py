"""Chromium, in which the report is tested, timed and photographed."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

HOW_TO_GET_IT = "install chromium, or name it in POCKETGIN_BROWSER"


def program() -> str | None:
    return os.environ.get("POCKETGIN_BROWSER") or shutil.which("chromium")


@contextmanager
def started() -> Iterator[Browser]:
    if not program():
        raise SystemExit(f"This needs a browser: {HOW_TO_GET_IT}.")
    with sync_playwright() as driver, driver.chromium.launch(executable_path=program()) as browser:
        yield browser
