"""The labels, buttons and small drawings that the panels and the bars are made of."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from klondike_qt.text import Text

SKIP_GUIDE = Text("Window", "Skip the guide", "Button: end the tutorial")

_RIGHT_TO_LEFT_MARK = "\u200f"
_ROOMY_LINES = 24

# Each drawing is an SVG path on a square of 24 units.
CROSS = "M6.5 6.5l11 11M17.5 6.5l-11 11"
FOLD = "M6 9l6 6 6-6"
UNFOLD = "M6 15l6-6 6 6"
PREVIOUS = "M6 6v12M18 6v12l-9-6z"
NEXT = "M18 6v12M6 6v12l9-6z"
PLAY = "M8 5v14l11-7z"
STOP = "M7.5 6v12h2V6zM14.5 6v12h2V6z"
DIAMOND = "M12 4l6 8-6 8-6-8z"
SPEED = "M4 17a8 8 0 1 1 16 0M12 17l4-6"
TAKE_OVER = "M6 20v-6a5 5 0 0 1 5-5h8M15 5l4 4-4 4"
STAR = "M12 3l2.7 6 6.5.7-4.9 4.4 1.4 6.4-5.7-3.3-5.7 3.3 1.4-6.4L2.8 9.7 9.3 9z"


def drawing(path: str, colour: str, side: int) -> QPixmap:
    """It has twice the pixels, which keeps it sharp on a dense screen."""
    fill = colour if path.endswith("z") else "none"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{path}" '
        f'fill="{fill}" stroke="{colour}" stroke-width="2" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(side * 2, side * 2)
    pixmap.fill(QColor(0, 0, 0, 0))
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.encode()).render(painter, QRectF(pixmap.rect()))
    pixmap.setDevicePixelRatio(2)
    return pixmap


def label(scale: float = 1, bold: bool = False, kind: str = "") -> QLabel:
    """A centred label that wraps. `kind` is its name in the style sheet."""
    made = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setObjectName(kind)
    scale_font(made, scale, bold)
    return made


def scale_font(widget: QWidget, scale: float, bold: bool = False) -> None:
    """The system's font may be sized in points or in pixels."""
    font = QApplication.font()
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    else:
        font.setPixelSize(round(font.pixelSize() * scale))
    font.setBold(bold)
    widget.setFont(font)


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
        self._drawing = ""

    def show_drawing(self, path: str, name: str) -> None:
        """Show a drawing in place of words. The name is then its tool tip, and what is spoken."""
        if path != self._drawing:
            self._drawing, side = path, round(self.fontMetrics().height() * 1.15)
            self.setIconSize(QSize(side, side))
            icon = QIcon(drawing(path, "white", side))
            icon.addPixmap(drawing(path, "#717a76", side), QIcon.Mode.Disabled)
            self.setIcon(icon)
        self.setAccessibleName(name)
        self.setToolTip(name)


def is_crowded(widget: QWidget) -> bool:
    """Whether the window is so low for its font that the cards need all the room there is."""
    window = widget.window()
    return window.height() < _ROOMY_LINES * window.fontMetrics().height()


def release_focus(widget: QWidget) -> None:
    """Call this before hiding or disabling a widget, so that the focus returns to the cards."""
    focus = widget.window().focusWidget()
    if focus is not None and (focus is widget or widget.isAncestorOf(focus)):
        focus.clearFocus()
