"""Faults that other gin programs have had. Each test links to a report of one."""

import pytest

from gincore import robots
from gincore.cards import listed, name, parse
from gincore.deal import shuffle
from gincore.hand import NOBODY, Hand
from gincore.history import DOWN, KNOCK, PASS, UP, IllegalMove, card_of
from gincore.match import Match
from gincore.melds import deadwood
from gincore.record import Record, unpack
from gincore.rules import Rules
from gincore.showdown import Showdown
from tests.support import cards, held, legal_moves, play

STANDARD = Rules("standard")
JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"


@pytest.mark.parametrize(
    ("hand", "options", "least"),
    [
        # Runs capped at four cards: github.com/lowelljones/gin-rummy/commit/a011672
        ("3S 4S 5S 6S 7S QC QD QH AD 2C", "", 3),
        ("3S 4S 5S 6S 7S QC QD QH 9C 9D 9H", "", 0),
        # A card in two melds: github.com/ichabod801/t_games/issues/369
        ("7H 8H 9H 7S 7C KC KD KS AD 2S", "", 17),
        # An ace joined to kings: github.com/ichabod801/t_games/issues/487
        ("KH KS AH 5C 5D 5H 8C 9C TC 2D", "", 23),
        ("KH KS AH 5C 5D 5H 8C 9C TC 2D", "aces=both", 37),
        ("QS KS AS 2S 5C 5D 5H 8C 9C TC", "", 23),
        ("QS KS AS 2S 5C 5D 5H 8C 9C TC", "aces=both", 2),
    ],
)
def test_meld_choice(hand, options, least):
    assert deadwood(Rules(options).table, held(hand)) == least


@pytest.mark.parametrize(
    ("ten", "drawn", "knocks"),
    [
        ("2H 3H 4H 9S 9C 9D JC QC KC 3S", "8D", {"8D", "3S"}),
        ("2H 3H 4H 5H 9S 9C 9D JC QC KC", "AS", {"AS", "2H", "5H"}),
    ],
)
def test_every_knocking_discard_and_no_other(stack, ten, drawn, knocks):
    """github.com/datamllab/rlcard/pull/92 and 93"""
    hand = Hand(STANDARD, 1, stack(ten, JUNK, "KS", drawn))
    play(hand, "pass pass down")
    assert {name(card_of(move)) for move in legal_moves(hand) if move & KNOCK} == knocks


@pytest.mark.parametrize(
    ("options", "knocker", "defender", "result"),
    [
        # Lay-offs not chained: github.com/ichabod801/t_games/issues/366
        ("", "7H 8H 9H|4S 4C 4D|JC QC KC|3D", "5H 6H TH JH 2S 2C 2D AS AC 9D", ("knock", 8, 11)),
        # Greedy lay-offs, and gin charged in full: github.com/lowelljones/gin-rummy/commit/08b9d9a
        ("", "8S 8C 8D|2C 3C 4C|KS KH KD|5D", "8H 9H TH QS QC QD AS AH 2D 3S", ("knock", 2, 7)),
        ("", "3H 4H 5H|9S 9C 9D|TD JD QD KD", "TS JS QS 7C 7D 7H 6H AS 2C 3D", ("gin", 37, 12)),
        # Lay-offs left out of the score: github.com/mthearne/ginrummy/commit/4854759
        ("", "3H 4H 5H|9S 9C 9D|JD QD KD|6C", "TS JS QS 7C 7D 7H 6H AS 2C 3D", ("undercut", 25, 6)),
        (
            "tie=draw",
            "3H 4H 5H 9S 9C 9D JD QD KD 6C",
            "TS JS QS 7C 7D 7H 6H AS 2C 3D",
            ("tie", 0, 6),
        ),
    ],
)
def test_showdowns(options, knocker, defender, result):
    showdown = Showdown(Rules(f"standard {options}"), held(knocker), held(defender))
    assert (showdown.end, showdown.points, showdown.defender.deadwood) == result


def test_an_undercut_that_ends_the_match_earns_the_defender_the_bonus(stack):
    """github.com/ichabod801/t_games/issues/482"""
    match = Match(Rules("standard bonuses=on"), dealer=1, scores=(95, 80), won=(3, 2))
    deck = stack("3H 4H 5H 9S 9C 9D JD QD KD KS", "TS JS QS 7C 7D 7H 6H AS 2C 3D", "6C")
    hand = Hand(match.rules, 1, deck)
    play(hand, "up knock:KS")
    end = match.after(hand.winner, hand.points)
    assert (end.winner, end.total(0), end.total(1)) == (1, 95 + 75, 105 + 75 + 100)


def test_the_opening_allows_only_its_own_moves(stack):
    """github.com/lowelljones/gin-rummy/commit/b51cda2"""
    hand = Hand(STANDARD, 1, stack("2H 3H 4H 9S 9C 9D JC QC KC 3S", JUNK, "7D"))
    hand.play(PASS)
    assert (hand.history.turn, legal_moves(hand)) == (1, [PASS, UP])
    hand.play(PASS)
    assert (hand.history.turn, legal_moves(hand)) == (0, [DOWN])


def test_passing_the_same_cards_round_ends_in_a_draw(stack):
    """github.com/datamllab/rlcard/pull/247"""
    deck = stack("AS 3H 5D 7C 9S JH KD 2C 4S 6H", "AH 3D 5C 7S 9H JD KC 2S 4H 6D", "KS")
    hand = Hand(STANDARD, 1, deck)
    for turn in range(100):
        assert not hand.end
        play(hand, "up drop:" + ("AS", "AH", "KS")[turn % 3])
    assert (hand.end, hand.winner, hand.points) == ("turns", NOBODY, 0)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("last", ["drop:KH", "knock:KH"])
def test_the_last_draw_may_knock_and_otherwise_ends_the_hand(stack, seat, last):
    """github.com/fuzmaster/gin-rummy/commit/f30a7f2"""
    deck = stack("2H 3H 4H 9S 9C 9D JC QC KC 3S", JUNK, "7D", "KH 8S 2D")
    hand = Hand(STANDARD, 1 - seat, deck[:21] + deck[24:] + deck[21:24])
    play(hand, "pass pass")
    while hand.history.stock > 3:
        hand.play(DOWN)
        hand.play(hand.draws[hand.history.turn][-1])
    play(hand, f"down {last}")
    after = Match(STANDARD, dealer=1 - seat).after(hand.winner, hand.points)
    if last == "drop:KH":
        assert (hand.end, after.scores, after.dealer) == ("stock", (0, 0), 1 - seat)
    else:
        assert (hand.end, hand.winner) == ("knock", seat)


@pytest.mark.parametrize("level", robots.LEVELS)
def test_the_knocker_learns_nothing_of_the_defenders_cards(stack, level):
    """github.com/google-deepmind/open_spiel/pull/1604 and 1613"""
    seen = []
    for king in ("KD", "KS"):
        defender = f"6D 7D 8D 9S 9C TS 2H 3C {king} QC"
        hand = Hand(STANDARD, 1, stack("AS 2S 3S 4D 4C 4H JH QH KH 5C", defender, "TD", "8C"))
        play(hand, "pass pass down")
        view = hand.view(0, (0, 0), 100)
        public = {key: str(value) for key, value in vars(view.history).items()}
        seen.append((public, view.cards, view.draws, robots.choose(level, view)))
    assert seen[0] == seen[1]


def test_a_card_taken_at_the_opening_is_known_also_after_a_save(stack, monkeypatch):
    """github.com/ichabod801/t_games/commit/c1c4623"""
    deck = stack("2H 3H 4H 9S 9C 9D JC QC KC 3S", JUNK, "8D")
    monkeypatch.setattr("gincore.record.shuffle", lambda seed: deck)
    record = Record(1, Match(STANDARD, dealer=1), (1, 1), False, bytes(32))
    hand = record.replay()
    play(hand, "up drop:KC")
    record.follow(hand)
    for table in (hand, unpack(record.pack()).replay()):
        assert listed(table.view(1, (0, 0), 100).history.shown[0]) == cards("8D")


def test_the_shuffle_follows_its_seed():
    """github.com/tneller/gin-rummy-eaai/commit/e4889d7"""
    seven, eight = (number.to_bytes(32, "big") for number in (7, 8))
    assert shuffle(seven) == shuffle(seven) != shuffle(eight)


def test_the_eleventh_card_may_go_only_if_it_came_from_the_stock(stack):
    """github.com/haydena23/GinRummy/issues/17"""
    robot, person = "5D 6D 7D 8S 8C 8H TC JC 2H 3S", "AD 4D 9D 6S 7H 7C TD TH QS KD"
    hand = Hand(STANDARD, 0, stack(robot, person, "AC", "KH"))
    play(hand, "pass pass down drop:KH")
    assert (hand.cards[1], hand.history.pile[-1], hand.history.turn) == (
        held(robot),
        parse("KH"),
        0,
    )
    hand = Hand(STANDARD, 0, stack(robot, person, "KH"))
    hand.play(UP)
    with pytest.raises(IllegalMove, match="just took K♥"):
        play(hand, "drop:KH")
    assert (hand.cards[1], hand.history.turn) == (held(robot + " KH"), 1)
