"""Records with additions."""

import pytest

from gincore import export
from gincore.record import TooNew, unpack
from tests.support import records, under_later_rules


def with_additions(data, additions):
    record = unpack(data)
    record.additions = additions
    return record.pack()


def test_any_additions_survive_packing_and_an_export_and_come_off_cleanly(rng):
    for _ in range(300):
        record = unpack(rng.choice(records(20)))
        record.hints = sorted(rng.sample(range(len(record.moves)), rng.randrange(2)))
        record.players = rng.choice((1, 2))
        record.robot = record.robot if record.has_robot() else (0, 0)
        plain = record.pack()
        tags = rng.sample([*range(0x41, 0x80), *range(0x81, 0x100)], rng.randint(1, 4))
        record.additions = {tag: rng.randbytes(rng.choice((0, 1, 9, 300))) for tag in tags}
        data = record.pack()
        again = unpack(data)
        assert plain[0] < 3 == data[0] and again.seed == record.seed
        assert (again.additions, again.moves, again.hints) == (
            record.additions,
            record.moves,
            record.hints,
        )
        assert again.pack() == export.read_hand(export.write_hand(again)).pack() == data
        again.additions = {}
        assert again.pack() == plain


def test_a_hand_whose_game_is_unknown_is_too_new():
    for data in (under_later_rules(records(1)[0]), with_additions(records(1)[0], {0x3F: b"?"})):
        with pytest.raises(TooNew):
            unpack(data)


def test_a_rule_that_the_head_has_room_for_is_not_taken_from_an_addition():
    with pytest.raises(ValueError, match="unknown rules"):
        unpack(with_additions(records(1)[0], {0x01: b"knock=10"}))


def test_damaged_additions_raise_only_value_error(rng):
    whole = with_additions(records(1)[0], {0x41: b"abc", 0x90: b"", 0x91: bytes(9)})
    refused = 0
    for _ in range(3000):
        data = bytearray(whole)
        data[rng.randrange(71, 94)] = rng.choice((0, 1, 2, rng.randrange(256)))
        try:
            unpack(bytes(data[: rng.choice((None, rng.randrange(71, 100)))])).replay()
        except ValueError:
            refused += 1
    assert refused > 1000
