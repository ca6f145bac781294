"""The last message, and a button for what the game suggests now."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QScrollArea, QWidget

from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Arrived, Event, Warned
from klondike_qt.play.guide import Guide
from klondike_qt.play.offers import Offers
from klondike_qt.text import translate

_LINES = 2  # A fixed height, so that a long message does not resize the cards.
_RIGHT_TO_LEFT_MARK = "\u200f"


class MessageBar(QWidget):
    def __init__(self, controller: Controller, guide: Guide, offers: Offers) -> None:
        super().__init__()
        self._controller, self._guide, self._offers = controller, guide, offers
        self.line = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self.line)
        self.offer = QPushButton()
        self.offer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.offer.clicked.connect(self._take_offer)
        self.offer.hide()
        self._offered: Command | None = None
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 2, 10, 0)
        row.addWidget(self._scroll, 1)
        row.addWidget(self.offer)
        self._fit_font()

    def refresh(self) -> None:
        label, offered = "", next(iter(self._offers.shortcuts() + self._offers.ways_out()), None)
        if self._guide.taught:
            offered = commands.CANCEL
            label = translate("Window", "Skip the guide", "Button: end the tutorial")
        if offered is not self._offered and self.offer.hasFocus():
            self.offer.clearFocus()  # The board takes it back.
        self._offered = offered
        if offered:
            self.offer.setText(label or offered.name)
        self.offer.setVisible(offered is not None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_font()

    def show_message(self, events: list[Event], text: str) -> None:
        if all(isinstance(event, Arrived) for event in events):
            return
        if all(isinstance(event, Warned) for event in events):
            text = f"{self.line.text()} {text}"
        # A label takes its direction from its first letter, which may be a Latin one.
        self.line.setText(_RIGHT_TO_LEFT_MARK + text if self.isRightToLeft() else text)

    def _fit_font(self) -> None:
        self._scroll.setFixedHeight(self.fontMetrics().lineSpacing() * _LINES + 4)

    def _take_offer(self) -> None:
        if self._offered is commands.CANCEL:
            self._guide.skip()
        elif self._offered:
            self._controller.run(self._offered)
