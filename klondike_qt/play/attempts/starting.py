"""The rules for starting, resuming and replacing games. A started game is never lost unasked."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from klondike_qt.engine import DealId, Game, Options, auto_finish, layout_key
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import LeftUnread, Notice, Origin
from klondike_qt.play.session import new_attempt
from klondike_qt.storage.daily_deals import deal_of_the_day
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.saved import Attempt, Record

from .dealer import Dealer

if TYPE_CHECKING:
    from klondike_qt.play.tasks.task import Task
    from klondike_qt.tasks.challenges import Level


class Cost(Enum):
    """How a started game counts in the statistics if another takes its place now."""

    LOSS = auto()
    WIN = auto()  # Auto-finish could complete it.
    NOT_COUNTED = auto()
    UNSOLVED = auto()  # A puzzle.


class Stake(NamedTuple):
    """A started game that would be replaced."""

    cost: Cost
    waiting_in: Place | None  # Its place, unless it is the open game.


class Departure(NamedTuple):
    """A question for the player: call `go` if they agree to give up what is at stake."""

    stake: Stake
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

    def stake_in(self, place: Place) -> Stake | None:
        saved = self._session.game_in(place)
        if not (saved and saved.attempt.under_way):
            return None
        cost = Cost.WIN if auto_finish(saved.game.position) else Cost.LOSS
        waiting_in = None if place is self._session.place else place
        if saved.attempt.kind is Kind.PUZZLE and cost is Cost.LOSS:
            return Stake(Cost.UNSOLVED, waiting_in)
        return Stake(cost if saved.attempt.kind.counted else Cost.NOT_COUNTED, waiting_in)

    def after_asking(self, place: Place, command: Command | None, go: Callable[[], None]) -> None:
        if stake := self.stake_in(place):
            self._ask(Departure(stake, command, go))
        else:
            go()

    def go_to(self, place: Place) -> None:
        """Resume a place's game. The player always has a game of their own."""
        saved = self._session.game_in(place)
        if saved:
            self._controller.take_up(saved, Origin.RESUMED)
        elif place is Place.OWN:
            self.deal_now()
        else:
            self._controller.tell(Notice.NO_GAME_THERE)

    def new(self) -> None:
        if self._session.waits_in(Place.OWN):
            self.go_to(Place.OWN)
        else:
            self.after_asking(Place.OWN, commands.NEW, self.deal_now)

    def deal_now(self, draw: int | None = None) -> None:
        self._keep_draw(draw)
        self._controller.take_up(self._dealer.deal(self._session.game.number), Origin.RANDOM)

    def change_draw(self, draw: int) -> None:
        """Play with this draw from now on, which takes a new deal if the game has the other."""
        if draw == self._session.game.options.draw:
            self._keep_draw(draw)
        else:
            self.after_asking(Place.OWN, commands.NEW, lambda: self.deal_now(draw))

    def restart(self) -> None:
        """Back to the attempt's start. A file's deal, without its moves, is an ordinary game."""
        old, game = self._session.attempt, self._session.game
        if old.kind.is_task and not old.finished:
            self._controller.start_over()
            return
        opening = (step.moves for step in game.steps()[1 : old.opening + 1])
        fresh = Game.from_steps(game.number, game.options, opening)
        kind = Kind.GAME if old.kind is Kind.OPENED else old.kind
        attempt = new_attempt(
            kind, day=old.day, task=old.task, opening=old.opening, goal=old.goal, level=old.level
        )
        self.start(fresh, Origin.RESTARTED, attempt, command=commands.RESTART)

    def numbered(
        self, number: DealId, draw: int | None = None, rules: Mapping[str, Any] | None = None
    ) -> None:
        """`rules` came with the deal's name, and hold for this deal alone."""
        options = replace(settings.chosen_options(self._preferences), **rules or {})
        game = Game.new(number, replace(options, draw=draw or options.draw))
        self.start(game, Origin.CHOSEN, new_attempt(), draw)

    def daily(self, day: date, draw: int | None = None) -> None:
        begun = self._session.game_in(Place.DAILY)
        options = Options(draw=draw or self._preferences[settings.DRAW])
        if begun and begun.attempt.under_way and begun.attempt.day == day and not draw:
            options = begun.game.options  # A change of the setting since then must not cost it.
        game = Game.new(deal_of_the_day(day).number, options)
        self.start(game, Origin.CHOSEN, new_attempt(Kind.DAILY, day=day), draw)

    def task(self, task: "Task") -> None:
        """Begin a puzzle or a challenge, or resume it if it is under way."""
        self.start(task.start, Origin.CHOSEN, task.new_attempt())

    def challenge(self, day: date, level: "Level") -> None:
        from klondike_qt.play.tasks.task import challenge_task

        self.task(challenge_task(day, level))

    def play_again(self, record: Record) -> None:
        attempt = new_attempt(record.kind, day=record.day, level=record.level)
        self.start(Game.new(record.deal, record.options), Origin.CHOSEN, attempt)

    def start(
        self,
        game: Game,
        origin: Origin,
        attempt: Attempt,
        draw: int | None = None,
        unread: str = "",
        command: Command | None = None,
    ) -> None:
        """Choosing a deal that is under way in its place resumes it."""
        place = attempt.kind.place

        def begin() -> None:
            self._keep_draw(draw)
            with self._controller.action():
                self._controller.begin(game, origin, attempt)
                if unread:
                    self._controller.tell(LeftUnread(unread))

        if origin is Origin.CHOSEN and self._is_under_way(game, attempt):
            self._keep_draw(draw)
            self.go_to(place)
        else:
            self.after_asking(place, command, begin)

    def _is_under_way(self, game: Game, attempt: Attempt) -> bool:
        there = self._session.game_in(attempt.kind.place)
        if not (there and there.attempt.under_way):
            return False
        if (there.attempt.kind.is_task or attempt.kind.is_task) and (
            (there.attempt.kind, there.attempt.task) != (attempt.kind, attempt.task)
        ):
            return False
        same_cards = layout_key(there.game.number) == layout_key(game.number)
        return same_cards and (there.game.options, there.attempt.day) == (game.options, attempt.day)

    def _keep_draw(self, draw: int | None) -> None:
        if draw:
            self._preferences[settings.DRAW] = draw
