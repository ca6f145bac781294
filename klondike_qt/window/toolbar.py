"""The toolbar."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QToolBar, QToolButton, QWidget

from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon, button_icon
from klondike_qt.ui.tones import tones

_TOOLS = {
    commands.NEW: Icon.NEW,
    commands.UNDO: Icon.UNDO,
    commands.REDO: Icon.REDO,
    commands.HINT: Icon.BULB,
    commands.FINISH: Icon.FINISH,
    commands.DAILY: Icon.CALENDAR,
    commands.STATISTICS: Icon.BARS,
    commands.SETTINGS: Icon.SLIDERS,
}
_LOOK_FOR_NEW_DAY_MS = 600_000


class Toolbar(QToolBar):
    """A button for each of the commands that mouse players use most."""

    def __init__(self, window: QWidget, controller: Controller, offers: Offers) -> None:
        super().__init__(window, movable=False)
        self._window, self._controller = window, controller
        self._offers, self._daily_done = offers, False
        self.buttons: dict[Command, QToolButton] = {}
        for command in _TOOLS:
            action = self.addAction("")
            action.triggered.connect(partial(self._run, command))
            button = self.widgetForAction(action)
            assert isinstance(button, QToolButton)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.buttons[command] = button
        # A stray Tab and two presses of Space would otherwise give the game up.
        self.buttons[commands.NEW].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.retranslate()
        self.restyle()
        new_day = QTimer(
            self, interval=_LOOK_FOR_NEW_DAY_MS, timerType=Qt.TimerType.VeryCoarseTimer
        )
        new_day.timeout.connect(self.refresh)
        new_day.start()

    def refresh(self) -> None:
        """Dim the buttons that can do nothing, and show whether today's deal has been won."""
        for command, button in self.buttons.items():
            # A button that has the focus stays enabled, and says why it can do nothing.
            button.defaultAction().setEnabled(self._offers.has_effect(command) or button.hasFocus())
        done = self._controller.session.store.day_state(utc_today()) >= DayState.WON_LATE
        if done != self._daily_done:
            self._daily_done = done
            self.retranslate()
            self.restyle()

    def retranslate(self) -> None:
        self.setWindowTitle(translate("Window", "Toolbar", "Its name for screen readers"))
        for command, button in self.buttons.items():
            button.defaultAction().setText(command.name)
        if self._daily_done:
            done = translate("Window", "Daily deal won", "Toolbar button, once today's is won")
            self.buttons[commands.DAILY].defaultAction().setText(done)
        self.fit()

    def restyle(self) -> None:
        side = round(self._window.fontMetrics().height() * 1.25)
        self.setIconSize(QSize(side, side))
        colour = self._window.palette().buttonText().color()
        for command, button in self.buttons.items():
            button.defaultAction().setIcon(button_icon(_TOOLS[command], colour, side))
        if self._daily_done:
            star = button_icon(Icon.STAR, tones().gold, side)
            self.buttons[commands.DAILY].defaultAction().setIcon(star)
        self.fit()

    def fit(self) -> None:
        """Drop the words before any button goes out of sight."""
        metrics, icon = self.fontMetrics(), self.iconSize().width()
        texts = (button.text() for button in self.buttons.values())
        needed = sum(metrics.horizontalAdvance(f"  {text}  ") + icon + 12 for text in texts)
        styles = Qt.ToolButtonStyle
        fits = needed <= self._window.width()
        self.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if fits else styles.ToolButtonIconOnly
        )

    def _run(self, command: Command, _checked: bool = False) -> None:
        self._controller.run(command)
