"""A replay for study, in a real browser."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from gincore import coach
from gincore.additions import STOPPED
from gincore.cards import label, listed
from gincore.history import DOWN, KNOCK, PASS, is_drop, is_knock
from gincore.melds import deadwood
from gincore.record import Record
from gincore.steps import finish
from pocketgin.analysis import grading
from tests.pocketgin.report.support import SCREENS, new_history
from workshop.histories import report_of

CARDS = "cards => cards.map(card => card.ariaLabel)"
# Any text that is cut short, or runs off the side of the screen.
CUT = """() => [...document.querySelectorAll("main *")].filter(each => {
    const box = each.getBoundingClientRect();
    const isText = each.matches("p, h2, h3, a, th, td, #controls button, .match > span, text");
    return isText && box.width && (
        box.left < 0 || box.right > innerWidth
        || each.clientWidth && each.scrollWidth > each.clientWidth + 1
    );
}).map(each => each.textContent)"""


@cache
def match():
    """Its hands, each hand's mistakes, and the report."""
    history = new_history(3)
    records = history.play_match("novice", "beginner")[:4]
    mistakes = [grading.grade(record).mistakes for record in records]
    return records, mistakes, report_of(history.entries()[:4])


def a_mistake(is_wanted):
    records, mistakes, _ = match()
    made = ((record, each) for record, some in zip(records, mistakes, strict=True) for each in some)
    return next((record, each) for record, each in made if each.why and is_wanted(each))


def a_poor_drop():
    return a_mistake(lambda each: each.cost > 20 and max(each.chosen, each.better) < KNOCK)


def plain(text):
    return text.replace("\ufe0e", "")


def cards_in(page, where):
    return page.locator(f"{where} .card").evaluate_all(CARDS)


def at(page, record, position, options=""):
    expect(page).to_have_url(
        re.compile(re.escape(f"#hand/{record.serial}/{position}{options}") + "$")
    )


def test_each_position_is_the_one_that_the_rules_give(visit):
    records, _, html = match()
    record = max(records, key=lambda each: len(each.moves))
    page, hand = visit(html, f"#hand/{record.serial}/0"), record.replay(0)
    scores = record.match.scores
    assert page.inner_text("#score").startswith(f"You {scores[0]}, Robot {scores[1]}, to 100.")
    for move in record.moves:
        for seat, cards in enumerate(hand.cards):
            assert sorted(cards_in(page, f"#seat{seat}")) == sorted(map(label, listed(cards)))
            loose = [c for c in listed(cards) if label(c) in cards_in(page, f"#seat{seat} .loose")]
            rules = hand.history.rules
            assert sum(map(rules.value, loose)) == deadwood(rules.table, cards)
        pile = " ".join(map(label, reversed(hand.history.pile))) or "none"
        assert plain(page.inner_text("#discards")).endswith(": " + pile)
        assert page.inner_text("#middle .back") == str(hand.history.stock)
        hand.play(move)
        page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("screen", SCREENS)
def test_next_stays_under_the_finger_and_nothing_is_cut(visit, screen):
    records, _, html = match()
    record = records[1]
    page = visit(html, f"#hand/{record.serial}/0", screen)
    box = page.locator("#next").bounding_box()
    assert box["height"] >= 44 and box["y"] + box["height"] <= screen[1]
    press = page.touchscreen.tap if screen[0] < 500 else page.mouse.click
    for position in range(len(record.moves) + 2):
        assert page.locator("#next").bounding_box() == box and page.evaluate(CUT) == []
        at(page, record, min(position, len(record.moves)))
        press(box["x"] + 9, box["y"] + 9)
    assert page.evaluate("document.activeElement.id") == "next"
    assert page.get_attribute("#next", "aria-disabled") == "true"
    for address, view in (
        ("#", "#answers"),
        ("#matches?order=best", "#rows"),
        ("#match/1", "#scores"),
    ):
        page.evaluate(f"location.hash = '{address}'")
        expect(page.locator(view)).to_be_visible()
        assert page.evaluate(CUT) == []


def test_a_position_survives_a_reload_and_an_unknown_one_is_explained(visit):
    records, _, html = match()
    page = visit(html, "#hand/1/0")
    for key in ("n", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "h"):
        page.keyboard.press(key)
        expect(page.locator("#replay h2")).to_have_text("Hand 2")
    at(page, records[1], 2, "?hide=1")
    before = page.inner_html("#replay")
    page.reload()
    page.wait_for_selector("body.ready")
    assert page.inner_html("#replay") == before
    page.evaluate("location.hash = '#hand/99/3'")
    expect(page.get_by_text("That hand is not in this report")).to_be_visible()


def test_a_link_to_a_mistake_shows_the_position_before_it_with_both_moves_marked(visit):
    record, mistake = a_poor_drop()
    page = visit(match()[2])
    example = page.locator(".example").first
    cost = re.search(r"\S+ points", example.inner_text())[0]
    example.click()
    expect(page.locator("#chosen")).to_contain_text(cost)
    page.evaluate(f"location.hash = '#hand/{record.serial}/{mistake.number}'")
    expect(page.locator("#why")).to_have_text(re.sub("[♣♦♥♠]", "\\g<0>\ufe0e", mistake.why) + ".")
    assert cards_in(page, "#seat0 .poor") == [label(mistake.chosen)]
    assert cards_in(page, "#seat0 .best") == [label(mistake.better)]
    costs = finish(coach.costing(record.view(record.replay(mistake.number))))
    tags = zip(cards_in(page, "#seat0"), page.locator("#seat0 .tag").all_inner_texts(), strict=True)
    shown = {card: float(tag) for card, tag in tags if tag}
    assert shown == pytest.approx({label(m): costs[m] / 10 for m in costs if m < KNOCK}, abs=0.5)


def test_the_mistake_buttons_visit_every_mistake_both_ways(visit):
    records, mistakes, html = match()
    every = [(r, each.number) for r, some in zip(records, mistakes, strict=True) for each in some]
    page = visit(html, f"#hand/{every[0][0].serial}/{every[0][1]}")
    for key, stops, end in (("m", every[1:], "later"), ("Shift+M", every[-2::-1], "earlier")):
        for stop in stops:
            page.keyboard.press(key)
            at(page, *stop)
        assert page.get_attribute(f"#{end}-mistake", "aria-disabled") == "true"
    assert len({record.serial for record, _ in every}) > 1


def test_hiding_gives_away_no_card_of_the_opponents_until_the_end(visit):
    records, _, html = match()
    record = max(records, key=lambda each: len(each.moves))
    page, hand = visit(html, f"#hand/{record.serial}/0?hide=1"), record.replay(0)
    for move in record.moves:
        secret = set(listed(hand.cards[1])) - set(listed(hand.history.shown[1]))
        seen = plain(page.inner_html("#table") + page.inner_text("#news"))
        assert not [card for card in map(label, secret) if re.search(rf"\b{card}", seen)]
        assert "deadwood" not in page.inner_text("#seat1") and not page.locator("#reason").count()
        assert not re.search(r"Robot drew \S+[♣♦♥♠]", page.inner_text("#moves"))
        hand.play(move)
        page.keyboard.press("ArrowRight")
    assert sorted(cards_in(page, "#seat1")) == sorted(map(label, listed(hand.cards[1])))


def test_test_me_hides_the_answer_and_judges_the_card_that_is_tapped(visit):
    record, mistake = a_poor_drop()
    page = visit(match()[2], f"#hand/{record.serial}/{mistake.number}", SCREENS[0])
    for move, verdict in ((mistake.better, "Right"), (mistake.chosen, "Not the best")):
        page.tap("#test")
        at(page, record, mistake.number, "?hide=1&test=1")
        page.tap("#hide")  # Showing their cards must not show the answer.
        assert page.is_hidden("#slider")
        assert not page.locator(".best, .poor, #why, #chosen").count()
        assert not any(page.locator(".seat .tag").all_inner_texts())
        assert page.locator("#moves li").count() == mistake.number
        page.get_by_role("button", name=coach.words(move), exact=True).tap()
        assert page.inner_text("#verdict")[2:].startswith(verdict)
        assert cards_in(page, ".best") == [label(mistake.better)] and page.is_visible("#why")
        page.tap("#test")


def test_test_me_takes_a_pass_a_draw_and_a_knock_from_the_keyboard(visit):
    records, _, html = match()
    page = visit(html)
    for is_wanted in (lambda move: move == PASS, lambda move: move == DOWN, is_knock):
        record, number, move = next(
            (record, number, move)
            for record in records
            for number in range(len(record.moves))
            if coach.is_own_choice(record, hand := record.replay(number))
            for move in record.view(hand).legal_moves()
            if is_wanted(move)
        )
        page.evaluate(f"location.hash = '#hand/{record.serial}/{number}?test=1'")
        if is_drop(move):
            page.press("#knock", "Enter")
            assert page.evaluate("document.activeElement.id") == "knock"
        page.get_by_role("button", name=coach.words(move), exact=True).press("Enter")
        assert coach.words(move).lower() in plain(page.inner_text("#verdict")).lower()
        assert page.evaluate("document.activeElement.id") == "table"


def test_test_me_steps_from_choice_to_choice(visit):
    records, _, html = match()
    record = records[0]
    numbers = range(1, len(record.moves))
    stops = [number for number in numbers if coach.is_own_choice(record, record.replay(number))]
    page = visit(html, f"#hand/{record.serial}/0?test=1")
    for stop in [*stops, len(record.moves)]:
        page.keyboard.press("ArrowRight")
        at(page, record, stop, "?test=1")


def test_a_knock_has_its_own_price_and_mark(visit):
    history = new_history(5)
    for record in history.play_match("beginner", "novice"):
        if knocks := [each for each in grading.grade(record).mistakes if each.kind == "knocked"]:
            break
    (mistake,) = knocks
    html = report_of(history.entries()[record.serial - 1 : record.serial])
    page = visit(html, f"#hand/1/{mistake.number}", SCREENS[0])
    assert cards_in(page, ".poor") == ["Knock"]
    assert float(page.inner_text(".poor .tag")) == pytest.approx(mistake.cost / 10, abs=0.5)
    assert cards_in(page, ".best") == [label(mistake.better)]
    assert page.inner_text(".best .tag") == "0" and page.evaluate(CUT) == []


def test_a_stopped_move_and_a_hint_are_told(visit):
    record, mistake = a_poor_drop()
    history = new_history()
    copy = Record(1, record.match, record.robot, False, record.seed)
    hand = record.replay(mistake.number)
    hand.play(mistake.better)
    copy.moves, copy.hints = bytes(hand.history.moves), [mistake.number]
    copy.additions = {STOPPED: bytes((mistake.number, mistake.chosen))}
    history.play_hand(copy, "beginner", "beginner")
    page = visit(report_of(history.entries()), f"#hand/1/{mistake.number}")
    said = plain(page.inner_text("#comment"))
    assert f"The coach stopped “{coach.words(mistake.chosen)}”, which costs" in said
    assert f"Then you {coach.past(mistake.better)}" in said and "followed a hint" in said
    assert "the moves that you really played" in page.text_content("#luck")


def test_dark_mode_is_dark_and_its_words_can_be_read(visit):
    record, mistake = a_poor_drop()
    colours = """() => [document.body, ...document.querySelectorAll("#comment *, #to-match")].map(
        each => getComputedStyle(each)[each === document.body ? "backgroundColor" : "color"])"""
    for scheme in ("light", "dark"):
        page = visit(match()[2], f"#hand/{record.serial}/{mistake.number}", color_scheme=scheme)
        ground, *inks = map(luminance, page.evaluate(colours))
        assert (ground < 0.1) == (scheme == "dark")
        assert min((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) for ink in inks) > 4.5


def luminance(colour):
    """Near enough to WCAG's, whose least contrast for text is 4.5."""
    red, green, blue = ((int(part) / 255) ** 2.2 for part in re.findall(r"\d+", colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
