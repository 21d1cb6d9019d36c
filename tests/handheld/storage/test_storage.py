"""Power cuts, damage and a full flash, on real littlefs."""

import contextlib

import pytest

from gincore import robots
from gincore.additions import CONCEDED, HABITS, WEIGHT
from gincore.match import Match
from gincore.record import ABANDONED, Record, serial_of, unpack
from gincore.rules import Rules
from gincore.tally import GROUPS
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from tests.handheld.support import (
    longest_record,
    read,
    torn,
    write,
)
from tests.support import (
    SAMPLES,
    chip_with,
    finish_hand,
    header,
    journalled,
    lit,
    next_hand,
    put,
    records,
    renumbered,
)


def progress(game):
    return (game.record.serial, len(game.record.moves)) if game.score() else (0, 0)


@pytest.mark.parametrize("earlier", [0, 60, 127])
def test_a_cut_at_any_flash_operation_loses_no_shown_move_and_no_hand(switch_on, rng, earlier):
    device = switch_on(chip=chip_with(records(127)[:earlier]))
    game, painter = device.game, device.renderer.painter
    shown = [progress(game)]
    show = painter.show
    painter.show = lambda *picture: (shown.append(progress(game)), show(*picture))
    cuts = []
    device.chip.on_change = lambda *op: cuts.append((shown[-1], bytes(device.chip.memory), *op))
    if "Resume" in lit(device):
        fingers.press_label(device, "Resume")
        next_hand(device)
    else:
        fingers.press_label(device, "Start 100")
    finish_hand(device)
    whole, hands = game.record, journalled(device.chip)
    next_hand(device)
    assert len(cuts) > len(whole.moves) and len(hands) == earlier + 1
    for seen, memory, address, data in cuts:
        for image in torn(memory, address, data, rng):
            after = switch_on(chip=Chip(bytearray(image)), seed=99)
            now = progress(after.game)
            assert now >= seen and not after.scene.warning
            if now[0] == whole.serial:
                record = after.game.record
                assert record.seed == whole.seed and whole.moves.startswith(record.moves)
            ended = now >= (whole.serial, len(whole.moves))
            assert journalled(after.chip) == hands[: earlier + ended]
            after.switch_off()


@pytest.mark.pixels
def test_resume_returns_to_the_same_picture_at_every_turn(switch_on):
    device = switch_on()
    fingers.press_label(device, "Start 300")

    def cut_and_resume():
        while device.scene.is_busy:
            device.run(100)
        before = device.panel.picture()
        device.switch_on()
        fingers.press_label(device, "Resume")
        assert device.panel.picture() == before

    finish_hand(device, cut_and_resume)
    cut_and_resume()


def test_the_longest_hand_is_saved_well_within_512_bytes():
    assert len(longest_record(range(203))) + 5 <= 255


@pytest.mark.parametrize("between_hands", [False, True])
def test_an_abandoned_match_is_recorded_as_such(switch_on, between_hands):
    device = switch_on()
    fingers.press_label(device, "Start 300")
    finish_hand(device) if between_hands else device.run(1300)
    device.switch_on()
    fingers.press_label(device, "Start 100")
    fingers.press_label(device, "Give up")
    last = unpack(journalled(device.chip)[-1])
    assert (last.state, last.match.number, last.match.target) == (ABANDONED, 1 + between_hands, 300)


def test_the_journal_holds_5000_hands_under_the_rules_that_take_most_room(rng):
    """With gin alone, hands are long. Each has every addition, high scores and a late hint."""
    rules = "knock=0 gin=100 undercut=100 box=100 biggin=100 spades=double scoring=hollywood"
    match = Match(Rules(rules), 9999, 0.25, number=150, games=[[9000, 9000, 70, 70]] * 3)
    hands = []
    for _ in range(32):
        record = Record(1, match, robots.identity("master"), False, rng.randbytes(32))
        hand = record.replay()
        while not hand.end:
            hand.play(robots.move("beginner", record.view(hand)))
        record.follow(hand)
        record.additions = {HABITS: bytes(4), WEIGHT: b"\x20", CONCEDED: b""}
        record.hints = [len(record.moves) - 1]
        hands.append(record.pack())
    chip = chip_with(renumbered(hands[serial % 32], serial) for serial in range(1, 5249))
    assert len(journalled(chip)) > 5000


def test_the_journal_holds_5000_of_the_longest_hands_and_then_drops_the_oldest():
    chip = Chip()
    longest = longest_record()
    chip_with((renumbered(longest, serial) for serial in range(1, 5377)), chip)
    serials = list(map(serial_of, journalled(chip)))
    assert serials == list(range(serials[0], 5377)) and 5000 <= len(serials) < 5376


@pytest.mark.parametrize("damage", ["flipped", "short", "garbage", "newer", "folder"])
def test_a_damaged_saved_match_is_set_aside_and_the_score_survives(switch_on, rng, damage):
    device = switch_on()
    fingers.press_label(device, "Start 300")
    finish_hand(device)
    scores = device.game.score().scores
    next_hand(device)
    good = read(device, "/data/match")
    frame = device.loader.load("handheld.storage.frames").frame
    bad = {
        "flipped": good[:20] + bytes([good[20] ^ 1]) + good[21:],
        "short": good[:-3],
        "newer": frame(b"\x63" + good[2:-4]),
    }.get(damage, rng.randbytes(700))
    if damage == "folder":
        device.files.remove("/data/match")
        device.files.mkdir("/data/match")
    else:
        write(device, "/data/match", bad)
    device.switch_on()
    assert device.scene.warning == "Damaged saved match set aside"
    assert damage == "folder" or read(device, "/data/damaged/0-match") == bad
    fingers.press_label(device, "Resume")
    assert not device.scene.warning and device.game.score().scores == scores
    next_hand(device)
    finish_hand(device)
    assert len(journalled(device.chip)) == 2 and not device.scene.warning


@pytest.mark.parametrize("number", [0, 1])
def test_a_damaged_journal_file_loses_only_the_damaged_hand(switch_on, number):
    hands = records(140)
    device = switch_on(chip=chip_with(hands))
    path = f"/data/journal/{number}"
    bad = bytearray(read(device, path))
    bad[300] ^= 0x40
    write(device, path, bad)
    device.switch_on()
    journal = device.game.store.journal
    found = {journal.find(serial) for serial in range(1, 141)}
    device.run(2100)
    assert device.scene.warning == "Damaged journal file set aside"
    assert len(found) == 139 and found < set(hands)
    assert read(device, f"/data/damaged/0-{number}") == bad
    device.switch_on()
    assert not device.scene.warning and set(journalled(device.chip)) == found


@pytest.mark.parametrize(
    "path", ["/data", "/data/journal", "/data/journal-name", "/data/journal/0"]
)
def test_rubbish_in_place_of_any_file_never_stops_play(switch_on, rng, path):
    put(chip := Chip(), {path[1:]: rng.randbytes(900)})
    device = switch_on(chip=chip)
    fingers.press_label(device, "Start 100")
    finish_hand(device)
    assert journalled(device.chip) == [device.game.record.pack()]


def fill(device):
    for blocks in (256, 128, 64, 32, 16, 8, 4, 2, 1, 1):
        for attempt in range(2):
            with contextlib.suppress(OSError):
                write(device, f"/filler-{blocks}-{attempt}", bytes(4080 * blocks))


def test_a_failing_flash_is_told_of_and_catches_up_when_it_mends(switch_on):
    device = switch_on()
    device.chip.error = 5
    fingers.press_label(device, "Start 300")
    assert device.scene.warning == "Flash failing: play is not being saved"
    for _ in range(2):
        finish_hand(device)
        next_hand(device)
    assert header(device)[1] == "not saving"
    device.chip.error = 0
    finish_hand(device)
    assert list(map(serial_of, journalled(device.chip))) == [1, 2, 3]
    assert header(device)[1] == "to 300"


def test_a_full_flash_is_told_of_and_play_goes_on(switch_on):
    device = switch_on()
    fill(device)
    fingers.press_label(device, "Start 100")
    finish_hand(device)  # Until then it needs no new block.
    assert device.scene.warning == "Flash full: play is not being saved"
    next_hand(device)
    finish_hand(device)
    assert device.scene.kind == "showdown" and header(device)[1] == "not saving"


def test_a_full_flash_gives_up_the_oldest_hands_for_the_newest(switch_on):
    device = switch_on(chip=chip_with(records(140)))
    fill(device)
    fingers.press_label(device, "Start 100")
    if device.scene.name == "abandon":
        fingers.press_label(device, "Give up")
    warnings = {device.scene.warning}
    finish_hand(device)
    assert "Flash full: oldest hands dropped" in warnings | {device.scene.warning}
    kept = journalled(device.chip)
    assert (serial_of(kept[0]), kept[-1]) == (128, device.game.record.pack())


@pytest.mark.parametrize(
    ("sample", "hands", "level"),
    [("device-1", 4, "master"), ("device-2", 6, "club"), ("device-3", 3, "club")],
)
def test_the_stored_samples_still_open(switch_on, sample, hands, level):
    device = switch_on(level="master")
    for path in (SAMPLES / sample).rglob("*"):
        if path.is_file():
            inside = path.relative_to(SAMPLES / sample)
            device.files.volume.makedirs(f"/data/{inside.parent.as_posix()}", exist_ok=True)
            write(device, f"/data/{inside.as_posix()}", path.read_bytes())
    device.switch_on()
    assert not device.scene.warning and len(journalled(device.chip)) == hands
    assert device.game.options.get("level") == level
    fingers.press_label(device, "Resume")
    assert (device.scene.name, device.game.record.serial) == ("drop", hands + 1)
    device.run(200)
    figures = device.loop.context.figures
    counts = [figures.of(group) for group in GROUPS]
    ended = ("hands won", "hands lost", "hands drawn", "matches given up")
    assert (
        sum(group[name] for group in counts for name in ended) == hands and not device.scene.warning
    )


@pytest.mark.parametrize("at", [300, -3])
def test_damage_in_the_newest_journal_file_is_told_of_at_start_up(switch_on, at):
    device = switch_on(chip=chip_with(records(10)))
    name = device.game.store.journal.name()
    bad = bytearray(read(device, "/data/journal/0"))
    bad[at] ^= 0x40
    write(device, "/data/journal/0", bad)
    device.switch_on()
    journal = device.game.store.journal
    assert device.scene.warning == "Damaged journal file set aside"
    # With the last hand lost its number will come again, so a host must be told to start afresh.
    assert (journal.next(), journal.name() == name) == ((11, True) if at > 0 else (10, False))


WENT_BACK = "Flash damaged: some play was lost"


@pytest.mark.parametrize("older", ["journal", "match", "both", "both gone"])
def test_a_folder_that_has_gone_back_is_told_of(switch_on, older):
    device = switch_on()
    fingers.press_label(device, "Start 300")
    finish_hand(device)
    paths = {"journal": "/data/journal/0", "match": "/data/match"}
    earlier = {path: read(device, path) for name, path in paths.items() if older in (name, "both")}
    next_hand(device)
    finish_hand(device)
    next_hand(device)
    device.switch_on()
    device.run(3000)  # It counts the figures.
    name = device.game.store.journal.name()
    assert not device.scene.warning
    for path, data in earlier.items():
        write(device, path, data)
    for path in paths.values() if older == "both gone" else ():
        device.files.remove(path)
    device.switch_on()
    device.run(3000)
    assert device.scene.warning == WENT_BACK
    assert older == "both" or device.game.store.journal.name() != name


def test_a_flipped_bit_in_a_folder_loses_no_ended_hand_in_silence(switch_on, rng, size):
    device = switch_on()
    fingers.press_label(device, "Start 300")
    for _ in range(2):
        finish_hand(device)
        next_hand(device)
    memory, whole = bytes(device.chip.memory), journalled(device.chip)
    # The first two blocks hold the root, whose loss takes every file that could tell of it.
    blocks = [memory[at : at + 4096].rstrip(b"\xff") for at in range(0, len(memory), 4096)]
    used = [n for n, block in enumerate(blocks) if n > 1 and block]
    told = 0
    for n in used * size(6, 600):
        at = 4096 * n + rng.randrange(len(blocks[n]))
        chip = Chip(bytearray(memory))
        chip.memory[at] ^= 1 << rng.randrange(8)
        after = switch_on(chip=chip)
        # MicroPython formats a flash that will not mount, and then nothing is left to tell by.
        if "data" in after.files.listdir("/") and journalled(chip) != whole:
            assert after.scene.warning and set(journalled(chip)) < set(whole)
            told += 1
        after.switch_off()
    assert told


@pytest.mark.parametrize("name", ["match", "settings", "figures", "journal/0"])
def test_erased_bytes_that_pass_for_a_frame_are_still_found_to_be_damage(switch_on, name):
    device = switch_on(chip=chip_with(records(1)))
    write(device, f"/data/{name}", b"\x04" + b"\xff" * 8)
    device.switch_on()
    device.run(3000)
    assert device.scene.warning.startswith("Damaged")
