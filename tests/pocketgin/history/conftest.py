from functools import cache

import pytest

from pocketgin.history import verify

_cached_fault = cache(verify.fault)


@pytest.fixture(autouse=True)
def each_hand_is_judged_once(monkeypatch):
    """Asking the robot again is slow, and these tests verify the same few hands many times."""
    monkeypatch.setattr(verify, "fault", _cached_fault)
