"""The mount that imports go through at start-up. The Unix port and the chip use it for real."""

import contextlib

import pytest


@pytest.fixture
def device(switch_on):
    device = switch_on()
    device.quick = device.loader.load("handheld.hal.quick_imports").QuickImports()
    return device


def test_it_lists_each_folder_once_and_leaves_the_search_path_as_it_was(device):
    modules, listed = device.loader.modules, []
    modules["os"].listdir = lambda folder: listed.append(folder) or [b"ui", b"start.mpy"]
    with device.quick:
        assert modules["sys"].path != [""]
        modes = [device.quick.stat(f"/handheld/{name}")[0] for name in ("ui", "start.mpy")]
        with pytest.raises(OSError):
            device.quick.stat("/handheld/start.py")
    assert (modes, listed, modules["sys"].path) == ([0x4000, 0x8000], [b"/handheld"], [""])


def test_ctrl_c_is_not_lost_when_the_importer_takes_it_for_a_missing_file(device):
    def interrupted(_folder):
        raise KeyboardInterrupt

    device.loader.modules["os"].listdir = interrupted
    with pytest.raises(KeyboardInterrupt), device.quick:
        with contextlib.suppress(KeyboardInterrupt):
            device.quick.stat("/handheld/start")
        raise ImportError
