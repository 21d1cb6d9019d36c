"""Warnings for the banner."""

LOW_BATTERY = "Battery low: your match is saved"
DAMAGED_SETTINGS = "Damaged settings set aside"
SETTING_NOT_SAVED = "The setting could not be saved"
DAMAGED_FIGURES = "Damaged figures set aside"
DAMAGED_LEARNING = "Damaged learning set aside"
LEARNING_NOT_SAVED = "Your learning could not be saved"
DAMAGED_JOURNAL = "Damaged journal file set aside"
DAMAGED_MATCH = "Damaged saved match set aside"
PLAY_LOST = "Flash damaged: some play was lost"
HANDS_DROPPED = "Flash full: oldest hands dropped"
FLASH_FULL = "Flash full: play is not being saved"
FLASH_FAILING = "Flash failing: play is not being saved"
ROBOT_REPLACED = "The {level} is {cause}: using {other}"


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
