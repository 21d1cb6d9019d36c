"""Pages that teach by showing cards."""

from gincore.cards import parse
from handheld.scenes.cards import Example
from handheld.scenes.scene import BODY, Scene
from handheld.screens.navigator import Navigator
from handheld.screens.pages import Pages


class Examples(Pages):
    """Each page is a title, its cards and its sentences, with a `|` between them.

    Commas part the groups of cards. A `*` starts a meld, and a `+` marks a card.
    """

    def __init__(self, navigator: Navigator, name: str, pages: list[str]) -> None:
        super().__init__(navigator, len(pages))
        self._name = name
        self._pages = pages

    def scene(self) -> Scene:
        heading, shown, *sentences = self._pages[self.page].split("|")
        scene = Example(self._name)
        scene.header = (heading, "", self.page_number())
        self.offer_pages(scene)
        scene.hand = [
            ([parse(word[-2:]) for word in group.split()], "*" in group)
            for group in shown.split(",")
        ]
        scene.marked = tuple(parse(word[:2]) for word in shown.split("+")[1:])
        for sentence in sentences:
            scene.say(BODY, sentence)
        return scene
