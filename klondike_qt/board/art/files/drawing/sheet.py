"""A deck in one SVG file, which has an element for each card, as KDE's and Aisleriot's do."""

import re
from xml.etree.ElementTree import Element, SubElement

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage

from klondike_qt.engine.cards import DECK, JACK, Card

from ..pixels import BACK, smoothly_scaled
from .pictures import solid_box
from .svg import SVG, Drawing, box_text

_ID_PATTERNS = ("{rank}_{suit}", "{suit}_{rank}")  # KDE's, then Aisleriot's.
_URL = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_UNSTATED_PAGE = QRectF(0, 0, 1000, 1000)
# How many pages to look beyond the page for a card, and with how many pixels.
_SEARCHES = ((1, QSize(200, 100)), (12, QSize(300, 300)))
_CLOSER_LOOK = QSize(100, 140)
_MOST_LOOKS = 3


class Sheet:
    """resvg draws only whole documents, so each card is given one, with just what it needs."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self.name = drawing, drawing.name
        self._parents = {child: parent for parent in drawing.root.iter() for child in parent}
        self._styles = list(drawing.root.iter(f"{SVG}style"))
        self._page = drawing.view_box or _UNSTATED_PAGE
        self.parts = max(map(self._parts_named, _ID_PATTERNS), key=len)

    def picture(self, name: Card | str, size: QSize) -> QImage | None:
        """The card is found by where its ink is, in ever closer looks. None if it has none."""
        document = self._document(self.parts[name])
        if (area := self._search(document)) is None:
            return None
        for _ in range(_MOST_LOOKS):
            box = solid_box(self._look(document, area, _CLOSER_LOOK), faint=True)
            area = _around(box, area, _CLOSER_LOOK)
            if box.size().expandedTo(_CLOSER_LOOK / 4) == box.size():
                break
        image = self._look(document, area, size * 1.1)  # The area has some room around the card.
        box = solid_box(image)
        return None if box.isEmpty() else smoothly_scaled(image.copy(box), size)

    def _search(self, document: Element) -> QRectF | None:
        """Roughly where the whole card is. Some decks keep their cards far off the page."""
        for pages, look in _SEARCHES:
            across, down = self._page.width() * pages, self._page.height() * pages
            area = self._page.adjusted(-across, -down, across, down)
            image = self._look(document, area, look)
            box = solid_box(image, faint=True)
            if not box.isEmpty() and image.rect().contains(box, proper=True):
                return _around(box, area, look)
        return None

    def _parts_named(self, pattern: str) -> dict[Card | str, Element]:
        ids: dict[Card | str, str] = {card: _element_id(pattern, card) for card in DECK}
        by_id = self._drawing.by_id
        return {part: by_id[name] for part, name in {**ids, BACK: BACK}.items() if name in by_id}

    def _look(self, document: Element, area: QRectF, size: QSize) -> QImage:
        frame = Element(f"{SVG}svg", viewBox=box_text(area), preserveAspectRatio="none")
        frame.attrib |= {"width": str(size.width()), "height": str(size.height())}
        frame.append(document)
        return self._drawing.draw(frame, size)

    def _document(self, card: Element) -> Element:
        """The card within its ancestors, from which it may inherit colours and a transform."""
        page, ancestors = self._page, self._ancestors(card)
        document = Element(f"{SVG}svg", viewBox=box_text(page), overflow="visible")
        for key, length in (("x", page.x()), ("y", page.y())):
            document.set(key, str(length))
        document.attrib |= {"width": str(page.width()), "height": str(page.height())}
        SubElement(document, f"{SVG}defs").extend(self._needed_by(card, ancestors))
        parent = document
        for ancestor in reversed(ancestors):
            parent = SubElement(parent, f"{SVG}g", ancestor.attrib)
            parent.set(
                "style", f"{ancestor.get('style', '').rstrip('; ')};display:inline".lstrip(";")
            )
        if card.tag == f"{SVG}symbol":
            SubElement(parent, f"{SVG}use", href=f"#{card.get('id')}")
        parent.append(card)
        return document

    def _needed_by(self, card: Element, ancestors: list[Element]) -> list[Element]:
        """Everything that the card refers to, however indirectly, and the style sheets."""
        needed = dict.fromkeys([card, *self._styles])
        waiting = [*ancestors, *(each for top in needed for each in top.iter())]
        while waiting:
            for target in self._targets(waiting.pop()):
                if target not in needed:
                    needed[target] = None
                    waiting.extend(target.iter())
        return [
            element
            for element in needed
            if element is not card and not any(up in needed for up in self._ancestors(element))
        ]

    def _targets(self, element: Element) -> list[Element]:
        by_id, texts = self._drawing.by_id, (*element.attrib.values(), element.text or "")
        names = (name for text in texts for name in _URL.findall(text))
        return self._drawing.linked_from(element) + [by_id[name] for name in names if name in by_id]

    def _ancestors(self, element: Element) -> list[Element]:
        chain = []
        while element in self._parents:
            chain.append(element := self._parents[element])
        return chain


def _element_id(pattern: str, card: Card) -> str:
    rank = card.rank if card.rank < JACK else ("jack", "queen", "king")[card.rank - JACK]
    return pattern.format(rank=rank, suit=card.suit.name.lower().removesuffix("s"))


def _around(box: QRect, area: QRectF, pixels: QSize) -> QRectF:
    """What a box shows in a picture of the area, with a pixel to spare on each side."""
    box = box.adjusted(-1, -1, 1, 1)
    pixel = QSizeF(area.width() / pixels.width(), area.height() / pixels.height())
    left, top = area.x() + box.x() * pixel.width(), area.y() + box.y() * pixel.height()
    return QRectF(left, top, box.width() * pixel.width(), box.height() * pixel.height())
