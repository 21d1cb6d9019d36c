"""Cards seen: where each of the 52 is, as far as the player on this side has seen."""

from gincore.cards import Card, add, listed, remove
from gincore.counting.outs import unseen
from gincore.melds import deadwood
from gincore.native import const
from gincore.reasons.safety import safe_and_wanted
from handheld.game.play import Game
from handheld.scenes.actions import LEAVE
from handheld.scenes.cards import GONE, HELPFUL, LIT, PLAIN, THEIRS, WORSE, Deck
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.actions import Text


class CardsSeen(Screen):
    """With the coach, it also marks the player's cards that are safe to drop, and those wanted."""

    def __init__(self, navigator: Navigator, game: Game, seat: int) -> None:
        super().__init__(navigator)
        hand, record = game.hand, game.record
        history, view = hand.history, hand.view(seat, (0, 0), 1)
        own, table = view.cards, history.rules.table
        theirs = listed((hand.cards if record.open else history.shown)[1 - seat])
        now, helpful = deadwood(table, own), []
        for card in unseen(view):
            add(own, card)
            # A card that adds no deadwood has gone into a meld.
            if deadwood(table, own) <= now and card not in theirs:
                helpful.append(card)
            remove(own, card)
        self._stock = history.stock
        self._looks: list[tuple[int, Text, list[Card]]] = [
            (PLAIN, "yours", listed(own)),
            (THEIRS, ("it holds" if record.has_robot() else "theirs", "theirs"), theirs),
            (GONE, "gone", sorted(history.pile)),
            (HELPFUL, ("helps you", "helps"), helpful),
        ]
        if game.is_coached():
            safe, wanted = safe_and_wanted(view)
            is_short = self.context.is_square
            self._looks.append((LIT, "safe" if is_short else ("safe to drop", "safe"), safe))
            self._looks.append((WORSE, "risky" if is_short else ("it may want", "risky"), wanted))

    def scene(self) -> Scene:
        scene = Deck("cards-seen")
        scene.header = ("Cards seen", "", f"{self._stock} in stock")
        scene.looks = self._looks
        scene.offer(LEAVE, "Back", self.navigator.back)
        return scene
