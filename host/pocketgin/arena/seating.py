"""Turns a player's name into a player."""

from gincore import robots
from pocketgin.arena import outsider, own_robot
from pocketgin.arena.players import Player, Robot, Seeker
from pocketgin.errors import Failure
from pocketgin.printable import shown

CHOICES = (
    f"{', '.join(robots.LADDER)}, a version such as master@1, seeker, "
    f"{own_robot.PREFIX}FILE or {outsider.PREFIX}COMMAND"
)


def is_slow(name: str) -> bool:
    """Whether it is one of the players that are worth compiling."""
    return name.lower().partition("@")[0] in ("seeker", "club", "master")


def seat(name: str, patience: float) -> Player:
    """`patience` is how many seconds an outside engine may take over an answer."""
    if name.startswith(outsider.PREFIX):
        return outsider.Outsider(name.removeprefix(outsider.PREFIX), patience)
    if name.startswith(own_robot.PREFIX):
        return own_robot.OwnRobot(name.removeprefix(own_robot.PREFIX))
    level = name.lower()
    if level == "seeker":
        return Seeker()
    if level.partition("@")[0] not in robots.LEVELS:
        raise Failure(f"no player {name!r}: use {CHOICES}")
    try:
        robots.require(level)
    except ValueError as error:
        raise Failure(shown(error)) from None
    return Robot(level)
