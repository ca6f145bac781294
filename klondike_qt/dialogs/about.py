"""The version, the credits and where the data is kept."""

from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from klondike_qt import __version__
from klondike_qt.board.gallery import deck_thumbnail, paint_on_table
from klondike_qt.board.look import Look
from klondike_qt.text import Text, shown_path
from klondike_qt.ui.pages import Block, Heading, Page

from .base import Dialog

# fmt: off
_ABOUT = Text("Help",
    "Klondike Qt {version}\n"
    "Klondike solitaire by mouse, keyboard, switch or screen reader.\n"
    "The translations are model-made and have not been reviewed by native speakers.\n"
    "Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.\n"
    "The game never uses the network. It keeps its data in {path}",
    "About box; keep one paragraph a line; model-made means made by an AI language model")
# fmt: on


class _Banner(QWidget):
    """A fan of cards on the player's table."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setFixedHeight(130)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, fan = self._look, QSize(self.width(), self.height() - 20)
        cards = deck_thumbnail(look, look.deck, fan, self.devicePixelRatioF())
        with QPainter(self) as painter:
            paint_on_table(painter, self.rect(), look, cards)


class AboutDialog(Dialog):
    """Ctrl+C copies the current paragraph, such as the one with the data folder."""

    def __init__(self, parent: QWidget | None, title: str, look: Look, folder: Path) -> None:
        super().__init__(parent, title)
        text = str(_ABOUT).format(version=__version__, qt=qVersion(), path=shown_path(folder))
        name, *paragraphs = text.split("\n")
        self.page = Page(title, [Heading(name, 1.45), *map(Block, paragraphs)])
        self.page.setObjectName("bare")
        self.body.addWidget(_Banner(look))
        self.body.addWidget(self.page, 1)
        self.page.setFocus()
        self.resize_in_lines(38, 30)
