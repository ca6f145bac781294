"""The chosen day on a card of green felt: its deal, and its three challenges."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from klondike_qt.tasks.challenges import Level
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.labels import Paragraph, title
from klondike_qt.ui.tones import GOLD, paint_box, scaled, tones

from .challenge_button import ChallengeButton

_ON_FELT = f"""
QLabel {{ color: white; }}
QPushButton {{ background: {GOLD.name()}; color: #231a00; border-color: {GOLD.name()}; }}
QPushButton:hover, QPushButton:pressed {{ background: #ffcf5c; }}
QPushButton:focus {{ border-color: white; }}
"""


class _Star(QWidget):
    """The day's star: an outline until the deal is won, and then gold."""

    def __init__(self) -> None:
        super().__init__()
        self.won = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(84)

    def sizeHint(self) -> QSize:
        return QSize(44, 44)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        disc = QRectF(0, 0, side, side)
        disc.moveCenter(QRectF(self.rect()).center())
        star = disc.adjusted(side * 0.2, side * 0.18, -side * 0.2, -side * 0.22)
        colour = tones().ink if tones().high_contrast else GOLD
        with QPainter(self) as painter:
            paint_box(painter, disc, side / 2, QColor(0, 0, 0, 46), QColor(255, 255, 255, 50))
            if self.won:
                glow = QRadialGradient(disc.center(), side / 2)
                glow.setColorAt(0, QColor(255, 214, 102, 150))
                glow.setColorAt(1, QColor(255, 214, 102, 0))
                painter.fillRect(disc, glow)
            paint_icon(painter, star, Icon.STAR, colour, filled=self.won, stroke=1)


class DayCard(QWidget):
    """A listener gets the text about the deal as the description of its button, `play`."""

    def __init__(self) -> None:
        super().__init__()
        self._star = _Star()
        self.title = title(factor=1.45)
        self.date, self.status, self.wait = Paragraph(), Paragraph(), Paragraph()
        self.play = QPushButton()
        self.play.setFont(scaled(self.font(), 1.3, bold=True))
        self.challenges = {level: ChallengeButton() for level in Level}
        if not tones().high_contrast:
            self.setStyleSheet(_ON_FELT)
        for label in (self.title, self.date, self.status, self.wait):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.status.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 12)
        column.setSpacing(2)
        column.addStretch(1)
        column.addWidget(self._star, 20)
        column.addSpacing(4)
        column.addWidget(self.title)
        column.addWidget(self.date)
        column.addSpacing(6)
        column.addWidget(self.play)
        column.addSpacing(2)
        column.addWidget(self.status)
        column.addSpacing(6)
        column.addStretch(1)
        for button in self.challenges.values():
            column.addWidget(button)
            column.addSpacing(4)
        column.addWidget(self.wait)

    def sizeHint(self) -> QSize:
        width = max(self.fontMetrics().height() * 21, self.minimumSizeHint().width())
        return QSize(width, self.heightForWidth(width))

    def show_deal(self, heading: str, date: str, status: str, action: str, won: bool) -> None:
        self.title.setText(heading)
        self.date.setText(date)
        self.status.setText(status)
        self.play.setText(action)
        self._star.won = won
        self._star.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = tones()
        with QPainter(self) as painter:
            if colours.high_contrast:
                paint_box(painter, self.rect(), 12, colours.card, colours.line)
                return
            felt = QLinearGradient(QPointF(0, 0), QPointF(self.width(), self.height()))
            felt.setColorAt(0, QColor("#1f7a4c"))
            felt.setColorAt(1, QColor("#0d3f28"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(self.rect(), 12, 12)
