"""Seeded properties of whole hands, under every option."""

import hashlib
import pickle
from collections import Counter

import pytest

from gincore import robots
from gincore.cards import DECK, listed, parse
from gincore.deal import shuffle
from gincore.hand import NOBODY, Hand
from gincore.history import KNOCK, PASS, UP, IllegalMove
from gincore.match import Match
from gincore.record import Record, unpack
from gincore.rules import OPTIONS, Rules
from gincore.showdown import Showdown
from tests.support import cards, held, legal_moves, records

# The default of each option is left out, since they all give the same rules.
EVERY_OPTION = [f"{option}={value}" for option, values in OPTIONS for value in values.split()[1:]]
EVERY_OPTION += ["pocket", "standard knock=upcard layoffs=off aces=both dealer=loser bonuses=on"]


def some_move(hand, rng):
    if rng.random() < 0.25:
        return rng.choice(legal_moves(hand))
    return robots.move("beginner", hand.view(hand.history.turn, (0, 0), 100))


def state(hand):
    return pickle.dumps((hand.history, hand.cards, hand.draws, hand.end))


@pytest.mark.parametrize("options", EVERY_OPTION)
def test_hands_keep_52_cards_end_and_replay_alike(options, rng, size):
    for _ in range(size(12, 400)):
        match = Match(Rules(options), dealer=rng.randrange(2))
        record = Record(1, match, (0, 1), False, rng.randbytes(32))
        hand = record.replay()
        while not hand.end:
            assert len(hand.history.moves) < 202
            legal = legal_moves(hand)
            assert sorted(record.view(hand).legal_moves()) == sorted(legal)
            assert not hand.view(1 - hand.history.turn, (0, 0), 100).legal_moves()
            before, wrong = state(hand), rng.randrange(-2, 260)
            if wrong not in legal:
                with pytest.raises(IllegalMove, match=r"\w"):
                    hand.play(wrong)
                assert state(hand) == before
            hand.play(some_move(hand, rng))
            places = [
                *map(listed, hand.cards),
                hand.history.pile,
                hand.deck[52 - hand.history.stock :],
            ]
            assert sorted(card for place in places for card in place) == list(DECK)
            record.follow(hand)
            assert unpack(record.pack()).moves == hand.history.moves
        again = unpack(record.pack())
        assert str(again.match.rules) == str(match.rules)
        assert (again.replay().winner, again.replay().points) == (hand.winner, hand.points)
        assert not legal_moves(hand)


@pytest.mark.parametrize("options", EVERY_OPTION)
def test_swapping_hidden_cards_changes_no_byte_of_a_view_and_no_robots_move(options, rng, size):
    """Each level meets the one below it, and the weakest meets the strongest."""
    rules, ladder = Rules(options), robots.LADDER
    for number in range(size(1, 40) * len(ladder)):
        levels = [ladder[(number - seat) % len(ladder)] for seat in (0, 1)]
        hand = Hand(rules, rng.randrange(2), shuffle(rng.randbytes(32)))
        while not hand.end:
            seat, history = hand.history.turn, hand.history
            unseen = set(hand.deck[52 - history.stock :]) | set(listed(hand.cards[1 - seat]))
            unseen -= {history.upcard, *(move for move in history.moves if move < PASS)}
            swap = dict(zip(sorted(unseen), rng.sample(sorted(unseen), len(unseen)), strict=True))
            other = Hand(rules, history.dealer, bytes(swap.get(card, card) for card in hand.deck))
            for move in history.moves:
                other.play(move)
            view, swapped = (each.view(seat, (10, 20), 100) for each in (hand, other))
            before = pickle.dumps(view)  # It holds everything that can be reached from the view.
            assert before == pickle.dumps(swapped)
            move, reason = robots.choose(levels[seat], view)
            assert reason and move == robots.move(levels[seat], swapped)
            assert pickle.dumps(view) == before
            hand.play(move)


def test_the_worked_example():
    knocker, defender = held("5C 5D 5H 8S 9S TS JS AC 2D 2H"), held("2C 3C 4C 9C 9D 9H 5S QS 4D 8H")
    showdown = Showdown(Rules(), knocker, defender)
    assert sorted(card for card, _ in showdown.layoffs) == cards("5S QS")
    assert (showdown.defender.loose, showdown.points) == (cards("4D 8H"), 7)
    assert Showdown(Rules("layoffs=off"), knocker, defender).points == 22


def test_gin_wins_even_against_no_deadwood():
    one, other = held("AC 2C 3C 4C 5D 6D 7D 9H 9S 9C"), held("AH 2H 3H 4H 5S 6S 7S KH KS KC")
    assert (Showdown(Rules(), one, other).end, Showdown(Rules(), one, other).points) == ("gin", 25)


@pytest.mark.parametrize(
    ("options", "upcard", "limit"),
    [("", "KS", 9), ("standard", "2S", 10), ("knock=0", "KS", 0), ("knock=upcard", "KS", 10),
     ("knock=upcard", "4S", 4), ("knock=upcard", "AS", 0), ("knock=upcard aces=both", "AS", 0)],
)  # fmt: skip
def test_the_knock_limit(options, upcard, limit):
    assert Rules(options).limit(parse(upcard)) == limit


def test_ten_knocks_only_under_the_standard_rules(stack):
    deck = stack("2H 3H 4H 9S 9C 9D JC QC KC KS", "AD 4D 6D 6S 7H 7C TD TH QS KD", "TS")
    hand, standard = Hand(Rules(), 1, deck), Hand(Rules("standard"), 1, deck)
    hand.play(UP)
    standard.play(UP)
    assert hand.refusal(KNOCK | parse("KS")) == "Deadwood 10: you need 9 or less"
    assert not standard.refusal(KNOCK | parse("KS"))


@pytest.mark.parametrize("text", ["rummy", "knock=11", "colour=red", "pocket standard", "tie="])
def test_unknown_rules_are_refused(text):
    with pytest.raises(ValueError, match="use "):
        Rules(text)


@pytest.mark.parametrize(
    ("option", "after_dealer_wins", "after_dealer_loses"),
    [("winner", 0, 1), ("loser", 1, 0), ("alternate", 1, 1)],
)
def test_who_deals(option, after_dealer_wins, after_dealer_loses):
    match = Match(Rules(f"dealer={option}"))
    dealers = [match.after(*result).dealer for result in ((0, 5), (1, 5), (NOBODY, 0))]
    assert dealers == [after_dealer_wins, after_dealer_loses, 0]


def test_the_target_the_stake_and_the_bonuses():
    match = Match(Rules(), stake=2).after(1, 80).after(0, 99)
    assert match.winner == NOBODY
    match = match.after(0, 6)
    assert (match.winner, match.owed(0), match.owed(1)) == (0, 0, 50)
    with pytest.raises(ValueError, match="over"):
        match.after(1, 5)
    shutout = Match(Rules("bonuses=on"), target=37).after(1, 30)
    assert (shutout.winner, shutout.total(1)) == (NOBODY, 30)
    assert shutout.after(1, 7).total(1) == 37 + 2 * 25 + 200


def test_the_shuffle_is_the_documented_one():
    seed = bytes(range(32))
    stream = iter(b"".join(hashlib.sha256(seed + bytes([n])).digest() for n in range(8)))
    deck = list(DECK)
    for n in range(52, 1, -1):
        place = next(byte for byte in stream if byte < n * (256 // n)) % n
        deck[n - 1], deck[place] = deck[place], deck[n - 1]
    assert list(shuffle(seed)) == deck


def test_every_card_is_as_likely_in_every_place(rng):
    counts = Counter(pair for _ in range(10_400) for pair in enumerate(shuffle(rng.randbytes(32))))
    squares = sum((counts[place, card] - 200) ** 2 / 200 for place in range(52) for card in DECK)
    assert abs(squares - 2652) < 4 * 73.5  # Its mean and deviation, were the shuffle fair.


def test_damaged_records_raise_only_value_error(rng):
    refused = 0
    for _ in range(3000):
        data = bytearray(rng.choice(records(20)))
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            unpack(bytes(data[: rng.choice((None, None, rng.randrange(90)))])).replay()
        except ValueError:
            refused += 1
    assert refused > 1500
