"""The answers come first, and the evidence bears them out."""

import re
from dataclasses import replace
from functools import cache

import pytest

from gincore.course import MISTAKES
from gincore.losses import Losses
from pocketgin.analysis import coaching
from pocketgin.analysis.luck import Split
from pocketgin.analysis.shares import Shares
from pocketgin.history.entry import IMPORTED
from pocketgin.history.fairness import Deals
from pocketgin.report import answers
from tests.pocketgin.report.support import (
    SCREENS,
    first_hand,
    new_history,
    replayed_in,
    text_of,
)
from workshop.bench.figures import LAZY
from workshop.histories import report_of

# The texts of a chart, with their sizes and their boxes.
LABELS = """labels => labels.map(each => [
    each.textContent, parseFloat(getComputedStyle(each).fontSize), each.getBoundingClientRect()])"""


@cache
def lazy_matches():
    history = new_history(2)
    for _ in range(2):
        history.play_match(LAZY, "beginner")
    return history.entries(), report_of(history.entries())


def numbers(text):
    return [float(each) for each in re.findall(r"-?\d+\.\d", text.replace("−", "-"))]


def overlap(one, other):
    sides = (("left", "right"), ("top", "bottom"))
    return all(one[near] < other[far] and other[near] < one[far] for near, far in sides)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_first_screen_has_all_four_answers_and_the_charts_can_be_read(visit, screen):
    page = visit(lazy_matches()[1], screen=screen)
    verdicts = page.locator(".answer strong").all_inner_texts()
    assert len(verdicts) == 4 and verdicts[2] == "No, it was play."
    assert page.get_attribute("#rating + span", "class") == "bad"  # It has fallen.
    for chart in ("#rating-chart", "#lost-chart"):
        labels = page.locator(f"{chart} text").evaluate_all(LABELS)
        assert min(size for _, size, _ in labels) >= 12
        boxes = [box for *_, box in labels]
        assert not any(overlap(a, b) for place, a in enumerate(boxes) for b in boxes[:place])
    assert page.locator("#rating-chart .value").last.text_content() == page.inner_text("#rating")
    # The longest advice must fit too.
    longest = max((title + coaching._ADVICE[kind] for kind, title, _ in MISTAKES), key=len)
    page.locator(".answer p").nth(1).evaluate(
        "(p, text) => p.textContent = text", f"That costs 10.0 points a hand. {longest}"
    )
    last = page.locator(".answer").last.bounding_box()
    assert last["y"] + last["height"] <= screen[1]
    page.locator("#rating-chart g a").first.click()
    page.wait_for_url(re.compile("#match/1$"))


def test_one_hand_gives_a_chart_with_whole_numbers_and_no_claims(visit):
    page = visit(report_of(lazy_matches()[0][:1]))
    early = [
        said.startswith("It is too early") for said in page.locator(".answer p").all_inner_texts()
    ]
    assert early == [True, False, True, True]
    *ticks, match, _ = page.locator("#lost-chart text").all_text_contents()
    assert match == "Match 1" and len(ticks) > 1 and all(map(str.isdigit, ticks))


def test_the_parts_of_the_result_add_up_and_the_terms_are_explained():
    entries, html = lazy_matches()
    *parts, result = numbers(" ".join(re.findall(r'class="part">(.*?)<', html)))
    records = [entry.record() for entry in entries]
    assert len(parts) == 5 and sum(parts) == pytest.approx(result)
    assert result == pytest.approx(-sum(r.points for r in records) / len(records), abs=0.05)
    lost, *parts = numbers(re.search("You lost .*? not explained", text_of(html))[0])
    assert len(parts) == 4 and sum(parts) == pytest.approx(-lost) == result
    mistakes = text_of(html).partition("Costs are the master")[2].partition("Was it luck?")[0]
    assert " outs" in mistakes and "An out is an unseen card" in mistakes


@pytest.mark.parametrize(
    ("cards", "own", "robot", "verdict"),
    [
        (0, -40, 5, "No, it was play."),
        (0, -5, 20, "No, it was play."),
        (6, -40, 5, "No, it was play."),
        (-7, -20, 10, "It was more play than luck."),
        (-15, -12, 10, "It was more luck than play."),
        (25, -20, 10, "It was more luck than play."),
        (0, -10, 10, "Neither luck nor play stands out."),
    ],
)
def test_the_verdict_on_luck_goes_by_what_moved_the_score(cards, own, robot, verdict):
    splits = [Split(cards + 9 * way, 0, own + 3 * way, robot, 0) for way in (-1, 1) * 20]
    assert answers.luck(Shares(splits)).verdict == verdict


def test_luck_is_not_blamed_for_what_is_not_explained():
    answer = answers.luck(Shares([Split(-1, 0, -10, 10, -5)] * 9))
    assert answer.verdict.startswith("Neither") and "−5.0 not explained" in answer.detail


def test_the_answer_on_fairness_tells_bias_and_a_broken_commitment():
    history, fair, stacked = new_history(), Deals(), Deals()
    for _ in range(200):
        fair.add(hand := first_hand(history).replay())
        if fair.deadwood[0] and fair.deadwood[0][-1] > fair.deadwood[1][-1]:
            stacked.add(hand)
    assert answers.fairness(fair, 0, 0).verdict == "Yes."
    assert answers.fairness(fair, 0, 1).verdict == "Yes, if the imported hands are real."
    assert answers.fairness(stacked, 0, 0).verdict == "They look biased."
    assert answers.fairness(fair, 1, 0).verdict == "No."


def test_flawless_play_is_told_so():
    losses = Losses()
    losses.add(lazy_matches()[0][0].record(), {})
    assert answers.costliest([], losses).verdict == "Nothing."


def test_witnessed_hands_bring_no_notice_and_no_warning():
    entries, html = lazy_matches()
    said = text_of(html)
    assert f"Witnessed: {len(entries)} deals" in said and "did not witness" not in said
    assert re.search(r'"Notices">\s*<noscript>.*</noscript>\s*</section>', html)


def test_damaged_imported_and_duplicate_hands_are_noticed(visit):
    first, second, third, fourth, *_ = lazy_matches()[0]
    entries = [
        first,
        replace(second, data=second.data[:-3]),
        replace(third, origin=IMPORTED),
        replace(first, device="0b", origin=IMPORTED),
        replace(fourth, commitment=bytes(32)),
    ]
    html = report_of(entries)
    assert replayed_in(html) == [1, 3, 5]
    page = visit(html, screen=SCREENS[0])
    notices = " ".join(page.locator("#notices .note").all_inner_texts())
    for words in (
        "left out 1 damaged hand (hand 2)",
        "Imported from files: 1 of the 3 hands",
        "Duplicates: 1.",
        "Broken commitments: 1.",
    ):
        assert words in notices
    assert page.locator(".answer strong").last.inner_text() == "No."
    assert "did not witness 2 deals" in page.inner_text("#fairness")
    page.get_by_role("link", name="Matches", exact=True).tap()
    assert page.locator("#rows .mark").first.inner_text() == "Imported"


def test_a_report_of_nothing_is_helpful(run, tmp_path):
    assert run("report", "-o", tmp_path / "r.html").code == 0
    assert "pocketgin play" in (tmp_path / "r.html").read_text("utf-8")


def test_a_filter_is_shown_as_text(run, sample_db, tmp_path):
    run("report", "-o", tmp_path / "r.html", "--db", sample_db, "--device", "<b>")
    assert "from device &lt;b&gt;" in (tmp_path / "r.html").read_text("utf-8")
