"""Cards as people type and paste them. docs/reference/commands.md lists the notations."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, product

from gincore.cards import RANKS, SUITS, Card, parse

MOST_CHARACTERS = 1000

_SYMBOLS = "♣♦♥♠♧♢♡♤❤"
_LETTERS = str.maketrans(_SYMBOLS, "CDHSCDHSH")
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_NAMES = dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
_NAMES |= dict(zip(("club", "diamond", "heart", "spade"), "♣♦♥♠", strict=True))
_NAMES |= {f"{name}s": mark for name, mark in _NAMES.items()}
_NAMES |= {"deuce": "2", "sixes": "6", "of": "", "and": ""}
_WORD = re.compile(r"""[^\s,;:|/+.\-–—、()\[\]{}'"‘’“”]+""")
_RANK, _SUIT = f"[{RANKS}]", f"[{SUITS}]"
# Several ranks may share a suit, or several suits a rank.
_RANK_FIRST = f"{_RANK}{_SUIT}+|{_RANK}+{_SUIT}"
_SUIT_FIRST = f"{_SUIT}{_RANK}+|{_SUIT}+{_RANK}"
# Bridge's Portable Bridge Notation: the ranks in spades, hearts, diamonds and clubs.
_DOTTED = re.compile(r"\.".join([f"((?:{_RANK}|10)*|-)"] * 4), re.IGNORECASE | re.ASCII)
_FACE, _DASH = f"(?:10|{_RANK})", "[-–—]"
_RUN = re.compile(rf"(?<![\w-])(?:{_FACE}{_DASH}){{2,}}{_FACE}(?=[{SUITS}{_SYMBOLS}])", re.I)
_ENDS = re.compile(rf"(?<![\w-]){_FACE}([{SUITS}{_SYMBOLS}]){_DASH}{_FACE}\1(?![\w-])", re.I)
# Unicode has a row of 16 pictures for each suit, with a knight between the jack and the queen.
_PICTURES = {
    0x1F0A1 + 16 * row + place: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ QK")
    if rank != " "
}


def cards(text: str) -> list[Card]:
    """Raises ValueError, which names the word or the letter that is wrong."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"there are more than {MOST_CHARACTERS:,} characters")
    # Phones and web pages add invisible marks, such as the selector after a suit.
    text = unicodedata.normalize("NFKC", text).translate(_PICTURES)
    text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    if dotted := _DOTTED.fullmatch(text.strip()):
        holdings = zip("SHDC", dotted.groups(), strict=True)
        text = " ".join(suit + ranks for suit, ranks in holdings if ranks.strip("-"))
    for ends in _ENDS.finditer(text):
        low, high = (RANKS.index(_marks(word)[0]) for word in _WORD.findall(ends[0]))
        if abs(high - low) > 1:
            raise ValueError(f"{ends[0]!r} could be two cards or a run: write out every card")
    text = _RUN.sub(lambda run: re.sub(_DASH, "", run[0]), text)
    return [card for phrase in _phrases(_WORD.findall(text)) for card in _read(phrase)]


def card(text: str) -> Card:
    """Raises ValueError unless it is exactly one card."""
    found = cards(text)
    if len(found) != 1:
        raise ValueError(f"{text!r} is not one card: write it like AS, 10h or q♥")
    return found[0]


def _marks(word: str) -> str:
    """A character for each rank and suit in it. Raises ValueError if it has anything else."""
    for odd in word:
        if not odd.isascii() and odd not in _SYMBOLS:
            name = f"U+{ord(odd):04X} {unicodedata.name(odd, '')}".strip()
            raise ValueError(
                f"{word!r} is not a card, because {odd!r} is {name}: "
                "type ranks as A 2-10 J Q K, and suits as C D H S or ♣ ♦ ♥ ♠"
            )
    marks = _NAMES.get(word.lower(), word).upper().replace("10", "T").translate(_LETTERS)
    if marks.strip(RANKS + SUITS):
        raise _not_a_card([word])
    return marks


def _is_half(word: str) -> bool:
    """Whether it has only ranks, or only suits."""
    marks = _marks(word)
    return not marks.strip(RANKS) or not marks.strip(SUITS)


def _phrases(words: list[str]) -> Iterator[list[str]]:
    """The words that go together: `5c` alone, but all of `5 of clubs`, or of `♠A K Q`."""
    suit_leads = bool(words) and words[0][0] in _SYMBOLS and _marks(words[-1])[-1:] in RANKS
    if suit_leads and not any(_marks(word)[-1:] in SUITS for word in words if not _is_half(word)):
        yield words
        return
    # Elsewhere a lone rank never borrows the next card's suit: its own was more likely forgotten.
    for are_halves, run in groupby(words, _is_half):
        together = list(run)
        yield from [together] if are_halves else ([word] for word in together)


def _read(phrase: list[str]) -> Iterator[Card]:
    marks = "".join(map(_marks, phrase))
    groups = re.findall(_RANK_FIRST if marks[:1] in RANKS else _SUIT_FIRST, marks)
    if "".join(groups) != marks:
        raise _not_a_card(phrase)
    for group in groups:
        for rank, suit in product(re.findall(_RANK, group), re.findall(_SUIT, group)):
            yield parse(rank + suit)


def _not_a_card(phrase: list[str]) -> ValueError:
    words = " ".join(phrase)[:60]
    return ValueError(f"{words!r} is not a card: give each a rank and a suit, like AS, 10h or ♥Q")
