import pytest

from pocketgin.simulator import fingers


@pytest.fixture
def rigged(switch_on, stack, monkeypatch):
    """A handheld whose every deal is this one, at the start of a match. The person deals."""

    def make(robot, person, upcard, stock="", board="pocket", start="Start 100", level=None):
        deck = stack(robot, person, upcard, stock)
        monkeypatch.setattr("gincore.record.shuffle", lambda seed: deck)
        device = switch_on(board, level=level)
        fingers.press_label(device, start)
        return device

    return make
