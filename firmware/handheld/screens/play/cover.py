"""Hides the cards while two people pass the device."""

from gincore.hand import NOBODY
from handheld.scenes.actions import ONWARD
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, NEWS, TITLE, Scene
from handheld.screens.headers import ScoreBoard
from handheld.screens.menu import offer_menu
from handheld.screens.navigator import Screen
from handheld.screens.play.position import news
from handheld.screens.play.table import Table


class Cover(Screen):
    def scene(self) -> Scene:
        scene, navigator, game = Page("cover"), self.navigator, self.game
        ScoreBoard(game, game.record.match).show_in(scene)
        scene.is_centred = True
        scene.say(NEWS, news(game.record, game.hand, NOBODY, False))
        scene.say(TITLE, f"{game.on_turn().name}'s turn")
        scene.say(BODY, "Press Ready when only you can see.")
        scene.offer(ONWARD, "Ready", lambda: navigator.show(Table(navigator)))
        offer_menu(scene, navigator)
        return scene
