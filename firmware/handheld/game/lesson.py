"""The guided first hand: a fixed deal, in which both players' moves are laid down."""

from gincore import robots
from gincore.cards import DECK, parse
from gincore.hand import Hand
from gincore.history import Move
from gincore.match import ROBOT, Match
from gincore.native import const
from gincore.notation import parse_move
from gincore.record import Record
from gincore.rules import Rules
from handheld.game.play import Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.steps import Steps

_PERSON = "7C 7D 7S 4H 5H 9S TS 4C QC KD"
_ROBOT = "QD QH 2S 3S 4S 7H 5D 8C 8D 9C"
_UP_AND_STOCK = "6H AD 2D JS"
_READ = "read"
# The lesson from start to end. A step is pages to read, as screens/learn/examples.py takes them;
# or the robot's move; or the player's, with why and what to press.
_SCRIPT = (
    (
        _READ,
        "Melds|*7C 7D 7S,*4H 5H 6H|Put your ten cards into melds."
        "|A set is 3 or 4 of a rank. A run is 3 or more in a row, in one suit.",
        "Deadwood|4C 9S KD|Cards in no meld are deadwood.|Here 4 + 9 + 10 = 23."
        "|Each turn, take a card and drop one, to cut it.",
        "Taking|+6H|Take Up takes the up card, which you can see."
        "|Take Down draws from the face-down stock.",
    ),
    ("up", "6♥ would make a run.", "Press Take Up to take 6♥"),
    ("drop:KD", "K♦ is 10 points of deadwood.", "Now press Drop to drop K♦"),
    ("down",),
    ("drop:8D",),
    ("down", "The up card makes no meld.", "Press Take Down to draw"),
    ("drop:QC", "Keep 2♦: it counts only 2.", "Go left to Q♣, then Drop"),
    ("up",),
    ("drop:9C",),
    (
        _READ,
        "Knock|*7C 7D 7S,*4H 5H 6H,9S TS|With deadwood of 9 or less you may knock,"
        " and end the hand.|8♠ or J♠ would get you there.",
    ),
    ("down", "The robot took your Q♣.", "Press Take Down again"),
    ("knock:4C", "Without 4♣ your deadwood is 2.", "DropKnock 4♣ to end the hand"),
    ("showdown",),
    (
        _READ,
        "Lay-offs|*4H 5H 6H +7H|The robot laid off 7♥ on your melds, so it was not deadwood."
        "|You scored its 14 less your 2.",
        "Undercut|2D,AC|Had it held less deadwood than you, it would have won, with 25 extra.",
        "Gin|*7C 7D 7S,*3H 4H 5H 6H,*9S TS JS|Meld all ten cards for gin, and 25 extra."
        "|The first to 100 wins. If you are stuck, the menu has Hint.",
    ),
)


class Lesson(Game):
    is_practice = is_lesson = dealt = True

    def __init__(self, real: Game) -> None:
        self.store = real.store
        self.options = real.options
        self._step = 0
        dealt = [card for pair in zip(_PERSON.split(), _ROBOT.split()) for card in pair]
        deck = [parse(card) for card in dealt + _UP_AND_STOCK.split()]
        deck += [card for card in DECK if card not in deck]
        match = Match(Rules(), dealer=ROBOT)
        self.record = Record(0, match, robots.identity(robots.LADDER[0]), False, b"")
        self.hand = Hand(match.rules, ROBOT, bytes(deck))

    def has_pages_due(self) -> bool:
        return _SCRIPT[self._step][0] == _READ

    def words(self) -> tuple[str, ...]:
        """The pages that are due; or why the player's move is right, and what to press."""
        return _SCRIPT[self._step][1:]

    def next_move(self) -> Move:
        return parse_move(_SCRIPT[self._step][0])

    def go_on(self) -> None:
        self._step += 1

    def robots_move(self) -> "Steps[tuple[Move, None]]":
        yield
        return self.next_move(), None

    def play(self, move: Move) -> None:
        super().play(move)
        self.go_on()

    def deal_next(self) -> None:
        self.go_on()

    def save(self) -> None:
        pass
