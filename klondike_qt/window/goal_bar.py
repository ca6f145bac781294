"""The strip over the table that keeps a task's goal and its progress in view."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from klondike_qt.play.standing import Standing
from klondike_qt.speech.words.goals import goal_sentence, how_moves_count, progress_sentence
from klondike_qt.speech.words.wording import Wording
from klondike_qt.ui.on_table import directed, label, scale_font
from klondike_qt.ui.shades import Shades, shade_bar
from klondike_qt.ui.tones import GOLD

from .tools import bar_scale

_MOST_SEGMENTS = 12


class Meter(QWidget):
    """A segment for each move or card, or one bar if there are many. The label says the same."""

    def __init__(self, shade: Shades) -> None:
        super().__init__()
        self._shade = shade
        self.filled, self.whole = 0, 1

    def show_share(self, filled: int, whole: int) -> None:
        self.filled, self.whole = filled, max(1, whole)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        count, thick = self.whole if self.whole <= _MOST_SEGMENTS else 1, self.height()
        gap = thick / 2
        pitch = (self.width() + gap) / count
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isRightToLeft():
                painter.translate(self.width(), 0)
                painter.scale(-1, 1)
            for index in range(count):
                part = QRectF(index * pitch, 0, pitch - gap, thick).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.setPen(QColor(self._shade.edge))
                painter.setBrush(QColor(self._shade.ground))
                painter.drawRoundedRect(part, gap, gap)
                if (share := min(1.0, self.filled * count / self.whole - index)) > 0:
                    part.setWidth(part.width() * share)
                    painter.setPen(GOLD)
                    painter.setBrush(GOLD)
                    painter.drawRoundedRect(part, gap, gap)


class GoalBar(QWidget):
    """Its height follows the goal and the window, so no move resizes the cards."""

    def __init__(self, words: Wording, shade: Shades, window: QWidget) -> None:
        super().__init__(window)
        self._words, scale = words, bar_scale(window)
        self.goal, self.rule, self.progress = label(1.15 * scale, bold=True), label(), label()
        self.meter = Meter(shade)
        shade_bar(self, shade.button, shade.ink)
        shade_bar(self.rule, shade.button, shade.quiet)
        for part in (self.rule, self.progress):
            part.setWordWrap(False)
            scale_font(part, scale)
        line = self._line = self.progress.fontMetrics().height()
        self.goal.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        self.meter.setFixedSize(line * 8, max(6, line // 2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self)
        row.setContentsMargins(line, line // 3, line, line // 3)
        row.setSpacing(line * 2 // 3)
        for text in (self.goal, self.rule, self.progress):
            row.addWidget(text, int(text is self.rule))
        row.addWidget(self.meter)
        self.rule.setAlignment(self.goal.alignment())

    def show_standing(self, standing: Standing) -> None:
        made, texts = standing.progress, (self.goal, self.rule, self.progress)
        told = (
            goal_sentence(self._words, standing.goal),
            how_moves_count(standing.goal),
            progress_sentence(standing),
        )
        for part, text in zip(texts, told, strict=True):
            part.setText(directed(text, self))
        # The room for the progress only grows, so that the goal is not wrapped anew at each move.
        widest = max(self.progress.minimumWidth(), self.progress.sizeHint().width())
        self.progress.setMinimumWidth(widest)
        if made.moves_left is None or standing.reached:
            self.meter.show_share(made.done, made.needed)
        else:
            self.meter.show_share(made.moves_left, made.moves + made.moves_left)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """In a narrow window the rule goes first, then the meter, and then the goal wraps."""
        line, metrics = self._line, self.goal.fontMetrics()
        wanted = metrics.horizontalAdvance(self.goal.text()) + line // 2
        room = self.width() - self.progress.minimumWidth() - 4 * line
        spare = room - wanted - self.meter.width()
        self.meter.setVisible(spare >= 0)
        self.rule.setVisible(spare >= self.rule.sizeHint().width())
        width = max(line * 4, wanted if self.rule.isVisibleTo(self) else room)
        width -= self.meter.width() * (spare >= 0 and not self.rule.isVisibleTo(self))
        self.goal.setFixedWidth(width)
        self.setFixedHeight(self.goal.heightForWidth(width) + 2 * (line // 3))
