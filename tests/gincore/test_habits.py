"""What showdowns tell of a player, and what master does with it."""

import pytest

from gincore import additions, coach, habits, robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import is_knock
from gincore.match import PERSON, ROBOT
from gincore.record import unpack
from gincore.rules import Rules
from tests.support import play, records

LOW = "2H 3H 4H 9S 9C 9D JC QC KC 2S"
MELDED = "2H 3H 4H 5H 9S 9C 9D JC QC KC"
READY = "AD 2D 3D 6S 6C 6D TH JH QH 8S"
JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"
STOCK = "AS AC AH 2C 3C 3S 4C 4S 5C 5D 5S 7D 7S"
EAGER, PATIENT = bytes((4, 3, 0, 0)), bytes((4, 0, 2, 2))


def knocked_after(stack, turns, knocker, defender, rules=""):
    """Seat 0 knocks, after each has thrown back this many cards."""
    hand = Hand(Rules(rules), 1, stack(knocker, defender, "KS", STOCK))
    play(hand, "pass pass")
    for card in STOCK.split()[: 2 * turns]:
        play(hand, f"down drop:{card}")
    play(hand, f"down knock:{STOCK.split()[2 * turns]}")
    return hand


@pytest.mark.parametrize(
    ("turns", "knocker", "defender", "counts"),
    [
        (4, LOW, JUNK, ((1, 0, 0, 0), (1, 0, 0, 0))),
        (5, LOW, JUNK, ((1, 1, 0, 0), (1, 0, 0, 0))),
        (1, MELDED, READY, ((1, 0, 1, 0), (1, 0, 0, 1))),
        (0, LOW, READY, ((1, 0, 0, 0), (1, 0, 0, 0))),  # The defender never had a turn.
    ],
)
def test_a_showdown_counts_late_knocks_gins_and_waits(stack, turns, knocker, defender, counts):
    hand = knocked_after(stack, turns, knocker, defender)
    for seat in (0, 1):
        once = habits.after(b"", hand, seat)
        assert tuple(once) == counts[seat]
        assert tuple(habits.after(once, hand, seat)) == tuple(2 * n for n in counts[seat])


def test_nothing_is_learned_with_no_showdown_no_choice_or_no_room(stack):
    assert habits.after(EAGER, Hand(Rules(), 0, shuffle(bytes(32))), 0) == EAGER
    assert habits.after(b"", knocked_after(stack, 5, MELDED, JUNK, "knock=0"), 0) == b""
    full = bytes((255, 255, 0, 0))
    assert habits.after(full, knocked_after(stack, 5, LOW, JUNK), 0) == full


def test_a_record_keeps_them_for_the_robot_alone():
    data = next(data for data in records(6, "master") if data[0] == 3)
    record = unpack(data)
    views = {v.seat: v for v in (record.view(record.replay(count)) for count in range(6))}
    assert views[PERSON].habits == b"" != views[ROBOT].habits == record.additions[additions.HABITS]
    assert record.pack() == data
    record.additions[additions.HABITS] += b"\0"
    with pytest.raises(ValueError, match="habits are damaged"):
        unpack(record.pack())


@pytest.fixture(scope="module")
def knock_chances():
    """Positions in which the player on turn could knock, or play on."""
    found = []
    for number in range(12):
        hand = Hand(Rules(), number % 2, shuffle(bytes([number]) * 32))
        while not hand.end:
            view = hand.view(hand.history.turn, (0, 0), 100)
            move = robots.move("club", view)
            if not is_knock(move) and any(map(is_knock, view.legal_moves())):
                found.append((hand.history.moves[:], number))
            hand.play(move)
    return found


def views_of(chances, seen):
    for moves, number in chances:
        hand = Hand(Rules(), number % 2, shuffle(bytes([number]) * 32))
        for move in moves:
            hand.play(move)
        yield hand.view(hand.history.turn, (0, 0), 100, seen)


def test_master_expects_an_undercut_from_one_who_waits_and_version_1_does_not(knock_chances):
    def knocks_worth(level, seen):
        every = (robots.values(v, level) for v in views_of(knock_chances, seen))
        return sum(max(value for move, value in values if is_knock(move)) for values in every)

    assert len(knock_chances) > 15
    assert knocks_worth("master", EAGER) > knocks_worth("master", PATIENT) + 30 * len(knock_chances)
    assert knocks_worth("master@1", EAGER) == knocks_worth("master@1", PATIENT)


def test_a_habit_is_given_only_for_a_knock_that_it_changed_and_says_how(knock_chances):
    told = 0
    for seen, fact in ((EAGER, "undercut is unlikely"), (PATIENT, "4 of 4 showdowns, so a knock")):
        pairs = zip(views_of(knock_chances, seen), views_of(knock_chances, b""), strict=True)
        for view, stranger in pairs:
            move, usual = (robots.move("master", v) for v in (view, stranger))
            why = coach.explain("master", view, move)
            is_changed = (is_knock(move), is_knock(usual)) == (seen == EAGER, seen == PATIENT)
            assert (why.kind == "habit") == (fact in why.text) == is_changed
            told += is_changed
    assert told
