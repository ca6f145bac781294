"""What every dialog shares. The dialog test finds each subclass of `Dialog` and walks it."""

import sys

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from klondike_qt import timers
from klondike_qt.speech.output.detection import screen_reader_runs
from klondike_qt.speech.words.wording import sentence, utterance
from klondike_qt.text import plain_label
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import Emblem, Paragraph, title
from klondike_qt.ui.layouts import height_at
from klondike_qt.ui.side_list import SideList
from klondike_qt.ui.style_sheets import style_sheet

Button = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole
_WINDOW_FRAME = QSize(8, 36)
_NEW_LOOKS = (
    QEvent.Type.ApplicationPaletteChange,
    QEvent.Type.PaletteChange,
    QEvent.Type.StyleChange,
)


class Dialog(QDialog):
    """A column, `body`, over a row of `buttons`. Show it with `open()`, never `exec()`.

    It is never larger than the screen: the body scrolls instead.
    """

    def __init__(self, parent: QWidget | None, title: str, buttons: Button = Button.Close) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._explanation = ""
        self._lines = QSize(28, 0)
        self._side: SideList | None = None
        self._restyle()
        margin = min(20, self.fontMetrics().height() * 5 // 4)

        self._page = QWidget()
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(margin, margin, margin, margin)
        self.body.setSpacing(margin // 2)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setWidget(self._page)
        self._row = QHBoxLayout()
        self._row.addWidget(self.scroller, 1)

        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():  # Some desktops give these icons that ours lack.
            button.setIcon(QIcon())
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._footer = QFrame()
        self._footer.setObjectName("footer")
        footer = QVBoxLayout(self._footer)
        footer.setContentsMargins(margin, margin * 3 // 5, margin, margin * 3 // 5)
        footer.addWidget(self.buttons)

        self._column = self._footer_home = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addLayout(self._row, 1)
        self._column.addWidget(self._footer)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._keep_focus_in_view)

    def add_button(self, label: str, role: Role = Role.ActionRole) -> QPushButton:
        """The button that accepts the dialog is drawn as its main one."""
        button = QPushButton(label)
        button.setProperty("primary", role is Role.AcceptRole)
        self.buttons.addButton(button, role)
        return button

    def add_side(self, side: SideList) -> None:
        """Put the list of pages beside the body. Call this before filling the body."""
        self._side = side
        self._row.insertWidget(0, side)

    def add_top(self, widget: QWidget) -> None:
        """Put a bar above the side list and the body. Call this before either."""
        top = QFrame()
        top.setObjectName("top")
        row = QHBoxLayout(top)
        row.addWidget(widget)
        self._column.insertWidget(0, top)

    def add_header(self, icon: Icon, text: str = "", alarming: bool = False) -> Paragraph:
        """Begin the body with an icon and the dialog's title, over an explanation if given."""
        words = QVBoxLayout()
        words.addWidget(title(self.windowTitle(), 1.25))
        label = Paragraph(text)
        words.addWidget(label)
        if text:
            self._explanation = text
        else:
            label.hide()
        row = QHBoxLayout()
        row.setSpacing(self.body.contentsMargins().left() * 3 // 4)
        row.addWidget(Emblem(icon, alarming), 0, Qt.AlignmentFlag.AlignTop)
        row.addLayout(words, 1)
        self.body.insertLayout(0, row)
        return label

    def resize_in_lines(self, width: int, height: int = 0) -> None:
        """Size the dialog by its font. It grows taller than this if its contents need that."""
        self._lines = QSize(width, height)
        if self.isVisible():
            self.adjustSize()

    def adjustSize(self) -> None:
        line, screen = self.fontMetrics().height(), self.room_on_screen()
        self.ensurePolished()
        if self._footer.sizeHint().width() > screen.width():
            self._stack_buttons()
        footer = self._footer.sizeHint() if self._footer.parent() is self else QSize(0, 0)
        widths = (self._lines.width() * line, footer.width(), self._page.minimumSizeHint().width())
        width = min(max(*widths, self.minimumWidth()), screen.width())
        if self._side:
            self._side.fit_into(width)
        needed = height_at(self._page, width - (self._side.width() if self._side else 0))
        height = self._lines.height() * line
        if not self._side:  # With pages, the size stays the same from one to the next.
            height = max(height, needed + footer.height())
        self.resize(width, min(height, screen.height()))

    def _stack_buttons(self) -> None:
        """One above the other they would fill a small screen, so they scroll with the body."""
        self.buttons.setOrientation(Qt.Orientation.Vertical)
        self._footer_home = self.body
        self.body.addWidget(self._footer)

    def room_on_screen(self) -> QSize:
        return self.screen().availableSize() - _WINDOW_FRAME

    def open(self) -> None:
        # The buttons were made first; a new parent puts them last in the Tab order.
        focus = self.focusWidget()
        self._footer.setParent(None)
        self._footer_home.addWidget(self._footer)
        self.adjustSize()
        if focus:
            focus.setFocus()
            if self._explanation:
                _attach(self._explanation, focus)
        super().open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._side:
            self._side.fit_into(self.width())

    def event(self, event: QEvent) -> bool:
        if event.type() in _NEW_LOOKS:
            QTimer.singleShot(0, self, self._restyle)
        return super().event(event)

    def _restyle(self) -> None:
        sheet = style_sheet(self.fontMetrics().height())
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def _keep_focus_in_view(self, _before: QWidget | None, focus: QWidget | None) -> None:
        """Not during a click, which would then end on something else."""
        clicking = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if focus and not clicking and self._page.isAncestorOf(focus):
            self.scroller.ensureWidgetVisible(focus, 0, self.fontMetrics().height() * 2)


def _attach(explanation: str, control: QWidget) -> None:
    """Orca speaks a description, but version 43 never puts it on a braille display.

    So for Orca the explanation follows the name instead, where it is said once and can be read.
    """
    if sys.platform == "linux" and screen_reader_runs():
        label = plain_label(control.text()) if isinstance(control, QAbstractButton) else ""
        name = control.accessibleName() or label
        headings = (w for w in control.window().findChildren(QLabel) if w.buddy() is control)
        for widget in (control, *headings):  # Orca prefers a control's heading to its own name.
            widget.setAccessibleName(utterance([sentence(name) if name else "", explanation]))
    else:
        control.setAccessibleDescription(explanation)


def after_typing(field: QLineEdit) -> QTimer:
    """A timer that fires when typing pauses. Speech for every letter would be cut off or lost."""
    timer = timers.single_shot(field, 300)
    field.textChanged.connect(lambda: timer.start())
    return timer
