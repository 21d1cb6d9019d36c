"""The table, on a wide display and on a square one."""

from gincore.cards import NO_CARD
from gincore.native import const
from handheld.hal.buttons import PASS
from handheld.ui.controls import FACE_BUTTONS
from handheld.ui.draw import parts
from handheld.ui.draw.colours import CLARET, FELT, GOLD, MINT, NIGHT, SLATE, WHITE
from handheld.ui.draw.glyphs import BIG, SMALL, TINY
from handheld.ui.draw.tiles import back, bar, box, face, words
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.hal.profiles import Profile
    from handheld.ui.draw.painter import Tile
    from handheld.ui.draw.tiles import Face, Words

_RAISE = 4
_PANEL = 188  # Where the square display's column of labels starts.


class TableLayout:
    """It remembers the tiles that a cursor press cannot change, since making them is slow."""

    def __init__(self, board: "Profile") -> None:
        self._board = board
        self._keys = board["keys"]
        self._shown: object = None
        self._still: list[Tile] = []
        # For each of the person's cards: its place among those tiles, its face and its number.
        self._places: list[tuple[int, Face, Words]] = []
        self._buttons: list[tuple[int, int, int, int, int, int]] = []
        self._lit: list[bool] = []
        self._text_box = (0, 0, 0, 0, 0, 0)

    def lay_out(self, scene: Scene) -> "list[Tile]":
        top = (
            scene.header,
            scene.warning,
            scene.battery,
            scene.other_hand,
            scene.backs,
            scene.marked,
        )
        shown = (
            top,
            scene.pile,
            scene.stock,
            scene.captions,
            scene.hand,
            scene.labels,
            scene.lit[PASS],
        )
        if shown != self._shown:
            self._shown = shown
            self._still = parts.header(scene, self._board["width"])
            self._places = []
            self._buttons = []
            self._lit = scene.lit[:]
            (self._wide if parts.is_wide(self._board) else self._square)(scene)
        for at, i, x, y, w, h in self._buttons:
            if scene.lit[i] != self._lit[i]:
                self._lit[i] = scene.lit[i]
                relit = parts.button(scene, i, self._keys, TINY, x, y, w, h)
                self._still[at : at + len(relit)] = relit
        tiles = self._still + parts.lines(scene, *self._text_box)
        if scene.cursor >= 0:
            at, card, number = self._places[scene.cursor]
            tiles[at] = face(card[0], card[1] - _RAISE, card[2], card[3], card[5], True)
            tiles[at + 1] = words(TINY, number[5], number[0], number[1], 0, GOLD, FELT)
        return tiles

    def _wide(self, scene: Scene) -> None:
        tiles = self._still
        tiles.append(bar(0, parts.BAR_TOP, 320, 240 - parts.BAR_TOP, NIGHT))
        for i in range(5):
            self._button(scene, i, 64 * i + 1, parts.BAR_TOP + 2, 62, 22)
        tiles += _piles(scene, 6, 60, 40, 55)
        for i, caption in enumerate(scene.captions):
            tiles.append(words(TINY, caption.encode(), 49, 117 + 12 * i, 1, MINT, FELT))
        # Room is kept for an eleventh card, so that the ten stay where they are.
        x = max(2, (320 - parts.span(parts.split(scene.hand, 10)[0], 26) - 31) // 2)
        self._numbered(scene, scene.hand, x, 150, 26, 46)
        if scene.other_hand:
            x = (320 - parts.span(scene.other_hand, 22)) // 2
            tiles += parts.row(scene.other_hand, scene.marked, x, 23, 22, 29)
        else:
            tiles += [back(51 + 22 * i, 25, 20, 27) for i in range(scene.backs)]
        self._text_box = (102, 62, 216, 82, 0, 3)

    def _square(self, scene: Scene) -> None:
        tiles = self._still
        top, panel, tall, pile = (51, 112, 36, 28) if scene.other_hand else (23, 88, 48, 34)
        tiles.append(bar(_PANEL, panel, 240 - _PANEL, 240 - panel, NIGHT))
        pitch = (240 - panel) // 4
        for place, i in enumerate(FACE_BUTTONS):
            self._button(scene, i, _PANEL + 1, panel + place * pitch + 1, 50, pitch - 2)
        tiles += _piles(scene, 3, top + 3, pile, pile + 18)
        tiles.append(words(TINY, " · ".join(scene.captions).encode(), 2, 227, 0, MINT, FELT))
        count = upper_row(scene.hand)
        upper, lower = parts.split(scene.hand, count)
        w = 28 if 4 < count < 7 else 24
        self._numbered(scene, upper, 2, panel + _RAISE, w, tall)
        self._numbered(scene, lower, 2, panel + tall + 24, w, tall)
        if scene.other_hand:
            x = (240 - parts.span(scene.other_hand, 19)) // 2
            tiles += parts.row(scene.other_hand, scene.marked, x, 22, 19, 26)
        if scene.lit[PASS]:
            tiles.append(bar(143, 223, _PANEL - 143, 17, NIGHT))
            self._button(scene, PASS, 144, 224, 44, 15)
        x = 2 * pile + 13
        self._text_box = (x, top, 239 - x, panel - top - 1, 0, 0)

    def _button(self, scene: Scene, i: int, x: int, y: int, w: int, h: int) -> None:
        if scene.labels[i]:
            self._buttons.append((len(self._still), i, x, y, w, h))
            self._still += parts.button(scene, i, self._keys, TINY, x, y, w, h)

    def _numbered(self, scene: Scene, groups: "Groups", x: int, y: int, w: int, h: int) -> None:
        """A row of the person's cards, each followed by its number."""
        tiles = self._still
        faces, underlines = parts.faces_and_underlines(groups, scene.marked, x, y, w, h)
        for card in faces:
            digits = str(len(self._places) + 1).encode()
            number = words(TINY, digits, card[0] + w // 2, y + h + 4, 1, MINT, FELT)
            self._places.append((len(tiles), card, number))
            tiles += (card, number)
        tiles += underlines


def upper_row(groups: "Groups") -> int:
    """How many of ten cards go in the upper row of a square display, keeping melds whole."""
    inside = 0
    start = 0
    for cards, melded in groups:
        if melded:
            inside |= (1 << start + len(cards)) - (2 << start)
        start += len(cards)
    for count in (6, 5, 7, 4):
        if not inside >> count & 1:
            return count
    return 6


def _piles(scene: Scene, x: int, y: int, w: int, h: int) -> "list[Tile]":
    font = BIG if w > 30 else SMALL
    count = words(font, str(scene.stock).encode(), x + w // 2, y + h // 2 - 8, 1, WHITE, CLARET)
    beside = x + w + w // 7
    if scene.pile == NO_CARD:
        return [back(x, y, w, h), count, box(beside, y, w, h, SLATE, FELT)]
    return [back(x, y, w, h), count, face(beside, y, w, h, scene.pile, False)]
