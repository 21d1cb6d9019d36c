"""Every match can be found, and says how it came out."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from gincore import challenge
from gincore.additions import CONCEDED
from gincore.hand import NOBODY
from gincore.rating import Rating
from gincore.record import ABANDONED
from pocketgin.analysis import grading
from pocketgin.history import database
from tests.pocketgin.report.support import (
    SCREENS,
    new_history,
    replayed_in,
    rows_in,
)
from workshop.bench.figures import LAZY
from workshop.histories import report_of

MATCHES = 300


@pytest.fixture(scope="module")
def long_history():
    """The matches, and their report. The coach would take minutes, so its opinions are made up."""
    history = new_history()
    played = [
        history.play_match(
            LAZY if number % 5 else "beginner",
            "novice" if number % 10 == 3 else "beginner",
            "standard" * (number % 4 == 1),
            target=100 if number % 3 == 2 else 20,
            coach=number % 25 == 7,
        )
        for number in range(MATCHES)
    ]

    def costing(record, hand, move):
        yield
        return {move: 10 * (record.serial % 4)} if hand.history.turn == 0 else {}

    def no_reason(record, hand):
        yield

    def mistake(view, chosen, costs):
        number = len(view.history.moves)
        return grading.Mistake(number, chosen, chosen, costs[chosen], "unclear", "")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grading, "_costing", costing)
        patch.setattr(grading, "_mistake", mistake)
        patch.setattr(grading.coach, "robots_reason", no_reason)
        patch.setattr(grading.luck, "of_the_deal", lambda *_: 0)
        patch.setattr(grading.luck, "of_the_draws", lambda *_: 0)
        patch.setattr("pocketgin.analysis.gradebook._MANY", 10**6)  # Other processes lack these.
        return played, report_of(history.entries())


def titles(page):
    return page.locator("#rows .name b").all_text_contents()


def test_a_history_of_300_matches_can_be_searched_and_any_hand_replayed(visit, long_history):
    played, html = long_history
    assert replayed_in(html) == [record.serial for match in played for record in match]
    page = visit(html, screen=SCREENS[1])
    page.get_by_role("link", name="Matches", exact=True).tap()
    expect(page.locator("#found")).to_have_text("300 matches.")
    assert titles(page) == [f"Match {number}" for number in range(MATCHES, 0, -1)]

    third, rating = played[2], Rating()
    for record in (record for match in played[:3] for record in match):
        rating.add(record)
    scores = third[-1].match.after(third[-1].winner, third[-1].points).scores
    row = page.locator("#rows a", has_text=re.compile(r"^Match 3\b"))
    assert " ".join(row.text_content().split()).startswith(
        f"Match 3 2026-09-01 Against beginner pocket rules, to 100 Lost {scores[0]}-{scores[1]} "
        f"{rating.points} ▼{rating.before - rating.points} "
    )
    row.tap()
    expect(page.locator("#scores tbody tr")).to_have_count(len(third))
    assert page.locator("#scores tr:last-child td").all_inner_texts()[:2] == list(map(str, scores))
    page.locator("#scores a").last.tap()
    expect(page.locator("#replay h2")).to_have_text(f"Hand {len(third)}")
    page.go_back()
    page.go_back()
    expect(row).to_be_focused()
    expect(row).to_be_in_viewport()

    page.tap("#narrowing summary")
    page.select_option("[name=opponent]", "novice")
    page.select_option("[name=rules]", "standard")
    page.fill("[name=until]", "2026-09-30")
    page.select_option("[name=order]", "oldest")
    wanted = [f"Match {n + 1}" for n in range(90) if n % 10 == 3 and n % 4 == 1]
    assert titles(page) == wanted
    page.reload()
    expect(page.locator("#found")).to_have_text(f"{len(wanted)} of 300 matches.")
    page.tap("#show-all")
    expect(page.locator("#found")).to_have_text("300 matches.")
    page.tap("#narrowing summary")
    page.select_option("[name=kind]", "Coached")
    page.select_option("[name=order]", "worst")
    assert page.locator("#rows .mark").all_text_contents() == ["Coached"] * (MATCHES // 25)
    said = page.locator("#rows .lost").all_text_contents()
    lost = [float(text.split()[0]) for text in filter(str.strip, said)]
    assert lost == sorted(lost, reverse=True) != sorted(lost)

    # A chart's point shows its value to a finger, and leads to its match.
    page.get_by_role("link", name="Answers").tap()
    point = page.locator("#rating-chart g a").first
    point.scroll_into_view_if_needed()
    box = point.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert page.text_content("#rating-chart .reading b").startswith(
            f"Match 3: rating {rating.points} "
        )
    expect(page.locator("#sheet h2")).to_be_visible()
    assert page.url.endswith(f"#match/{third[0].serial}")


@cache
def odd_matches():
    history = new_history(1)
    hollywood = history.play_match(LAZY, "beginner", "scoring=hollywood bonuses=on", 30)
    deal = None
    for _ in range(challenge.DEALS):
        deal = history.play_hand(challenge.deal(7, deal), LAZY, "beginner")
    for record in history.play_match("beginner", "novice", target=60):
        record.players, record.robot = 2, (0, 0)
    for record in history.play_match("beginner", "novice"):
        record.hints, record.additions = [0], {CONCEDED: b""}
    last = history.play_match(LAZY, "beginner")[-1]
    last.moves, last.state, last.winner, last.points = b"", ABANDONED, NOBODY, 0
    broken = history.play_match(LAZY, "beginner", target=150)
    history.play_match(LAZY, "beginner")
    entries = history.entries()[:-1]
    del entries[broken[1].serial - 1]
    return hollywood, report_of(entries, recent=1)


def test_each_kind_of_match_has_its_result_and_marks():
    rows = rows_in(odd_matches()[1])
    assert [(row["title"], row["outcome"], row["marks"], row["unrated"]) for row in rows] == [
        ("Match 1", "Lost", [], "target under 100"),
        ("Challenge 7", "Completed", ["Challenge"], "a challenge"),
        ("Match 2", "Completed", [], "two players"),
        ("Match 3", "Lost", ["Hint"], ""),
        ("Match 4", "Given up", [], ""),
        ("Match 5", "Lost", [], "a hand is missing"),
        ("Match 6", "Unfinished", [], "it has not ended yet"),
    ]
    results = [re.sub(r"\d+-\d+", "S", row["result"]) for row in rows]
    assert results[:4] == [
        "Lost S in games",
        "Completed, S",
        "Player 1 won S",
        "A loss for its hint, though S",
    ]
    assert rows[3]["rating"]["after"] < rows[3]["rating"]["before"]


def test_a_filter_changes_no_matchs_number_and_a_challenge_has_its_whole_score(run, db, tmp_path):
    history = new_history(4)
    for opponent in ("beginner", "novice"):
        history.play_match(LAZY, opponent, target=1)
    deal = None
    for _ in range(challenge.DEALS):
        deal = history.play_hand(challenge.deal(7, deal), "beginner", "beginner")
    with database.opened(db) as hands:
        hands.merge(history.entries())

    def only_row(level):
        run("report", "-o", tmp_path / "r.html", "--level", level, "--db", db)
        (row,) = rows_in((tmp_path / "r.html").read_text("utf-8"))
        return row

    assert only_row("novice")["title"] == "Match 2"
    lost = sum(sum(grading.costs(record).values()) for record in history.records[-3:])
    assert float(only_row("club")["lostInAll"]) == lost / 10 > 0


def test_a_score_sheet_has_hollywoods_games_and_tells_of_hands_that_are_not_here(visit):
    hollywood, html = odd_matches()
    page, last = visit(html, "#match/1", SCREENS[0]), hollywood[-1]
    end = last.match.after(last.winner, last.points)
    assert page.locator("#scores thead th").all_inner_texts()[1:4] == ["Game 1", "Game 2", "Game 3"]
    assert page.locator("#scores tr:last-child td").nth(2).inner_text() == "{}-{}".format(
        *end.scores
    )
    assert f"With bonuses: You {end.total(0)}, Robot {end.total(1)}." in page.inner_text("#sheet")
    assert "can replay only 1 hand" in page.inner_text("#sheet")
    assert not page.locator("#scores a").count()
    assert page.evaluate("document.documentElement.scrollWidth") == SCREENS[0][0]
    page.evaluate(f"location.hash = '#match/{rows_in(html)[5]['id']}'")
    expect(page.locator("#scores tbody tr").nth(1)).to_have_text("Hand 2 is not in this report.")
