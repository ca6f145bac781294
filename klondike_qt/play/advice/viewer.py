"""Stepping through a game on the main table, while the player's own game waits untouched."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from klondike_qt.engine import Game, Move
from klondike_qt.play import commands, settings
from klondike_qt.play import events as ev
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice
from klondike_qt.play.events import viewer as told
from klondike_qt.play.events.steps import step_events
from klondike_qt.play.events.viewer import AtMisstep, Stage, ViewerNotice
from klondike_qt.play.findings import Findings, Misstep, following
from klondike_qt.play.modes import Mode
from klondike_qt.play.settings.values import ReplaySpeed

_STEP_MS = {ReplaySpeed.SLOW: 2000, ReplaySpeed.NORMAL: 900, ReplaySpeed.FAST: 300}


class Viewer(QObject):
    """Serves both the review and the solution, a move at each step.

    A solution that is opened from a review lies over it, and closing it leads back there.
    `listening_ms` says how long the last message takes to hear, so that playing never cuts it off.
    """

    changed = Signal()

    def __init__(self, controller: Controller, listening_ms: Callable[[], int]) -> None:
        super().__init__()
        self._controller, self._listening_ms = controller, listening_ms
        self.findings: Findings | None = None
        self.at: AtMisstep | None = None
        self.step = 0
        self._solution: Sequence[Game] = ()
        self._left_at = 0  # The review's step, while a solution lies over it.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_a_step)
        controller.concluding.connect(self._follow)

    @property
    def is_open(self) -> bool:
        return self._controller.attempt is None

    @property
    def shows_review(self) -> bool:
        return self.findings is not None and not self._solution

    @property
    def steps(self) -> int:
        return len(self._games) - 1

    @property
    def ends_in_a_win(self) -> bool:
        """A task's solution may end sooner, at its goal."""
        return not self._solution or self._solution[-1].position.won

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def missteps(self) -> dict[int, Misstep]:
        """Those on the timeline, by their steps."""
        return self.findings.missteps if self.findings and self.shows_review else {}

    @property
    def turning_point(self) -> int | None:
        """The last step at which the reviewed game could still be won, if a move lost it."""
        return next((step for step, misstep in self.missteps.items() if misstep.lost), None)

    @property
    def ways_on(self) -> tuple[Command, ...]:
        """What the player would do next, the leading command first."""
        findings, at = self.findings, self.at
        if findings is None or not self.shows_review:
            return (commands.CLOSE_VIEWER, commands.PLAY_ON)
        if findings.is_puzzle and (at is None or at.stage in (Stage.HOLDS, Stage.ANSWERED)):
            return (commands.NEXT_PUZZLE, commands.CLOSE_VIEWER)
        onward = [commands.NEXT_MISTAKE] if any(step > self.step for step in self.missteps) else []
        onward += [commands.TURNING_POINT] if findings.can_look else []
        if at is None:
            onward += [commands.NEXT_MISTAKE] if self.missteps or findings.waiting_for else []
            onward += [commands.WATCH] if findings.comparison else []
        elif at.stage in (Stage.TRYING, Stage.NOTHING_DECIDED):
            return (commands.HINT, commands.CLOSE_VIEWER)
        elif at.stage not in (Stage.HOLDS, Stage.ANSWERED):
            return (commands.TRY_AGAIN, commands.HINT)
        elif at.misstep.lost:
            return (commands.WATCH, commands.PLAY_ON)
        return (*onward, commands.CLOSE_VIEWER)[0], commands.PLAY_ON

    @property
    def closes_to_review(self) -> bool:
        """Whether a solution or a second try lies over the review."""
        findings, trying = self.findings, self._controller.table_mode is Mode.TRYING
        return findings is not None and bool(self._solution or (trying and not findings.is_puzzle))

    @property
    def ways_on_told(self) -> told.WaysOn:
        """The eye has the timeline to show that there are other mistakes, and the ear does not."""
        found = self.at is not None and self.at.stage is Stage.FOUND
        more = [commands.NEXT_MISTAKE] if found and len(self.missteps) > 1 else []
        return told.WaysOn((*self.ways_on, *more), self.closes_to_review)

    @property
    def _games(self) -> Sequence[Game]:
        return self._solution or (self.findings.games if self.findings else ())

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.PREVIOUS_STEP: partial(self.move_by, -1),
            commands.PLAY_STEPS: self._toggle_playing,
            commands.NEXT_STEP: partial(self.move_by, +1),
            commands.NEXT_MISTAKE: self._go_to_next_misstep,
            commands.REPLAY_SPEED: self._next_speed,
            commands.CLOSE_VIEWER: self._close,
        }

    def open_solution(self, line: Sequence[Move], start: Game | None = None) -> None:
        """It starts from the game on the table, unless it is given another."""
        if not self._solution:
            self._left_at = self.step
        self._solution = following(start or self._controller.game, line)
        self.step, self.at = 0, None
        opened = told.SolutionOpened(len(line), self.ends_in_a_win)
        self._view(self._solution[0], opened, ViewerNotice.HOW_TO)

    def open_review(self, findings: Findings) -> None:
        """A win is shown from its deal, and any other game as it was left."""
        self.findings, self._solution, self.at = findings, (), None
        self.step = 0 if findings.game.position.won else self.steps
        self._view(findings.games[self.step], told.ReviewOpened())

    def show_misstep(self, misstep: Misstep, stage: Stage = Stage.FOUND) -> None:
        self._timer.stop()
        self._solution, self.step, self.at = (), misstep.step, AtMisstep(misstep, stage)
        mode = Mode.TRYING if stage is Stage.TRYING else Mode.VIEWING
        with self._controller.action(by_player=False):
            self._view(misstep.before, self.at, mode=mode)
            self._controller.tell(self.ways_on_told)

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

    def _view(self, game: Game, *events: Event, mode: Mode = Mode.VIEWING) -> None:
        with self._controller.action(by_player=False):
            self._controller.view(game, *events, mode=mode)
            self.changed.emit()

    def _show(self, step: int, numbered: bool) -> None:
        before, game = self._controller.game, self._games[step]
        events: list[Event] = [told.Skipped(step, self.steps)]
        number = [told.Stepped(step)] if numbered else []
        if game.step.previous is before.step:
            events = [*step_events(before.position, game.step), *number]
        elif before.step.previous is game.step:
            events = [ev.Undid(before.step.moves), *number]
        misstep = self.missteps.get(step)
        self.step, self.at = step, AtMisstep(misstep) if misstep else None
        self._view(game, *events, *([self.at] if self.at else []))

    def _go_to_next_misstep(self) -> None:
        """After the last comes the first."""
        missteps = self.findings.missteps if self.findings else {}
        here = self._left_at if self._solution else self.step
        if missteps:
            later = (misstep for step, misstep in missteps.items() if step > here)
            self.show_misstep(next(later, missteps[min(missteps)]))
        elif self.findings and self.findings.waiting_for:
            self._controller.tell(Notice.SEARCHING)
        else:
            self._controller.tell(ViewerNotice.NO_MISTAKE)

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
        """Playing stops before each misstep and at the end."""
        with self._controller.action(by_player=False):
            self._show(self.step + 1, numbered=False)
            if self.step == self.steps:
                self._controller.tell(ViewerNotice.AT_END)
        if self.step != self.steps and self.at is None:
            speed = self._controller.preferences[settings.REPLAY_SPEED]
            self._timer.start(_STEP_MS[speed] + self._listening_ms())
        self.changed.emit()

    def _next_speed(self) -> None:
        preferences, speeds = self._controller.preferences, list(ReplaySpeed)
        speed = speeds[(speeds.index(preferences[settings.REPLAY_SPEED]) + 1) % len(speeds)]
        preferences[settings.REPLAY_SPEED] = speed
        self._controller.tell(told.SpeedSet(speed))

    def _close(self) -> None:
        """One thing at a time: the held card, what lies over the review, and then the viewer."""
        if self._controller.held:
            self._controller.put_back()
        elif self.closes_to_review:
            step = self._left_at if self._solution else self.step
            self._solution = ()
            if misstep := self.missteps.get(step):
                self.show_misstep(misstep)
            else:
                self._show(step, numbered=True)
        else:
            self._controller.view(None, told.ViewerClosed())

    def _follow(self, events: list[Event]) -> None:
        """Playing stops for anything else that the player does, so that its answer is heard."""
        if not self.is_open:
            self.findings, self._solution, self.at = None, (), None
        own = (ViewerNotice.PLAYING, Notice.RESUMED)
        others = (event for event in events if event not in own)
        ignored = ev.Offered | ev.Warned | told.SpeedSet
        if self.playing and any(not isinstance(event, ignored) for event in others):
            self.stop()
