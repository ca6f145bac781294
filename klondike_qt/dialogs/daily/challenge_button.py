"""One of a day's challenges, as a button on the felt."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.layouts import wraps
from klondike_qt.ui.targets import least_target
from klondike_qt.ui.text_layout import (
    CENTRED,
    Align,
    longest_word,
    mirrored,
    paint_text,
    text_height,
    text_width,
)
from klondike_qt.ui.tones import GOLD, paint_box, scaled, tones

_PADDING = 9
_TOP = Align.AlignLeading | Align.AlignTop


class ChallengeFacts(NamedTuple):
    """What a challenge's button shows and says."""

    title: str = ""
    goal: str = ""
    worth: str = ""  # Such as "+10".
    done: bool = False
    under_way: bool = False
    name: str = ""  # It holds the goal, since Orca 43 puts no description in braille.
    description: str = ""


class ChallengeButton(QPushButton):
    """Its level over its goal, and at the end its points, or a tick once it has earned them."""

    def __init__(self) -> None:
        super().__init__()
        self.facts = ChallengeFacts()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        wraps(self)

    def show_facts(self, facts: ChallengeFacts) -> None:
        if facts != self.facts:
            self.facts = facts
            self.setAccessibleName(facts.name)
            self.setAccessibleDescription(facts.description)
            self.updateGeometry()
            self.update()

    def _disc_side(self) -> int:
        line = self.fontMetrics().height()
        return max(line * 2, text_width(scaled(self.font(), bold=True), self.facts.worth) + 6)

    def _text_width(self, width: int) -> int:
        return width - self._disc_side() - 3 * _PADDING - 3

    def _text_heights(self, width: int) -> tuple[int, int]:
        room, bold = self._text_width(width), scaled(self.font(), bold=True)
        title, goal = self.facts[:2]
        return text_height(bold, title, room), text_height(self.font(), goal, room)

    def heightForWidth(self, width: int) -> int:
        # Most goals fit in two lines, so the buttons stay put as the arrows walk the calendar.
        text = max(sum(self._text_heights(width)), 3 * self.fontMetrics().height())
        return max(text + _PADDING + 3, least_target())

    def minimumSizeHint(self) -> QSize:
        word = longest_word(scaled(self.font(), bold=True), " ".join(self.facts[:2]))
        return QSize(word - self._text_width(0), least_target())

    def sizeHint(self) -> QSize:
        width = self.minimumSizeHint().width()
        return QSize(width, self.heightForWidth(max(width, self.width())))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole, plain = tones(), self.rect(), tones().high_contrast
        ink, gold = (colours.ink, colours.ink) if plain else (QColor("white"), GOLD)
        shade = QColor(0, 0, 0, 95 if self.underMouse() or self.isDown() else 55)
        edge = colours.line if plain else QColor(255, 255, 255, 60)
        title, goal = self._text_heights(self.width())
        top, room = (self.height() - title - goal) // 2, self._text_width(self.width())
        with QPainter(self) as painter:
            paint_box(painter, whole, 8, None if plain else shade, edge)
            if self.hasFocus():
                paint_box(painter, whole, 8, None, ink, 3)
            area = mirrored(painter, whole, QRect(_PADDING + 3, top, room, title))
            paint_text(painter, area, self.facts.title, scaled(self.font(), bold=True), ink, _TOP)
            area = QRect(area.left(), top + title, room, goal)
            paint_text(painter, area, self.facts.goal, self.font(), ink, _TOP)
            self._paint_disc(painter, gold, colours.ground if plain else QColor("#231a00"))

    def _paint_disc(self, painter: QPainter, gold: QColor, on_gold: QColor) -> None:
        side = self._disc_side()
        disc = QRect(self.width() - side - _PADDING, (self.height() - side) // 2, side, side)
        disc = mirrored(painter, self.rect(), disc)
        inner = disc.adjusted(side // 5, side // 5, -(side // 5), -(side // 5))
        if self.facts.done:
            paint_box(painter, disc, side / 2, gold)
            paint_icon(painter, inner, Icon.TICK, on_gold, stroke=3)
        elif self.facts.under_way:
            paint_box(painter, disc, side / 2, None, gold, 1.5)
            paint_icon(painter, inner, Icon.PLAY, gold, filled=True)
        else:
            paint_text(
                painter, disc, self.facts.worth, scaled(self.font(), bold=True), gold, CENTRED
            )
