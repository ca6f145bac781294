"""A deck that is a folder with a picture for each card, as PySol's cardsets are."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from klondike_qt.engine.cards import Card

from ..installed import cardset
from ..limits import ArtFileError, Reason
from ..names import PICTURE_SUFFIXES, card_named, is_back
from ..pixels import BACK, FORMAT, smoothly_scaled
from .pictures import load_picture, solid_box, solid_share

_LEAST_SOLID = 0.7  # A card with less of it opaque was drawn without its paper.


class Folder:
    def __init__(self, path: Path) -> None:
        self.name, described = path.name, cardset(path)
        if described and not described.is_usual:
            raise ArtFileError(Reason.OTHER_GAME, self.name)
        self.parts: dict[Card | str, Path] = {}
        # The shortest name wins, so that `back.png` comes before `back-red.png`.
        for file in sorted(pictures_in(path), key=lambda file: (len(file.name), file.name)):
            if (card := card_named(file.stem)) is not None:
                self.parts.setdefault(card, file)
            elif described and file.name == described.back:
                self.parts[BACK] = file
            elif is_back(file.stem):
                self.parts.setdefault(BACK, file)
        if self.parts.keys() <= {BACK}:
            raise ArtFileError(Reason.NO_CARDS_IN_FOLDER, self.name)

    def picture(self, name: Card | str, size: QSize) -> QImage | None:
        """At most this large. None if it is blank."""
        image = load_picture(self.parts[name], size * 1.2)
        if (box := solid_box(image)).isEmpty():
            return None
        card = image.copy(box)
        if solid_share(card) < _LEAST_SOLID or box.height() < image.height() * _LEAST_SOLID:
            card = _on_paper(image)
        return smoothly_scaled(card, card.size().boundedTo(size))


def pictures_in(folder: Path) -> list[Path]:
    """Less the hidden ones, such as those that macOS leaves beside each file."""
    try:
        files = [file for file in folder.iterdir() if not file.name.startswith(".")]
    except OSError:
        raise ArtFileError(Reason.UNREADABLE, folder.name) from None
    return [file for file in files if file.suffix.lower() in (*PICTURE_SUFFIXES, ".svgz")]


def _on_paper(ink: QImage) -> QImage:
    card, line = QImage(ink.size(), FORMAT), max(1, ink.width() / 150)
    card.fill(Qt.GlobalColor.transparent)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("gray"), line))
        painter.setBrush(QColor("white"))
        edge, corner = line / 2, ink.width() * 0.05
        box = QRectF(card.rect()).adjusted(edge, edge, -edge, -edge)
        painter.drawRoundedRect(box, corner, corner)
        painter.drawImage(0, 0, ink)
    return card
