"""The toolbar."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QToolBar, QToolButton, QWidget

from klondike_qt.board.art.card_art import tool_icon
from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.text import translate

_TOOLS = {
    commands.NEW: "new",
    commands.UNDO: "undo",
    commands.REDO: "redo",
    commands.HINT: "hint",
    commands.FINISH: "finish",
    commands.DAILY: "daily",
    commands.STATISTICS: "statistics",
    commands.SETTINGS: "settings",
}


class Toolbar(QToolBar):
    """A button for each of the commands that mouse players use most."""

    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window, movable=False)
        self._window, self._controller = window, controller
        self.buttons: dict[Command, QToolButton] = {}
        for command in _TOOLS:
            action = self.addAction("")
            action.triggered.connect(partial(self._run, command))
            button = self.widgetForAction(action)
            assert isinstance(button, QToolButton)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.buttons[command] = button
        self.retranslate()
        self.restyle()

    def retranslate(self) -> None:
        self.setWindowTitle(translate("Window", "Toolbar", "Its name for screen readers"))
        for command, button in self.buttons.items():
            button.defaultAction().setText(command.name)
        self.fit()

    def restyle(self) -> None:
        side = round(self._window.fontMetrics().height() * 1.25)
        self.setIconSize(QSize(side, side))
        colour = self._window.palette().buttonText().color()
        for command, button in self.buttons.items():
            button.defaultAction().setIcon(tool_icon(_TOOLS[command], colour))
        self.fit()

    def fit(self) -> None:
        """Drop the words before any button goes out of sight."""
        metrics, icon = self.fontMetrics(), self.iconSize().width()
        needed = sum(metrics.horizontalAdvance(f"  {tool.name}  ") + icon + 12 for tool in _TOOLS)
        styles = Qt.ToolButtonStyle
        fits = needed <= self._window.width()
        self.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if fits else styles.ToolButtonIconOnly
        )

    def _run(self, command: Command, _checked: bool = False) -> None:
        self._controller.run(command)
