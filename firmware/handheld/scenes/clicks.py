"""What a click of a mouse may be for, besides an action that it names."""

BUTTON = "button"
PLACE = "place"  # Among the scene's cards, rows or digits: the cursor goes there.
SCROLL = "scroll"  # The same, but it only brings a row into view.
OPPONENT = "opponent"  # By its place in the ladder.
SEEN = "cards seen"
PURPOSES = (BUTTON, PLACE, SCROLL, OPPONENT, SEEN)
