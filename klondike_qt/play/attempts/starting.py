"""The rules for starting, resuming and leaving a game. A started game is never left unasked."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from klondike_qt.engine import DealId, Game, Options, layout_key
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import LeftUnread, Origin
from klondike_qt.storage.daily_deals import deal_of_the_day
from klondike_qt.storage.saved import Record

from .dealer import Dealer


class Cost(Enum):
    """How a started game counts in the statistics if the player leaves it now."""

    LOSS = auto()
    WIN = auto()  # Auto-finish could complete it.
    NOT_COUNTED = auto()


class Departure(NamedTuple):
    """A question for the player: call `go` if they agree to leave the game at this cost."""

    cost: Cost
    command: Command | None  # What they asked for, if it has a name that fits on a button.
    go: Callable[[], None]


class Attempts:
    """Puts another game on the table.

    A `draw` argument comes from the command line. It becomes the player's setting only once the
    game is really dealt, so that cancelling the question changes nothing.
    """

    def __init__(
        self, controller: Controller, dealer: Dealer, ask: Callable[[Departure], None]
    ) -> None:
        self._controller, self._dealer, self._ask = controller, dealer, ask
        self._session, self._preferences = controller.session, controller.preferences

    @property
    def cost_of_leaving(self) -> Cost | None:
        """None if no started game would be left."""
        if not self._session.under_way:
            return None
        if not self._session.attempt.kind.counted:
            return Cost.NOT_COUNTED
        return Cost.LOSS if self._session.leaving_loses else Cost.WIN

    def after_asking(self, command: Command | None, go: Callable[[], None]) -> None:
        if cost := self.cost_of_leaving:
            self._ask(Departure(cost, command, go))
        else:
            go()

    def new(self, draw: int | None = None) -> None:
        self.after_asking(commands.NEW, lambda: self.deal_now(draw))

    def deal_now(self, draw: int | None = None) -> None:
        self._keep_draw(draw)
        game = self._dealer.new_game(other_than=self._session.game.number)
        self._controller.begin(game, Origin.RANDOM)

    def change_draw(self, draw: int) -> None:
        """Play with this draw from now on, which takes a new deal if the game has the other."""
        if draw == self._session.game.options.draw:
            self._keep_draw(draw)
        else:
            self.new(draw)

    def restart(self) -> None:
        game, daily = self._session.game, self._session.attempt.day
        fresh = Game.new(game.number, game.options)
        self.after_asking(
            commands.RESTART, lambda: self._controller.begin(fresh, Origin.RESTARTED, daily)
        )

    def numbered(
        self, number: DealId, draw: int | None = None, rules: Mapping[str, Any] | None = None
    ) -> None:
        """`rules` came with the deal's name, and hold for this deal alone."""
        options = replace(settings.chosen_options(self._preferences), **rules or {})
        game = Game.new(number, replace(options, draw=draw or options.draw))
        self.start(game, Origin.CHOSEN, draw=draw)

    def daily(self, day: date, draw: int | None = None) -> None:
        options = Options(draw=draw or self._preferences[settings.DRAW])
        self.start(Game.new(deal_of_the_day(day).number, options), Origin.DAILY, day, draw)

    def play_again(self, record: Record) -> None:
        origin = Origin.DAILY if record.day else Origin.CHOSEN
        self.start(Game.new(record.deal, record.options), origin, record.day)

    def start(
        self,
        game: Game,
        origin: Origin,
        daily: date | None = None,
        draw: int | None = None,
        unread: str = "",
    ) -> None:
        """A game that already has moves is not counted. Asking for the open game resumes it."""

        def begin() -> None:
            self._keep_draw(draw)
            with self._controller.action():
                self._controller.begin(game, origin, daily, counted=not game.can_undo)
                if unread:
                    self._controller.tell(LeftUnread(unread))

        if origin in (Origin.CHOSEN, Origin.DAILY) and self._is_under_way(game, daily):
            self._keep_draw(draw)
            self._controller.present(Origin.RESUMED)
        else:
            self.after_asking(None, begin)

    def _is_under_way(self, game: Game, daily: date | None) -> bool:
        session = self._session
        open_game = (layout_key(session.game.number), session.game.options, session.attempt.day)
        return session.under_way and open_game == (layout_key(game.number), game.options, daily)

    def _keep_draw(self, draw: int | None) -> None:
        if draw:
            self._preferences[settings.DRAW] = draw
