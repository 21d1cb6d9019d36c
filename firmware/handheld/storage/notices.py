"""Warnings for the banner."""


class Notices:
    """What the player has yet to be told. Each stays on the screen until a press."""

    def __init__(self) -> None:
        self._waiting: list[str] = []

    def add(self, notice: str) -> None:
        if notice not in self._waiting:
            self._waiting.append(notice)

    def current(self) -> str:
        return self._waiting[0] if self._waiting else ""

    def clear_shown(self) -> None:
        if self._waiting:
            self._waiting.pop(0)
