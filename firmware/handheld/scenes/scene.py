"""What every scene has. Each kind of scene adds its own few fields."""

from gincore.native import const
from handheld.scenes.actions import Action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.scenes.actions import Text

# What a line of text is for.
NEWS = const(0)
STATUS = const(1)
HINT = const(2)
TITLE = const(3)
BODY = const(4)
# A robot's mood.
CALM = const(0)
THINKING = const(1)
GLAD = const(2)
SAD = const(3)
# How the last picture turns into this one.
SLIDE = "slide"
RIPPLE = "ripple"
DEAL = "deal"
TURN_OVER = "turn over"
CELEBRATE = "celebrate"


class Scene:
    """`kind` says how it is laid out, and `name` tells one screen's scenes from another's."""

    kind = ""
    header: "tuple[Text, Text, Text]" = ("", "", "")
    progress: tuple[int, ...] = ()  # Each seat's score, and the target.
    robot = -1  # The opponent's number, which chooses its face and colour.
    mood = CALM
    cursor = -1  # A place among its cards, rows or digits.
    prompt: "Text" = ""  # In place of the buttons' labels.
    is_busy = False  # It will change by itself, with no press.
    page = 0  # When this changes there is news to read, which a double tap must not skip.
    is_for_makers = False  # It has too much to say for large print.
    # The main loop fills these in.
    warning = ""
    battery = -1  # 0 to 4 bars, or no gauge.

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: list[tuple[int, Text]] = []
        self.actions: dict[str, Action] = {}

    def say(self, style: int, text: "Text") -> None:
        if text:
            self.lines.append((style, text))

    def offer(self, name: str, label: "Text", do: "Callable[[], object]") -> Action:
        action = self.actions[name] = Action(name, label, do)
        return action


def form(text: "Text", is_short: bool) -> str:
    return text if isinstance(text, str) else text[is_short]


def forms(lines: "list[tuple[int, Text]]", is_short: bool) -> list[tuple[int, str]]:
    """The lines that say something in that form."""
    return [(style, form(text, is_short)) for style, text in lines if form(text, is_short)]
