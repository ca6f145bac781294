"""The month's name between its two arrows, and how near its badge is."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.inputs import ArrowButton
from klondike_qt.ui.labels import caption, title
from klondike_qt.ui.text_layout import mirrored
from klondike_qt.ui.tones import GOLD, blend, paint_box, tones

_EARLIER = Text("Daily", "&Earlier month", "Button: show the month before.")
_LATER = Text("Daily", "&Later month", "Button: show the month after.")


class BadgeTrack(QWidget):
    """A bar that fills as days are won. The badge at its end turns gold when it is full."""

    def __init__(self) -> None:
        super().__init__()
        self.share = 0.0
        self.setFixedHeight(self.fontMetrics().height() * 7 // 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole, side = tones(), self.rect(), self.height()
        track = QRect(0, side // 2 - 3, self.width() - side - 4, 6)
        filled = QRect(track.topLeft(), QSize(round(track.width() * self.share), 6))
        with QPainter(self) as painter:
            badge = mirrored(painter, whole, QRect(self.width() - side, 0, side, side))
            groove = blend(colours.ground, colours.ink, 0.14)
            paint_box(painter, mirrored(painter, whole, track), 3, groove)
            earned = self.share == 1
            colour = GOLD if earned else colours.accent
            paint_box(painter, mirrored(painter, whole, filled), 3, colour)
            if earned:
                paint_icon(painter, badge, Icon.BADGE, GOLD, filled=True, stroke=0)
            paint_icon(
                painter, badge, Icon.BADGE, colours.gold if earned else colours.quiet, stroke=1.4
            )


class MonthBar(QWidget):
    """The heading of the calendar."""

    def __init__(self) -> None:
        super().__init__()
        self.earlier = ArrowButton(str(_EARLIER), onward=False)
        self.later = ArrowButton(str(_LATER), onward=True)
        self.name, self.progress, self.track = title(factor=1.2), caption(), BadgeTrack()
        self._sentence = ""
        for arrow in (self.earlier, self.later):
            arrow.installEventFilter(self)
        words = QVBoxLayout()
        words.setSpacing(0)
        for label in (self.name, self.progress):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            words.addWidget(label)
        row = QHBoxLayout()
        row.addWidget(self.earlier)
        row.addLayout(words, 1)
        row.addWidget(self.later)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(row)
        column.addWidget(self.track)

    def show_month(self, name: str, progress: str, share_won: float) -> None:
        self.name.setText(name)
        self.progress.setText(progress)
        self.track.share = share_won
        self.track.update()

    def describe(self, sentence: str) -> None:
        """Have the arrows tell the month. The focused one waits, or a reader would speak twice."""
        self._sentence = sentence
        for arrow in (self.earlier, self.later):
            if not arrow.hasFocus():
                arrow.setAccessibleDescription(sentence)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.describe(self._sentence)
        return False
