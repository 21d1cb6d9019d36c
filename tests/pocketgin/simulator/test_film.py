"""`demo --film`."""

import pytest
from PIL import Image, ImageSequence

from pocketgin.simulator import fingers, pictures
from pocketgin.simulator.handheld import VirtualHandheld
from workshop.pictures.screens import FILM_SEED


def doubled(device):
    picture = pictures.image(device.panel)
    return picture.resize([2 * side for side in picture.size], Image.Resampling.NEAREST)


def test_the_readmes_film_is_a_short_loop_from_the_welcome_page_to_a_gin(run, db, tmp_path):
    path = tmp_path / "play.gif"
    assert (
        run("demo", "--seed", FILM_SEED, "--film", path, "--db", db).code == 0 and not db.exists()
    )
    with VirtualHandheld(seed=FILM_SEED) as device:
        welcome = doubled(device)
        fingers.press_label(device, "Start 100")
        while device.scene.kind == "table":
            fingers.play_step(device)
        assert device.scene.shout == "GIN!" and device.scene.cheers
        showdown = doubled(device)
    with Image.open(path) as film:
        assert film.info["loop"] == 0 and film.convert("RGB").tobytes() == welcome.tobytes()
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
        assert film.convert("RGB").tobytes() == showdown.tobytes()
    assert 15_000 < sum(durations) < 25_000 and min(durations) >= 20 and len(durations) > 150
    assert path.stat().st_size < 1_500_000


@pytest.mark.parametrize(
    ("name", "said"),
    [("games.db", ".gif"), ("nowhere/play.gif", "no folder"), ("folder.gif", "cannot be written")],
)
def test_a_bad_path_is_refused_before_any_play(run, tmp_path, monkeypatch, name, said):
    monkeypatch.delattr(VirtualHandheld, "switch_on")
    (tmp_path / "folder.gif").mkdir()
    assert run("demo", "--film", tmp_path / name).failed_saying(said)
