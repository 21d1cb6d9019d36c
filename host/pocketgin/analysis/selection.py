"""Which stored hands a command looks at."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime

from gincore import export
from gincore.record import Record
from pocketgin.errors import Failure
from pocketgin.history.database import Entry


@dataclass(frozen=True)
class Stored:
    """`number` is its place in the database, from 1, and `day` is when it was logged, here."""

    number: int
    entry: Entry
    record: Record
    day: date


@dataclass(frozen=True)
class Filter:
    """`device` is the start of an id, and `options` the values that some house rules must have."""

    since: date | None
    until: date | None
    device: str
    level: str | None
    options: dict[str, str]

    def passes(self, hand: Stored) -> bool:
        rules = hand.record.match.rules
        return (
            (self.since or date.min) <= hand.day <= (self.until or date.max)
            and hand.entry.device.startswith(self.device)
            and self.level in (None, export.level_of(hand.record))
            and all(rules.option(name) == value for name, value in self.options.items())
        )


def numbered(entries: Iterable[Entry]) -> Iterator[Stored]:
    """Passes over the hands that are too new to read."""
    for number, entry in enumerate(entries, 1):
        if entry.is_too_new():
            continue
        try:
            logged = datetime.fromisoformat(entry.logged.replace("Z", "+00:00"))
            yield Stored(number, entry, entry.record(), logged.astimezone().date())
        except (ValueError, TypeError, OverflowError) as error:
            raise Failure(f"hand {number} is damaged ({error}): run 'pocketgin verify'") from None
