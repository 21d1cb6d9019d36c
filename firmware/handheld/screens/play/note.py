"""A page with one thing to say, where the table has no room for it."""

from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, TITLE, Scene
from handheld.screens.navigator import Navigator, Screen


class Note(Screen):
    def __init__(self, navigator: Navigator, heading: str, text: str) -> None:
        super().__init__(navigator)
        self._heading, self._text = heading, text

    def scene(self) -> Scene:
        scene = Page("note")
        scene.is_centred = True
        scene.say(TITLE, self._heading)
        scene.say(BODY, self._text)
        scene.prompt = "Any button goes back"
        for name in (actions.ANY, actions.LEAVE):
            scene.offer(name, "", self.navigator.back)
        return scene
