"""The bar below the table: ways to another game, the message line, and the tools of play."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from klondike_qt import timers
from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import release_focus, scale_font
from klondike_qt.ui.shades import Shades, shade_bar

from .message_bar import MessageBar
from .tools import Tool, Words, bar_scale, bar_style_sheet, is_wide

_GAMES = {
    commands.NEW: Icon.NEW,
    commands.DAILY: Icon.CALENDAR,
    commands.PUZZLES: Icon.PUZZLE,
    commands.STATISTICS: Icon.BARS,
}
_PLAY = {
    commands.FINISH: Icon.FINISH,
    commands.HINT: Icon.BULB,
    commands.UNDO: Icon.UNDO,
    commands.REDO: Icon.REDO,
}
_LOOK_FOR_NEW_DAY_MS = 600_000


class Toolbar(QWidget):
    """Its height follows the window and the font, and never the game."""

    def __init__(self, controller: Controller, offers: Offers, message_bar: MessageBar) -> None:
        super().__init__()
        self._controller, self._offers, self._message_bar = controller, offers, message_bar
        self.buttons = {
            command: Tool(drawing, partial(controller.run, command))
            for command, drawing in (_GAMES | _PLAY).items()
        }
        self._grid = QGridLayout(self)
        self._grid.setSpacing(0)
        self._grid.setColumnStretch(1, 1)
        # This is the order of Tab, so that a stray Tab and Space do not give the game up.
        message_bar.setParent(self)
        self._play, self._games = QWidget(self), QWidget(self)
        for group, tools in ((self._play, _PLAY), (self._games, _GAMES)):
            row = QHBoxLayout(group)
            row.setContentsMargins(0, 0, 0, 0)
            row.setSpacing(0)
            for command in tools:
                row.addWidget(self.buttons[command])
        new_day = timers.repeating(self, _LOOK_FOR_NEW_DAY_MS, Qt.TimerType.VeryCoarseTimer)
        new_day.timeout.connect(self.refresh)
        new_day.start()

    def refresh(self) -> None:
        """Dim the buttons that can do nothing, and show whether today's deal has been won."""
        for command, button in self.buttons.items():
            # A button that has the focus stays enabled, and says why it can do nothing.
            button.setEnabled(self._offers.has_effect(command) or button.hasFocus())
        send_up, daily = self.buttons[commands.FINISH], self.buttons[commands.DAILY]
        if self._controller.can_finish:  # The message line offers Auto-finish in its place.
            release_focus(send_up)
        send_up.setHidden(self._controller.can_finish)
        done = self._controller.session.store.day_state(utc_today()) >= DayState.WON_LATE
        won = translate("Window", "Daily deal won", "Toolbar button, once today's is won")
        daily.set_name(won if done else commands.DAILY.name, commands.DAILY.name)
        if done != (daily.drawing is Icon.STAR):
            daily.drawing = Icon.STAR if done else _GAMES[commands.DAILY]
            daily.draw(daily.iconSize().width())

    def restyle(self, shade: Shades) -> None:
        """Follow a new language, font or look, and take one row or two."""
        scale, wide = bar_scale(self), is_wide(self)
        line = round(self.window().fontMetrics().height() * scale)
        shade_bar(self, shade.ground, shade.ink)
        for group in (self._games, self._play):
            group.setStyleSheet(bar_style_sheet(shade, line))
        for command, button in self.buttons.items():
            scale_font(button, scale)
            button.set_name(command.name)
            button.draw(round(line * (1.4 if wide else 1.2)))
            button.setMinimumWidth(max(button.minimumWidth(), line * 4 * wide))
        caption = translate("Window", "Send up", "Short for 'Send up safe cards', under an icon")
        self.buttons[commands.FINISH].set_name(str(commands.SEND_SAFE), caption)
        self._grid.addWidget(self._message_bar, *((1, 1, 1, 1) if wide else (0, 0, 1, 3)))
        self._grid.addWidget(self._games, 1, 0, Qt.AlignmentFlag.AlignLeading)
        self._grid.addWidget(self._play, 1, 2, Qt.AlignmentFlag.AlignTrailing)
        self._grid.setContentsMargins(*[6, line // 4 if wide else 2] * 2)
        self._message_bar.restyle()
        self.fit()

    def fit(self) -> None:
        """Drop the words before any button goes out of sight, or the message has no room."""
        words, room = Words.ToolButtonTextBesideIcon, self.window().width() - 24
        if is_wide(self):
            words, room = Words.ToolButtonTextUnderIcon, self.window().width() * 3 // 5
        for bare in ({}, _GAMES, _GAMES | _PLAY):
            for command, button in self.buttons.items():
                button.setToolButtonStyle(Words.ToolButtonIconOnly if command in bare else words)
            if sum(button.sizeHint().width() for button in self.buttons.values()) <= room:
                break
