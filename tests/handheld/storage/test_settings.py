"""The settings file."""

from tests.handheld.support import choose, read, write


def test_damaged_settings_are_set_aside(switch_on):
    device = switch_on()
    write(device, "/data/settings", b"\xff" * 40)
    device.switch_on()
    assert device.scene.warning == "Damaged settings set aside"
    assert read(device, "/data/damaged/0-settings") == b"\xff" * 40


def test_settings_past_255_bytes_and_names_from_a_later_version_are_kept(switch_on):
    device = switch_on()
    later = {f"later{number}": "x" * 20 for number in range(30)}
    device.game.options.change(later)
    device.switch_on()
    choose(device, "Pace", "slow")
    assert not device.scene.warning and device.game.options.get("pace") == "slow"
    assert all(
        f"{name}={value}".encode() in read(device, "/data/settings")
        for name, value in later.items()
    )
