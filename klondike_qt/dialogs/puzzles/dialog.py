"""Puzzles: the next one with the player's rating, the themes, and their own mistakes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from klondike_qt.board.gallery import draw_cards, paint_on_table
from klondike_qt.board.look import Look
from klondike_qt.dialogs.base import Dialog
from klondike_qt.dialogs.help.figures import pile
from klondike_qt.dialogs.store_watch import reload_on_change
from klondike_qt.play import commands
from klondike_qt.play.advice.next_puzzle import Puzzles
from klondike_qt.speech.words.puzzles import IDEAS
from klondike_qt.speech.words.wording import number, sentence, utterance
from klondike_qt.storage.puzzle_results import TO_MASTER
from klondike_qt.storage.store import Store
from klondike_qt.text import Text, translate
from klondike_qt.ui.facts import Fact
from klondike_qt.ui.labels import Paragraph, caption, heading, title
from klondike_qt.ui.layouts import Pair
from klondike_qt.ui.tones import GOLD, scaled

from .practice import PracticeList, Topic

# fmt: off
_RATING = Text("Puzzle", "Your rating", "Over a number that measures skill at puzzles")
_PLAY = Text("Puzzle", "&Play puzzle {number}", "Button")
_THEMES = Text("Puzzle", "&Themes", "Heading of a list: the ideas that puzzles are about")
_PRACTISE = Text("Puzzle", "Play this t&heme", "Button: a puzzle of the kind chosen in the list")
_OWN = Text("Puzzle", "Your own mistakes", "In the list of puzzle themes")
_OWN_REMARK = Text("Puzzle", "Find a better move where one of your games went wrong.",
    "Explains 'Your own mistakes'")
_MASTERED = Text("Puzzle", "Mastered.", "Said of a puzzle theme")
_SO_FAR = Text("Puzzle", "{count} of {total}.", "Puzzles solved, of those that master a theme")
_NO_MISTAKES = Text("Puzzle", "None is waiting. They come from the games that you finish.",
    "Of the player's own mistakes, as puzzles")
# fmt: on
_MARGIN = 18
_ON_FELT = f"""
QLabel {{ color: white; }}
QPushButton {{ background: {GOLD.name()}; color: #231a00; border-color: {GOLD.name()}; }}
QPushButton:hover, QPushButton:pressed {{ background: #ffcf5c; }}
QPushButton:focus {{ border-color: white; }}
"""


class _NextPuzzle(QWidget):
    """The rating on the player's own table. A listener gets it with the button, `play`."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look._replace(table_picture=None)  # White text needs the plain felt.
        self.setStyleSheet(_ON_FELT)
        cards, piles = QLabel(), [pile("# # 9D 8S"), pile("# QH"), pile("# # KS")]
        cards.setPixmap(draw_cards(look, piles, 55, self.devicePixelRatioF()))
        self.rating, self.solved, name = title(factor=3), Paragraph(), Paragraph(str(_RATING))
        self.play = QPushButton()
        self.play.setFont(scaled(self.font(), 1.3, bold=True))
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        column.addStretch(1)
        for label in (cards, name, self.rating, self.solved):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addSpacing(14)
        column.addWidget(self.play)
        column.addStretch(1)

    def sizeHint(self) -> QSize:
        # A style sheet's least width lets a layout squeeze a button below its text.
        button = self.play.sizeHint().width() + 2 * _MARGIN
        width = max(self.fontMetrics().height() * 16, self.minimumSizeHint().width(), button)
        return QSize(width, self.heightForWidth(width))

    def show_player(self, rating: int, solved: int, next_number: int) -> None:
        self.rating.setText(number(rating))
        self.solved.setText(translate("Puzzle", "%n puzzle(s) solved.", "By this player", solved))
        self.play.setText(str(_PLAY).format(number=next_number))
        told = sentence(Fact(str(_RATING), number(rating)).sentence)
        self.play.setAccessibleDescription(utterance([told, self.solved.text()]))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_on_table(painter, self.rect(), self._look, None)


class PuzzlesDialog(Dialog):
    """It opens on the Play button, so Enter plays the puzzle that suits the player."""

    chosen = Signal(object)  # What to call once the dialog has closed.

    def __init__(
        self,
        parent: QWidget | None,
        puzzles: Puzzles,
        store: Store,
        look: Look,
        speak: Callable[[str], None],
    ) -> None:
        super().__init__(parent, commands.PUZZLES.name)
        self._puzzles, self._speak = puzzles, speak
        self.next, self.topics = _NextPuzzle(look), PracticeList()
        self.next.play.clicked.connect(lambda: self._choose(puzzles.play_suggested))
        self.topics.chosen.connect(self._practise)
        rule = translate(
            "Puzzle",
            "To master a theme, solve %n puzzle(s) of it at the first try, with no hint.",
            "Under the list of themes; n is 5",
            TO_MASTER,
        )
        self.topics.setAccessibleDescription(rule)
        column = QVBoxLayout(holder := QWidget())
        column.setContentsMargins(self.body.spacing(), 0, 0, 0)
        for part in (heading(str(_THEMES), self.topics), self.topics, caption(rule)):
            column.addWidget(part)
        self.body.addWidget(Pair(self.next, holder, room=22, fixed=0, stretch=True), 1)
        self.practise = self.add_button(str(_PRACTISE))
        self.practise.clicked.connect(self._practise)
        self._reload()
        self.next.play.setDefault(True)
        self.next.play.setFocus()
        self.resize_in_lines(60)
        reload_on_change(self, store, self._reload)

    def _reload(self) -> None:
        results, waiting = self._puzzles.results, len(self._puzzles.mistakes.waiting())
        self.next.show_player(results.rating, len(results.solved), self._puzzles.suggested)
        topics = []
        for theme, idea in IDEAS.items():
            count = results.clean[theme]
            so_far = str(_SO_FAR).format(count=number(count), total=number(TO_MASTER))
            status = str(_MASTERED) if theme in results.mastered else so_far
            topics.append(Topic(str(idea.name), str(idea.rule), status, count))
        status = translate("Puzzle", "%n puzzle(s) waiting.", "From own mistakes", waiting)
        remark = str(_OWN_REMARK if waiting else _NO_MISTAKES)
        own = Topic(str(_OWN), remark, status if waiting else "", waiting, is_theme=False)
        self.topics.show_topics([*topics, own])

    def _practise(self) -> None:
        themes, row = list(IDEAS), self.topics.currentRow()
        if row < len(themes):
            self._choose(partial(self._puzzles.play_theme, themes[row]))
        elif self._puzzles.mistakes.waiting():
            self._choose(self._puzzles.mistakes.open_first)
        else:
            self._speak(str(_NO_MISTAKES))

    def _choose(self, play: Callable[[], None]) -> None:
        self.chosen.emit(play)
        self.accept()
