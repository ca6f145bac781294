"""The awards that an attempt has earned, for the panel that gives its result."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from klondike_qt.board.art.awards import medal
from klondike_qt.speech.words import awards as words
from klondike_qt.storage.awards.award import Award
from klondike_qt.text import translate
from klondike_qt.ui.flow_layout import FlowLayout
from klondike_qt.ui.on_table import directed, is_crowded, label

from .panel import Panel

_LINES_FOR_LARGE = 40  # The height of a window that has room for large medals.


class AwardRow(QWidget):
    """Medals with their names. Add it to the panel's column, and refresh it with the panel."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._panel = panel
        self.tiles: dict[Award, QWidget] = {}
        self.heading = label(1.1, True)
        self._row = FlowLayout(panel.gap)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, panel.gap, 0, panel.gap // 2)
        column.setSpacing(panel.gap)
        column.addStretch()
        column.addWidget(self.heading)
        column.addLayout(self._row)
        column.addStretch()
        self.hide()

    def refresh(self) -> None:
        """An award can come after the others, since accuracy takes a while."""
        session = self._panel.controller.session
        record = session.last_record
        earned = session.store.awards_of(record) if record else ()
        if earned == tuple(self.tiles):
            return
        for tile in self.tiles.values():
            tile.hide()
            tile.deleteLater()
        self.tiles = {award: self._add_tile(award) for award in earned}
        count = translate("Awards", "%n new award(s)", "Above their pictures", len(earned))
        self.heading.setText(directed(count, self))
        self.setVisible(bool(earned))

    def _add_tile(self, award: Award) -> QWidget:
        panel = self._panel
        tile, name = QWidget(self), label(panel.growth, True, "gold")
        name.setWordWrap(False)
        name.setText(words.name(award))
        name.setAccessibleDescription(words.what_it_takes(award))
        tile.setToolTip(words.what_it_takes(award))
        picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        large = panel.centred and self.window().height() >= _LINES_FOR_LARGE * panel.line
        side = panel.line * (2 if is_crowded(panel) else 6 if large else 4)
        picture.setPixmap(medal(award, side, self.devicePixelRatioF()))
        column = QVBoxLayout(tile)
        column.setContentsMargins(panel.gap, 0, panel.gap, 0)
        column.setSpacing(2)
        column.addWidget(picture)
        column.addWidget(name)
        self._row.addWidget(tile)
        tile.show()
        return tile
