"""Stepping through a game on the main table, while the player's own game waits untouched."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from klondike_qt.engine import Game, Move
from klondike_qt.play import commands, settings
from klondike_qt.play import events as ev
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller, step_events
from klondike_qt.play.events import Event, Notice
from klondike_qt.play.events import viewer as told
from klondike_qt.play.events.viewer import ViewerNotice
from klondike_qt.play.settings.values import ReplaySpeed

_STEP_MS = {ReplaySpeed.SLOW: 2000, ReplaySpeed.NORMAL: 900, ReplaySpeed.FAST: 300}


class Viewer(QObject):
    """Serves both the review and the solution. Steps are counted from where the viewing starts.

    `listening_ms` says how long the last message takes to hear, so that playing never cuts it off.
    """

    changed = Signal()

    def __init__(self, controller: Controller, listening_ms: Callable[[], int]) -> None:
        super().__init__()
        self._controller, self._listening_ms = controller, listening_ms
        self._first = 0  # The `Step.number` of step 0.
        self.steps = 0
        self.judged: told.Judged | None = None  # None for a solution.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_a_step)
        controller.concluding.connect(self._follow)

    @property
    def is_open(self) -> bool:
        return self._controller.attempt is None

    @property
    def step(self) -> int:
        return self._controller.game.step.number - self._first

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def turning_point(self) -> int | None:
        """The last step at which the reviewed game could still be won, if a move lost it."""
        losing_step = self.judged.review.step if self.judged else None
        return None if losing_step is None else losing_step - 1

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.PREVIOUS_STEP: partial(self.move_by, -1),
            commands.PLAY_STEPS: self._toggle_playing,
            commands.NEXT_STEP: partial(self.move_by, +1),
            commands.TURNING_POINT: self._go_to_turning_point,
            commands.REPLAY_SPEED: self._next_speed,
            commands.CLOSE_VIEWER: self._close,
        }

    def open_solution(self, line: Sequence[Move]) -> None:
        start = game = self._controller.game
        for move in line:
            game = game.play(move)
        self._first, self.steps, self.judged = start.step.number, len(line), None
        # Cards that the solution turns up later must not be named before it gets there.
        shown = replace(_at_step(game, self._first), seen=start.seen)
        self._controller.view(shown, told.SolutionOpened(len(line)), ViewerNotice.HOW_TO)

    def open_review(self, game: Game, judged: told.Judged) -> None:
        """Start at the turning point; without one, at the deal."""
        self._first, self.steps, self.judged = 0, game.step.number, judged
        self._controller.view(_at_step(game, self.turning_point or 0), judged, ViewerNotice.HOW_TO)

    def move_by(self, change: int) -> None:
        self.go_to(self.step + change)

    def go_to(self, step: int) -> None:
        with self._controller.action():
            self.stop()
            if 0 <= step <= self.steps:
                self._show(step, numbered=True)
            else:
                self._controller.tell(ViewerNotice.AT_START if step < 0 else ViewerNotice.AT_END)

    def stop(self) -> None:
        self._timer.stop()
        self.changed.emit()

    def _show(self, step: int, numbered: bool) -> None:
        before = self._controller.game
        game = _at_step(before, self._first + step)
        events: list[Event] = [told.Skipped(step, self.steps)]
        if abs(step - self.step) == 1:
            forward = step > self.step
            events = (
                step_events(before.position, game.step)
                if forward
                else [ev.Undid(before.step.moves)]
            )
            events += [told.Stepped(step)] if numbered else []
        if self.judged and step == self.turning_point:
            events.append(self.judged)
        self._controller.view(game, *events)

    def _go_to_turning_point(self) -> None:
        if self.turning_point is None:
            self._controller.tell(ViewerNotice.NO_TURNING_POINT)
        else:
            self.go_to(self.turning_point)

    def _toggle_playing(self) -> None:
        if self.playing:
            self.stop()
            self._controller.tell(ViewerNotice.STOPPED, told.Stepped(self.step))
        elif self.step == self.steps:
            self._controller.tell(ViewerNotice.AT_END)
        else:
            self._timer.start(_STEP_MS[ReplaySpeed.FAST])
            self._controller.tell(ViewerNotice.PLAYING)

    def _play_a_step(self) -> None:
        """Playing stops at the turning point and at the end."""
        with self._controller.action(by_player=False):
            self._show(self.step + 1, numbered=False)
            if self.step == self.steps:
                self._controller.tell(ViewerNotice.AT_END)
        if self.step not in (self.steps, self.turning_point):
            speed = self._controller.preferences[settings.REPLAY_SPEED]
            self._timer.start(_STEP_MS[speed] + self._listening_ms())
        self.changed.emit()

    def _next_speed(self) -> None:
        preferences, speeds = self._controller.preferences, list(ReplaySpeed)
        speed = speeds[(speeds.index(preferences[settings.REPLAY_SPEED]) + 1) % len(speeds)]
        preferences[settings.REPLAY_SPEED] = speed
        self._controller.tell(told.SpeedSet(speed))

    def _close(self) -> None:
        self._controller.view(None, told.ViewerClosed())

    def _follow(self, events: list[Event]) -> None:
        """Playing stops for anything else that the player does, so that its answer is heard."""
        own = (ViewerNotice.PLAYING, Notice.RESUMED)
        others = (event for event in events if event not in own)
        ignored = ev.Offered | ev.Warned | told.SpeedSet
        if self.playing and any(not isinstance(event, ignored) for event in others):
            self.stop()


def _at_step(game: Game, number: int) -> Game:
    while game.step.number > number:
        game = game.undo()
    while game.step.number < number:
        game = game.redo()
        position = game.position
        showing = (*position.fan, *(card for column in position.columns for card in column.up))
        if not game.seen.issuperset(showing):
            game = replace(game, seen=game.seen.union(showing))
    return game
