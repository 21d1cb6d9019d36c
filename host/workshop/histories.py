"""Makes up a player's history, for the report's pictures and tests."""

import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from pathlib import Path
from tempfile import TemporaryDirectory

from gincore.deal import commitment
from gincore.match import Match
from gincore.record import Record
from gincore.rules import Rules
from pocketgin.analysis.gradebook import Gradebook
from pocketgin.analysis.selection import Filter, Selection
from pocketgin.history import database
from pocketgin.history.database import Contents
from pocketgin.history.entry import FETCHED, Entry, stamp
from pocketgin.report import build
from workshop.bench.figures import hands_of_match, play_out

_FIRST_DAY = datetime(2026, 9, 1, 12, tzinfo=timezone.utc)
_MATCHES_A_DAY = 3


@dataclass
class History:
    """One device's hands, as `log` would have stored them. `records` may be changed at will."""

    rng: random.Random
    records: list[Record] = field(default_factory=list)

    def play_match(
        self, person: str, opponent: str, rules: str = "", target: int = 100, coach: bool = False
    ) -> list[Record]:
        """`person` is the player in the person's seat, as `move_of` takes it."""
        hands = hands_of_match(self.rng, Match(Rules(rules), target), person, opponent, coach)
        return list(map(self._keep, hands))

    def play_hand(self, record: Record, person: str, opponent: str) -> Record:
        play_out(record, person, opponent)
        return self._keep(record)

    def _keep(self, record: Record) -> Record:
        record.serial = len(self.records) + 1
        self.records.append(record)
        return record

    def entries(self) -> list[Entry]:
        """Each was witnessed."""
        found, matches = [], -1
        for record in self.records:
            matches += record.match.number == 1
            logged = stamp(_FIRST_DAY + timedelta(days=matches // _MATCHES_A_DAY))
            found.append(Entry("0a", record.pack(), commitment(record.seed), True, logged, FETCHED))
        return found


def report_of(entries: list[Entry], recent: int | None = None) -> str:
    """The page, as `pocketgin report` would write it for a database of just these."""
    chosen = Selection(Contents(entries), Filter(None, None, "", None, {}))
    with TemporaryDirectory() as folder:
        path = Path(folder, "grades.db")
        with database.opened(path):
            return build(chosen, Gradebook(path, may_write=True), recent)
