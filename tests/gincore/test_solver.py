import pytest

from gincore.cards import DECK, gather
from gincore.melds import deadwood, deadwood_without, weigh
from gincore.rules import Rules
from gincore.showdown import Showdown
from gincore.spread import Spread
from pocketgin.arena.engine import Engine
from tests.gincore import brute_force
from tests.support import ROOT

ACES = pytest.mark.parametrize("rules", [Rules(), Rules("aces=both")], ids=["low", "both"])


def crowded(rng, count):
    """Cards from a few neighbouring ranks, where sets and runs compete."""
    first, ranks = rng.randrange(13), rng.choice((3, 4, 5, 6, 8, 13))
    pool = [card for card in DECK if (card % 16 - first) % 13 < max(ranks, (count + 3) // 4)]
    return rng.sample(pool, count)


def test_all_the_cases_from_exhaustive_search():
    lines = (ROOT / "tests/cases/rules.tsv").read_text().splitlines()
    assert len(lines) == 1000
    engine = Engine()
    for options, request, answer in (line.split("\t") for line in lines):
        assert engine.answer(f"rules {options}") == "ok"
        assert engine.answer(request) == answer, (options, request)


@ACES
def test_the_solver_agrees_with_brute_force(rules, rng, size):
    for _ in range(size(400, 10_000)):
        cards = crowded(rng, rng.randint(7, 11))
        assert deadwood(rules.table, gather(cards)) == brute_force.deadwood(cards, rules.ace), cards


@ACES
def test_the_best_discard_is_the_best_of_all_discards(rules, rng, size):
    for _ in range(size(3000, 100_000)):
        cards = crowded(rng, 11)
        each = [deadwood(rules.table, gather(set(cards) - {card})) for card in cards]
        assert [deadwood_without(rules.table, gather(cards), card) for card in cards] == each
        assert weigh(rules.table, gather(cards), 1) >> 4 == min(each), cards


@ACES
def test_a_spread_has_the_least_deadwood_and_then_the_fewest_layoffs(rules, rng, size):
    for _ in range(size(300, 5000)):
        cards = crowded(rng, 10)
        spread = Spread(rules, gather(cards))
        assert sorted(sum(spread.melds, spread.loose)) == sorted(cards)
        assert all(brute_force.is_meld(meld, rules.ace) for meld in spread.melds)
        assert sum(brute_force.value(card, rules.ace) for card in spread.loose) == spread.deadwood
        every = brute_force.spreads(cards, rules.ace)
        least = min(left for _, left in every)
        offers = [brute_force.direct_layoffs(m, cards, rules.ace) for m, d in every if d == least]
        assert spread.deadwood == least
        assert brute_force.direct_layoffs(spread.melds, cards, rules.ace) == min(offers)


@ACES
def test_layoffs_agree_with_brute_force(rules, rng, size):
    laid = 0
    for _ in range(size(150, 4000)):
        cards = crowded(rng, 20)
        showdown = Showdown(rules, gather(cards[:10]), gather(cards[10:]))
        melds = showdown.knocker.melds if showdown.knocker.deadwood else []
        assert showdown.defender.deadwood == brute_force.defend(melds, cards[10:], rules.ace)
        laid += len(showdown.layoffs)
    assert laid > 50
