"""A screen of several pages to go through."""

from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator, Screen


class Pages(Screen):
    def __init__(self, navigator: Navigator, count: int, first: int = 0) -> None:
        super().__init__(navigator)
        self.count = count
        self.page = first

    def offer_pages(self, scene: Scene) -> None:
        scene.offer(actions.LEAVE, "Done", self.navigator.back)
        scene.offer(actions.PREVIOUS, "Back", lambda: self._turn(-1)).is_legal = self.page > 0
        scene.offer(actions.NEXT, "Next", lambda: self._turn(1)).is_legal = (
            self.page < self.count - 1
        )

    def page_number(self) -> str:
        return f"{self.page + 1} of {self.count}" * (self.count > 1)

    def turned(self) -> None:
        """Called when `page` has changed."""

    def _turn(self, by: int) -> None:
        if 0 <= self.page + by < self.count:
            self.page += by
            self.turned()
