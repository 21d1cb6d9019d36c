"""The facts that master's networks are told, each with its place in the `facts` array.

Released weights know a fact only by its place, so a new row goes just before COUNT. There is
room for 128. Chances are in 1024ths. workshop/training/ramps.py says how each fact is scaled.
"""

_taken = 0


def _fact(places: int = 1) -> int:
    global _taken
    _taken += places
    return _taken - places


# The stock and the turns, from position.py; the rules and the score, from setting.py.
STOCK = _fact()  # Cards left in it.
TURNS = _fact()  # The opponent's discards so far.
LIMIT = _fact()  # The knock limit.
ACE = _fact()  # What an ace counts.
TIE_UNDERCUTS = _fact()
LAYOFFS = _fact()
OUR_SCORE = _fact()  # 100 at the target, and 0 when it is 100 or more away.
THEIR_SCORE = _fact()

# The opponent's play so far, from marks.py. A discard counts 11 less its value, so low is large.
ODD_STOCK = _fact()  # Tells who will have the last draw.
TAKES = _fact()  # Cards from the pile that they still hold.
SINCE_TAKE = _fact()  # Times that they have left the up card since.
LAST_DROP = _fact()
SECOND_LAST_DROP = _fact()
THIRD_LAST_DROP = _fact()
LOWEST_DROP = _fact()
RECENT_DROPS = _fact()  # A running mean.
RISES = _fact()  # A running mean of how far their discards are above their lowest.

# The opponent's hand as the belief network guesses it, from guess.py.
STOCK_WEIGHT = _fact()  # The chances of being in the stock, summed over all cards.
THEIR_DEADWOOD = _fact()
THEIR_LOOSE = _fact()  # How many deadwood cards.
# These six are in the order of a card's last six odds, and are means over the stock.
THEY_MELD = _fact()  # Their next draw makes a meld.
THEY_EXTEND = _fact()  # It fits a meld that they have.
THEY_GIN = _fact()
THEY_KNOCK = _fact()
THEY_SAVE = _fact()  # The deadwood that it saves them.
THEY_ARE_READY = _fact()  # They can knock already.

# The discard being judged, from judge.py. All are 0 before a draw.
DROP_VALUE = _fact()
# These five are in the order of its odds, and say what it would do for the opponent.
DROP_MELDS = _fact()
DROP_EXTENDS = _fact()
DROP_GINS = _fact()
DROP_KNOCKS = _fact()
DROP_SAVES = _fact()

# Our ten cards as they stand, from shape.py.
DEADWOOD = _fact()
LOOSE = _fact()  # How many deadwood cards.
OVER_LIMIT = _fact()  # 10 when the deadwood is at the knock limit.
LONE = _fact()  # Loose cards that no single draw can meld.
LONE_POINTS = _fact()
KEPT_WANTED = _fact()  # The chances that our loose cards would meld for the opponent.
KEPT_GIN = _fact()  # The chances that they would give the opponent gin.
OUR_LAYOFFS = _fact()  # Points that we could expect to lay off.
SAFEST = _fact()  # The danger, and the outs given up, of our safest next discard.
POTENTIAL = _fact()  # The chances of two draws that together meld a loose card.
EXPOSED = _fact()  # Our cards that the opponent saw us take.
STUCK_POINTS = _fact()  # Deadwood, weighted by how unlikely it is to meld.
HIGHEST = _fact(16)  # For each of the four highest loose cards: value, outs, pairs of outs, danger.

# Our next two draws, from prospects.py. As far as GIN_PASSED_ON, these are means over the stock.
SAVED = _fact()  # Deadwood that the next draw saves.
TO_KNOCK = _fact()  # It lets us knock.
TO_FOUR = _fact()  # It leaves four points or less.
MELDS = _fact(3)  # It leaves one card fewer loose, or two, or more.
LEAVES = _fact(4)  # It leaves no card loose, or one, two or three.
GIN_IN_TWO = _fact()
PASSED_ON = _fact()  # The opponent draws one of our outs, and drops it.
GIN_PASSED_ON = _fact()
GIN_OUTS = _fact()  # The chances that our gin cards are in the stock.
GIN_OUTS_LOOSE = _fact()  # The chances that they are the opponent's deadwood.
OUTS_LOOSE = _fact()  # The same, for all our outs.
THEIR_LAYOFFS = _fact()  # Points that the opponent could expect to lay off.
END_OUTS = _fact()  # Outs that extend a meld.
TELLTALE_OUTS = _fact()  # Outs that the opponent can guess from what we took.

# From setting.py too. Version 1 reads none of these.
GIN_BONUS = _fact()
UNDERCUT_BONUS = _fact()
BIG_GIN_BONUS = _fact()  # 0 when there is no Big Gin.
DOUBLED = _fact()  # This hand counts twice towards the match.
HABITS = _fact(4)  # The opponent's, as gincore.habits counts them.
EAGER = _fact()  # The signs that it knocks at once, if it has never been seen to wait.
PATIENT = _fact()  # The signs that it waits for gin, if it has never been seen to knock late.
MIXED = _fact()  # It has been seen to do both.

COUNT = _fact(0)
