"""What each card is worth to drop, as the coach sees it."""

from gincore import coach
from gincore.history import Move, is_knock
from handheld.scenes import actions
from handheld.scenes.cards import Priced
from handheld.scenes.scene import BODY, HINT, Scene
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.play.position import Position, costs_words


class Values(Screen):
    def __init__(self, navigator: Navigator, position: Position, costs: dict[Move, int]) -> None:
        super().__init__(navigator)
        self._groups, self._costs = position.regrouped(), costs

    def scene(self) -> Scene:
        scene, costs = Priced("card-values"), self._costs
        cards = [card for group, _ in self._groups for card in group]
        scene.header = ("Card values", "", "")
        scene.hand = self._groups
        scene.marked = tuple([card for card in cards if costs.get(card, 99) < coach.WORTH_TELLING])
        scene.prices = [_price(costs[card]) if card in costs else "" for card in cards]
        knocks = [(costs[move], move) for move in costs if is_knock(move)]
        scene.say(BODY, ("Points lost by dropping each card", "" if knocks else "Points lost"))
        if knocks:
            cost, move = min(knocks)
            scene.say(HINT, costs_words(move, cost) if cost else f"Best: {coach.words(move)}")
        scene.offer(actions.LEAVE, "Back", self.navigator.back)
        return scene


def _price(cost: int) -> str:
    return coach.points(cost) if 0 < cost < 100 else str((cost + 5) // 10)
