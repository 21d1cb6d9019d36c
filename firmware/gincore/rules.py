"""The options of the game, fixed for the length of a match."""

from gincore.cards import Card, rank_of
from gincore.melds import weights
from gincore.native import const

# Each house rule: its name, its values with the default first, and its title and explanation on
# the Options screen. New rules go at the end, and so do a rule's new values.
HOUSE_RULES = (
    ("knock", "9 10 0 1 2 3 4 5 6 7 8 upcard", "Knock", "The most deadwood to knock"),
    ("tie", "draw undercut", "Equal deadwood", "A draw, or 25 to the defender"),
    ("layoffs", "on off", "Lay-offs", "Onto the knocker's melds"),
    ("aces", "low both", "Aces", "both: Q-K-A too, and worth 15"),
    ("dealer", "winner loser alternate", "Next dealer", "After a hand that scored"),
    ("bonuses", "off on", "Bonuses", "100 a match and 25 a hand"),
)
OPTIONS = tuple((row[0], row[1]) for row in HOUSE_RULES)
PRESETS = {"pocket": "", "standard": "knock=10 tie=undercut"}

# A record's head has a byte for each of the first six rules. This is how many values each byte can
# name. It never changes: any other rule or value is stored as words.
_IN_THE_HEAD = const((12, 2, 2, 2, 3, 2))
HEAD_BYTES = const(6)


class Rules:
    """`Rules("standard aces=both")`: a preset (`pocket` if none), then `option=value` words.

    Raises ValueError for a word that it does not know. Two rules are the same if their `code` is.
    """

    def __init__(self, text: str = "") -> None:
        chosen = _choices(text)
        self.code = _encode(chosen)
        self.knock = chosen["knock"]
        self.tie = chosen["tie"]
        self.layoffs = chosen["layoffs"] == "on"
        self.ace = 15 if chosen["aces"] == "both" else 1
        self.dealer = chosen["dealer"]
        self.bonuses = chosen["bonuses"] == "on"
        self.table = weights(self.ace)

    def __str__(self) -> str:
        return spell(self.code)

    def option(self, name: str) -> str:
        """The value of any option, as it is spelled: `rules.option("aces")` is `low`."""
        return _choices(str(self))[name]

    def value(self, card: Card) -> int:
        """What the card counts as deadwood."""
        rank = rank_of(card)
        return min(rank + 1, 10) if rank else self.ace

    def limit(self, upcard: Card) -> int:
        """The most deadwood that may knock in a hand whose first up card is `upcard`."""
        if self.knock != "upcard":
            return int(self.knock)
        return self.value(upcard) if rank_of(upcard) else 0


def spell(code: bytes) -> str:
    """The words for `Rules.code`: the first six options, and any other that is not at its default.

    Raises IndexError for a code that no rules have.
    """
    first = OPTIONS[:HEAD_BYTES]
    words = [f"{row[0]}={row[1].split()[code[place]]}" for place, row in enumerate(first)]
    names = [row[0] for row in first]
    for word in bytes(code[HEAD_BYTES:]).decode().split():
        name = word.partition("=")[0]
        if name in names:
            words[names.index(name)] = word
        else:
            words.append(word)
    return " ".join(words)


def _choices(text: str) -> dict[str, str]:
    words = text.split()
    if words and "=" not in words[0]:
        if words[0] not in PRESETS:
            raise ValueError(f"no preset '{words[0]}': use " + " or ".join(sorted(PRESETS)))
        words = PRESETS[words[0]].split() + words[1:]
    chosen = {option: values.partition(" ")[0] for option, values in OPTIONS}
    for word in words:
        option, _, value = word.partition("=")
        if option not in chosen:
            raise ValueError(f"no option '{option}': use " + ", ".join(row[0] for row in OPTIONS))
        chosen[option] = value
    return chosen


def _encode(chosen: dict[str, str]) -> bytes:
    head = bytearray(HEAD_BYTES)
    later = []
    for place, (option, values) in enumerate(OPTIONS):
        known = values.split()
        if chosen[option] not in known:
            raise ValueError(f"{option} cannot be '{chosen[option]}': use " + ", ".join(known))
        number = known.index(chosen[option])
        if place < HEAD_BYTES and number < _IN_THE_HEAD[place]:
            head[place] = number
        elif number:
            later.append(f"{option}={chosen[option]}")
    return bytes(head) + " ".join(later).encode()
