"""A screen that is a list to choose from."""

from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, RIGHT, TAKE_DOWN, TAKE_UP
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import Scene


class ListScreen(Screen):
    """A tab in an item starts a column."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.cursor = 0

    def items(self) -> list[str]:
        raise NotImplementedError

    def select(self) -> None:
        raise NotImplementedError

    def sideways(self, step: int) -> None:
        self.move(step)

    def listing(self, name: str, header: tuple[str, str, str], verb: str) -> Scene:
        scene = Scene("page", name, header)
        scene.items = self.items()
        scene.cursor = self.cursor
        scene.offer(TAKE_UP, "Back")
        scene.offer(TAKE_DOWN, "▲")
        scene.offer(DROP, "▼")
        scene.offer(DROP_KNOCK, verb)
        return scene

    def press(self, button: int) -> None:
        if button in self.context.controls.ups:
            self.move(-1)
        elif button in self.context.controls.downs:
            self.move(1)
        elif button == LEFT or button == RIGHT:
            self.sideways(1 if button == RIGHT else -1)
        elif button == DROP_KNOCK:
            self.select()
        else:
            self.back()

    def moves_cursor(self, button: int) -> bool:
        return button in self.context.controls.ups or button in self.context.controls.downs

    def back(self) -> None:
        self.navigator.back()

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.items())
