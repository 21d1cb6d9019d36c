import pytest

from gincore import rating, robots, tally
from gincore.additions import CONCEDED, KNOWN_DEAL
from gincore.match import Match
from gincore.rating import Rating
from gincore.record import ABANDONED, FINISHED, Record, unpack
from gincore.rules import Rules
from workshop.bench.ladder import fit


def match(first, level, winner):
    """Two hands, numbered from `first`."""
    score, records = Match(Rules()), []
    for serial in (first, first + 1):
        record = Record(serial, score, robots.identity(level), False, bytes(32))
        record.state, record.winner, record.points = FINISHED, winner, 60
        records.append(record)
        score = score.after(winner, 60)
    return records


def after(records):
    found = Rating()
    for record in records:
        found.add(record)
    return found


def test_the_integers_follow_elos_curve():
    for lead in range(-800, 801, 7):
        assert rating.expected(lead) / 1024 == pytest.approx(
            1 / (1 + 10 ** (-lead / 400)), abs=0.01
        )


def test_every_robot_has_a_rating_and_they_rise_with_the_ladder():
    assert set(rating.ROBOTS) == {robots.name(row[1:3]) for row in robots.REGISTRY}
    rungs = [rating.ROBOTS[robots.name(robots.identity(level))] for level in robots.LADDER]
    assert rungs == sorted(rungs)


def test_an_even_match_moves_it_by_half_a_step_and_giving_up_is_a_loss():
    assert [after(match(1, "beginner", winner)).points for winner in (0, 1)] == [1032, 968]
    given_up = match(1, "beginner", 0)
    given_up[1].state = ABANDONED
    assert after(given_up).points == 968
    assert after(match(1, "master", 0)).points > 1050 > 1020 > after(match(1, "novice", 0)).points


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    "change",
    [
        {"hints": [0]},
        {"open": True},
        {"additions": {KNOWN_DEAL: b""}},
        {"players": 2},
        {"robot": (9, 1)},
    ],
)
def test_one_hand_with_help_leaves_its_match_unrated_and_not_the_next(place, change):
    records = match(1, "beginner", 0)
    for name, value in change.items():
        setattr(records[place], name, value)
    assert after(records).matches == 0
    assert after(records + match(3, "beginner", 1)).points == 968


def test_a_match_with_a_hand_missing_is_not_rated():
    assert after(match(1, "club", 0)[:1] + match(5, "club", 0)[1:]).matches == 0


def test_it_settles_near_the_rating_that_the_results_imply(rng):
    records = [r for n in range(600) for r in match(2 * n + 1, "club", int(rng.random() < 0.76))]
    assert after(records).points == pytest.approx(rating.ROBOTS["club@1"] - 200, abs=90)


@pytest.mark.parametrize(
    ("level", "winners", "rung"),
    [
        ("beginner", (0, 0, 0), "regular"),
        ("beginner", (0, 1, 1, 1), "novice"),
        ("beginner", (0, 0, 1, 0, 0), ""),
        ("master", (0, 0, 0), ""),
        ("novice", (1, 1, 1), ""),
    ],
)
def test_a_run_suggests_the_next_rung(level, winners, rung):
    found = after(r for n, winner in enumerate(winners) for r in match(2 * n + 1, level, winner))
    assert found.next_rung(level) == rung and not found.next_rung("club")


def test_the_fit_recovers_ratings_from_their_own_shares():
    true = {"novice": 700, "beginner": 1000, "club": 1150}
    pairs = [("novice", "beginner"), ("club", "novice"), ("club", "beginner")]
    shares = {(a, b): 1 / (1 + 10 ** ((true[b] - true[a]) / 400)) for a, b in pairs}
    assert fit(shares) == pytest.approx(true)


def with_terms(records, target=100, rules="pocket", is_coached=False):
    """The same results, as a device records them in a match that began so."""
    score = Match(Rules(rules), target)
    for record in records:
        record.match, record.points = score, target // 2 + 1
        record.additions = rating.terms(score, is_coached)
        score = score.after(record.winner, record.points)
    return records


@pytest.mark.parametrize(
    ("begun", "why"),
    [
        ({}, ""),
        ({"rules": "standard dealer=loser bonuses=on biggin=31"}, ""),
        ({"target": 9999}, ""),
        ({"target": 99}, "target under 100"),
        ({"is_coached": True}, "Coach on"),
        *(
            ({"rules": rules}, "house rules")
            for rules in ("classic", "oklahoma", "layoffs=off", "undercut=100", "aces=both")
        ),
    ],
)
def test_the_terms_of_a_match_settle_whether_it_is_rated(begun, why):
    records = with_terms(match(1, "beginner", 0), **begun)
    assert [rating.why_unrated(unpack(record.pack())) for record in records] == [why, why]
    assert after(records).points == (1000 if why else 1032)


@pytest.mark.parametrize("first_hint", [0, 1])
def test_a_conceded_match_is_one_loss_from_that_hand_on_whoever_wins_it(first_hint):
    records, counts = match(1, "beginner", 0), dict.fromkeys(tally.COUNTS, 0)
    for record in records[first_hint:]:
        record.hints, record.additions = [0], {CONCEDED: b""}
    assert after(records[: first_hint + 1]).points == 968
    found = after(records)
    assert (found.points, found.matches, found.was_rated, found.losses) == (968, 1, True, 1)
    for record in records:
        tally.count(counts, record, "knock")
    assert (counts["matches won"], counts["matches lost"], counts["hands won"]) == (0, 1, 2)


def test_a_longer_match_expects_more_of_the_favourite_and_a_loss_always_costs():
    def change(level, winner, target):
        return after(with_terms(match(1, level, winner), target)).points - 1000

    assert change("novice", 0, 100) > change("novice", 0, 300) > change("novice", 0, 9999) >= 0
    assert change("master", 0, 100) < change("master", 0, 300)
    veteran = Rating()
    veteran.matches = 50
    for record in with_terms(match(1, "master", 1), 9999):
        veteran.add(record)
    assert veteran.points == 999
