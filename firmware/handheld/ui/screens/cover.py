"""Hides the cards while two people pass the device."""

from gincore.hand import NOBODY
from handheld.hal.buttons import DROP_KNOCK, MENU
from handheld.ui.navigator import Screen
from handheld.ui.scene import BODY, NEWS, TITLE, Scene
from handheld.ui.screens.headers import ScoreBoard
from handheld.ui.screens.position import news
from handheld.ui.screens.table import Table


class Cover(Screen):
    def scene(self) -> Scene:
        record, hand = self.game.record, self.game.hand
        scene = ScoreBoard(self.context, record.match).scene("page", "cover")
        scene.centred = True
        scene.say(NEWS, news(record, hand, NOBODY, False))
        scene.say(TITLE, f"{self.game.on_turn().name}'s turn")
        scene.say(BODY, "Press Ready when only you can see.")
        scene.offer(DROP_KNOCK, "Ready")
        return scene

    def press(self, button: int) -> None:
        if button == DROP_KNOCK:
            self.navigator.show(Table(self.navigator))
        elif button == MENU:
            self.navigator.open_menu()
