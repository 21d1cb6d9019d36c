"""The robots. A move is a pure function of a view, a level and that level's version.

Wherever a level is named, `master` means its latest version and `master@1` means version 1.
"""

from gincore.history import DOWN, DROP, MUST_DRAW, OFFER, OVER, PASS, UP, Move, is_knock
from gincore.native import const
from gincore.reasons import Reason, knocks, obvious, reasoning, unclear
from gincore.reasons.rivals import rival
from gincore.steps import finish
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from gincore.cards import Card
    from gincore.steps import Steps

    class Player(Protocol):
        """Only the coach's robot needs `values`."""

        def wants(self, view: View, card: Card) -> bool: ...

        def drop(self, view: View) -> Move: ...

        def values(self, view: View) -> list[tuple[Move, int]]: ...


# Every robot ever released, weakest level first: its level, the number that records store for that
# level, its version, its module in this package, and whether it reads the opponent's habits. A row
# never changes, and nor do its moves: new weights or a new rule of play are a new version, in a new
# row below the old one.
REGISTRY = (
    ("novice", 3, 1, "novice", False),
    ("beginner", 0, 1, "beginner", False),
    ("regular", 4, 1, "regular", False),
    ("club", 1, 1, "club", False),
    ("master", 2, 1, "master.v1", False),
    ("master", 2, 2, "master.v2", True),
)
DEFAULT = "master"
FIRST_OPPONENT = "beginner"  # On a new device.

_LATEST = {row[0]: row for row in REGISTRY}
# The levels from the weakest to the strongest, and by their numbers.
LADDER = tuple(row[0] for row in REGISTRY if _LATEST[row[0]] is row)
LEVELS = tuple(sorted(LADDER, key=lambda level: _LATEST[level][1]))

# Why a robot cannot play.
DAMAGED = "damaged"
MISSING = "missing"
OUT_OF_MEMORY = "out of memory"


def identity(level: str) -> tuple[int, int]:
    """What a record stores of a level: its number and its version. Raises ValueError."""
    row = _row(level)
    return row[1], row[2]


def name(robot: tuple[int, int]) -> str:
    """The name of an identity, such as `master@1`; or nothing, if no such robot was released."""
    for row in REGISTRY:
        if (row[1], row[2]) == tuple(robot):
            return f"{row[0]}@{row[2]}"
    return ""


def known(robot: tuple[int, int]) -> bool:
    """Whether `choose` can play exactly as this identity did."""
    return bool(name(robot)) and ready(name(robot))


def reads_habits(robot: tuple[int, int]) -> bool:
    """Whether an identity's moves depend on `View.habits`."""
    return any(row[4] for row in REGISTRY if row[1:3] == tuple(robot))


def ready(level: str) -> bool:
    """Whether the level can play. If not, `trouble` says why."""
    return not trouble(level)


def trouble(level: str) -> str:
    """DAMAGED, MISSING or OUT_OF_MEMORY if the level cannot be loaded; and otherwise nothing."""
    module = _row(level)[3]
    try:
        _load(module)
    except MemoryError:
        return OUT_OF_MEMORY
    except ImportError:
        return MISSING
    except Exception:  # A damaged file can fail to load in any way.
        return DAMAGED
    return ""


def require(level: str) -> None:
    """Raises ValueError, with the cause and the cure, unless the level is `ready`."""
    cause = trouble(level)
    if cause == OUT_OF_MEMORY:
        raise ValueError(f"there is not enough memory to load {level}: free some and try again")
    if cause:
        raise ValueError(f"{level}'s files are {cause}: install Pocket Gin again")


def move(level: str, view: View) -> Move:
    """The move for the view's seat, which must be on turn.

    Raises ValueError if it is not, or if the level is not `ready`.
    """
    player = _player(level, view)
    phase = view.history.phase
    if phase == DROP:
        return player.drop(view)
    if phase != MUST_DRAW and player.wants(view, view.history.pile[-1]):
        return UP
    return PASS if phase == OFFER else DOWN


def choose(level: str, view: View) -> tuple[Move, str]:
    """That `move`, and a reason for it. The reason takes longer than the move."""
    chosen = move(level, view)
    return chosen, explain(level, view, chosen).text


def explain(level: str, view: View, move: Move) -> Reason:
    """Why that level makes this move, and not the one that would tempt a person.

    It `has_lesson` only if the move is not obvious, and a plain fact shows that it is better.
    """
    return finish(explaining(level, view, move))


def explaining(level: str, view: View, move: Move) -> "Steps[Reason]":
    """`explain`, in steps."""
    other = rival(view, move)
    if other == move:
        return obvious(move)
    yield
    if view.habits and _row(level)[4] and is_knock(move) != is_knock(other):
        usual = _against_a_stranger(level, view)
        yield
        if said := knocks.for_habits(view, move, usual):
            return Reason(usual, "habit", said[0], said[1], "Is its move against a stranger")
    is_master = level.partition("@")[0] == "master"
    if not is_master and not ready("master"):
        return (yield from reasoning(view, move, other, None))
    worth = dict(values(view, level if is_master else "master"))
    yield
    gap = worth[move] - worth[other]
    # Master gives up points only to win the match. To praise another robot's slip would mislead.
    if gap < 0 and not (is_master and is_knock(move)):
        return unclear(other)
    return (yield from reasoning(view, move, other, gap))


def values(view: View, level: str = "master") -> list[tuple[Move, int]]:
    """Every legal move of the seat on turn, with what `master` expects the hand to bring after it.

    Values are in tenths of a point, best first, and take no account of the match score. `level` may
    name a version of `master`. Raises ValueError if it is not `ready`.
    """
    return _player(level, view).values(view)


def _against_a_stranger(level: str, view: View) -> Move:
    """The move that it would make if it knew nothing of the opponent's habits."""
    without = View(view.history, view.seat, view.cards, view.draws, view.scores, view.target)
    return move(level, without)


def _row(level: str) -> tuple[str, int, int, str, bool]:
    if level in _LATEST:
        return _LATEST[level]
    plain = str(level).partition("@")[0]
    if plain not in _LATEST:
        raise ValueError(f"no level '{level}': use " + " or ".join(LADDER))
    versions = {f"{plain}@{row[2]}": row for row in REGISTRY if row[0] == plain}
    if level not in versions:
        raise ValueError(f"no version '{level}': use " + " or ".join(sorted(versions)))
    return versions[level]


def _player(level: str, view: View) -> "Player":
    try:
        player = _load(_row(level)[3])
    except Exception:
        require(level)  # It gives the cause and the cure.
        raise
    if view.history.phase == OVER:
        raise ValueError("the hand is over")
    if view.history.turn != view.seat:
        raise ValueError("it is not that seat's turn")
    return player


def _load(name: str) -> "Player":
    """A module that plays by rules is itself the player. One that holds weights has a `player`."""
    # The registry names the module, since a device carries only the latest version of each level.
    module = __import__("gincore.robots." + name, None, None, ("player",))
    player: Player = getattr(module, "player", module)
    return player
