import subprocess
import sys

import pytest

from gincore import robots
from gincore.cards import name
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DOWN
from gincore.notation import write_move
from gincore.rules import Rules
from pocketgin.arena.engine import Engine

TEN = "2H 3H 4H 9S 9C 9D JC QC KC 8S"
OTHER = "AD 4D 6D 6S 7H 7C TD TH QS KD"
BAD = [
    *(
        "",
        "dance",
        "rules rummy",
        "rules standard knock=12",
        "level",
        "level god",
        "level master@9",
        "level master@",
        "level master 1",
        "deadwood",
    ),
    *("deadwood AS AS", "deadwood 1S", f"deadwood {TEN} AS AD", f"settle {TEN} / {TEN}"),
    *(f"settle {OTHER} / {TEN}", f"settle {TEN}", f"deal {TEN} / 2H first 0 0 100", "go now"),
    *(f"deal {TEN} / AS third 0 0 100", f"deal {TEN} / AS first -1 0 100", "opp", "opp drop"),
    *(f"deal {TEN} / AS first 0 0 0", "opp knock AS", "drew", "drew XX", "deadwood ♥"),
]


@pytest.mark.parametrize("level", [*robots.LEVELS, "master@1"])
def test_the_engine_plays_as_the_robot_does_whatever_bad_requests_come_between(level, rng):
    engine, rules = Engine(), Rules("standard knock=upcard")

    def ask(request):
        assert engine.answer(rng.choice(BAD)).startswith("error ")
        return engine.answer(request)

    assert ask("rules standard knock=upcard") == ask(f"level {level}") == "ok"
    for number in range(4):
        hand = Hand(rules, number % 2, shuffle(rng.randbytes(32)))
        ten, place = " ".join(map(name, hand.dealt(0))), ("second", "first")[number % 2]
        assert ask(f"deal {ten} / {name(hand.history.upcard)} {place} 10 20 100") == "ok"
        while not hand.end:
            seat = hand.history.turn
            move = robots.move(level, hand.view(seat, (10, 20), 100))
            hand.play(move)
            words = write_move(move).replace(":", " ")
            if seat == 0:
                assert ask("opp down").startswith("error") and ask("go") == words
                if move == DOWN:
                    assert ask("go").startswith("error")
                    assert ask(f"drew {name(hand.history.pile[-1])}").startswith("error")
                    assert ask(f"drew {name(hand.draws[0][-1])}") == "ok"
            elif not hand.showdown:
                assert ask("go").startswith("error") and ask(f"opp {words}") == "ok"


def test_the_opponent_cannot_drop_a_card_that_is_elsewhere():
    engine = Engine()
    for request in (f"deal {TEN} / AS second 0 0 100", "opp up"):
        assert engine.answer(request) == "ok"
    assert engine.answer("opp drop 2H") == "error the opponent cannot hold 2H"
    assert engine.answer("opp drop AS").startswith("error You just took")


def test_under_oklahoma_the_last_deal_gives_the_limit():
    engine = Engine()
    engine.answer("rules knock=upcard")
    answers = [engine.answer(f"settle {TEN} / {OTHER}")]
    for upcard in ("7S", "8D"):
        engine.answer(f"deal {TEN} / {upcard} first 0 0 100")
        answers.append(engine.answer(f"settle {TEN} / {OTHER}"))
    assert [answer.split()[0] for answer in answers] == ["error", "error", "knocker"]


@pytest.mark.parametrize("verb", ["", "rules", "rules knock=", "level", "deadwood"])
def test_escape_codes_in_a_request_come_back_as_text(verb):
    answer = Engine().answer(f"{verb} \x1b[2J\x07\x7f\x9b\x00".replace("= ", "="))
    assert answer.isprintable() and answer.isascii() and r"\x1b[2J\x07\x7f\x9b\x00" in answer


def test_each_answer_is_flushed_and_bad_bytes_are_only_an_error():
    command = (sys.executable, "-m", "pocketgin", "engine")
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as engine:
        for request, answer in ((b"\xff\xfe\n", b"error"), (b"deadwood KS 2d\r\n", b"12")):
            engine.stdin.write(request)
            assert engine.stdout.readline().startswith(answer)
        engine.stdin.close()
        assert engine.wait() == 0


def test_a_showdown_is_remembered_until_the_next_match():
    engine = Engine()

    def known():
        assert engine.answer(f"deal {OTHER} / AS second 0 0 100") == "ok"
        return tuple(engine._view.habits)

    assert engine.answer(f"opp shows {TEN} knocked").endswith("deal first") and known() == ()
    for request in ("opp up", "opp drop 5S", f"opp shows {TEN[:-2]} AS defended"):
        assert engine.answer(request) == "ok"
    for request in ("go", f"opp shows {TEN} defended"):
        assert engine.answer(request).endswith("deal first")
    assert known() == known() == (1, 0, 0, 1)
    assert engine.answer("match") == "ok" and engine._view.habits == b"" and known() == ()


@pytest.mark.parametrize(
    ("shown", "answer"),
    [
        (TEN, "error write: opp shows"),
        (f"{TEN[3:]} knocked", "error give ten cards"),
        (f"{TEN} 5H knocked", "error give ten cards"),
        (f"{TEN[:-2]} 5H 6H defended", "error give ten cards"),
        (f"{TEN[:-2]} 2H knocked", "error 2H appears twice"),
        (f"{TEN[:-2]} KD defended", "error the opponent cannot hold KD"),
        (f"{TEN[:-2]} KS knocked", "error Deadwood 10: you need 9"),
        (f"{TEN[:-2]} 5H 6H knocked", "ok"),
    ],
)
def test_only_a_possible_showdown_is_taken(shown, answer):
    engine = Engine()
    for request in ("rules biggin=31", f"deal {OTHER} / AS second 0 0 100"):
        engine.answer(request)
    assert engine.answer(f"opp shows {shown}").startswith(answer)
    assert bool(engine._habits) == (answer == "ok")


def test_a_showdown_must_agree_with_the_play():
    engine = Engine()
    for request in (f"deal {OTHER} / AS second 0 0 100", "opp up", "opp drop 5S"):
        engine.answer(request)
    assert "took AS, and still holds it" in engine.answer(f"opp shows {TEN} defended")
    assert "biggin is off" in engine.answer(f"opp shows {TEN} AS knocked")
    engine.answer(f"deal {TEN} / 5H first 0 0 100")
    assert [engine.answer("go") for _ in range(2)] == ["up", "knock 8S"]
    assert "the robot knocked" in engine.answer(f"opp shows {OTHER} knocked")
    assert engine.answer(f"opp shows {OTHER} defended") == "ok"
