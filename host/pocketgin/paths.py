"""Where things are on this computer."""

import os
from pathlib import Path

import platformdirs


def default_database() -> Path:
    return platformdirs.user_data_path("pocketgin", appauthor=False) / "games.db"


def cache() -> Path:
    chosen = os.environ.get("POCKETGIN_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("pocketgin", appauthor=False)
