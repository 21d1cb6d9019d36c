"""How to play, by the rules in force."""

from gincore.rules import Rules
from handheld.screens.learn.examples import Examples
from handheld.screens.navigator import Navigator

_GIN = "*7C 7D 7S,*3H 4H 5H 6H,*9S TS JS"


class HowToPlay(Examples):
    def __init__(self, navigator: Navigator) -> None:
        game = navigator.context.game
        rules = game.record.match.rules if game.unfinished() else game.options.rules()
        super().__init__(navigator, "how-to-play", _playing(rules) + _scoring(rules))


def _playing(rules: Rules) -> list[str]:
    return [
        "Melds|*7C 7D 7S,*4H 5H 6H|A set is 3 or 4 of a rank."
        "|A run is 3 or more in a row, in one suit." + " Q-K-A is one." * (rules.ace > 1),
        f"Deadwood|AS 4D KH|The rest is deadwood: {rules.ace + 14} here."
        f"|Aces count {rules.ace}, faces 10, and others their number.",
        "Take|*4H 5H +6H|Take Up takes the face-up card. Take Down draws from the stock."
        "|Pass declines the first up card.",
        "Drop|2C 5D +KS|Choose with left and right, then Drop."
        "|Before you take, those two sort your cards.",
    ]


def _scoring(rules: Rules) -> list[str]:
    limit = "the first up card (0 for an ace)" if rules.knock == "upcard" else rules.knock
    may_knock = rules.knock != "0"
    pages = [
        f"Knock|*7C 7D 7S,*4H 5H 6H,*9S TS JS,2D|With deadwood of {limit} or less, DropKnock ends"
        " the hand.|If yours is lower, you score the difference." * may_knock,
        "Lay-offs|*4H 5H 6H +7H +8H|The defender adds cards to the knocker's melds."
        "|They then count as no deadwood." * (may_knock and rules.layoffs),
        f"Undercut|5C,AD 2H|A defender with less deadwood scores the difference"
        f" plus {rules.undercut}."
        f"|Equal is {'a draw' if rules.tie == 'draw' else 'an undercut too'}." * may_knock,
        f"Gin|{_GIN}|DropKnock with no deadwood is gin."
        f"|It scores the other's deadwood plus {rules.gin}, with no lay-offs.",
        f"Big Gin|{_GIN} +QS|If all eleven cards meld, DropKnock any of them."
        f"|The bonus is then {rules.biggin}." * (rules.biggin > 0),
        "Spades|+8S|If the first up card is a spade, the hand's points are doubled."
        * (rules.spades == "double"),
        "Hollywood|AH,2H,3H|Three games at once. Your first win counts in one, the next in two, the"
        " rest in all.|Win two games." * (rules.games > 1),
        "A draw|QC 9D|If only two cards are left in the stock,"
        " and nobody knocks, the hand is a draw.",
        "The match|AS|The first to the target wins. Stuck? The menu has Hint."
        + f"|Winning adds 100, and each hand won {rules.box}." * rules.bonuses,
    ]
    return [page for page in pages if page]
