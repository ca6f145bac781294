"""The main window."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.board.board import Board
from klondike_qt.board.look import Appearance
from klondike_qt.input.keypad import Keypad, press
from klondike_qt.play import settings
from klondike_qt.play.advice.advisor import Advisor
from klondike_qt.play.advice.viewer import Viewer
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Repeated
from klondike_qt.play.offers import Offers
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.words.line import line_text
from klondike_qt.speech.words.wording import Wording
from klondike_qt.text import translate
from klondike_qt.ui.on_table import is_crowded, scale_font

from .head_bar import HeadBar
from .menus import Menus
from .message_bar import MessageBar
from .panels.panels import Panels
from .status_line import StatusLine
from .toolbar import Toolbar
from .tools import bar_scale, is_wide

if TYPE_CHECKING:
    from klondike_qt.board.magnifier import Magnifier

    from .goal_bar import GoalBar
    from .text_view import TextView
    from .viewer_bar import ViewerBar

TITLE = "Klondike Qt"


class MainWindow(QMainWindow):
    """The board with its bars. It shows the game, and passes commands to the controller."""

    dialog_opening = Signal()
    language_changed = Signal()
    data_dropped = Signal(object)  # The `QMimeData` of a dropped file or text.

    def __init__(
        self,
        controller: Controller,
        advisor: Advisor,
        guide: Guide,
        viewer: Viewer,
        offers: Offers,
        words: Wording,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._controller, self._preferences = controller, controller.preferences
        self._viewer, self._offers = viewer, offers
        self._words, self._appearance = words.written, appearance
        self.viewer_bar: ViewerBar | None = None
        self.goal_bar: GoalBar | None = None
        self.text_view: TextView | None = None
        self._built = False
        self._room: tuple[object, ...] = ()
        self.setWindowTitle(TITLE)
        self.setAcceptDrops(True)
        self.board = Board(controller, advisor, words, appearance)
        self.magnifier: Magnifier | None = None
        self.message_bar = MessageBar(controller, offers, guide, appearance)
        self.panels = Panels(self.board, controller, guide, offers, self._words)
        self.panels.placed.connect(self._show_standing_text)
        self.status_line = StatusLine(controller, advisor, appearance.shades)
        self.toolbar = Toolbar(controller, offers, self.message_bar)
        self.head_bar = HeadBar(controller, offers, self.status_line, self.open_menus)
        self.head_bar.installEventFilter(self)
        self._lay_out()
        self.menus = Menus(self.head_bar.menu_bar, controller, offers, words.keymap)
        self.keypad = Keypad(self)
        for menu in (self.menus.all, *self.menus.menus.values()):
            menu.aboutToShow.connect(self.keypad.follow_windows)
            menu.aboutToHide.connect(self.keypad.follow_windows)
        advisor.changed.connect(self._show_offers)
        appearance.changed.connect(self._restyle)
        words.keymap.buttons.use_changed.connect(self._choose_file_dialogs)
        words.keymap.buttons.use_changed.connect(self._show_offers)
        self._preferences.changed.connect(self._on_setting)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._follow_attention)
        self._restore_geometry()
        self._built = True
        self._style_bars()
        self._refresh()

    def show_dialog(self, dialog: QDialog) -> None:
        self.show()  # At start-up a question can come first.
        self.dialog_opening.emit()
        dialog.finished.connect(self.keypad.follow_windows)
        dialog.open()
        self.keypad.follow_windows()

    def open_menus(self, under: QWidget | None = None) -> None:
        """They open under the button that was pressed, or else at the focus."""
        anchor = self.board.handles.current or self.board
        point = anchor.mapToGlobal(anchor.rect().center())
        if under:
            corner = (
                under.rect().bottomRight() if self.isRightToLeft() else under.rect().bottomLeft()
            )
            point = under.mapToGlobal(corner)
            under.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)  # It would stay lit.
            under.update()
        self.menus.all.popup(point)
        press(self.menus.all, Qt.Key.Key_Down)

    @property
    def is_in_text_view(self) -> bool:
        return self.text_view is not None and self.focusWidget() is self.text_view.text

    def toggle_text_view(self) -> None:
        """Open the board as text, go to it if it is open, or close it from within."""
        if self.is_in_text_view:
            self.close_text_view()
            return
        if self.text_view is None:
            from .text_view import TextView

            shades = self._appearance.shades
            self.text_view = TextView(self._controller, self._words, shades, self.close_text_view)
            self.text_view.text.pointed.connect(lambda: self.board.move_focus([]))
            self.text_view.fit(self.width())
            self._row.addWidget(self.text_view)
            self.text_view.show()
        self.text_view.setFocus()  # First: Orca follows a moving caret there without a word.
        self.text_view.refresh()

    def close_text_view(self) -> None:
        if view := self.text_view:
            self.text_view = None
            self.board.handles.take_focus()
            view.hide()
            view.deleteLater()

    def prepare_for(self, events: list[Event]) -> None:
        """Make the changes that can move the focus, before the events are spoken."""
        for bar in (self.message_bar, self.toolbar, self.head_bar):
            bar.refresh()
        self.panels.prepare_for(events)
        if self.text_view:  # A later change of its text would wipe the message off a display.
            self.text_view.refresh()
        if not self._viewer.is_open:
            self._remove_viewer_bar()

    def show_events(self, events: list[Event], text: str) -> None:
        """Draw an action that has been spoken as `text`."""
        self.board.draw(events)
        if not all(isinstance(event, Repeated) for event in events):
            text = line_text(self._words, self._controller, events, self.board.keys_in_use)
        self.message_bar.show_message(events, text)
        self.status_line.refresh()
        self._show_offers()

    def _lay_out(self) -> None:
        centre = QWidget()
        column, row = QVBoxLayout(centre), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        row.addWidget(self.board, 1)
        column.addLayout(row, 1)
        column.addWidget(self.toolbar)
        column.insertWidget(0, self.head_bar)  # Last, since that is the order of Tab.
        self._column, self._row = column, row
        self.setCentralWidget(centre)
        self.setMinimumSize(480, 360)

    def _restore_geometry(self) -> None:
        stored = self._preferences[settings.GEOMETRY].encode()
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            self.resize(QSize(1120, 820).boundedTo(self.screen().availableSize() * 0.94))

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting.label or setting is settings.FIRST_START_STRIP:
            self._refresh()

    def _show_goal(self) -> None:
        standing = self._controller.standing
        if standing is None:
            self._remove_goal_bar()
            return
        if self.goal_bar is None:
            from .goal_bar import GoalBar

            self.goal_bar = GoalBar(self._words, self._appearance.shades, self)
            self._column.insertWidget(1, self.goal_bar)
        self.goal_bar.show_standing(standing)

    def _remove_goal_bar(self) -> None:
        if self.goal_bar:
            self.goal_bar.hide()
            self.goal_bar.deleteLater()
        self.goal_bar = None

    def _show_offers(self) -> None:
        self._show_goal()
        if self._viewer.is_open and self.viewer_bar is None:
            from .viewer_bar import ViewerBar

            self.viewer_bar = ViewerBar(
                self._controller, self._viewer, self._offers, self._words, is_crowded(self)
            )
            self._column.insertWidget(self._column.indexOf(self.toolbar), self.viewer_bar)
            self.viewer_bar.dress(self._appearance.shades)
        bars = (self.menus, self.head_bar, self.message_bar, self.toolbar)
        for part in (*bars, self.panels, self.viewer_bar):
            if part is not None:
                part.refresh()
        self._show_standing_text()
        if self.isVisible() and self.focusWidget() is None:  # Its button has gone.
            self.board.handles.take_focus()

    def _show_standing_text(self) -> None:
        bar = self.viewer_bar if is_crowded(self) else None
        lesson = self.panels.standing_text
        self.message_bar.set_standing_text(bar.finding.text() if bar else lesson, bool(lesson))

    def _remove_viewer_bar(self) -> None:
        if self.viewer_bar:
            self.viewer_bar.dismiss()
        self.viewer_bar = None

    def _measure_room(self) -> tuple[object, ...]:
        return is_crowded(self), is_wide(self), bar_scale(self), self.isFullScreen()

    def _style_bars(self) -> None:
        self._room = self._measure_room()
        self.head_bar.restyle(self._appearance.shades)
        self.toolbar.restyle(self._appearance.shades)
        for menu in (self.menus.all, *self.menus.menus.values()):
            scale_font(menu, bar_scale(self))

    def _restyle(self) -> None:
        """Follow a new language, font, look or amount of room."""
        self._style_bars()
        self.panels.rebuild()
        if self.text_view:
            self.text_view.restyle(self._appearance.shades)
            self.text_view.fit(self.width())
        self._remove_viewer_bar()
        self._remove_goal_bar()
        self._show_offers()

    def _choose_file_dialogs(self) -> None:
        """The system's are out of reach of the own voice, of switch scanning and of a gamepad."""
        voice = self._preferences[settings.OUTPUT] is Output.VOICE
        own = voice or self._preferences[settings.SWITCHES] > 0 or self._words.keymap.buttons.in_use
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, own)

    def _refresh(self) -> None:
        preferences = self._preferences
        self._choose_file_dialogs()
        self.board.setAccessibleName(translate("Window", "Table", "Name of the playing area"))
        self._show_magnifier(preferences[settings.MAGNIFIER])
        self._appearance.refresh()
        if self.isVisible():
            self.board.move_focus([])
        if self.text_view:
            self.text_view.refresh()
        self.status_line.refresh()
        self._show_offers()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if not self._built:
            return
        kind = event.type()
        if kind in (QEvent.Type.LanguageChange, QEvent.Type.LayoutDirectionChange):
            self.menus.retranslate()
            self.language_changed.emit()
            self._restyle()
            self._refresh()
        elif kind in (QEvent.Type.FontChange, QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._restyle()
            self._refresh()
        elif kind == QEvent.Type.WindowStateChange:
            self._follow_attention()
            self._follow_room()

    def _show_magnifier(self, wanted: bool) -> None:
        if wanted and self.magnifier is None:
            from klondike_qt.board.magnifier import Magnifier

            self.magnifier = Magnifier(self.board)
            self._row.addWidget(self.magnifier)
        if self.magnifier:
            self.magnifier.setVisible(wanted)

    def _follow_room(self) -> None:
        if self._built and self._measure_room() != self._room:
            self._restyle()

    def _follow_attention(self) -> None:
        active = QApplication.focusWindow() is not None
        self._controller.session.set_attended(
            active and self.isVisible() and not self.isMinimized()
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window is covered and never painted, so a bar tells of the first frame."""
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._add_the_rest)
        return False

    def _add_the_rest(self) -> None:
        """The cards come first. The menus' items and a panel follow once they are on the screen."""
        self.menus.fill()
        self.panels.allow()
        self._show_offers()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.head_bar.fit()
        self.toolbar.fit()
        if self.text_view:
            self.text_view.fit(self.width())
        self._follow_room()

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
        QTimer.singleShot(0, self, lambda: self.data_dropped.emit(data))

    def keep_geometry(self) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._preferences[settings.GEOMETRY] = geometry

    def closeEvent(self, event: QCloseEvent) -> None:
        self.keep_geometry()
        self._controller.session.set_attended(False)
        super().closeEvent(event)
