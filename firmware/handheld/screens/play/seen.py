"""Cards seen: where each of the 52 is, as far as the player on this side has seen."""

from gincore.cards import DECK, add, holds, listed, remove
from gincore.melds import deadwood
from handheld.scenes.actions import LEAVE
from handheld.scenes.cards import GONE, HELPFUL, PLAIN, THEIRS, Deck
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator, Screen


class CardsSeen(Screen):
    def __init__(self, navigator: Navigator, seat: int) -> None:
        super().__init__(navigator)
        hand, record = self.game.hand, self.game.record
        history = hand.history
        own = hand.cards[seat][:]
        theirs = (hand.cards if record.open else history.shown)[1 - seat]
        now = deadwood(history.rules.table, own)
        helpful = []
        for card in DECK:
            if not (holds(own, card) or holds(theirs, card) or card in history.pile):
                add(own, card)
                # A card that adds no deadwood has gone into a meld.
                if deadwood(history.rules.table, own) <= now:
                    helpful.append(card)
                remove(own, card)
        self._looks = [
            (PLAIN, "yours", listed(own)),
            (THEIRS, "it holds" if record.has_robot() else "theirs", listed(theirs)),
            (GONE, "gone", sorted(history.pile)),
            (HELPFUL, "helps you", helpful),
        ]

    def scene(self) -> Scene:
        scene = Deck("cards-seen")
        scene.header = ("Cards seen", "", f"{self.game.hand.history.stock} in stock")
        scene.looks = self._looks
        scene.offer(LEAVE, "Back", self.navigator.back)
        return scene
