"""An SVG file, drawn by resvg from text in which no reference leads out of the file."""

import re
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, iterparse, tostring

import resvg_py
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QImage

from ..limits import LARGEST_FILE, MOST_ELEMENTS, ArtFileError, Reason

SVG = "{http://www.w3.org/2000/svg}"
_GZIP_MAGIC, _GZIP_WINDOW = b"\x1f\x8b", 31
_XML_START = re.compile(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe|\xfe\xff")
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_EMBEDDED = re.compile(r"\s*data:[\w/+.;= -]*,")
_MISSPELT_COLOUR = re.compile(r"#\w*[g-zG-Z]\w*")
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_DPI = 96
_UNITS = {"": 1, "px": 1, "pt": _DPI / 72, "pc": 16, "mm": _DPI / 25.4, "cm": _DPI / 2.54, "in": 96}

# The families that stand in for a font which the computer lacks. The window knows them.
generic_fonts: dict[str, str] = {}


def is_svg(data: bytes) -> bool:
    return data.startswith(_GZIP_MAGIC) or bool(_XML_START.match(data))


class Drawing:
    """`damaged` is the reason to give if the file makes no sense."""

    def __init__(self, path: Path, data: bytes, damaged: Reason) -> None:
        self.name, self._damaged = path.name, ArtFileError(damaged, path.name)
        self.root = self._parse(self._unpacked(data))
        self.by_id = {name: each for each in self.root.iter() if (name := each.get("id"))}

    @property
    def view_box(self) -> QRectF | None:
        numbers = re.findall(_NUMBER, self.root.get("viewBox", ""))
        box = QRectF(*map(float, numbers)) if len(numbers) == 4 else QRectF()
        if box.isEmpty():
            box.setSize(self._stated_size())
        return None if box.isEmpty() else box

    def whole(self, bound: QSize) -> QImage:
        """As large as fits within `bound`."""
        if box := self.view_box:  # Its own width and height may be in per cent, or enormous.
            size = box.size() * (1000 / max(box.width(), box.height()))
            self.root.set("viewBox", box_text(box))
            self.root.set("width", str(size.width()))
            self.root.set("height", str(size.height()))
        return self.draw(self.root, bound)

    def draw(self, root: Element, bound: QSize) -> QImage:
        self._refuse_links(root.iter())
        try:
            png = resvg_py.svg_to_bytes(
                tostring(root, encoding="unicode"),
                width=bound.width(),
                height=bound.height(),
                dpi=_DPI,
                skip_system_fonts=root.find(f".//{SVG}text") is None,
                serif_family=generic_fonts.get("serif"),
                sans_serif_family=generic_fonts.get("sans-serif"),
                monospace_family=generic_fonts.get("monospace"),
            )
        except RecursionError:
            raise ArtFileError(Reason.TOO_COMPLEX, self.name) from None
        except ValueError as error:
            if "limit" in str(error):  # As in "nodes limit reached".
                raise ArtFileError(Reason.TOO_COMPLEX, self.name) from None
            raise self._damaged from None
        return QImage.fromData(png)

    def _refuse_links(self, elements: Iterable[Element]) -> None:
        """resvg takes for a path whatever it cannot find in the file, even if it starts with #."""
        for element in elements:
            tag = element.tag.removeprefix(SVG)
            if tag not in ("image", "feImage", "use"):
                continue
            for key, target in list(element.items()):
                if key.rpartition("}")[2] != "href" or _EMBEDDED.match(target):
                    continue
                if target.strip() and not target.lstrip().startswith("#"):
                    raise ArtFileError(Reason.LINKS_OUT, self.name)
                if tag == "image" or re.search(r"[/\\]", target) or not self.linked_from(element):
                    del element.attrib[key]

    def linked_from(self, element: Element) -> list[Element]:
        targets = (element.get(key, "").strip() for key in _HREFS)
        names = [target[1:] for target in targets if target.startswith("#")]
        return [self.by_id[name] for name in names if name in self.by_id]

    def _stated_size(self) -> QSizeF:
        lengths = []
        for side in ("width", "height"):
            match = re.fullmatch(rf"({_NUMBER})\s*(\w*)", self.root.get(side, "").strip())
            lengths.append(float(match[1]) * _UNITS.get(match[2], 0) if match else 0)
        return QSizeF(*lengths)

    def _unpacked(self, data: bytes) -> bytes:
        if data.startswith(_GZIP_MAGIC):
            try:
                data = zlib.decompressobj(_GZIP_WINDOW).decompress(data, LARGEST_FILE + 1)
            except zlib.error:
                raise self._damaged from None
        if len(data) > LARGEST_FILE:
            raise ArtFileError(Reason.TOO_LARGE, self.name)
        return data

    def _parse(self, data: bytes) -> Element:
        elements: list[Element] = []
        try:
            for _, element in iterparse(BytesIO(data), ["start"]):
                elements.append(element)
                if len(elements) > MOST_ELEMENTS:
                    raise ArtFileError(Reason.TOO_COMPLEX, self.name)
        except (ParseError, ValueError, LookupError):  # The last two are for its encoding.
            raise self._damaged from None
        for element in elements:
            if not element.tag.startswith("{"):  # Files written by hand often lack the namespace.
                element.tag = SVG + element.tag
            if _MISSPELT_COLOUR.fullmatch(element.get("fill", "")):
                del element.attrib["fill"]  # Aisleriot passes over it, and resvg would use black.
        if elements[0].tag != f"{SVG}svg":
            raise self._damaged
        return elements[0]


def box_text(box: QRectF) -> str:
    return f"{box.x()} {box.y()} {box.width()} {box.height()}"
