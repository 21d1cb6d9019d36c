"""What the flash holds when a benchmark of the emulated chip begins."""

from gincore.hand import NOBODY
from gincore.record import Record
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.loader import firmware_module
from workshop.bench.figures import played
from workshop.bench.learning_tour import LearningTour

FULL_JOURNAL = 41 * 128 - 1


def a_match(least_hands: int, most_hands: int = 99) -> list[Record]:
    """The first such match against `club`, of a `novice` who then has mistakes to review."""
    records = played(150, "club", person="novice")
    for end, record in enumerate(records, 1):
        is_over = record.match.after(record.winner, record.points).winner != NOBODY
        if is_over and least_hands <= record.match.number <= most_hands and len(record.moves) > 11:
            return records[end - record.match.number : end]
    raise LookupError("no match is of that length")


def holding(match: list[Record], moves_left: int = 0, journalled: int = 0) -> Chip:
    """The match, with its last hand still in play if it has `moves_left`.

    Copies of its hands go before it, to make `journalled` in all. Nothing is counted or graded.
    """
    ended = match[: len(match) - bool(moves_left)]
    hands = (match * journalled)[: max(journalled - len(ended), 0)] + ended
    flash, frame = Chip(), firmware_module("handheld.storage.frames").frame
    files = Files(flash)
    journal: dict[str, bytes] = {}
    files.volume.makedirs("/data/journal")
    for serial, record in enumerate(hands, 1):
        record.serial = serial
        path = f"/data/journal/{serial // 128}"
        journal[path] = journal.get(path, b"") + frame(record.pack())
    if moves_left:
        last = match[-1]
        playing = Record(len(hands) + 1, last.match, last.robot, False, last.seed)
        playing.moves = last.moves[:-moves_left]
        journal["/data/match"] = frame(playing.pack())
    for path, data in journal.items():
        with files.open(path, "wb") as file:
            file.write(data)
    return flash


def learning() -> Chip:
    """With a coached match and a challenge both in play, and some drills."""
    with VirtualHandheld(seed=1) as device:
        device.game.options.change({"pace": "instant"})
        LearningTour(device).prepare()
    return device.chip


def caught_up(flash: Chip, **options: str) -> Chip:
    """As if each hand had been counted and graded when it was played."""
    with VirtualHandheld(chip=flash) as device:
        device.game.options.change(options)
    return flash
