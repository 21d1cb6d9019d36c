"""Three pages of the report, as a phone shows them, for a player who is getting better."""

import io
import random
from pathlib import Path

from PIL import Image

from workshop import browser
from workshop.histories import History, report_of

_WIDTH, _HEIGHT, _GAP = 390, 720, 16
# Who sits in the person's seat in each match, and whom they play.
_MATCHES = [("novice", "beginner")] * 6 + [("club", "beginner"), ("club", "regular")] * 3
_COACHED_MATCH = 9


def photograph(path: Path) -> None:
    history = History(random.Random(1))
    for number, players in enumerate(_MATCHES):
        history.play_match(*players, coach=number == _COACHED_MATCH)
    sheet = Image.new("RGB", (3 * _WIDTH + 2 * _GAP, _HEIGHT), "white")
    html = report_of(history.entries())
    with browser.started() as chromium:
        page = chromium.new_page(viewport={"width": _WIDTH, "height": _HEIGHT})
        page.set_content(html)
        page.wait_for_selector("body.ready")
        mistake = page.locator(".example").first.get_attribute("href")
        for place, (address, view) in enumerate(
            (("#", "#answers"), ("#matches", "#rows"), (mistake, "#why"))
        ):
            page.evaluate("address => location.hash = address", address)
            page.wait_for_selector(view)
            sheet.paste(Image.open(io.BytesIO(page.screenshot())), (place * (_WIDTH + _GAP), 0))
    sheet.quantize(dither=Image.Dither.NONE).save(path, optimize=True)
