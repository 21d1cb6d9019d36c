"""Which stored hands a command looks at."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from gincore import export
from gincore.cards import Card
from gincore.rules import HOUSE_RULES, Rules
from pocketgin import notation
from pocketgin.analysis.stats import NO_HANDS
from pocketgin.console import count, tracked
from pocketgin.history import census, order
from pocketgin.history.database import Contents
from pocketgin.history.entry import IMPORTED, Entry, moment_of, why_unjudged
from pocketgin.history.sieve import Sieve
from pocketgin.printable import shown

UPCARD_PLACE = 20  # In the deck. The stock follows it.


@dataclass(frozen=True)
class Stored(order.Placed):
    """A sound hand. `number` is its place in the database, from 1.

    `end` and `deck` are the Hand's, kept from the replay that showed it to be sound.
    """

    end: str
    deck: bytes

    @property
    def day(self) -> date:
        """When it was logged, in this computer's time zone if the system's calendar reaches it."""
        moment = moment_of(self.entry.logged)
        try:
            return moment.astimezone().date()
        except (OverflowError, OSError, ValueError):
            return moment.date()

    @property
    def upcard(self) -> Card:
        return self.deck[UPCARD_PLACE]

    @property
    def is_doubled(self) -> bool:
        return self.record.match.rules.times(self.upcard) > 1

    @property
    def when(self) -> str:
        return f"{self.day}" + " (imported)" * (self.entry.origin == IMPORTED)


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

    def words(self) -> str:
        """What it lets through, such as `against club`; or nothing, if that is every hand."""
        rules = " ".join(f"{name}={value}" for name, value in self.options.items())
        if len(self.options) == len(HOUSE_RULES):
            rules = f"{notation.rules_words(Rules(rules))} rules"
        parts = {
            f"against {self.level}": self.level,
            f"under {rules}": rules,
            f"from device {shown(self.device)}": self.device,
            f"logged on or after {self.since}": self.since,
            f"logged on or before {self.until}": self.until,
        }
        return ", ".join(words for words, is_set in parts.items() if is_set)


class Selection:
    """The sound hands that pass a filter, each once, and what a reader should know of them.

    `hands` and `matches` are in the order of play. `all_matches` is as if there were no filter.
    """

    def __init__(self, contents: Contents, wanted: Filter) -> None:
        entries = contents.entries
        self.may_write = not contents.needs_rebuilding
        self.sieve = Sieve()
        self.filter = wanted.words()
        sound = list(numbered(tracked(entries, "Reading"), self.sieve))
        played = order.matches(sound)
        self.all_matches = self.matches = _only(_each_once(sound), played)
        passed = list(filter(wanted.passes, sound)) if self.filter else sound
        if self.filter:
            self.matches = _only(_each_once(passed), played)
        self.hands = [hand for match in self.matches for hand in match]
        self.duplicates = len(passed) - len(self.hands)
        self.unjudged = sum(bool(why_unjudged(hand.record)) for hand in self.hands)
        self.broken = sum(not hand.entry.keeps_commitment() for hand in self.hands)
        # Any other filter makes gaps of its own, so these are found before it.
        gaps = census.gaps(entries)
        self.missing = census.missing(gap for gap in gaps if gap.device.startswith(wanted.device))
        self.origins = census.Origins()
        for hand in self.hands:
            self.origins.add(hand.entry, hand.entry.keeps_commitment())

    def why_empty(self) -> str:
        """What to say if there is no hand to show."""
        if stored := sum(map(len, self.all_matches)):
            return f"There is no hand {self.filter}. The filter leaves out {count(stored, 'hand')}."
        return f"No hands yet. {NO_HANDS}"

    def cautions(self) -> list[str]:
        """Why the figures may not tell the whole truth."""
        lines = {
            f"Broken commitments: {self.broken:,}. Those deals are not the ones that the device "
            "announced: 'pocketgin verify' names them.": self.broken,
            f"Not judged: {count(self.unjudged, 'hand')} against a robot that this version cannot "
            "check. They are kept apart from their level's figures.": self.unjudged,
            f"Missing: {count(self.missing, 'hand')}, by the gaps in the serial numbers. "
            "The figures lack them.": self.missing,
            f"Duplicates: {self.duplicates:,}. Each hand is counted once.": self.duplicates,
        }
        return [line for line, hands in lines.items() if hands]


def numbered(entries: Iterable[Entry], sieve: Sieve | None = None) -> Iterator[Stored]:
    """Passes over the hands that are damaged or too new, which the sieve counts."""
    for number, entry, record, hand in (sieve or Sieve()).sound(entries):
        yield Stored(number, entry, record, hand.end, hand.deck)


def _only(numbers: set[int], matches: list[list[Stored]]) -> list[list[Stored]]:
    parts = ([hand for hand in match if hand.number in numbers] for match in matches)
    return [part for part in parts if part]


def _each_once(hands: list[Stored]) -> set[int]:
    """Their numbers. Of several copies, one that was not imported; then, to keep matches whole, the
    one from the device with the most hands; then the first.
    """
    sizes = Counter(hand.entry.device for hand in hands)
    copies = defaultdict(list)
    for hand in hands:
        copies[census.identity(hand.entry)].append(hand)

    def worth(hand: Stored) -> tuple[bool, int]:
        return hand.entry.origin != IMPORTED, sizes[hand.entry.device]

    return {max(same, key=worth).number for same in copies.values()}
