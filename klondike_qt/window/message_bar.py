"""The last message, and a button for what the game suggests now."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QScrollArea, QWidget

from klondike_qt.app.parts import Parts
from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.text import translate

_LINES = 2  # A fixed height, so that a long message does not resize the cards.
_RIGHT_TO_LEFT_MARK = "\u200f"


class MessageBar(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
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
        parts.speaker.shown.connect(self._show)
        parts.advisor.changed.connect(self.refresh)
        self._fit_font()

    def refresh(self) -> None:
        parts, label, offered = self._parts, "", None
        if parts.guide.taught:
            offered = commands.CANCEL
            label = translate("Window", "Skip the guide", "Button: end the tutorial")
        elif parts.controller.can_finish:
            offered = commands.FINISH
        elif parts.advisor.hint:
            offered = commands.PLAY_HINT
        elif parts.advisor.can_go_back:
            offered = commands.WAY_BACK
        elif parts.controller.position.won or parts.controller.stuck:
            offered = commands.NEW
        if offered is not self._offered and self.offer.hasFocus():
            self.offer.clearFocus()  # The board takes it back.
        self._offered = offered
        if offered:
            self.offer.setText(label or offered.name)
        self.offer.setVisible(offered is not None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_font()

    def _show(self, text: str) -> None:
        # A label takes its direction from its first letter, which may be a Latin one.
        self.line.setText(_RIGHT_TO_LEFT_MARK + text if self.isRightToLeft() else text)

    def _fit_font(self) -> None:
        self._scroll.setFixedHeight(self.fontMetrics().lineSpacing() * _LINES + 4)

    def _take_offer(self) -> None:
        if self._offered is commands.CANCEL:
            self._parts.guide.skip()
        elif self._offered:
            self._parts.controller.run(self._offered)
