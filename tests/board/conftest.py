import pytest

from workshop.emulator import chips


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "board":
            for marker in ("board", "pixels", "grades"):
                item.add_marker(marker)


@pytest.fixture(scope="session")
def boot(official):
    """Makes an emulated chip, at its Welcome page. Motion is slow to emulate, so it is off."""
    return lambda board, flash=None, pace="instant": chips.booted(
        board, chips.with_options(flash, pace=pace)
    )
