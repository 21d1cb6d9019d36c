import shutil

import pytest

from tests.support import SAMPLES


@pytest.fixture
def sample_db(db):
    shutil.copy(SAMPLES / "games-2.db", db)
    return db
