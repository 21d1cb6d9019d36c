"""What the public moves tell: a mark on every card, and facts about the opponent's play."""

from gincore.native import const, micropython, ptr8, ptr16, ptr32
from gincore.robots.master import inputs

# Marks. The opponent may hold a card marked below _OURS.
_UNSEEN = const(0)
_TAKEN = const(1)
_TAKEN_FOR_RUN = const(2)
_TAKEN_FOR_SET = const(3)
_OURS = const(4)
_LEFT = const(5)
_DROPPED_LONG_AGO = const(6)
_DROPPED = const(7)
_JUST_DROPPED = const(8)
_NO_CARD = const(9)

# gincore.history's moves. Viper is quick only with constants from its own file.
_PASS = const(0x80)
_UP = const(0x81)


@micropython.viper
def ways_to_meld(marks: ptr16, card: int) -> int:
    """How the opponent could meld the card: 1 for a set, 2 for a run, 3 for both."""
    same = 0
    row = 0
    for step in range(1, 4):
        if marks[card ^ step << 4] < _OURS:
            same += 1
    for step in range(5):
        if step == 2 or marks[card + step - 2 & 63] < _OURS:
            row |= 1 << step
    return (1 if same > 1 else 0) | (2 if row & row >> 1 & row >> 2 else 0)


@micropython.viper
def mark_cards(
    moves: ptr8, count: int, top: int, theirs: int, cards: ptr16, marks: ptr16, facts: ptr32
) -> int:
    """Follows the moves from the first up card, `top`. `theirs` is 1 if the opponent began.

    `marks` must start as zeros.
    """
    marks[top] = _OURS
    age = facts[int(inputs.TURNS)]
    lowest = 11
    rises = recent = last = second_last = third_last = since_take = takes = 0
    for i in range(count):
        move = moves[i]
        if move < _PASS:
            top = move
            if theirs:
                age -= 1
                marks[top] = (
                    _JUST_DROPPED if age < 2 else _DROPPED if age < 5 else _DROPPED_LONG_AGO
                )
                value = (top & 15) + 1
                if value > 10:
                    value = 10
                if value < lowest:
                    lowest = value
                # A high card after a low one was probably just drawn, and thrown straight back.
                rises = (rises * 3 >> 2) + (value - lowest) * 16
                recent = (recent * 3 >> 2) + (11 - value) * 16
                third_last = second_last
                second_last = last
                last = 11 - value
            elif marks[top] == _UNSEEN:
                marks[top] = _OURS
        elif theirs:
            if move == _UP:
                marks[top] = _TAKEN
                since_take = 0
            else:
                since_take += 1
                if marks[top] == _OURS:
                    marks[top] = _LEFT
        if move <= _PASS:
            theirs ^= 1
    for card in range(64):
        if card & 15 > 12:
            marks[card] = _NO_CARD
        elif marks[card] == _UNSEEN and cards[card >> 4] >> (card & 15) & 1:
            marks[card] = _OURS
    for card in range(64):
        if marks[card] == _TAKEN:
            takes += 1
            way = int(ways_to_meld(marks, card))
            marks[card] = _TAKEN_FOR_SET if way == 1 else _TAKEN_FOR_RUN if way == 2 else _TAKEN
    facts[int(inputs.ODD_STOCK)] = facts[int(inputs.STOCK)] & 1
    facts[int(inputs.TAKES)] = takes
    facts[int(inputs.SINCE_TAKE)] = since_take
    facts[int(inputs.LAST_DROP)] = last
    facts[int(inputs.SECOND_LAST_DROP)] = second_last
    facts[int(inputs.THIRD_LAST_DROP)] = third_last
    facts[int(inputs.LOWEST_DROP)] = 11 - lowest
    facts[int(inputs.RECENT_DROPS)] = recent
    facts[int(inputs.RISES)] = rises
    return 0
