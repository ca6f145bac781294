"""The message line, and a button for what the game suggests now."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QWidget

from klondike_qt.board.look import Appearance
from klondike_qt.play import commands
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Arrived, Event, Warned
from klondike_qt.play.events.viewer import AtMisstep, Judged, SolutionOpened
from klondike_qt.play.offers import Offers
from klondike_qt.speech.words.lessons import SKIP_GUIDE
from klondike_qt.speech.words.wording import utterance
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import Button, directed, release_focus, scale_font
from klondike_qt.ui.shades import shade_bar, table_style_sheet
from klondike_qt.ui.targets import least_target

from .tools import bar_scale

_LINES = 2  # A fixed height, so that a long message does not resize the cards.
_FINDINGS = (Judged, AtMisstep, SolutionOpened)
_LARGEST_ZOOM = 2.0


class MessageBar(QWidget):
    """It takes the table's colour, so that it is no blank strip while it has nothing to say."""

    def __init__(
        self, controller: Controller, offers: Offers, guide: Guide, appearance: Appearance
    ) -> None:
        super().__init__()
        self._controller, self._offers, self._appearance = controller, offers, appearance
        self._guide = guide
        self._text = self._standing = ""
        self._standing_leads = False
        self.line = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self.line)
        self._scroll.verticalScrollBar().rangeChanged.connect(self._on_range)
        self.offer = Button(self._take_offer, kind="main")
        self.close_lesson = Button(self._close_lesson, kind="icon")
        self._offered: Command | None = None
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 2, 8, 2)
        row.addWidget(self._scroll, 1)
        for button in (self.offer, self.close_lesson):
            row.addWidget(button)
            button.hide()

    def restyle(self) -> None:
        """Follow the font, the zoom and the contrast."""
        shade = self._appearance.shades
        shade_bar(self, shade.ground, shade.ink)
        zoom = min(_LARGEST_ZOOM, self._appearance.look.zoom)
        scale_font(self.line, 1.1 * max(zoom, bar_scale(self)))
        scale_font(self.offer, bar_scale(self), bold=True)
        self._scroll.setFixedHeight(self.line.fontMetrics().lineSpacing() * _LINES + 2)
        self.setFixedHeight(max(self._scroll.height(), least_target()) + 4)
        self.refresh()

    def refresh(self) -> None:
        offered = next(iter(self._offers.shortcuts()), None)
        if offered is not self._offered:
            release_focus(self.offer)
        self._offered = offered
        name = offered.name if offered else ""
        if offered is commands.PRACTICE:
            name = translate("Window", "End key practice", "Button")
        self._show_button(self.offer, name)

    def show_message(self, events: list[Event], text: str) -> None:
        """Moving the focus leaves the message standing, and a warning is added to it."""
        if all(isinstance(event, Arrived) for event in events):
            return
        adds = all(isinstance(event, Warned) for event in events)
        self._text = utterance([self._text, text]) if adds else text
        # A finding matters more than the tips that come with it.
        self._standing_leads = adds or any(isinstance(event, _FINDINGS) for event in events)
        self._show_text()

    def set_standing_text(self, text: str, is_lesson: bool) -> None:
        """Show this beside any message, when a crowded window has no room for its panel."""
        if is_lesson:
            self._style(self.close_lesson)
            self.close_lesson.show_icon(Icon.CROSS, self._name_for_closing())
        else:
            release_focus(self.close_lesson)
        self.close_lesson.setVisible(is_lesson)
        if text != self._standing:
            self._standing = text
            self._show_text()

    def _name_for_closing(self) -> str:
        if not self._controller.new_theme:
            return str(SKIP_GUIDE)
        from klondike_qt.speech.words.puzzles import CLOSE_EXAMPLE

        return str(CLOSE_EXAMPLE)

    def _close_lesson(self) -> None:
        controller = self._controller
        close = controller.close_example if controller.new_theme else self._guide.skip
        controller.run(commands.CANCEL, close)

    def _show_text(self) -> None:
        parts = [self._text, self._standing]
        self.line.setText(directed(utterance(parts[::-1] if self._standing_leads else parts), self))

    def _on_range(self, _first: int, last: int) -> None:
        if last > 0:
            self._style(self._scroll.verticalScrollBar())

    def _style(self, widget: QWidget) -> None:
        """A style sheet is slow to load, so a widget gets one only when it is about to show."""
        sheet = table_style_sheet(self._appearance.shades, self.offer.fontMetrics().height())
        if sheet != widget.styleSheet():
            widget.setStyleSheet(sheet)

    def _show_button(self, button: Button, text: str) -> None:
        if text:
            self._style(button)
            button.setText(text)
        else:
            release_focus(button)
        button.setVisible(bool(text))

    def _take_offer(self) -> None:
        if self._offered:
            self._controller.run(self._offered)
