"""What each chapter of the course says, as screens/learn/examples.py takes its pages."""

from gincore.native import const

# In the order of course.CHAPTERS, with a line for each page.
PAGES = const(
    (
        "Melds|*7C 7D 7S,*4H 5H 6H|A meld is a set of one rank, or a run in one suit."
        "|It takes 3 cards or more.\n"
        "Deadwood|AS 6D KH|Cards in no meld are deadwood: 1 + 6 + 10 = 17."
        "|Aces count 1, and faces 10.\n"
        "Overlaps|*8C 8D +8H,6H 7H|8♥ fits the set or the run, but not both."
        "|The set leaves 13. The run would leave 16.",
        "Outs|9C 9D,+9H +9S|An out is an unseen card that would make or extend a meld."
        "|A pair has 2.\n"
        "Runs|+4S,5S 6S,+7S|5♠ 6♠ has 2 outs."
        "|With a gap, like 5♠ 7♠, there is only 1. So too with A-2 and Q-K.\n"
        "Count them|8C 8H 9H|These have 4 outs: 8♦ 8♠ 7♥ 10♥."
        "|Drop the card that loses the fewest outs.\n"
        "Dead outs|JC JD,+JH|Once J♥ is under the pile, this pair has 1 out."
        "|Cards seen, in the menu, shows yours.",
        "Take to meld|*5D 6D +7D|Take the up card when it makes or extends a meld."
        "|That is a sure gain.\n"
        "Else draw|KS 9C,+3H|3♥ would only cut deadwood."
        "|A draw may meld, and it tells them nothing.\n"
        "Exceptions|9H 9S TS,+TH|Take a card that adds several outs."
        "|Leave one that melds, if you must break up better cards to keep it.",
        "Early on|QC QD,+3S|Players shed high cards first, so a queen may soon come."
        "|Early, keep the pair and drop 3♠.\n"
        "Later|+QC +QD,3S|After a few turns, a knock may catch you with 20."
        "|Keep high cards only if they have more outs.\n"
        "Dead pairs|KC KD,+KH +KS|With both other kings gone, this pair has no outs."
        "|It is just 20 points. Let it go.",
        "Ways to meld|7C,KC|They can meld 7♣ in up to 6 ways, and K♣ in only 4."
        "|So aces and kings are safer.\n"
        "Cards gone|JH,+JC +JS +TH|With J♣ J♠ 10♥ gone, J♥ melds only with Q♥ K♥."
        "|Your own cards block ways too.\n"
        "Refusals|+9D,9S|If they dropped or passed 9♦, they are unlikely to hold two nines."
        "|So 9♠ is safer.",
        "Their takes|+8H|They took 8♥, most likely to meld it."
        "|So it is in a set of eights, or a run of hearts.\n"
        "Hold back|8C 8S,7H 9H|Any of these may extend that meld."
        "|Drop another card, if you can spare one.\n"
        "Which meld?|+8H,8C 8D|If you can see two other eights, it is not in a set."
        "|Then 8♠ is safer, and hearts are not.",
        "Knocking|*7C 7D 7S,*3H 4H 5H 6H,AC 2D 4S|A knock scores only the difference in deadwood."
        "|Gin adds 25, and cannot be undercut.\n"
        "Gin outs|*7C 7D 7S,*4H 5H 6H,*9S TS JS,2D|A gin out is a card that would give gin."
        "|Here there are 4: 3♥ 7♥ 8♠ Q♠.\n"
        "Which?|AC 2D 4S|With several gin outs, wait."
        "|With none, knock early, while their deadwood is still high.",
        "Undercut|8C,AD 3H|Knock with 8 against 4, and they score 4 + 25."
        "|That is an undercut.\n"
        "Lay-offs|*4H 5H 6H +7H +8H|They may lay off cards on your melds."
        "|That cuts their deadwood.\n"
        "The risk|9C,AC|The longer the hand, the less deadwood they have."
        "|Late, knock with 1, but not with 9.",
        "The end|QC 9D|When 2 cards are left in the stock, it is the last turn."
        "|With no knock, the hand is a draw.\n"
        "Play safe|5H,KS|Late, many of the unseen cards are in their hand."
        "|Outs count for less, and safety for more.\n"
        "Last turn|7C|A drop now costs nothing."
        "|Knock only if you expect to have less deadwood than they do.",
        "The target|AS|You win by reaching 100 first."
        "|The margin does not matter, so a point is not always a point.\n"
        "Nearly there|*7C 7D 7S,*4H 5H 6H,*9S TS JS,2D|At 95, a knock that scores 5 wins the match."
        "|Do not wait for gin.\n"
        "Far to go|*7C 7D 7S,*4H 5H 6H,*9S TS JS,2D|At 60, a small knock changes little."
        "|With gin outs, play for gin.",
    )
)
