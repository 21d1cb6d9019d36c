"""The table: a person's turn with any help that they have, and the wait for the other side."""

from gincore import coach, robots
from gincore import history as moves
from gincore.cards import NO_CARD
from gincore.match import PERSON
from gincore.native import const
from gincore.notation import words
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.cards import TableTop
from handheld.scenes.scene import DEAL, HINT, NEWS, RIPPLE, SLIDE, STATUS, THINKING, Scene, form
from handheld.screens.context import Context
from handheld.screens.menu import open_match_menu
from handheld.screens.navigator import UNTIL_PRESSED, Navigator
from handheld.screens.play.hint_question import HintQuestion
from handheld.screens.play.note import Note, new_term
from handheld.screens.play.showdown import Showdown
from handheld.screens.play.stop import Stop
from handheld.screens.play.turn import Turn
from handheld.screens.play.values import Values
from handheld.screens.standing import terms_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.coach import Reason
    from handheld.screens.lists import Row
    from handheld.screens.navigator import Flow

_DEAL_BEATS = const(4)
_WITNESS_MS = const(600)  # Time for a PC to see the deal before the robot's first move.


class Table(Turn):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        game = self.game
        self._why: Reason | None = None  # Of the robot's last move, in See Opp's.
        is_new = game.record.match.number == 1 and not game.is_practice
        self._terms = terms_words(game) if is_new and game.record.has_robot() else ""
        self._rated = _rated_word(self.context)
        self._stopped: list[moves.Move] = []  # In this decision. The record has only the first.
        self.is_waiting = False
        self.sit(game.hand.history.turn if game.on_turn().shares_device else PERSON)
        dealing_ms = 0 if self.record.moves else self.animate(DEAL, _DEAL_BEATS)
        if dealing_ms or game.on_turn().is_robot:
            self.run(self._wait_for_a_person(max(dealing_ms, _WITNESS_MS)))

    def scene(self) -> Scene:
        scene = self._waiting_scene() if self.is_waiting else self.turn_scene()
        left, middle, right = scene.header
        middle = form(middle, False) + self._rated
        scene.header = (left, (middle, f"Deadwood {scene.deadwood}"), right)
        scene.offer(actions.MENU, "", self._open_menu)
        return scene

    def returned(self) -> None:
        self.arrange()  # The options may have changed.
        self._rated = _rated_word(self.context)

    def play(self, move: moves.Move) -> None:
        was_stopped = move in self._stopped or move == self.record.stopped(len(self.record.moves))
        if not was_stopped and self.game.is_coached() and robots.ready(coach.LEVEL):
            self.run(self._ask_the_coach(move))
        else:
            self._make(move)

    def lead_on(self) -> None:
        """Goes on to the showdown, or to the cover if the device is to be passed."""
        if self.hand.end:
            self.navigator.show(Showdown(self.navigator, has_just_ended=True))
        elif self.hand.history.turn != self.seat:
            self.navigator.resume()

    def _ask_the_coach(self, move: moves.Move) -> "Flow":
        view = self.record.view(self.hand)
        cost, better, _ = yield from coach.grading(view, move)
        if cost < coach.WORTH_STOPPING:
            self._make(move)
            return
        why = yield from coach.reasoning(view, better, move, cost)
        self._stopped.append(move)
        self.game.note_help(move)
        yield None
        make = lambda: self._make(move)  # noqa: E731
        stop = Stop(self.navigator, self.position, better, why, cost, make)
        self.navigator.open(stop)
        if stop.meaning:
            self.navigator.open(Note(self.navigator, "A new word", stop.meaning))

    def _make(self, move: moves.Move) -> None:
        self.context.buzzer.play(buzzer.CARD)
        self.game.play(move)
        self._stopped = []
        if self.hand.end:
            self.lead_on()
        elif self.hand.history.phase == moves.DROP:
            self._show_move()
        else:
            wait_ms = self._show_move()
            if wait_ms or self.game.on_turn().is_robot:
                self.run(self._wait_for_a_person(wait_ms))
            else:
                self.lead_on()

    def _wait_for_a_person(self, first_ms: int) -> "Flow":
        """The robot thinks between two motions, so that it never delays a frame."""
        game = self.game
        self.is_waiting = True
        yield first_ms
        while not self.hand.end and game.on_turn().is_robot:
            move, why = yield from game.robots_move()
            game.play(move)
            self.context.buzzer.play(buzzer.THEIR_CARD)
            wait_ms = self._show_move()
            self._why = why
            if self._is_hurried and not why:
                self.tip = ("Hurried: your turn now", "Your turn now")
            if why and why.has_lesson and (meaning := new_term(self.context, why.text)):
                heading, text = "The robot " + coach.past(move), coach.to_opponent(why.text)
                self.navigator.open(Note(self.navigator, heading, text, meaning))
                self.take_motion()
            yield UNTIL_PRESSED if why else wait_ms
        self._why, self.is_waiting = None, False
        self.lead_on()

    def _show_move(self) -> int:
        """Returns how long it is to show. If the robot answers it, its card is seen to land."""
        self.moved()
        history, beat_ms = self.hand.history, self.context.beat_ms
        may_regroup = self.record.open or history.turn != self.seat
        if moves.is_drop(history.moves[-1]) and may_regroup:
            motion_ms = self.animate(RIPPLE, 2)
        else:
            motion_ms = self.animate(SLIDE, 1)
        if self.hand.end:
            return 4 * beat_ms
        return 2 * beat_ms if self.game.on_turn().is_robot else motion_ms

    def _open_menu(self) -> None:
        game, navigator = self.game, self.navigator
        self.tell()
        self.make_room()
        rows: list[Row] = [("Cards seen", self.show_cards_seen)] if game.has_aids() else []
        if not self.is_waiting:
            self.flow = None  # A move that the coach has not yet passed is not made.
            if not game.is_lesson and not game.is_challenge:
                rows.append(("Hint", self._ask_for_a_hint))
            if self.choice and game.is_coached() and robots.ready(coach.LEVEL):
                rows.append(("Card values", lambda: navigator.screen.run(self._show_values())))
        open_match_menu(navigator, rows)

    def _ask_for_a_hint(self) -> None:
        if self.game.hint_would_concede():
            self.navigator.replace(HintQuestion(self.navigator, self._show_a_hint))
        else:
            self.navigator.screen.run(self._show_a_hint())

    def _show_a_hint(self) -> "Flow":
        """The screen that asked for it runs this, and shows until the hint is ready."""
        move, why = yield from self.game.hint()
        self.navigator.back()
        text = why.text if why.has_lesson or why.kind == "equal" else ""
        meaning, is_large = new_term(self.context, text), self.game.options.is_large()
        self.tell(text * (not is_large), f"Hint: {words(move)}", why.cards)
        self.choose(moves.card_of(move) if moves.is_drop(move) else NO_CARD)
        if meaning or (text and is_large):
            self.navigator.open(Note(self.navigator, self.advice, text, meaning))

    def _show_values(self) -> "Flow":
        self.game.note_help()
        yield None
        costs = yield from coach.costing(self.record.view(self.hand))
        self.navigator.replace(Values(self.navigator, self.position, costs))

    def _waiting_scene(self) -> TableTop:
        hand, record, why = self.hand, self.record, self._why
        scene = self.position.scene("robot-open" if record.open else "robot")
        if self.game.on_turn().is_robot and not hand.end:
            scene.mood = THINKING
        scene.say(NEWS, self.position.news)
        if why:
            if why.has_lesson:
                scene.say(HINT, (coach.to_opponent(why.text), coach.to_opponent(why.for_advised)))
                scene.lit = why.cards
            scene.offer(actions.ANY, "Next", self.go_on)
            return scene
        if hand.showdown:
            scene.say(STATUS, "Robot has gin" if hand.end == "gin" else "Robot knocks")
        elif self._terms and not record.moves:
            scene.say(STATUS, self._terms)
        else:
            scene.say(
                STATUS,
                "The hand is a draw" if hand.end else (f"Your deadwood {scene.deadwood}", ""),
            )
        scene.is_busy = True
        scene.prompt = "Any button hurries"
        if record.has_robot() and record.moves:
            scene.prompt = ("Robot's turn: any button hurries it", scene.prompt)
        scene.offer(actions.HURRY, "", self.hurry)
        return scene


def _rated_word(context: Context) -> str:
    """For the end of the header, where a display has room for it."""
    game = context.game
    if context.is_square or game.is_practice or game.is_challenge or not game.record.has_robot():
        return ""
    if game.is_coached():
        return ", coached"
    return ", lost" if game.is_conceded() else ", unrated" if game.why_unrated() else ", rated"
