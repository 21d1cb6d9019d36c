"""The engine protocol: lets another program referee our robots, or use our rules."""

from collections.abc import Callable, Iterable
from typing import TextIO

from gincore import habits, robots
from gincore.cards import NO_CARD, Cards, add, gather, holds, listed, name, parse, remove
from gincore.history import DOWN, DROP, OVER, PASS, UP, History, card_of, is_drop, is_knock
from gincore.melds import deadwood
from gincore.notation import write_move
from gincore.rules import Rules
from gincore.showdown import Showdown
from gincore.view import View, is_big_gin, knock_refusal
from pocketgin.printable import shown

_ROBOT, _OPPONENT = 0, 1
_TAKES = {write_move(move): move for move in (PASS, UP, DOWN)}
_WINNERS = {"gin": "knocker", "knock": "knocker", "undercut": "defender", "tie": "nobody"}


class Engine:
    def __init__(self) -> None:
        self._rules = Rules()
        self._level = robots.DEFAULT
        self._view: View | None = None
        self._habits = b""
        self._has_shown = False
        self._requests: dict[str, Callable[[list[str]], str]] = {
            "rules": self._set_rules,
            "level": self._set_level,
            "deadwood": self._deadwood,
            "settle": self._settle,
            "match": self._match,
            "deal": self._deal,
            "opp": self._opponent,
            "go": self._go,
            "drew": self._drew,
        }

    def answer(self, line: str) -> str:
        """A bad request gets `error REASON` and changes nothing."""
        verb, *words = line.lstrip("\ufeff").replace("/", " / ").split() or [""]
        try:
            if verb not in self._requests:
                raise ValueError(f"unknown request '{verb}': use " + ", ".join(self._requests))
            return self._requests[verb](words)
        except ValueError as error:
            return "error " + shown(str(error)[:200]).encode("ascii", "backslashreplace").decode()

    def _set_rules(self, words: list[str]) -> str:
        self._rules = Rules(" ".join(words))
        return "ok"

    def _set_level(self, words: list[str]) -> str:
        robots.identity(" ".join(words))
        self._level = words[0]
        return "ok"

    def _deadwood(self, words: list[str]) -> str:
        if not 1 <= len(words) <= 11:
            raise ValueError(f"give 1 to 11 cards, not {len(words)}")
        return str(deadwood(self._rules.table, _cards(words)))

    def _settle(self, words: list[str]) -> str:
        if len(words) not in (21, 21 + bool(self._rules.biggin)) or words[-11] != "/":
            raise ValueError("give the knocker's ten cards, a /, and the defender's ten")
        _cards(words[:-11] + words[-10:])
        knocker, defender = _cards(words[:-11]), _cards(words[-10:])
        left = deadwood(self._rules.table, knocker)
        if left and len(words) == 22:
            raise ValueError("eleven cards are Big Gin only if they all meld")
        if self._rules.spades == "double" and not self._view:
            raise ValueError("under spades=double a deal must come first, to give the up card")
        if left and self._rules.knock == "upcard" and not self._view:
            raise ValueError("under knock=upcard a deal must come first, to give the limit")
        upcard = self._view.history.upcard if self._view else 0
        if why := knock_refusal(left, self._rules.limit(upcard)):
            raise ValueError(why)
        showdown = Showdown(self._rules, knocker, defender, upcard)
        return f"{_WINNERS[showdown.end]} {showdown.points} {left} {showdown.defender.deadwood}"

    def _match(self, words: list[str]) -> str:
        if words:
            raise ValueError("match takes no arguments")
        self._habits = b""
        if self._view:
            self._view.habits = b""
        return "ok"

    def _deal(self, words: list[str]) -> str:
        if len(words) != 16 or words[10] != "/" or words[12] not in ("first", "second"):
            raise ValueError("write: deal TEN CARDS / UPCARD first|second MINE THEIRS TARGET")
        if not all(word.isascii() and word.isdigit() and len(word) < 10 for word in words[13:]):
            raise ValueError("the scores and the target must be whole numbers, 0 or more")
        mine, theirs, target = map(int, words[13:])
        if not target:
            raise ValueError("the target must be 1 or more")
        _cards([*words[:10], words[11]])
        dealer = _OPPONENT if words[12] == "first" else _ROBOT
        history = History(self._rules, dealer, parse(words[11]))
        cards = _cards(words[:10])
        self._view = View(history, _ROBOT, cards, [], (mine, theirs), target, self._habits)
        self._has_shown = False
        return "ok"

    def _shows(self, words: list[str]) -> str:
        """Referees differ in how much of the last turn they tell, so it may come at any point."""
        if not words or words[-1] not in ("knocked", "defended"):
            raise ValueError("write: opp shows TEN CARDS knocked|defended")
        if not self._view or self._has_shown:
            raise ValueError("no hand is waiting for its showdown: deal first")
        view, knocked, cards = self._view, words[-1] == "knocked", _cards(words[:-1])
        held = listed(cards)
        if len(held) != 10 and not (len(held) == 11 and knocked and is_big_gin(view.rules, cards)):
            big = ", or the eleven of a Big Gin" if view.rules.biggin else " (biggin is off)"
            raise ValueError(f"give ten cards{big}, not these {len(held)}")
        if knocked and view.history.moves and is_knock(view.history.moves[-1]):
            raise ValueError("the robot knocked, so the opponent defended")
        # A knock's own discard may not have been told.
        missing = [card for card in listed(view.history.shown[_OPPONENT]) if card not in held]
        if len(missing) > knocked:
            raise ValueError(f"the opponent took {name(missing[-1])}, and still holds it")
        # A referee may have told of the card that a Big Gin names as a drop.
        pile = view.history.pile[: -1 if knocked else None]
        for card in held:
            if holds(view.cards, card) or card in pile:
                raise ValueError(f"the opponent cannot hold {name(card)}")
        if knocked and (
            why := knock_refusal(deadwood(view.rules.table, cards), view.history.limit)
        ):
            raise ValueError(why)
        self._habits = habits.after_showing(self._habits, view.history, _OPPONENT, cards, knocked)
        self._has_shown, view.history.phase = True, OVER
        return "ok"

    def _opponent(self, words: list[str]) -> str:
        if words[:1] == ["shows"]:
            return self._shows(words[1:])
        view = self._on_turn(_OPPONENT)
        history = view.history
        if len(words) == 2 and words[0] == "drop":
            move = parse(words[1])
        elif len(words) == 1 and words[0] in _TAKES:
            move = _TAKES[words[0]]
        else:
            raise ValueError("write: opp pass, opp up, opp down, opp drop CARD or opp shows ...")
        if why := history.refusal(move):
            raise ValueError(why)
        known = history.shown[_OPPONENT]
        all_known = len(listed(known)) == 11
        if is_drop(move) and not holds(known, move) and (all_known or _seen(view, move)):
            raise ValueError(f"the opponent cannot hold {name(move)}")
        history.add(move)
        return "ok"

    def _go(self, words: list[str]) -> str:
        view = self._on_turn(_ROBOT)
        if words:
            raise ValueError("go takes no arguments")
        if _drawing(view):
            raise ValueError("first say which card was drawn: drew CARD")
        move = robots.move(self._level, view)
        view.history.add(move)
        if move == UP:
            _take(view, view.history.taken_up)
        elif is_drop(move):
            remove(view.cards, card_of(move))
        return spoken(move)

    def _drew(self, words: list[str]) -> str:
        view = self._on_turn(_ROBOT)
        if not _drawing(view) or len(words) != 1:
            raise ValueError("drew names one card, after the robot's down")
        card = parse(words[0])
        if _seen(view, card):
            raise ValueError(f"{name(card)} cannot be in the stock")
        _take(view, card)
        return "ok"

    def _on_turn(self, seat: int) -> View:
        if not self._view or self._view.history.phase == OVER:
            raise ValueError("no hand is in play: deal first")
        if self._view.history.turn != seat:
            raise ValueError(f"it is the {'opponent' if seat == _ROBOT else 'robot'}'s turn")
        return self._view


def spoken(move: int) -> str:
    """A move as this protocol writes it: `up`, `drop 7H`."""
    return write_move(move).replace(":", " ")


def _cards(words: list[str]) -> Cards:
    return gather(map(parse, words))


def _seen(view: View, card: int) -> bool:
    history = view.history
    return holds(view.cards, card) or card in history.pile or holds(history.shown[_OPPONENT], card)


def _drawing(view: View) -> bool:
    history = view.history
    return history.phase == DROP and history.taken_up == NO_CARD and len(listed(view.cards)) == 10


def _take(view: View, card: int) -> None:
    add(view.cards, card)
    view.draws.append(card)


def serve(requests: Iterable[bytes], answers: TextIO) -> None:
    engine = Engine()
    for line in requests:
        print(engine.answer(line.decode(errors="replace")), file=answers, flush=True)
