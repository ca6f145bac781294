"""Settings that belong together, under a heading if they have one."""

from collections.abc import Collection
from typing import Any

from PySide6.QtWidgets import QFrame, QGroupBox, QVBoxLayout, QWidget

from klondike_qt.play.settings.preferences import Setting
from klondike_qt.text import Text
from klondike_qt.ui.labels import title
from klondike_qt.ui.layouts import GroupFrame


class GroupView:
    """Rows share one panel. A larger part, such as a gallery, stands above or below it."""

    def __init__(self, heading: Text | None) -> None:
        self._heading = heading
        # A screen reader names a group box as the focus enters it.
        self.widget = QGroupBox() if heading else QWidget()
        self.widget.setObjectName("bare")
        self._column = QVBoxLayout(self.widget)
        self._column.setContentsMargins(0, 6 if heading else 0, 0, 0)
        self._column.setSpacing(10)
        self._label = title(factor=1) if heading else None
        if self._label:
            self._column.addWidget(self._label)
        self._panel: GroupFrame | None = None
        self._rows: dict[Setting[Any], tuple[QFrame, QWidget]] = {}  # With the line above each.
        self._parts: dict[Setting[Any], QWidget] = {}
        self.retranslate()

    def add_row(self, setting: Setting[Any], row: QWidget) -> None:
        if self._panel is None:
            self._panel = GroupFrame()
            self._column.addWidget(self._panel)
        self._rows[setting] = (self._panel.add_rule(), row)
        self._panel.column.addWidget(row)

    def add_part(self, setting: Setting[Any], part: QWidget) -> None:
        self._parts[setting] = part
        self._column.addWidget(part)

    def retranslate(self) -> None:
        if self._label:
            self._label.setText(str(self._heading))
            self.widget.setAccessibleName(str(self._heading))

    def show_only(self, wanted: Collection[Setting[Any]]) -> None:
        shown = [setting for setting in self._rows if setting in wanted]
        for setting, (rule, row) in self._rows.items():
            row.setVisible(setting in shown)
            rule.setVisible(setting in shown[1:])
        if self._panel:
            self._panel.setVisible(bool(shown))
        for setting, part in self._parts.items():
            part.setVisible(setting in wanted)
        self.widget.setVisible(any(setting in wanted for setting in (*self._rows, *self._parts)))
