"""Control schemes: what the buttons do, where that depends on how a board lays them out."""

from handheld.hal.buttons import DROP, DROP_KNOCK, MENU, PASS, TAKE_DOWN, TAKE_UP

# The four actions that have a button of their own on a board with a stick.
FACE_BUTTONS = (TAKE_UP, TAKE_DOWN, DROP, DROP_KNOCK)


class Controls:
    """`actions` is the five action buttons, in the order in which a player reads them.

    `ups` and `downs` move through a list. `other_row` moves between two rows of cards, and
    `menu_tip` tells where the menu is if no button is marked with it.
    """

    def __init__(
        self,
        actions: tuple[int, ...],
        ups: tuple[int, ...],
        downs: tuple[int, ...],
        other_row: int | None = None,
        menu_tip: str = "",
    ) -> None:
        self.actions = actions
        self.ups = ups
        self.downs = downs
        self.other_row = other_row
        self.menu_tip = menu_tip


# By the name that a profile gives.
SCHEMES = {
    # Five action buttons in a row; and left, right and Menu.
    "row": Controls((TAKE_UP, TAKE_DOWN, PASS, DROP, DROP_KNOCK), (TAKE_DOWN,), (DROP, PASS)),
    # Four action buttons, and a stick or pad whose down is Pass and whose up is Menu.
    "stick": Controls(FACE_BUTTONS + (PASS,), (TAKE_DOWN, MENU), (DROP, PASS), PASS, " · ▲ Menu"),
}
