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

_PERSON = "7C 7D 7S 4H 5H AC 2D 9S TD KC"
_ROBOT = "QD QH 8C 9C TC 2H 5D 5C 4C 6H"
_UP_AND_STOCK = "QS KS 3S 8D 3H"
_READ = "read"
# The lesson from start to end. A step is pages to read, as screens/learn/examples.py takes them;
# or the robot's move; or the player's, with why and what to press. A test asks the coach of each.
_SCRIPT = (
    (
        _READ,
        "Melds|*7C 7D 7S,*4H 5H 6H|Put your ten cards into melds."
        "|A set is 3 or 4 of a rank. A run is 3 or more in a row, in one suit.",
        "Deadwood|AC 9S KC|Cards in no meld are deadwood.|An ace counts 1, and a face 10:"
        " here 1 + 9 + 10 = 20.",
        "A turn|+QS|Take the up card, which lies face up, or draw from the face-down stock."
        "|Then drop a card.",
    ),
    ("pass", "The first up card may be passed.", "Q♠ is no use: press Pass"),
    ("up",),
    ("drop:6H",),
    ("up", "6♥ would make a run.", "Press Take Up to take 6♥"),
    ("drop:KC", "K♣ is 10 points of deadwood.", "Now press Drop to drop K♣"),
    ("down",),
    ("drop:KS",),
    (
        _READ,
        "Outs|+3H,*4H 5H 6H,+7H|An out is an unseen card that would make or extend a meld."
        "|Yours are 3♥ and 7♥.",
    ),
    ("down", "K♠ is not one of your outs.", "Press Take Down to draw"),
    ("drop:TD", "Keep 3♠: it counts only 3.", "Go left to 10♦, then Drop"),
    ("down",),
    ("drop:8D",),
    (
        _READ,
        "Knock|AC 2D 3S,+9S|With deadwood of 9 or less you may knock, and end the hand."
        "|Without 9♠ you would have 6.",
    ),
    ("down", "Try for an out again.", "Press Take Down to draw"),
    ("knock:9S", "3♥ melds! Without 9♠ you have 6.", "DropKnock 9♠ to end the hand"),
    ("showdown",),
    (
        _READ,
        "Lay-offs|*+2H 3H 4H 5H 6H|The robot laid off 2♥ on your run, so it was not deadwood."
        "|You scored its 14 less your 6.",
        "Undercut|5D,AC|Had it held less deadwood than you, it would have won, with 25 extra.",
        "Gin|*7C 7D 7S,*3H 4H 5H 6H,*9S TS JS|Meld all ten cards for gin, and 25 extra."
        "|A card that would give you gin is a gin out.",
        "The match|AS|The first to 100 wins the match."
        "|Next comes the course. For a match, press Start 100 on the first page.",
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
