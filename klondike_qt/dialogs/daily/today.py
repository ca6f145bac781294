"""Today's deal on a card of green felt, with the button that plays it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.labels import Paragraph, title
from klondike_qt.ui.tones import GOLD, paint_box, scaled, tones

_ON_FELT = f"""
QLabel {{ color: white; }}
QPushButton {{ background: {GOLD.name()}; color: #231a00; border-color: {GOLD.name()}; }}
QPushButton:hover, QPushButton:pressed {{ background: #ffcf5c; }}
QPushButton:focus {{ border-color: white; }}
"""


class _Medal(QWidget):
    """Today's star: an outline until the deal is won, and then gold."""

    def __init__(self) -> None:
        super().__init__()
        self.won = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(150)

    def sizeHint(self) -> QSize:
        return QSize(56, 56)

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


class TodayCard(QWidget):
    """A listener gets all of its text as the description of the button, `play`."""

    def __init__(self) -> None:
        super().__init__()
        self._medal = _Medal()
        self._title = title(translate("Daily", "Today's deal", "Heading over today's date."), 1.6)
        self.date, self.status, self.wait = Paragraph(), Paragraph(), Paragraph()
        self.date.setFont(scaled(self.font(), 1.15))
        self.play = QPushButton()
        self.play.setFont(scaled(self.font(), 1.3, bold=True))
        if not tones().high_contrast:
            self.setStyleSheet(_ON_FELT)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 18, 18, 18)
        column.addStretch(1)
        column.addWidget(self._medal, 6)
        column.addSpacing(6)
        for label in (self._title, self.date, self.status, self.wait):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addWidget(self._title)
        column.addWidget(self.date)
        column.addSpacing(10)
        column.addWidget(self.play)
        column.addSpacing(4)
        column.addWidget(self.status)
        column.addStretch(2)
        column.addWidget(self.wait)

    def sizeHint(self) -> QSize:
        width = max(self.fontMetrics().height() * 17, self.minimumSizeHint().width())
        return QSize(width, self.heightForWidth(width))

    def show_day(self, date: str, status: str, action: str, won: bool) -> None:
        self.date.setText(date)
        self.status.setText(status)
        self.play.setText(action)
        self._medal.won = won
        self._medal.update()
        self._describe()

    def show_wait(self, text: str) -> None:
        self.wait.setText(text)
        if not (self.play.hasFocus() and self.isVisible()):  # A reader would speak every minute.
            self._describe()

    def _describe(self) -> None:
        text = translate(
            "Daily",
            "Today's deal, {date}. {status} {next}",
            "Spoken with the Play button. {status} and {next} are whole sentences, such as "
            "'Not played yet.' and 'The next deal comes at 01:00, in 3 hours.'",
        )
        self.play.setAccessibleDescription(
            text.format(date=self.date.text(), status=self.status.text(), next=self.wait.text())
        )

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
