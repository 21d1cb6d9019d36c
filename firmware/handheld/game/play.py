"""The match on this device. Every move is stored before anything shows it."""

import os
import time
from hashlib import sha256

from gincore import habits, rating, robots
from gincore.additions import COACHED, CONCEDED, STOPPED
from gincore.hand import NOBODY, Hand
from gincore.history import Move
from gincore.match import Match
from gincore.native import const
from gincore.record import ABANDONED, FINISHED, PLAYING, Record
from gincore.seats import AGAINST_ROBOT, Seat
from handheld.game.options import Options
from handheld.storage.figures import Figures
from handheld.storage.hands import HandStore
from handheld.storage.notices import ROBOT_REPLACED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.coach import Reason
    from gincore.steps import Steps


class Game:
    """`record` and `hand` are the latest hand's, if `dealt`."""

    record: Record
    hand: Hand
    is_practice = is_lesson = is_challenge = False
    was_coached_on_request = False  # Its latest match had the coach, whatever the options said.
    # What is added to each new hand's record. The virtual handheld marks known deals with it.
    marks: dict[int, bytes] = {}

    def __init__(self, store: HandStore, options: Options) -> None:
        self.store = store
        self.options = options
        self._timings = bytearray(32)
        self._presses = 0
        store.journal.name()  # If it were drawn later, a PC's asking could change seeded deals.
        latest = store.recover()
        self.figures = Figures(store)
        self.dealt = latest is not None
        if latest:
            self.record, self.hand = latest, latest.replay()
            if not latest.has_robot() or self.level() != robots.FIRST_OPPONENT:
                # With no level set, such a hand is from when that meant the strongest.
                self.options.usual_level = robots.DEFAULT

    def note_press(self) -> None:
        """Adds the timing of a press to the next seed, since the chip's generator is unvetted."""
        self._presses = self._presses + 1 & 31
        self._timings[self._presses] ^= time.ticks_cpu() & 255  # type: ignore[operator]

    def score(self) -> Match | None:
        """The match as it stands now; None if there is none, or it was given up."""
        if not self.dealt or self.record.state == ABANDONED:
            return None
        record = self.record
        return (
            record.match.after(record.winner, record.points)
            if record.state == FINISHED
            else record.match
        )

    def unfinished(self) -> bool:
        match = self.score()
        return match is not None and match.winner == NOBODY

    def in_play(self) -> bool:
        return self.dealt and self.record.state == PLAYING

    def on_turn(self) -> Seat:
        return self.record.seats[self.hand.history.turn]

    def start(self, target: int, is_open: bool, with_coach: bool = False) -> None:
        """A new match, as the options now stand. It gives up any that is unfinished."""
        if self.unfinished():
            # A match that is given up between hands is recorded as its next hand, with no moves.
            if not self.in_play():
                self.deal_next()
            self.record.state = ABANDONED
            self.save()
        options = self.options
        seats = AGAINST_ROBOT if is_open or with_coach else options.seats()
        if seats is not AGAINST_ROBOT and not options.is_set("level"):
            options.change({"level": options.get("level")})  # This hand will not tell it.
        match = options.match(target)
        terms = rating.terms(match, True) if with_coach else self._terms(match)
        self.was_coached_on_request = with_coach
        self._deal(match, seats, options.get("level"), is_open, terms)

    def deal_next(self) -> None:
        match = self.score()
        assert match
        record = self.record
        terms = {tag: data for tag, data in record.additions.items() if tag in rating.TERMS}
        self._deal(match, record.seats, self.level(), record.open, terms)

    def why_unrated(self) -> str:
        """Why the latest match is not rated, in a few words; or nothing."""
        record, counted = self.record, self.figures.rating
        why = rating.why_unrated(record)
        has_ended_hands = record.match.number > 1 or not self.in_play()
        is_up_to_date = self.figures.behind() <= 0 and not self.store.failing
        if why or self.is_conceded() or not has_ended_hands or not is_up_to_date:
            return why
        # Only the rating has seen the match's earlier hands.
        is_whole = counted.awaited if self.unfinished() else counted.was_rated
        return "" if is_whole else "a hint or a lost hand"

    def why_next_unrated(self, target: int) -> str:
        """The same, of a match to this target against a robot, as the options now stand."""
        match = self.options.match(target)
        record = Record(0, match, robots.identity(self.options.get("level")), False, b"")
        record.additions.update(self._terms(match))
        record.additions.update(self.marks)
        return rating.why_unrated(record)

    def has_aids(self) -> bool:
        return self.options.get("aids") == "on"

    def is_coached(self) -> bool:
        return COACHED in self.record.additions and not self.is_practice

    def is_conceded(self) -> bool:
        return CONCEDED in self.record.additions

    def hint_would_concede(self) -> bool:
        return not (self.is_practice or self.is_conceded() or self.why_unrated())

    def play(self, move: Move) -> None:
        self.hand.play(move)
        self.record.follow(self.hand)
        self.save()

    def save(self) -> None:
        self.store.save(self.record)

    def robots_move(self) -> "Steps[tuple[Move, Reason | None]]":
        """The move that the robot is to make. In See Opp's it comes with its reason."""
        level = self._able(self.level())
        robot = robots.identity(level)
        if self.record.robot != robot:
            # An update or damage changed the robot in mid-hand, so no one version made its moves.
            self.record.robot = (robot[0], 0)
        view = self.record.view(self.hand)
        move = robots.move(level, view)
        yield
        why = (yield from robots.explaining(level, view, move)) if self.record.open else None
        yield
        return move, why

    def hint(self) -> "Steps[tuple[Move, Reason]]":
        """The strongest robot's choice, and why. The hint's price is saved before it shows."""
        level = self._able(robots.LADDER[-1])
        self.note_help()
        view = self.record.view(self.hand)
        yield
        move = robots.move(level, view)
        yield
        return move, (yield from robots.explaining(level, view, move))

    def note_help(self, stopped: Move | None = None) -> None:
        """Saves that the next move had a hint, or that the coach `stopped` a choice of it.

        Only the first help counts, so a choice that was stopped is graded even after a hint.
        """
        record = self.record
        number, added = len(record.moves), record.additions
        if number in record.hints or record.stopped(number) is not None:
            return
        if stopped is not None:
            added[STOPPED] = added.get(STOPPED, b"") + bytes((number, stopped))
        else:
            if self.hint_would_concede():
                added[CONCEDED] = b""
            record.hints.append(number)
        self.save()

    def level(self) -> str:
        """The robot that this match is against."""
        number = self.record.robot[0]
        return robots.LEVELS[number] if number < len(robots.LEVELS) else robots.DEFAULT

    def _able(self, level: str) -> str:
        """The level; or, if that cannot be loaded, the strongest one that can."""
        cause = robots.trouble(level)
        if not cause:
            return level
        for other in reversed(robots.LADDER):
            if other != level and robots.ready(other):
                self.store.notices.add(ROBOT_REPLACED.format(level=level, cause=cause, other=other))
                return other
        return level

    def _terms(self, match: Match) -> dict[int, bytes]:
        return rating.terms(match, self.options.get("coach") == "on")

    def _deal(
        self,
        match: Match,
        seats: tuple[Seat, Seat],
        level: str,
        is_open: bool,
        terms: dict[int, bytes],
    ) -> None:
        seed = sha256(os.urandom(32) + self._timings).digest()
        record = Record(self.store.new_serial(), match, (0, 0), is_open, seed)
        record.seats = seats
        record.additions.update(self.marks)
        if record.has_robot():
            record.additions.update(terms)
            record.robot = robots.identity(self._able(level))
            if match.number > 1 and robots.reads_habits(record.robot):
                record.additions.update(habits.to_record(self.record, self.hand))
        self.record, self.hand = record, record.replay()
        self.dealt = True
        self.save()
