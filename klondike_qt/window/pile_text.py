"""The lines of the board as text. Their caret is the game's cursor, and their cards can be played.

A braille display's routing key reaches a program only as a move of the caret. So a move that
neither a key, the mouse nor the game has made counts as a press on the card that it lands on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from klondike_qt.engine import Pile
from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot
from klondike_qt.speech.words.pile_lines import PileLine, pile_lines, row_of
from klondike_qt.speech.words.wording import Wording
from klondike_qt.ui.pages import ReadingPane
from klondike_qt.ui.shades import Shades
from klondike_qt.ui.tones import GOLD

_Key = Qt.Key
_ROW_STEPS: dict[int, int] = {_Key.Key_Up: -1, _Key.Key_Down: 1}
_CARET_KEYS = (
    *(*_ROW_STEPS, _Key.Key_Left, _Key.Key_Right),
    *(_Key.Key_Home, _Key.Key_End, _Key.Key_PageUp, _Key.Key_PageDown),
)
_RED = "#ffb4ab"


class PileText(ReadingPane):
    """It is empty until its first `refresh`."""

    pointed = Signal()  # The caret has moved the game's cursor.

    def __init__(self, controller: Controller, words: Wording, shades: Shades) -> None:
        super().__init__("", "")
        self.lines: list[PileLine] = []
        self._controller, self._words, self.shades = controller, words, shades
        self._moving_caret = False
        self.setProperty("playsCards", True)
        self.setUndoRedoEnabled(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.cursorPositionChanged.connect(self._on_caret)

    def refresh(self) -> None:
        """Rewrite the lines that differ. The caret moves only if it is no longer on the cursor."""
        row, offset = self._caret
        before, self.lines = self.lines, pile_lines(self._words, self._controller)
        cursor = self._controller.cursor
        with self._own_move():
            if not before:
                QTextCursor(self.document()).insertText("\n".join(new.text for new in self.lines))
            for number, (old, new) in enumerate(zip(before, self.lines, strict=False)):
                if old.text != new.text:
                    self._span(number, 0, len(old.text)).insertText(new.text)
            line = self.lines[row]
            offset = min(offset, len(line.text))
            if row != row_of(cursor.pile) or line.spot_at(offset) != cursor:
                row = row_of(cursor.pile)
                offset = 0 if cursor == self.lines[row].top else self._before(cursor)
            self._put_caret(row, offset)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.matches(QKeySequence.StandardKey.Copy) and self.textCursor().hasSelection():
            self.copy()
        elif event.key() in _CARET_KEYS:
            with self._own_move():
                if is_plain and event.key() in _ROW_STEPS:  # A display then shows the line's start.
                    row = self._caret[0] + _ROW_STEPS[event.key()]
                    self._put_caret(min(max(row, 0), len(self.lines) - 1), 0)
                else:
                    super().keyPressEvent(event)
            event.accept()
            self._point()
        else:
            event.ignore()  # The window takes it as a playing key.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._press(self._spot_under(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has picked the card up."""
        controller, spot = self._controller, self._spot_under(event)
        if controller.held and controller.position.pile_of(controller.held) is spot.pile:
            controller.run(commands.BEST, partial(controller.play_best, controller.cursor))
        elif spot.pile is Pile.STOCK:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A shaking hand selects nothing."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The press has done all."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._mark()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._mark()

    @property
    def _caret(self) -> tuple[int, int]:
        caret = self.textCursor()
        return caret.blockNumber(), caret.positionInBlock()

    @contextmanager
    def _own_move(self) -> Iterator[None]:
        was_moving, self._moving_caret = self._moving_caret, True
        try:
            yield
        finally:
            self._moving_caret = was_moving
        self._mark()

    def _span(self, row: int, start: int, end: int) -> QTextCursor:
        block = self.document().findBlockByNumber(row)
        span = QTextCursor(block)
        span.setPosition(block.position() + start)
        span.setPosition(block.position() + end, QTextCursor.MoveMode.KeepAnchor)
        return span

    def _put_caret(self, row: int, offset: int) -> None:
        if (row, offset) != self._caret:
            self.setTextCursor(self._span(row, offset, offset))

    def _before(self, spot: Spot) -> int:
        """A routing key over the caret does nothing, so the caret rests just before a name."""
        mention = self.lines[row_of(spot.pile)].mention_of(spot)
        return max(mention.start - 1, 0) if mention else 0

    def _spot_under(self, event: QMouseEvent) -> Spot:
        place = self.cursorForPosition(event.position().toPoint())
        return self.lines[place.blockNumber()].spot_at(place.positionInBlock())

    def _on_caret(self) -> None:
        if not self._moving_caret:
            QTimer.singleShot(0, self, self._on_routed)  # The text must not change under Qt's call.

    def _on_routed(self) -> None:
        """Panning to another line, and reading all, put the caret at a line's start or end."""
        row, offset = self._caret
        line = self.lines[row]
        if self.textCursor().hasSelection() or not 0 < offset < len(line.text):
            self._point()
            return
        spot = line.spot_at(offset)
        is_on_name = (mention := line.mention_of(spot)) and offset >= mention.start - 1
        with self._own_move():
            self._put_caret(row, self._before(spot) if is_on_name else 0)
        self._press(spot)

    def _press(self, spot: Spot) -> None:
        self._controller.run(commands.ACTIVATE, partial(self._controller.activate, spot), at=spot)

    def _point(self) -> None:
        row, offset = self._caret
        spot = self.lines[row].spot_at(offset)
        self._controller.run(commands.POINT, partial(self._controller.point_at, spot))
        self.refresh()
        self.pointed.emit()

    def _mark(self) -> None:
        """Colour the lines from outside the text, of whose formats a screen reader would speak."""
        controller, shades, marks = self._controller, self.shades, []

        def add(row: int, start: int, end: int) -> QTextEdit.ExtraSelection:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._span(row, start, end)
            marks.append(mark)
            return mark

        if self.hasFocus() and self.lines:
            row = self._caret[0]
            band = add(row, 0, len(self.lines[row].text))
            band.format.setBackground(QColor(shades.button))
        for row, line in enumerate(self.lines):
            for start, end, spot in line.mentions:
                look = add(row, start, end).format
                look.setForeground(QColor(self._ink(spot)))
                look.setFontUnderline(self.hasFocus() and spot == controller.cursor)
                if spot.card == controller.held:
                    look.setForeground(QColor("black"))
                    look.setBackground(GOLD)
        self.setExtraSelections(marks)

    def _ink(self, spot: Spot) -> str:
        is_red = spot.card is not None and spot.card.is_red
        return _RED if is_red and not self.shades.high_contrast else self.shades.ink
