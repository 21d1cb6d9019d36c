"""The words of gin that a reason may use, for a player who meets one for the first time."""

from gincore.native import const

# How each is spelled in a reason, and what it means. A device remembers them by their places.
TERMS = const(
    (
        ("meld", "A meld is 3 or more of a rank, or in a row in one suit."),
        ("deadwood", "Deadwood is the value of the cards that are in no meld."),
        ("gin out", "A gin out is an unseen card that would meld your whole hand."),
        (" out", "An out is an unseen card that would make or extend a meld."),
        ("undercut", "An undercut beats a knock: the defender has less deadwood."),
        (" off", "To lay off is to add a card to the knocker's melds."),
        (" way", "A way to meld a card is two others that they may hold."),
    )
)


def first_unknown(text: str, known: int) -> int:
    """The place of the first term in the text that has no bit in `known`; or -1."""
    for place, (spelling, _) in enumerate(TERMS):
        if spelling in text and not known >> place & 1:
            return place
        text = text.replace(spelling, "")  # A gin out is not a plain out.
    return -1
