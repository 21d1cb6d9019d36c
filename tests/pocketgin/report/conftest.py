from hashlib import sha256

import pytest

from workshop import browser


@pytest.fixture(scope="module")
def chromium(missing_tier):
    if not browser.program():
        missing_tier(browser.HOW_TO_GET_IT)
    with browser.started() as started:
        yield started


@pytest.fixture
def visit(chromium, tmp_path):
    """Opens a report. The test fails if a script does, or if the page asks for any other file."""
    pages, noticed = [], []

    def open_report(html, address="", screen=(1280, 720), **options):
        file = tmp_path / f"{sha256(html.encode()).hexdigest()[:8]}.html"
        file.write_text(html, "utf-8")
        size = dict(zip(("width", "height"), screen, strict=True))
        page = chromium.new_page(viewport=size, offline=True, has_touch=screen[0] < 500, **options)
        pages.append(page)
        page.set_default_timeout(20_000)
        page.on("pageerror", noticed.append)
        page.on("request", lambda asked: asked.url == file.as_uri() or noticed.append(asked.url))
        page.goto(file.as_uri() + address)
        page.wait_for_selector("body.ready")
        return page

    yield open_report
    for page in pages:
        page.close()
    assert noticed == []
