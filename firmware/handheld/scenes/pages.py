"""The scenes that are mostly words."""

from gincore.native import const
from handheld.scenes.scene import NEWS, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.actions import Text


class Page(Scene):
    """Lines of text, below any rows. A tab in a row starts a column.

    With a `cursor`, the rows are a list to choose from.
    """

    kind = "page"
    is_centred = False
    heads: "Text" = ""  # Of the columns. They stay in view above a long list.
    rows: "list[Text]" = []


class Digits(Scene):
    """A number that is being edited. The last `decimals` of its digits follow the point."""

    kind = "digits"
    digits: list[int] = []
    decimals = 0

    def written(self) -> str:
        """With brackets round the digit at the cursor."""
        shown = [f"[{d}]" if i == self.cursor else f" {d} " for i, d in enumerate(self.digits)]
        if self.decimals:
            shown[-self.decimals] = "." + shown[-self.decimals]
        return "".join(shown)


class Home(Scene):
    """The Welcome page. `robot` is the chosen one of the levels in `ladder`."""

    kind = "welcome"
    ladder: tuple[str, ...] = ()
    opponent = record = manner = ""
    next_step = ""  # What Learn would offer. A newcomer is only invited there.
    has_learn_in_menu = False

    def lines_with_the_way(self, way: str) -> "list[tuple[int, Text]]":
        """`way` is whatever must be pressed to bring a choice's label into view."""
        way = ("Menu, " if self.has_learn_in_menu else way) + "Learn"
        said = f"{way}: {self.next_step}" if self.next_step else f"New to gin? Try {way}"
        news = [line for line in self.lines if line[0] == NEWS]
        return news + [(NEWS, said)] + self.lines[len(news) :]


class Charts(Scene):
    """Each chart is a title, and a number for each match from the earliest."""

    kind = "charts"
    charts: "list[tuple[Text, list[int]]]" = []


class TestCard(Scene):
    """Colour bars, and a plate for each button: its number, its words, and whether it is lit."""

    kind = "test-card"
    is_for_makers = True
    plates: list[tuple[int, str, bool]] = []
