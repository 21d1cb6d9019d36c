"""A scene as lines for a terminal."""

from typing import TYPE_CHECKING

from gincore.cards import NO_CARD, label
from gincore.coach import points
from handheld.scenes.cards import Comparison, Deck, Example, OpenHands, Priced, Result, TableTop
from handheld.scenes.pages import Charts, Digits, Home, Page, TestCard
from handheld.scenes.scene import TITLE, Scene, form, forms

if TYPE_CHECKING:
    from gincore.spread import Groups

Lines = list[tuple[str, str]]  # Each with its style.

_STYLES = ("dim", "bold", "yellow", "bold yellow", "")
_RECENT_DISCARDS = 5


def describe(scene: Scene, is_short: bool) -> Lines:
    """With `is_short` it has the words of large print."""
    header = "   ".join(filter(None, (form(part, is_short) for part in scene.header)))
    lines = [("", ""), (header, "reverse")]
    if scene.warning:
        lines.append((scene.warning, "bold red"))
    said = forms(scene.lines_with_the_way("") if isinstance(scene, Home) else scene.lines, is_short)
    if isinstance(scene, Result) and scene.shout and all(style != TITLE for style, _ in said):
        said.insert(0, (TITLE, scene.shout))  # Large print has no other headline.
    return lines + _body(scene, is_short) + [(text, _STYLES[style]) for style, text in said]


def _body(scene: Scene, is_short: bool) -> Lines:
    match scene:
        case TableTop():
            return [(line, "") for line in _table(scene)] + _lit(scene)
        case OpenHands():
            hands = zip(scene.captions, (scene.other_hand, scene.hand), strict=False)
            return [(f"{caption}   {_cards(hand, scene.marked)}", "") for caption, hand in hands]
        case Comparison():
            moves = [(f"{title}. {fact}".strip(), "yellow") for _, title, fact in scene.moves]
            moves = moves[::-1] if scene.leads_with_the_better else moves
            return [(f"Hand: {_cards(scene.hand, ())}", ""), *moves, *_lit(scene)]
        case Priced():
            held = (card for cards, _ in scene.hand for card in cards)
            pairs = zip(held, scene.prices, strict=True)
            return [("   ".join(f"{label(card)} {price}" for card, price in pairs if price), "")]
        case Example():
            return [(_cards(scene.hand, scene.marked), "")]
        case Deck():
            looks = ((form(look, False), its) for _, look, its in scene.looks)
            return [(f"{look}: {' '.join(map(label, its)) or 'none'}", "") for look, its in looks]
        case Charts():
            return _charts(scene, is_short)
        case Home():
            rungs = (f"[{n}]" if n == scene.opponent.lower() else n for n in scene.ladder)
            return [
                ("Pocket Gin", _STYLES[TITLE]),
                (f"Opponent: < {' '.join(rungs)} >", ""),
                (f"{scene.opponent}. {scene.manner} {scene.record}".strip(), ""),
            ]
        case Digits():
            return [(scene.written(), _STYLES[TITLE])]
        case TestCard():
            return [(words + " (works)" * is_lit, "") for _, words, is_lit in scene.plates]
        case Page():
            rows = [form(row, is_short) for row in scene.rows]
            if scene.cursor < 0:
                return [(row.expandtabs(16), "") for row in rows]
            marks = [">" if place == scene.cursor else " " for place in range(len(rows))]
            if scene.heads:  # Such rows have their numbers already.
                listed = zip(
                    " " + "".join(marks), [form(scene.heads, is_short), *rows], strict=True
                )
                return [(f"{mark} {row}".expandtabs(12), "") for mark, row in listed]
            rows = [f"{i + 1} {row.removeprefix(f'{i + 1} ')}" for i, row in enumerate(rows)]
            tab = max([24] + [row.find("\t") + 4 for row in rows])
            return [(f"{m} {row}".expandtabs(tab), "") for m, row in zip(marks, rows, strict=True)]
    return []


def _lit(scene: Example) -> Lines:
    return [("Look at: " + " ".join(map(label, dict.fromkeys(scene.lit))), "dim")] * bool(scene.lit)


def _charts(scene: Charts, is_short: bool) -> Lines:
    """The first has ratings, and the second tenths of a point."""
    lines = []
    for is_tenths, (title, numbers) in enumerate(scene.charts):
        written = (points(number) if is_tenths else str(number) for number in numbers)
        lines += [(form(title, is_short), "bold"), ("  " + " ".join(written), "")]
    return lines


def _table(scene: TableTop) -> list[str]:
    other = _cards(scene.other_hand, scene.marked) or f"{scene.backs + len(scene.taken)} cards"
    other += f", with {' '.join(map(label, scene.taken))}" * bool(scene.taken)
    pile = "none" if scene.pile == NO_CARD else label(scene.pile)
    mine, theirs = ("You", "Robot") if scene.is_yours else ("Hand", "Other")
    limit = f"Knock ≤ {scene.limit}" if scene.limit else "Gin only"
    lines = [f"{theirs}: {other}", f"Stock {scene.stock}   Up card {pile}   {limit}"]
    if scene.discards and len(scene.discards) > 1:
        lines.append(_discards(scene))
    return [*lines, f"{mine}: {_cards(scene.hand, (), True, scene.cursor)}"]


def _discards(scene: TableTop) -> str:
    recent = (scene.discards or [])[:_RECENT_DISCARDS]
    names = ("you", "robot") if scene.is_yours else ("Player 1", "Player 2")
    said = [label(card) + f" ({names[seat]})" * (seat >= 0) for card, seat in recent]
    return "Discards, latest first: " + " ".join(said)


def _cards(
    groups: "Groups", marked: tuple[int, ...], numbered: bool = False, cursor: int = -1
) -> str:
    shown = []
    place = 0
    for cards, melded in groups:
        faces = []
        for card in cards:
            face = f"{place + 1}:" * numbered + "+" * (card in marked) + label(card)
            faces.append(f">{face}<" if place == cursor else face)
            place += 1
        shown.append(f"[{' '.join(faces)}]" if melded else " ".join(faces))
    return "  ".join(shown)
