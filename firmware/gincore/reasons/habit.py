"""The reason for a move that the robot would not make against a stranger."""

from gincore.history import Move
from gincore.notation import words
from gincore.reasons.wording import counted


def in_words(habits: bytes, usual: Move) -> tuple[str, str, str]:
    """The comparison, the move that it makes, and the `usual` one."""
    showdowns, _, gins, waits = habits
    seen = counted(showdowns, "showdown")
    if gins or waits:
        brief = "Habit: they play for gin"
        fact = f"Habit: they played for gin in {gins + waits} of {seen}"
    else:
        brief = "Habit: they do not wait for gin"
        fact = f"Habit: they never waited for gin in {seen}"
    return f"{fact}, so not {words(usual)}", brief, "Is its move against a stranger"
