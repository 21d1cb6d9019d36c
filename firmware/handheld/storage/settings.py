"""The player's choices, kept as `name=value` words after the format's number."""

from handheld.storage import files, frames
from handheld.storage.notices import DAMAGED_SETTINGS, SETTING_NOT_SAVED, Notices

_PATH = "/data/settings"
_FORMAT = "1"


class Settings:
    """Names that this version does not know are kept, for the version that does."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self.values: dict[str, str] = {}
        data = frames.read(_PATH)
        if data is None:
            return
        words = data.decode().split() if data and max(data) < 128 else []
        if words[:1] == [_FORMAT]:
            for word in words[1:]:
                name, _, value = word.partition("=")
                self.values[name] = value
        else:
            files.set_aside(_PATH)
            notices.add(DAMAGED_SETTINGS)

    def change(self, changes: dict[str, str]) -> None:
        self.values.update(changes)
        words = [_FORMAT] + [f"{name}={self.values[name]}" for name in sorted(self.values)]
        try:
            files.write(_PATH, frames.frame(" ".join(words).encode()))
        except OSError:
            self._notices.add(SETTING_NOT_SAVED)
