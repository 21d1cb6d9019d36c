"""Big Gin, doubled spades, the bonuses, Hollywood and fractional stakes, against brute force."""

import json

import pytest

from gincore import additions, export, robots, tally
from gincore.cards import DECK, gather, listed, parse
from gincore.deal import shuffle
from gincore.hand import NOBODY, Hand
from gincore.history import KNOCK, IllegalMove
from gincore.match import Match
from gincore.record import HEAD_SIZE, Record, unpack
from gincore.rules import HOUSE_RULES, Rules
from gincore.showdown import Showdown
from tests.gincore import brute_force
from tests.support import cards, held, legal_moves, play

DEFENDER = "2S 2H 2D 7S 8S 9S AH 3D 4H 6D"
ALMOST_BIG = "5C 6C 7C 8C JS JH JD 9H TH 8H"


def test_the_presets_are_what_the_rules_page_says():
    assert Rules("oklahoma").code == Rules("standard knock=upcard spades=double").code
    assert Rules("classic").code == Rules("standard gin=20 undercut=10 box=20 bonuses=on").code
    assert str(Rules("gin=25 biggin=off")) == str(Rules()) and str(Rules()).endswith("bonuses=off")


@pytest.mark.parametrize(
    "word",
    [
        "gin=101",
        "gin=-1",
        "gin=020",
        "gin=0-100",
        "gin=²",
        "gin=",
        "biggin=0",
        "biggin=on",
        "box=1.5",
    ],
)
def test_a_bad_bonus_is_refused_with_the_range(word):
    with pytest.raises(ValueError, match=" to 100"):
        Rules(word)


def random_rules(rng):
    chosen = {}
    for name, values in HOUSE_RULES:
        *words, last = values.split()
        low, _, high = last.partition("-")
        chosen[name] = rng.choice([*words, *([low, high, "31"] if high else [last])])
    return chosen, Rules(" ".join(f"{name}={value}" for name, value in chosen.items()))


def by_brute_force(chosen, melds, knocker, defender, upcard):
    """The points, for the knocker."""
    ace = 15 if chosen["aces"] == "both" else 1
    own, other = (brute_force.deadwood(hand, ace) for hand in (knocker, defender))
    if not own:
        points = other + int(chosen["biggin" if len(knocker) == 11 else "gin"])
    else:
        other = brute_force.defend(melds, defender, ace) if chosen["layoffs"] == "on" else other
        is_undercut = other < own or (other == own and chosen["tie"] == "undercut")
        points = other - own - int(chosen["undercut"]) * is_undercut
    return points * (2 if chosen["spades"] == "double" and upcard >= 48 else 1)


def test_every_level_plays_any_rules_and_the_points_agree_with_brute_force(rng, size):
    ends = set()
    for number in range(size(60, 3000)):
        chosen, rules = random_rules(rng)
        levels = (robots.LADDER[number % 4], "master" if number % 10 == 0 else "club")
        hand = Hand(rules, number % 2, shuffle(rng.randbytes(32)))
        while not hand.end:
            view = hand.view(hand.history.turn, (0, 0), 100)
            hand.play(robots.move(levels[view.seat], view))
        everywhere = [*hand.history.pile, *hand.deck[52 - hand.history.stock :]]
        assert sorted(everywhere + listed(hand.cards[0]) + listed(hand.cards[1])) == list(DECK)
        if hand.showdown:
            seat = hand.history.turn
            both = (listed(hand.cards[seat]), listed(hand.cards[1 - seat]))
            points = by_brute_force(chosen, hand.showdown.knocker.melds, *both, hand.history.upcard)
            assert points == (hand.points if hand.winner == seat else -hand.points)
        ends.add(hand.end)
    assert ends >= {"gin", "knock", "undercut"}


def test_a_knock_is_big_gin_exactly_when_all_eleven_meld(rng, size):
    """Hands are made of runs and sets, with at most one card changed."""
    found = set()
    while len(found) < size(150, 3000):
        chosen, rules = random_rules(rng)
        eleven = []
        for length in rng.choice(((3, 4, 4), (5, 3, 3), (3, 8))):
            first = rng.choice(DECK)
            run = [first & 48 | (first % 16 + step) % 13 for step in range(length)]
            eleven += (
                run if length > 4 or rng.random() < 0.5 else [first ^ 16 * s for s in range(length)]
            )
        if rng.random() < 0.3:
            eleven[0] = rng.choice(DECK)
        if len(set(eleven)) < 11:
            continue
        rng.shuffle(eleven)
        rest = rng.sample([card for card in DECK if card not in eleven], 41)
        deck = [card for pair in zip(eleven, rest[:10], strict=False) for card in pair]
        hand = Hand(rules, 1, bytes([*deck, eleven[10], *rest[10:]]))
        play(hand, "up")
        is_big = chosen["biggin"] != "off" and not brute_force.deadwood(eleven, rules.ace)
        knocks = [move ^ KNOCK for move in legal_moves(hand) if move & KNOCK]
        left = {c: brute_force.deadwood(sorted(set(eleven) - {c}), rules.ace) for c in eleven[:10]}
        assert set(knocks) == {c for c in left if is_big or left[c] <= hand.history.limit}
        if knocks:
            hand.play(KNOCK | rng.choice(knocks))
            assert hand.showdown.is_big == is_big == (len(listed(hand.cards[0])) == 11)
            both = (listed(hand.cards[0]), rest[:10])
            points = by_brute_force(chosen, hand.showdown.knocker.melds, *both, eleven[10])
            assert abs(points) == hand.points
        found.add((tuple(eleven), is_big))
    assert {is_big for _, is_big in found} == {True, False}


def test_big_gin_may_name_any_card_but_the_one_taken_up(stack):
    hand = Hand(Rules("biggin=31 knock=0"), 1, stack(ALMOST_BIG, DEFENDER, "7H"))
    play(hand, "up")
    view = hand.view(0, (0, 0), 100)
    values = dict(robots.values(view))
    assert sorted(values) == sorted(legal_moves(hand))
    assert len({value for move, value in values.items() if move & KNOCK}) == 1
    assert all(robots.move(level, view) & KNOCK for level in robots.LADDER)
    with pytest.raises(IllegalMove, match="just took"):
        play(hand, "knock:7H")
    play(hand, "knock:JS")
    assert (hand.end, hand.points, hand.history.pile) == ("gin", 45, [])


def test_a_win_of_no_points_is_still_a_win(stack):
    hand = Hand(Rules("gin=0"), 1, stack(ALMOST_BIG, "2S 2H 2D 7S 8S 9S AH AD AS AC", "7H"))
    play(hand, "up knock:5C")
    assert (hand.winner, hand.points) == (0, 0)
    assert Match(hand.history.rules, dealer=1).after(0, 0).won == (1, 0)


def test_only_a_spade_doubles_and_a_showdown_with_no_up_card_does_not():
    rules, both = Rules("spades=double"), (held(ALMOST_BIG.replace("5C", "7H")), held(DEFENDER))
    assert [Showdown(rules, *both, parse(f"K{suit}")).points for suit in "CDHS"] == [39, 39, 39, 78]
    assert Showdown(rules, *both).points == 39 and gather(cards(DEFENDER)) == both[1]


def hollywood_by_the_book(results, target, box):
    """Each game's entries, and the totals with bonuses."""
    games = [([], []) for _ in range(3)]
    for winner, points in results:
        is_open = [max(map(sum, game)) < target for game in games]
        entered = [place for place, game in enumerate(games) if game[winner]]
        # One game further than they have reached, or than the last that closed without them.
        reach = max([*entered, is_open.index(True) - 1]) + 1
        for place in range(min(reach + 1, 3)):
            if is_open[place]:
                games[place][winner].append(points)
    totals = [0, 0]
    for game in games:
        for seat, own in enumerate(game):
            bonus = (100 if sum(game[1 - seat]) else 200) * (sum(own) >= target)
            totals[seat] += sum(own) + box * len(own) + bonus
    return games, totals


def test_hollywood_agrees_with_the_book(rng, size):
    split = 0
    for _ in range(size(300, 20_000)):
        match, results = Match(Rules("scoring=hollywood bonuses=on box=20"), 100, 0.25), []
        lean = rng.random()
        while match.winner == NOBODY:
            results.append((int(rng.random() < lean), rng.choice((1, 7, 30, 60, 120))))
            match = match.after(*results[-1])
            games, totals = hollywood_by_the_book(results, 100, 20)
            pairs = [tuple(map(sum, game)) for game in games]
            assert [tuple(game[:2]) for game in match.games] == pairs
            assert match.scores == next((pair for pair in pairs if max(pair) < 100), pairs[2])
        wins = [pair[1] > pair[0] for pair in pairs]
        assert min(map(max, pairs)) >= 100 and match.winner == (sum(wins) > 1)
        assert [match.total(0), match.total(1)] == totals
        assert match.owed(0) - match.owed(1) == (totals[1] - totals[0]) / 4
        split += match.winner != results[-1][0]
    assert split


def test_hollywoods_worked_example():
    match = Match(Rules("scoring=hollywood"))
    for result in ((0, 10), (0, 20), (0, 75), (1, 5), (1, 6), (1, 7)):
        match = match.after(*result)
    assert [game[:2] for game in match.games] == [[105, 0], [95, 18], [75, 13]]
    assert (match.game, match.scores, match.won) == (1, (95, 18), (2, 3))


def test_the_figures_give_a_hollywood_match_to_whoever_won_two_games():
    games = [[100, 0, 1, 0], [100, 0, 1, 0], [0, 90, 0, 1]]
    record = Record(9, Match(Rules("scoring=hollywood"), games=games), (0, 1), False, bytes(32))
    record.state, record.winner, record.points = 1, 1, 10
    counts = dict.fromkeys(tally.COUNTS, 0)
    tally.count(counts, record, "knock")
    assert (counts["matches won"], counts["hands lost"], counts["streak"]) == (1, 1, 1)


@pytest.mark.parametrize("stake", [0, 3, 0.25, 0.07, 9999.99])
def test_any_match_comes_back_from_a_record_and_from_an_export(rng, stake):
    for _ in range(20):
        match = Match(random_rules(rng)[1], 100, stake)
        for _ in range(rng.randrange(4)):
            match = match.after(rng.randrange(2), rng.randrange(30))
        record = Record(5, match, (3, 1), False, rng.randbytes(32))
        record.state = 2
        data = record.pack()
        again = unpack(data)
        assert (again.match.games, again.match.stake, again.additions) == (match.games, stake, {})
        assert type(again.match.stake) is type(stake) and again.pack() == data
        assert export.read_hand(json.loads(json.dumps(export.write_hand(again)))).pack() == data


def test_games_that_disagree_with_the_head_are_refused():
    match = Match(Rules("scoring=hollywood")).after(0, 12)
    data = Record(2, match, (0, 1), False, bytes(32)).pack()
    assert additions.unpack(data, HEAD_SIZE)[0][additions.GAMES] == b"12 0 1 0 0 0 0 0 0 0 0 0"
    for wrong in (b"13 0 1 0 0", b"12 0 1 0 x", b"12 0 1 000"):
        with pytest.raises(ValueError, match="damaged"):
            unpack(data.replace(b"12 0 1 0 0", wrong))
