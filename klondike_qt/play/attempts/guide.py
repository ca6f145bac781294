"""The guided first game. A lesson is done by what happened, so any way of playing will do."""

from dataclasses import replace

from klondike_qt.engine import Game, Move, Options
from klondike_qt.play import commands, settings
from klondike_qt.play import events as ev
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Lesson, Notice
from klondike_qt.play.events.asking import Asked
from klondike_qt.play.session import new_attempt
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.store import Store

from .dealer import Dealer
from .starting import Attempts

_DEAL = 172  # The coach wins it quickly, and it opens with one move between columns and one ace.
_LESSONS = list(Lesson)
_MOVING_A_CARD = (Lesson.ARROWS, Lesson.JUMP, Lesson.PICK_UP, Lesson.PUT_DOWN)
_WITH_EXAMPLE = (Lesson.JUMP, Lesson.PICK_UP, Lesson.PUT_DOWN, Lesson.BEST)


class Guide:
    """Gives one instruction at a time. The attempt keeps it, so quitting loses nothing."""

    def __init__(self, controller: Controller, attempts: Attempts) -> None:
        self._controller, self._attempts = controller, attempts
        self.taught: ev.Taught | None = None
        controller.concluding.connect(self._follow)

    def start(self) -> None:
        begun = self._controller.session.game_in(Place.PRACTICE)
        if begun and begun.attempt.kind is Kind.GUIDE and begun.attempt.task:
            self._attempts.go_to(Place.PRACTICE)
        else:
            game, attempt = Game.new(_DEAL, Options(draw=1)), new_attempt(Kind.GUIDE)
            self._attempts.start(game, ev.Origin.OPENED, attempt, command=commands.GUIDE)

    def skip(self) -> None:
        self._keep(None)
        self._controller.tell(Notice.GUIDE_SKIPPED)

    def _follow(self, events: list[Event]) -> None:
        if dealt := next((event for event in events if isinstance(event, ev.Dealt)), None):
            self.taught, attempt = None, self._controller.session.attempt
            resumed = dealt.origin is ev.Origin.RESUMED
            lesson = Lesson.__members__.get(attempt.task) if resumed else Lesson.ARROWS
            if lesson and attempt.kind is Kind.GUIDE:
                self._teach(lesson)
        elif self.taught is None or self._controller.attempt is None:
            return
        elif done := next(filter(None, map(self._last_lesson_done, events)), None):
            self._teach(_LESSONS[_LESSONS.index(done) + 1])
        elif any(isinstance(event, ev.Repeated) for event in events):
            self._controller.tell(self.taught)
        elif ev.changes_board(events) or self.taught.lesson is Lesson.PUT_DOWN:
            self._teach(self.taught.lesson)  # After a wrong move, the example may be another.

    def _last_lesson_done(self, event: Event) -> Lesson | None:
        """A player who runs ahead, by dragging a card say, skips what that shows they know."""
        assert self.taught is not None
        lesson, example = self.taught.lesson, self._example(Lesson.PUT_DOWN)
        card = example.card if example else None
        match event:
            case ev.Moved(move=Move(card=None)):
                return lesson if lesson is Lesson.TURN else None
            case ev.Moved() | ev.SentUp() if lesson in _MOVING_A_CARD:
                return Lesson.PUT_DOWN
            case ev.Moved() | ev.SentUp() if lesson is Lesson.BEST:
                return lesson
            case ev.PickedUp(held) if lesson in _MOVING_A_CARD and held == card:
                return Lesson.PICK_UP
            case ev.Arrived() | Notice.EDGE if lesson is Lesson.ARROWS:
                return lesson
            case ev.Arrived(spot) if lesson is Lesson.JUMP and spot.card == card:
                return lesson
            case Asked() | ev.Hinted() if lesson is Lesson.ASK:
                return lesson
        return None

    def _teach(self, lesson: Lesson) -> None:
        example = self._example(lesson)
        if example is None and lesson in _WITH_EXAMPLE:
            lesson = Lesson.TURN
        elif example and lesson is Lesson.PUT_DOWN and example.card != self._controller.held:
            lesson = Lesson.PICK_UP
        taught = ev.Taught(lesson, example if lesson in (Lesson.ARROWS, *_WITH_EXAMPLE) else None)
        if taught != self.taught:
            self._keep(None if lesson is Lesson.DONE else taught)
            self._controller.tell(taught)

    def _example(self, lesson: Lesson) -> Move | None:
        controller = self._controller
        position = controller.position
        moves = [
            move
            for move in distinct_moves(position)
            if move.card and (pile := position.pile_of(move.card)) and pile.is_column
        ]
        wants_column = lesson is not Lesson.BEST
        return max(
            moves,
            key=lambda move: (move.card == controller.held, move.target.is_column == wants_column),
            default=None,
        )

    def _keep(self, taught: ev.Taught | None) -> None:
        self.taught = taught
        self._controller.session.note_task(taught.lesson.name if taught else "")


def move_old_guide(store: Store, preferences: Preferences, dealer: Dealer) -> None:
    """Store 2 had one place, and the settings held the lesson of a guided game in it."""
    if noted := preferences[settings.GUIDE_PLACE]:
        own = store.game_in(Place.OWN)
        if own and own.attempt.key == noted.get("attempt"):
            attempt = replace(own.attempt, kind=Kind.GUIDE, task=str(noted.get("lesson")))
            store.save(replace(own, attempt=attempt))
            store.keep(dealer.deal())
        preferences[settings.GUIDE_PLACE] = {}
