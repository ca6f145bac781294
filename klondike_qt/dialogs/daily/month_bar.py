"""The month's name between its two arrows, and how near its medals and its badge are."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from klondike_qt.storage.medals import Medal
from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.inputs import ArrowButton
from klondike_qt.ui.labels import caption, title
from klondike_qt.ui.medal_art import paint_medal
from klondike_qt.ui.text_layout import mirrored, text_width
from klondike_qt.ui.tones import GOLD, blend, paint_box, tones

_EARLIER = Text("Daily", "&Earlier month", "Button: show the month before.")
_LATER = Text("Daily", "&Later month", "Button: show the month after.")


class MedalTrack(QWidget):
    """A bar that fills with the month's points. Each medal stands where it is earned."""

    def __init__(self) -> None:
        super().__init__()
        self.points = 0
        self.setFixedHeight(self.fontMetrics().height() * 5 // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole, side = tones(), self.rect(), self.height()
        track = QRect(0, side * 5 // 8 - 3, self.width() - side // 2, 6)

        def reach(points: int) -> int:
            return track.width() * min(points, Medal.GOLD) // Medal.GOLD

        filled = QRect(track.topLeft(), QSize(reach(self.points), 6))
        with QPainter(self) as painter:
            groove = blend(colours.ground, colours.ink, 0.14)
            paint_box(painter, mirrored(painter, whole, track), 3, groove)
            paint_box(painter, mirrored(painter, whole, filled), 3, colours.accent)
            for medal in Medal:
                square = mirrored(painter, whole, QRect(reach(medal) - side // 2, 0, side, side))
                paint_medal(painter, square, medal, self.points >= medal)


class _Badge(QWidget):
    """It turns gold once every deal of the month is won."""

    def __init__(self) -> None:
        super().__init__()
        self.earned = False
        side = self.fontMetrics().height() * 3 // 2
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = tones().gold if self.earned else tones().quiet
        with QPainter(self) as painter:
            if self.earned:
                paint_icon(painter, self.rect(), Icon.BADGE, GOLD, filled=True, stroke=0)
            paint_icon(painter, self.rect(), Icon.BADGE, colour, stroke=1.4)


class BadgeLine(QWidget):
    """The month's badge, and how many of its deals are won. A remark may take their place."""

    def __init__(self) -> None:
        super().__init__()
        self.badge, self.label = _Badge(), caption()
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        row.addWidget(self.badge)
        row.addWidget(self.label, 1)
        row.addStretch()

    def show_month(self, progress: str, earned: bool) -> None:
        self.show_remark(progress)
        self.badge.earned = earned
        self.badge.show()

    def show_remark(self, text: str) -> None:
        self.badge.hide()
        self.label.setText(text)
        # Only a label that is no wider than its text can be centred together with the badge.
        self.label.setMaximumWidth(text_width(self.label.font(), text) + 4)


class MonthBar(QWidget):
    """The heading of the calendar."""

    def __init__(self) -> None:
        super().__init__()
        self.earlier = ArrowButton(str(_EARLIER), onward=False)
        self.later = ArrowButton(str(_LATER), onward=True)
        self.name, self.progress, self.track = title(factor=1.2), caption(), MedalTrack()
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
        column.setSpacing(5)
        column.addLayout(row)
        column.addWidget(self.track)

    def show_month(self, name: str, progress: str, points: int) -> None:
        self.name.setText(name)
        self.progress.setText(progress)
        self.track.points = points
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
