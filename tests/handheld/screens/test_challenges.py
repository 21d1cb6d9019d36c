"""Challenges, on the device and on their way to a PC."""

import json

import pytest

from gincore import challenge, coach
from gincore.record import unpack
from gincore.steps import finish
from pocketgin.history import database
from pocketgin.simulator import fingers
from tests.handheld.support import PRINTS, SIZES, go, set_options, settle
from tests.pocketgin.history.support import counts, log
from tests.pocketgin.history.test_history import entry
from tests.support import finish_hand, header, journalled, lit, said

pytestmark = pytest.mark.grades


def play_out(device, level="beginner"):
    """Gives each deal's first ten cards."""
    dealt = []
    while device.scene.name != "challenge-over":
        dealt.append(device.loop.context.game.hand.dealt(0))
        while device.scene.kind == "table":
            fingers.play_step(device, level)
        go(device, "Next")
    return dealt


def choose(device, number):
    go(device, "menu", "Learn", "Challenges", "Choose a number")
    assert fingers.set_number(device, str(number))
    go(device, "Play")


def figures(device):
    return [row.split("\t")[1] for row in fingers.rows(device)]


@SIZES
@PRINTS
def test_it_is_scored_by_points_lost_beside_masters_play(switch_on, board, size_of_print, db):
    device = switch_on(board)
    set_options(device, print=size_of_print, knock="0", level="novice", coach="on", players="2")
    choose(device, 199)
    go(device, "menu")
    assert "Hint" not in fingers.rows(device)
    go(device, "Back")
    play_out(device)
    log(device, db)
    hands = [each.record() for each in database.read(db).entries]
    lost = sum(r.cost for hand in hands for r, _ in coach.review(hand) if r.is_mistake())
    own = sum(hand.points * (1 - 2 * hand.winner) for hand in hands)
    masters = sum(finish(challenge.masters_points(hand)) for hand in hands)
    assert figures(device) == [coach.points(lost), f"{own:+d}", f"{masters:+d}"] and lost
    assert "Play 200" in lit(device) and not journalled(device.chip)


def test_every_device_has_the_same_deals_and_only_the_first_try_counts(switch_on):
    device, other = switch_on(seed=1), switch_on(seed=2)
    choose(device, 5)
    choose(other, 5)
    assert play_out(device) == play_out(other, "regular")
    first = figures(device)[0]
    device.switch_on()
    choose(device, 5)
    play_out(device, "master")
    assert figures(device)[0] == "0.0" != first and f"Your first try counts: {first}" in said(
        device
    )
    go(device, "Home", "Learn", "Challenges")
    assert fingers.rows(device)[1:] == ["No. 6\tnew", f"No. 5\t{first}"]
    go(device, "Choose a number")
    fingers.set_number(device, "4711")
    assert fingers.rows(device)[1:] == ["No. 4711\tnew", f"No. 5\t{first}"]
    assert len(device.loop.context.student.progress().matches()[0]) == 1


def test_a_rated_match_waits_for_it_and_both_are_logged_and_verified(switch_on, run, db):
    device = switch_on()
    go(device, "Start 100")
    finish_hand(device)
    go(device, "Next")
    log(device, db)
    waiting = device.game.record.pack()
    go(device, "menu", "Home")
    choose(device, 9999)
    fingers.play_step(device)
    device.switch_on()
    go(device, "menu", "Learn", "Next: challenge 9999")
    play_out(device)
    go(device, "Home", "Resume")
    assert device.game.record.pack() == waiting and not device.game.why_unrated()
    finish_hand(device)
    log(device, db)
    exported = [json.loads(line) for line in run("export", "--db", db).out.splitlines()]
    assert sum("129" in hand.get("additions", ()) for hand in exported) == 3 == len(exported) - 2
    ran = run("verify", "--db", db)
    assert (
        ran.code == 0 and "issing" not in ran.out and counts(run, "stats", db, "rating") == (1000,)
    )
    assert "Challenges" in run("stats", "--db", db).out


def test_leaving_one_for_another_asks_first_and_spends_the_first_try(switch_on):
    device = switch_on()
    choose(device, 1)
    go(device, "menu", "Home")
    choose(device, 2)
    assert header(device)[1] == "deal 1 of 3", "no move had been made, so nothing is asked"
    fingers.play_step(device)
    settle(device)
    go(device, "menu", "Home")
    choose(device, 3)
    assert said(device)[0] == "Give up this challenge?"
    go(device, "Give up", "menu", "Home", "Learn", "Challenges")
    assert fingers.rows(device)[1:] == ["No. 3\tresume", "No. 2\tgiven up"]
    journal = device.loop.context.challenge.store.journal
    assert journal.next() == 2 and challenge.number_of(unpack(journal.last)) == 2


def test_verify_finds_a_hand_that_only_claims_to_be_of_a_challenge(run, db):
    record = challenge.deal(4)
    record.serial, record.state, record.seed = 1, 2, bytes(32)
    with database.opened(db) as stored:
        stored.merge([entry(record.pack())])
    ran = run("verify", "--db", db)
    assert ran.code and "not that deal of challenge 4" in ran.out + ran.err


def test_the_command_opens_one_at_its_first_deal(run, tmp_path):
    def hand_shown(name, number):
        ran = run("play", "--terminal", "--challenge", number, "--db", tmp_path / name)
        assert "deal 1 of 3" in ran.out
        return [line for line in ran.out.splitlines() if line.startswith("You: ")]

    assert hand_shown("a", 12) == hand_shown("b", 12) != hand_shown("a", 13)
    for number in ("0", "10000", "x"):
        assert run("play", "--terminal", "--challenge", number).failed_saying("1 to 9999")


def test_the_next_one_waits_for_the_last_ones_result_to_be_kept(switch_on):
    device = switch_on()
    choose(device, 1)
    device.loop.jobs.clear()
    while device.scene.name != "challenge-over":
        if device.scene.kind == "table":
            fingers.play_step(device)
        else:
            fingers.press_label(device, "Next")
    game = device.loop.context.challenge
    assert device.scene.is_busy and not game.first_try(1)
    go(device, "Play 2")
    assert game.number == 2 and game.first_try(1).lost > 0


def test_one_that_was_only_opened_leaves_nothing_in_the_next_ones_score(switch_on):
    plain, device = switch_on(), switch_on()
    choose(device, 1)
    go(device, "menu", "Home")
    for each in (plain, device):
        choose(each, 2)
        for _ in range(3):
            while each.scene.kind == "table":
                fingers.play_step(each, "beginner")
            fingers.press_label(each, "Next")
        each.run(9000)
    assert figures(device) == figures(plain) != []
