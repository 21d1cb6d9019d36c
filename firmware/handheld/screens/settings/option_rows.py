"""How the options are grouped, and what each is called."""

from gincore.rules import HOUSE_RULES

TOP = "Options"
# A line for each row: its setting or group, its title, and what it means.
GROUPS = {
    TOP: """players|Players|With 2, you pass the device
level|Robot|Also left and right, at Home
coach|Coach|Stops costly moves. Not rated
Rules|Rules|Presets, knocking and aces
Scoring|Scoring|Bonuses, target and stake
sort|Sort by|The order of your deadwood
Look and sound|Look and sound|Print, pace, aids and more""",
    "Rules": """preset|Preset|Sets the rules and bonuses
knock|Knock|The most deadwood to knock
tie|Equal deadwood|A draw, or an undercut
layoffs|Lay-offs|Onto the knocker's melds
aces|Aces|both: Q-K-A too, and worth 15
dealer|Next dealer|After a hand that scored""",
    "Scoring": """target|Target|Third Start. Rated from 100
stake|Stake|Owed for each point
scoring|Games|hollywood: three at once
spades|Spades|double: if first turned up
gin|Gin|The bonus for gin
biggin|Big Gin|The bonus if all 11 cards meld
undercut|Undercut|The bonus for an undercut
bonuses|Match bonuses|100 a game, and the boxes
box|Box|For each hand won""",
    "Look and sound": """print|Print|The size of text and cards
pace|Pace|How fast the cards move
aids|Table aids|Off hides past cards
deck|Deck colours|2 is red and black
brightness|Brightness|auto is lower on batteries
sound|Sound|Clicks and short tunes""",
}


def rows_of(group: str) -> list[list[str]]:
    """A house rule that has no line here comes last among the rules, under its own name."""
    rows = [line.split("|") for line in GROUPS[group].split("\n")]
    if group == "Rules":
        named = [row[0] for row in rows + rows_of("Scoring")]
        rows += [[name, name, ""] for name, _ in HOUSE_RULES if name not in named]
    return rows
