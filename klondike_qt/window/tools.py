"""The buttons of the bars above and below the table, and the look of those bars."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QToolButton, QWidget

from klondike_qt.ui.icons import Icon, button_icon
from klondike_qt.ui.shades import Shades
from klondike_qt.ui.targets import least_target
from klondike_qt.ui.tones import GOLD

Words = Qt.ToolButtonStyle
_WIDE_LINES = 62
_TALL_LINES = 60


def is_wide(widget: QWidget) -> bool:
    """Whether each bar has room for its two rows side by side."""
    window = widget.window()
    return window.width() >= _WIDE_LINES * window.fontMetrics().height()


def bar_scale(widget: QWidget) -> float:
    """On a large screen the bars keep up with the cards."""
    window = widget.window()
    lines = min(window.height(), window.width() * 0.6) / window.fontMetrics().height()
    return 1.25 if lines >= _TALL_LINES else 1.0


class Tool(QToolButton):
    """A drawing with its name. A click leaves the keyboard's focus on the cards."""

    def __init__(self, drawing: Icon, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.drawing = drawing
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())

    def set_name(self, name: str, caption: str = "") -> None:
        """Voice control needs the name to contain the caption."""
        self.setText(caption or name)
        self.setAccessibleName(name)
        self.setToolTip(name)

    def draw(self, side: int) -> None:
        colour = GOLD if self.drawing is Icon.STAR else QColor("white")
        self.setIconSize(QSize(side, side))
        self.setIcon(button_icon(self.drawing, colour, side))
        self.setMinimumSize(QSize(24, 24).expandedTo(QSize(least_target(), least_target())))


def bar_style_sheet(shade: Shades, line: int) -> str:
    """Nothing has a box until the pointer or the focus is on it."""
    lit = shade.edge if shade.high_contrast else shade.button
    radius, down = line // 3, max(line // 5, (least_target() - line + 1) // 2)
    return f"""
        QToolButton {{ color: {shade.ink}; background: transparent; padding: 0 {line // 4}px;
            border: 2px solid transparent; border-radius: {radius + 2}px; }}
        QToolButton:hover {{ background: {shade.button}; border-color: {lit}; }}
        QToolButton:focus, QToolButton:pressed {{ border-color: white; }}
        QToolButton:disabled {{ color: #7c8581; }}
        QMenuBar {{ color: {shade.quiet}; background: {shade.ground}; border: none; }}
        QMenuBar QToolButton {{ padding: 0; border: none; }}
        QMenuBar::item {{ background: transparent; border-radius: {radius}px;
            padding: {down}px {line // 2}px; }}
        QMenuBar::item:selected {{ color: {shade.ground}; background: {shade.quiet}; }}
    """
