"""The rating, a match's terms, the record against a level, and the next rung, in words."""

from gincore import challenge
from gincore.rating import Rating
from handheld.game.play import Game
from handheld.screens.headers import title


def rating_words(rating: Rating) -> str:
    """With what the latest rated match did to it: `1140 ▲12`."""
    change = rating.points - rating.before
    return str(rating.points) + f" {'▲' if change > 0 else '▼'}{abs(change)}" * (change != 0)


def terms_words(game: Game) -> str:
    """Whether the latest match is rated, and if not, why."""
    if game.is_challenge:
        again = ", for practice" * challenge.was_tried_before(game.record)
        return f"Challenge {challenge.number_of(game.record)}{again}"
    if game.is_conceded():
        return "A loss, for its hint"
    why = game.why_unrated()
    return "Not rated: " + why if why else "Rated match"


def suggestion(rating: Rating, level: str) -> str:
    rung = rating.next_rung(level)
    run = f"{rating.wins} wins" if rating.wins else f"{rating.losses} losses"
    return rung and f"{run} in a row: try {title(rung)}"


def record_words(counts: dict[str, int]) -> str:
    won = counts["matches won"]
    played = won + counts["matches lost"] + counts["matches given up"]
    return f"Won {won} of {played}" if played else "Not played"
