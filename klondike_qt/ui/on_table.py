"""The labels and buttons that the panels and the bars are made of."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from .icons import Icon, button_icon
from .targets import least_target
from .tones import scaled

_RIGHT_TO_LEFT_MARK = "\u200f"
_ROOMY_LINES = 24
_ROWS_OF_TARGETS = 4  # In the bars around the table. They are taller for a finger.


def label(scale: float = 1, bold: bool = False, kind: str = "") -> QLabel:
    """A centred label that wraps. `kind` is its name in the style sheet."""
    made = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setObjectName(kind)
    scale_font(made, scale, bold)
    return made


def scale_font(widget: QWidget, scale: float, bold: bool = False) -> None:
    widget.setFont(scaled(QApplication.font(), scale, bold))


def directed(text: str, widget: QWidget) -> str:
    """A label takes its direction from its first letter, which may be a Latin one."""
    return _RIGHT_TO_LEFT_MARK + text if text and widget.isRightToLeft() else text


class Button(QPushButton):
    """A click leaves the keyboard's focus on the cards. Enter presses it, as Space does."""

    def __init__(self, on_click: Callable[[], object], text: str = "", kind: str = "") -> None:
        super().__init__(text)
        self.setObjectName(kind)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())
        self._icon: Icon | None = None

    def show_icon(self, icon: Icon, name: str) -> None:
        """Show an icon in place of words. The name is then its tool tip, and what is spoken."""
        if icon is not self._icon:
            self._icon, side = icon, round(self.fontMetrics().height() * 1.15)
            self.setIconSize(QSize(side, side))
            self.setIcon(button_icon(icon, QColor("white"), side))
        self.setAccessibleName(name)
        self.setToolTip(name)


def is_crowded(widget: QWidget) -> bool:
    """Whether the window is so low for its font that the cards need all the room there is."""
    window = widget.window()
    needed = _ROOMY_LINES * window.fontMetrics().height() + _ROWS_OF_TARGETS * least_target()
    return window.height() < needed


def release_focus(widget: QWidget) -> None:
    """Call this before hiding or disabling a widget, so that the focus returns to the cards."""
    focus = widget.window().focusWidget()
    if focus is not None and (focus is widget or widget.isAncestorOf(focus)):
        focus.clearFocus()
