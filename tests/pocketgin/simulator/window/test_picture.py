"""The window at any size, and in time with the clock."""

from unittest.mock import Mock

import pygame
import pytest
from PIL import Image

from pocketgin.boards import BOARDS, BUTTONS
from pocketgin.simulator import pictures
from pocketgin.simulator.window import layout


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("size", [(490, 330), (700, 1200), (1366, 700), (3840, 2100)])
def test_everything_is_centred_and_nothing_overlaps(board, size):
    fitted = layout.fit(board, size)
    parts = [
        fitted.glass,
        fitted.legend,
        *(fitted.caps[button] for button in BUTTONS if board[button] is not None),
    ]
    whole = fitted.glass.unionall(parts)
    assert all(len(part.collidelistall(parts)) == 1 for part in parts)
    assert whole.x == (size[0] - whole.w) // 2 >= 0 and whole.y == (size[1] - whole.h) // 2 >= 0
    larger = [side // fitted.zoom * (fitted.zoom + 1) for side in whole.size]
    assert larger[0] > size[0] or larger[1] > size[1]


@pytest.mark.parametrize(("size", "zoom"), [((320, 240), 1), ((1301, 1003), 3)])
def test_after_a_resize_the_pixels_are_sharp_and_clicks_still_land(person, size, zoom):
    person.window.frame.size = size
    person.wait(40)
    glass = person.window.frame.get_surface().subsurface(person.window.layout.glass)
    picture = pictures.image(person.device.panel)
    picture = picture.resize([side * zoom for side in picture.size], Image.Resampling.NEAREST)
    assert pygame.image.tobytes(glass, "RGB") == picture.tobytes()
    person.click(person.words("200"))
    assert person.device.game.record.match.target == 200


def test_on_a_dense_display_the_mouse_is_in_larger_units(sit_down):
    person = sit_down()
    frame = person.window.frame
    halved = (frame.size[0] // 2, frame.size[1] // 2)
    person.window.frame = Mock(wraps=frame, size=halved)
    x, y = person.words("300")
    person.click((x // 2, y // 2))
    assert person.device.game.record.match.target == 300


def test_presses_and_stalls_do_not_make_the_device_run_fast(sit_down):
    person = sit_down()
    started = person.device.now_us
    person.key(*[pygame.K_LEFT] * 10, then_ms=120)
    assert (person.device.now_us - started) / 1000 == pytest.approx(1200, abs=20)
    person.window.advance(5000)
    assert (person.device.now_us - started) / 1000 < 1300


def test_play_opens_a_window_in_which_cards_move(run, db, monkeypatch):
    enter = {"key": pygame.K_RETURN, "unicode": "", "mod": 0}
    events = [[pygame.event.Event(pygame.KEYDOWN, enter)], *[[]] * 20]
    events.append([pygame.event.Event(pygame.QUIT)])
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("pygame.event.get", iter(events).__next__)
    seen, image = set(), pictures.image
    monkeypatch.setattr(pictures, "image", lambda panel: seen.add(panel.picture()) or image(panel))
    ran = run("play", "--seed", 1, "--level", "club", "--db", db)
    assert ran.code == 0 and "Hand 1" in ran.out and len(seen) > 8
