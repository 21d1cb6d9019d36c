"""A page with one thing to say, where the table has no room for it."""

from gincore.reasons.terms import TERMS, first_unknown
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, HINT, TITLE, Scene
from handheld.screens.context import Context
from handheld.screens.navigator import Navigator, Screen


class Note(Screen):
    def __init__(self, navigator: Navigator, heading: str, text: str, more: str = "") -> None:
        super().__init__(navigator)
        self._heading, self._text, self._more = heading, text, more

    def scene(self) -> Scene:
        scene = Page("note")
        scene.is_centred = True
        scene.say(TITLE, self._heading)
        scene.say(BODY, self._text)
        scene.say(HINT, self._more)
        scene.prompt = "Any button goes on"
        for name in (actions.ANY, actions.LEAVE):
            scene.offer(name, "", self.navigator.back)
        return scene


def new_term(context: Context, text: str) -> str:
    """The meaning of a term in the text that the player has not met; or nothing. Now they have."""
    coursework = context.student.coursework
    place = first_unknown(text, coursework.known_terms())
    if place < 0:
        return ""
    coursework.meet_term(place)
    return TERMS[place][1]
