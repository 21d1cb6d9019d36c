"""The presses that lead from a new handheld to each screen that the manual shows."""

from collections.abc import Callable
from pathlib import Path

from handheld.scenes import actions
from pocketgin.simulator import film, fingers, pictures
from pocketgin.simulator.desk import Setup
from pocketgin.simulator.handheld import VirtualHandheld
from workshop.player import Player

Script = Callable[[Player], None]

FILM_SEED = 199  # Its first hand is short, and ends in the person's gin.
_SEED = 8  # In its first hand the person can knock, and the robot then lays off a card.


def film_a_hand(path: Path) -> None:
    film.make(Setup(seed=FILM_SEED), path)


def photograph(board: str, script: Script, path: Path) -> None:
    with VirtualHandheld(board, _SEED) as device:
        script(Player(device))
        pictures.save(device.panel, path)


def _welcome(player: Player) -> None:
    fingers.choose_opponent(player.device, "regular")


def _middle_of_a_hand(player: Player) -> None:
    player.go("Start 100")
    player.play_as("master", 8)


def _ready_to_knock(player: Player) -> None:
    player.go("Start 100")
    device = player.device
    while device.scene.name != "drop" or not device.scene.actions[actions.KNOCK].is_legal:
        player.play_as("master")


def _showdown(player: Player) -> None:
    _ready_to_knock(player)
    fingers.do(player.device, actions.KNOCK)
    player.wait()


def _large_print(player: Player) -> None:
    player.go("menu", "Options", "Look and sound", "Print", "Back", "Back", "Back")
    _middle_of_a_hand(player)


def _coached_drop(player: Player) -> None:
    player.go("Learn", "Play with the coach")
    player.play_as("master", 6)
    while player.device.scene.name != "drop":
        player.play_as("master")


def _cards_seen(player: Player) -> None:
    _coached_drop(player)
    player.go("menu", "Cards seen")


def _card_values(player: Player) -> None:
    _coached_drop(player)
    player.go("menu", "Card values")


def _stopped_move(player: Player) -> None:
    _coached_drop(player)
    player.blunder()


def _puzzle(player: Player) -> None:
    player.go("Learn", "Course", "2 Outs", "Next", "Next", "Next", "Puzzles")


def _answer(player: Player) -> None:
    _puzzle(player)
    player.play_as("master")


def _challenge_over(player: Player) -> None:
    player.go("Learn", "Challenges", "Play")
    player.play_until("challenge-over", "regular")


def _progress(player: Player) -> None:
    """The history of a player who improves."""
    device = player.device
    device.paints = False  # Painting whole matches is slow.
    device.switch_on()
    for level in ("novice", "novice", "beginner", "regular", "beginner", "regular", "club", "club"):
        player.go("Start 100")
        player.play_until("match-over", level)
        player.go("Home")
    device.paints = True
    device.switch_on()
    player.go("Learn", "Progress")


def _self_test(player: Player) -> None:
    player.go("menu", "Self-test")
    player.device.press("take_up")
    player.device.run(200)


def _setting_the_picture(player: Player) -> None:
    player.go("menu", "Self-test")
    player.device.press("take_down")
    player.device.press("take_down")


# Each picture's name, its board and its script.
SHOTS: dict[str, tuple[str, Script]] = {
    "welcome": ("pocket", _welcome),
    "knock": ("pocket", _ready_to_knock),
    "four-buttons": ("pico-lcd-2", _ready_to_knock),
    "square": ("pico-lcd-1.3", _middle_of_a_hand),
    "square-large-print": ("pico-lcd-1.3", _large_print),
    "showdown": ("pocket", _showdown),
    "cards-seen": ("pocket", _cards_seen),
    "learn": ("pocket", lambda player: player.go("Learn")),
    "coach": ("pocket", _stopped_move),
    "card-values": ("pocket", _card_values),
    "question": ("pocket", _puzzle),
    "verdict": ("pocket", _answer),
    "challenge-over": ("pocket", _challenge_over),
    "progress": ("pocket", _progress),
    "options": ("pocket", lambda player: player.go("menu", "Options")),
    "self-test": ("pico-lcd-2", _self_test),
    "picture": ("pico-lcd-2", _setting_the_picture),
}
