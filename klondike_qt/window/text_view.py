"""Board as text: a pane beside the table, to read and to play from."""

import sys
from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QTextEdit, QVBoxLayout

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.speech.output.by_ear import is_played_by_ear
from klondike_qt.speech.output.detection import screen_reader_runs
from klondike_qt.speech.words.wording import Wording
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import title
from klondike_qt.ui.on_table import Button
from klondike_qt.ui.shades import Shades, table_style_sheet

from .pile_text import PileText

_MOST_LINES_WIDE = 24
_MOST_OF_THE_WINDOW = 0.42


class TextView(QFrame):
    """The lines under a heading, in the table's colours."""

    def __init__(
        self, controller: Controller, words: Wording, shades: Shades, close: Callable[[], object]
    ) -> None:
        super().__init__()
        self._preferences = controller.preferences
        self.setObjectName("bar")
        self.text = PileText(controller, words, shades)
        self._title = title(factor=1)
        self.dismiss = Button(close, kind="icon")
        heading = QHBoxLayout()
        heading.setContentsMargins(4, 0, 0, 0)  # The text's own margin.
        heading.addWidget(self._title, 1)
        heading.addWidget(self.dismiss)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 6, 6, 4)
        column.setSpacing(2)
        column.addLayout(heading)
        column.addWidget(self.text, 1)
        self.setFocusProxy(self.text)
        self.restyle(shades)

    def restyle(self, shades: Shades) -> None:
        """Follow a new language, font or look."""
        self.text.shades = shades
        line = self.fontMetrics().height()
        self.setStyleSheet(
            table_style_sheet(shades, line)
            + f"""
            QTextEdit {{ color: {shades.quiet}; background: {shades.ground}; border: none; }}
            QScrollBar:horizontal {{ height: {line // 2 + 2}px; }}
            QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; }}
            QScrollBar::add-page:horizontal, QScrollBar::sub-page:horizontal {{ background: none; }}
            QAbstractScrollArea::corner {{ background: {shades.ground}; }}
            """
        )
        self.setAccessibleName(commands.BOARD_TEXT.name)
        self._name_the_text()
        self._title.setText(commands.BOARD_TEXT.name)
        self.dismiss.show_icon(
            Icon.CROSS, translate("Window", "Dismiss", "Button: hide this strip")
        )

    def refresh(self) -> None:
        self._name_the_text()
        # A screen reader would take each part of a wrapped line for a line of its own.
        modes = QTextEdit.LineWrapMode
        wrap = modes.NoWrap if is_played_by_ear(self._preferences) else modes.WidgetWidth
        self.text.setLineWrapMode(wrap)
        self.text.refresh()

    def _name_the_text(self) -> None:
        """Orca would put a name on the braille display before every line."""
        is_orca = sys.platform == "linux" and screen_reader_runs()
        name = "" if is_orca else commands.BOARD_TEXT.name
        if name != self.text.accessibleName():
            self.text.setAccessibleName(name)

    def fit(self, window_width: int) -> None:
        widest = _MOST_LINES_WIDE * self.fontMetrics().height()
        self.setFixedWidth(min(widest, round(window_width * _MOST_OF_THE_WINDOW)))
