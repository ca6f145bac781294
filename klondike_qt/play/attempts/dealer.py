"""Numbers for new deals. The next one is found ahead of time, so that nothing waits."""

from collections.abc import Callable
from random import Random

from klondike_qt.engine import MAX_DEAL, DealId, Game, Options
from klondike_qt.play import settings
from klondike_qt.play.session import new_attempt
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.solver_link import SolverLink
from klondike_qt.solver.deals import Level, reserve_deal
from klondike_qt.solver.protocol import DealFound, FindDeal
from klondike_qt.storage.saved import SavedGame


def start_with_fair_deals(preferences: Preferences) -> None:
    """For a new player only. The setting's own default is what earlier players have had."""
    if settings.LEVEL.key not in preferences.stored():
        preferences[settings.LEVEL] = Level.FAIR.value


class Dealer:
    """Chooses random deals of the level that the player has set."""

    def __init__(self, preferences: Preferences, solver: SolverLink) -> None:
        self._preferences, self._solver = preferences, solver
        self._random = Random()

    def deal(self, other_than: DealId | None = None) -> SavedGame:
        options = settings.chosen_options(self._preferences)
        number = self._found(options)
        if number is not None:
            self._preferences[settings.NEXT_DEAL] = {}
        while number is None or number == other_than:
            number = reserve_deal(options, self._level, self._random)
        return SavedGame(Game.new(number, options), new_attempt(level=self._level.value), 0.0)

    def look_ahead(self, then: Callable[[], None] = lambda: None) -> None:
        """Start on the next deal, if it is needed and the solver has nothing else to do."""
        options = settings.chosen_options(self._preferences)
        level, kind = self._level, self._kind(options)
        if level is Level.ANY or self._solver.busy or self._found(options) is not None:
            return

        def keep(reply: DealFound | None) -> None:
            if reply:
                self._preferences[settings.NEXT_DEAL] = {"kind": kind, "number": reply.number}
                then()

        self._solver.ask(FindDeal, options, level, self._random.getrandbits(48), then=keep)

    @property
    def _level(self) -> Level:
        return Level(self._preferences[settings.LEVEL])

    def _kind(self, options: Options) -> list[object]:
        return [options.draw, options.passes, options.take_back, self._level.value]

    def _found(self, options: Options) -> int | None:
        found = self._preferences[settings.NEXT_DEAL]
        number = found.get("number")
        is_number = type(number) is int and 0 <= number <= MAX_DEAL
        return number if is_number and found.get("kind") == self._kind(options) else None
