"""Choosing the next puzzle: a shipped one, or a mistake from the player's own games."""

from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.controller import Controller
from klondike_qt.play.tasks.task import puzzle_task
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.puzzle_results import PuzzleResults, puzzles_by_name
from klondike_qt.tasks.puzzles import Theme

from .own_mistakes import OwnMistakes


class Puzzles:
    """Next puzzle keeps to the theme that the player chose last, until they choose again."""

    def __init__(self, controller: Controller, attempts: Attempts, mistakes: OwnMistakes) -> None:
        self._session, self._attempts, self.mistakes = controller.session, attempts, mistakes
        self._theme: Theme | None = None
        self._offered: set[int] = set()  # One that is left untouched has no record to say so.

    @property
    def results(self) -> PuzzleResults:
        return PuzzleResults(self._session.store.records_of(Kind.PUZZLE))

    @property
    def waiting(self) -> int | None:
        """The number of the puzzle that the player has opened, and has not solved."""
        saved = self._session.game_in(Place.PRACTICE)
        if saved is None or saved.attempt.kind is not Kind.PUZZLE or saved.attempt.finished:
            return None
        return int(saved.attempt.task) if saved.attempt.task in puzzles_by_name() else None

    @property
    def suggested(self) -> int:
        return self.waiting or self.results.next_number(passed=self._offered)

    def open(self, number: int) -> None:
        """Raises `NoSuchPuzzleError`."""
        self._attempts.task(puzzle_task(number))

    def play_suggested(self) -> None:
        self._theme = None
        self.open(self.suggested)

    def play_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._go_on()

    def play_next(self) -> None:
        if not (self.mistakes.is_on_the_table and self.mistakes.open_next()):
            self._go_on()

    def _go_on(self) -> None:
        self._offered.update([self.waiting] if self.waiting else [])
        self.open(self.results.next_number(self._theme, self._offered))
