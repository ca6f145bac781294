"""The guided first game. A lesson is done by what happened, so any way of playing will do."""

from klondike_qt.engine import Card, Game, Move, Options

from . import events as ev
from .asking import Asked
from .choices import distinct_moves
from .controller import Controller
from .events import Event, Lesson, Notice

_DEAL = 3  # Winnable, and it opens with a move between columns and two aces.
_LESSONS = list(Lesson)


def _last_lesson_done(lesson: Lesson, event: Event) -> Lesson | None:
    """A player who runs ahead, by dragging a card say, skips what that shows they know."""
    early = lesson.value <= Lesson.PUT_DOWN.value
    if isinstance(event, ev.Moved) and event.move.card is None:
        return lesson if lesson is Lesson.TURN else None
    if isinstance(event, ev.Moved | ev.SentUp):
        return Lesson.PUT_DOWN if early else lesson if lesson is Lesson.BEST else None
    if isinstance(event, ev.PickedUp) and early:
        return Lesson.PICK_UP
    if isinstance(event, ev.Arrived) and lesson in (Lesson.ARROWS, Lesson.JUMP):
        return lesson
    return lesson if isinstance(event, Asked) and lesson is Lesson.ASK else None


class Guide:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.taught: ev.Taught | None = None
        controller.concluding.connect(self._follow)

    def start(self) -> None:
        self._controller.begin(Game.new(_DEAL, Options(draw=1)), ev.Origin.GUIDED, counted=False)

    def skip(self) -> None:
        self.taught = None
        self._controller.tell(Notice.GUIDE_SKIPPED)

    def _follow(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, ev.Dealt):
                self.taught = None
                if event.origin is ev.Origin.GUIDED:
                    self._teach(Lesson.ARROWS)
                return
            if isinstance(event, ev.PickedUp) and not self._can_move(event.card):
                continue
            if self.taught and (done := _last_lesson_done(self.taught.lesson, event)):
                self._teach(_LESSONS[_LESSONS.index(done) + 1])
                return

    def _can_move(self, card: Card) -> bool:
        example = self._example(Lesson.PUT_DOWN) if self.taught else None
        return example is not None and example.card == card

    def _teach(self, lesson: Lesson) -> None:
        example = self._example(lesson)
        if example is None and Lesson.JUMP.value <= lesson.value <= Lesson.BEST.value:
            lesson = Lesson.TURN
        taught = ev.Taught(lesson, example)
        self.taught = None if lesson is Lesson.DONE else taught
        self._controller.tell(taught)

    def _example(self, lesson: Lesson) -> Move | None:
        position = self._controller.position
        moves = [
            move
            for move in distinct_moves(position)
            if move.card and (pile := position.pile_of(move.card)) and pile.is_column
        ]
        wants_column = lesson is not Lesson.BEST
        return max(
            moves,
            key=lambda move: (
                move.card == self._controller.held,
                move.target.is_column == wants_column,
            ),
            default=None,
        )
