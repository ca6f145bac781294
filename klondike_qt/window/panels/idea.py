"""The panel that explains a theme before its first puzzle."""

from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from klondike_qt.board.art.table import Sign
from klondike_qt.board.look import Look
from klondike_qt.dialogs.help.figures import Figure, Place, Row, pile
from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.speech.words.puzzles import CLOSE_EXAMPLE, explanation, new_idea
from klondike_qt.speech.words.wording import Wording
from klondike_qt.tasks.puzzles import Theme
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import Button, directed, label

from .panel import Panel

_THEN = Icon.ARROW
_PICTURES: dict[Theme, list[Place]] = {
    Theme.MAKE_SPACE: [pile("9D"), pile("10C"), _THEN, pile("KS"), pile("10C 9D")],
    Theme.KEEP_SPACE: [Sign.CROWN, pile("# QH"), _THEN, pile("KS QH"), pile("#")],
    Theme.TWINS: [pile("# 7H"), pile("7D"), pile("8S"), _THEN, pile("8S 7H")],
    Theme.HOLD_DOWN: [pile("4S"), pile("# 3H"), _THEN, pile("4S 3H"), pile("#")],
    Theme.TAKE_BACK: [pile("5H"), pile("6S"), pile("# 4C"), _THEN, pile("6S 5H 4C")],
    Theme.SPLIT_RUN: [pile("# 7H 6S"), pile("7D"), _THEN, pile("# 7H"), pile("7D 6S")],
    Theme.SHIFT_TRIPLES: [
        pile("5S JH 9C"),
        pile("AD 4C 8H"),
        _THEN,
        pile("5S JH AD"),
        pile("4C 8H"),
    ],
}
_PICTURE_LINES = 17


class _Picture(QWidget):
    """The example's cards, before and after. The text beside it says the same."""

    def __init__(self, theme: Theme, look: Look, width: int, table: QWidget) -> None:
        super().__init__()
        rows, mirrored = [Row(_PICTURES[theme])], table.window().isRightToLeft()
        self._figure = Figure("", rows, look, table.devicePixelRatioF(), mirrored)
        self.setFixedSize(width, self._figure.height(self.font(), width))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._figure.paint(painter, self.rect(), self.font())


class IdeaPanel(Panel):
    """It goes with the first move, or when the player closes it."""

    width_in_lines = 50

    def __init__(
        self,
        table: QWidget,
        controller: Controller,
        words: Wording,
        look: Look,
    ) -> None:
        super().__init__(table, controller)
        theme = controller.new_theme
        assert theme is not None
        self.title, self.text = label(1.15, bold=True, kind="gold"), label()
        self.title.setText(directed(new_idea(theme), self))
        self.text.setText(directed(explanation(words, theme), self))
        self.setAccessibleName(self.title.text())
        self.dismiss = Button(
            partial(controller.run, commands.CANCEL, controller.close_example), kind="icon"
        )
        self.dismiss.show_icon(Icon.CROSS, str(CLOSE_EXAMPLE))
        row, texts = QHBoxLayout(), QVBoxLayout()
        texts.addStretch()
        texts.addWidget(self.title)
        texts.addWidget(self.text)
        texts.addStretch()
        if table.width() >= 2.4 * _PICTURE_LINES * self.line:
            row.addWidget(_Picture(theme, look, _PICTURE_LINES * self.line, table))
        row.addLayout(texts, 1)
        row.addWidget(self.dismiss)
        self.column.addLayout(row)
