"""`score`."""

import pytest

KNOCKER, DEFENDER = "5C 5D 5H 8S 9S TS JS AC 2D 2H", "2C 3C 4C 9C 9D 9H 5S QS 4D 8H"


@pytest.mark.parametrize(
    "knocker", [KNOCKER, "5c,5d,5h, 8s 9s 10s js; ac 2d 2h", "5♣ 5♦ 5♥\ufe0f 8♠ 9♠ t♠ J♠ a♣ 2♦ 2♡"]
)
def test_score_reads_cards_as_people_type_them(run, knocker):
    out = run("score", knocker, DEFENDER).out
    assert "[8♠ 9♠ 10♠ J♠]" in out and "Q♠ on 8♠" in out and "scores 7 (12 - 5)" in out


def test_score_follows_the_rules_given(run):
    assert "scores 22" in run("score", KNOCKER, DEFENDER, "--rules", "layoffs=off").out
    oklahoma = ("score", KNOCKER, DEFENDER, "--rules", "knock=upcard")
    assert run(*oklahoma).failed_saying("--upcard")
    assert run(*oklahoma, "--upcard", "4c").failed_saying("4 or less")


@pytest.mark.parametrize(
    ("knocker", "named"),
    [
        (KNOCKER.replace("AC", "5c"), "5C appears twice"),
        (KNOCKER.replace("AC", "1X"), "'1X' is not a card"),
        (KNOCKER.replace("AC", "QS"), "Q♠ cannot be in both"),
        (KNOCKER + " KD", "11 cards"),
        (KNOCKER.replace("AC", "KD"), "Deadwood 14"),
    ],
)
def test_score_names_what_is_wrong(run, knocker, named):
    assert run("score", knocker, DEFENDER).failed_saying(named)
