"""The main window."""

from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.app.dialog_commands import DialogCommands
from klondike_qt.app.games import Games
from klondike_qt.app.parts import Parts
from klondike_qt.app.presenter import Presenter
from klondike_qt.board.board import Board
from klondike_qt.board.magnifier import Magnifier
from klondike_qt.input.keyboard import Keyboard
from klondike_qt.input.keypad import Keypad, press
from klondike_qt.input.scanning import Scanner
from klondike_qt.play import commands, settings
from klondike_qt.play.events import Event
from klondike_qt.play.preferences import Setting
from klondike_qt.text import translate

from .menus import Menus
from .message_bar import MessageBar
from .status_line import StatusLine

TITLE = "Klondike Qt"


class MainWindow(QMainWindow):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.parts, self._controller = parts, parts.controller
        self._built = False
        self.setWindowTitle(TITLE)
        self.setAcceptDrops(True)
        self.board = Board(parts.controller, parts.advisor, parts.words, parts.appearance)
        self.magnifier = Magnifier(parts.controller, parts.appearance)
        self.message_bar = MessageBar(parts)
        self.status_line = StatusLine(parts)
        self._lay_out()
        self.menus = Menus(self, parts.controller, parts.keymap)
        self.presenter = Presenter(parts, self.board)
        self.keyboard = Keyboard(self.board, parts.controller, parts.keymap)
        self.keypad = Keypad(self)
        self.scanner = Scanner(parts, self)
        self.games = Games(parts, self, self.show_dialog)
        self._bind_commands()
        for menu in (self.menus.all, *self.menus.menus.values()):
            menu.aboutToShow.connect(self.keypad.review)
            menu.aboutToHide.connect(self.keypad.review)
        parts.controller.happened.connect(self._on_events)
        parts.preferences.changed.connect(self._on_setting)
        parts.keymap.changed.connect(self.menus.retranslate)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._review_attention)
        self._restore_geometry()
        self._built = True
        self._refresh()

    def show_dialog(self, dialog: QDialog) -> None:
        self.show()  # At start-up a question can come first.
        self.parts.advisor.drop_question()
        dialog.finished.connect(self.keypad.review)
        dialog.open()
        self.keypad.review()

    def _lay_out(self) -> None:
        centre = QWidget()
        column, row = QVBoxLayout(centre), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        row.addWidget(self.board, 3)
        row.addWidget(self.magnifier, 1)
        column.addLayout(row, 1)
        column.addWidget(self.message_bar)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status_line)
        self.setMinimumSize(480, 360)

    def _restore_geometry(self) -> None:
        stored = self.parts.preferences[settings.GEOMETRY].encode()
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            self.resize(QSize(1120, 820).boundedTo(self.screen().availableSize() * 0.94))

    def _bind_commands(self) -> None:
        advisor = self.parts.advisor
        self._controller.handlers |= {
            **self.games.handlers(),
            **DialogCommands(self.parts, self, self.show_dialog, self.games).handlers(),
            commands.HINT: advisor.show_hint,
            commands.PLAY_HINT: advisor.play_hint,
            commands.ASK_WINNABLE: advisor.tell_verdict,
            commands.WAY_BACK: advisor.go_back,
            commands.CANCEL: self._cancel,
            commands.REPEAT: self.parts.speaker.repeat,
            commands.PRACTICE: self.keyboard.start_practice,
            commands.FULL_SCREEN: self._toggle_full_screen,
            commands.ZOOM_IN: lambda: self._zoom(+25),
            commands.ZOOM_OUT: lambda: self._zoom(-25),
            commands.ZOOM_FIT: lambda: self._zoom(-200),
            commands.OWN_VOICE: self._toggle_voice,
            commands.ALL_MENUS: self._open_menus,
            commands.QUIT: self.close,
        }

    # Commands

    def _cancel(self) -> None:
        if not self._controller.held and self.parts.guide.taught:
            self.parts.guide.skip()
        elif not self._controller.held and self.isFullScreen():
            self._toggle_full_screen()
        else:
            self._controller.put_back()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.isFullScreen():
            self.parts.speaker.say(translate("Window", "Full screen.", "It has been turned on"))
        else:
            self.parts.speaker.say(translate("Window", "Full screen off.", "Back to a window"))

    def _zoom(self, change: int) -> None:
        percent = min(300, max(100, self.parts.preferences[settings.ZOOM] + change))
        self.parts.preferences[settings.ZOOM] = percent
        text = translate("Window", "Zoom {percent}%.", "The size of the board")
        self.parts.speaker.say(text.format(percent=percent))

    def _toggle_voice(self) -> None:
        preferences, speaker = self.parts.preferences, self.parts.speaker
        turning_on = preferences[settings.OUTPUT] != "voice"
        preferences[settings.OUTPUT] = "voice" if turning_on else "reader"
        if not turning_on:
            speaker.say(translate("Window", "Own voice off.", "The game's own speech"))
        elif speaker.has_own_voice:
            speaker.say(translate("Window", "Own voice on.", "The game's own speech"))
        else:
            text = translate("Window", "Own voice on, when no screen reader runs.", "One runs now")
            speaker.say(text)

    def _open_menus(self) -> None:
        anchor = self.board.handles.current or self.board
        self.menus.all.popup(anchor.mapToGlobal(QPoint(anchor.width() // 2, anchor.height() // 2)))
        press(self.menus.all, Qt.Key.Key_Down)

    # Keeping up

    def _on_events(self, events: list[Event]) -> None:
        self.message_bar.refresh()
        self.presenter.present(events)
        self.status_line.refresh()
        self.magnifier.update()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting.label:
            self._refresh()

    def _refresh(self) -> None:
        preferences = self.parts.preferences
        # The system's file dialogs are out of reach of the own voice and of switch scanning.
        assisted = preferences[settings.OUTPUT] == "voice" or preferences[settings.SWITCHES] > 0
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, assisted)
        self.board.setAccessibleName(translate("Window", "Table", "Name of the playing area"))
        self.magnifier.setVisible(preferences[settings.MAGNIFIER])
        self.parts.appearance.refresh()
        if self.isVisible():
            self.board.move_focus([])
        self.status_line.refresh()
        self.message_bar.refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if not self._built:
            return
        kind = event.type()
        if kind in (QEvent.Type.LanguageChange, QEvent.Type.LayoutDirectionChange):
            self.menus.retranslate()
            self.parts.speaker.adjust_voice()
            self._refresh()
        elif kind in (QEvent.Type.FontChange, QEvent.Type.PaletteChange):
            self.menus.restyle()
            self._refresh()
        elif kind == QEvent.Type.WindowStateChange:
            self._review_attention()

    def _review_attention(self) -> None:
        active = QApplication.focusWindow() is not None
        self.parts.session.set_attended(active and self.isVisible() and not self.isMinimized())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.menus.fit_toolbar()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Once the drop is over, so that the other program does not wait on our question.
        data = QMimeData()
        data.setText(event.mimeData().text())
        if event.mimeData().hasUrls():
            data.setUrls(event.mimeData().urls())
        QTimer.singleShot(0, self, lambda: self.games.open_data(data))

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.parts.preferences[settings.GEOMETRY] = geometry
        self.parts.session.set_attended(False)
        super().closeEvent(event)
