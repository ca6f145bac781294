"""The row for one setting, made from its declaration."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from klondike_qt.play.settings.preferences import Setting
from klondike_qt.speech.words.wording import number
from klondike_qt.ui.inputs import Dropdown, Slider, Toggle
from klondike_qt.ui.labels import Paragraph
from klondike_qt.ui.layouts import Pair

_LABEL_LINES = 9  # With less room than this, a label goes above its field.


def labelled_row(label: Paragraph, field: QWidget) -> QWidget:
    return Pair(label, field, room=_LABEL_LINES, share=0.56)


class Control:
    """A toggle for yes or no, a slider for a number, and a drop-down list for a choice.

    `widget` takes the focus, and `row` holds it with its label.
    """

    def __init__(self, setting: Setting[Any], value: Any, on_change: Callable[[Any], None]) -> None:
        self.setting, self._value, self._on_change = setting, value, on_change
        self.choices: Mapping[Any, object] = setting.choices
        self._label: Paragraph | None = None
        self._figure: Paragraph | None = None
        self.widget: Toggle | Slider | Dropdown
        self.row: QWidget
        if isinstance(setting.default, bool):
            self.row = self.widget = Toggle()
            self.widget.toggled.connect(self._changed)
        elif setting.span:
            self.widget = Slider(setting.span)
            self.widget.valueChanged.connect(self._changed)
            self.row = self._labelled(self._with_figure(self.widget))
        else:
            self.widget = Dropdown()
            self.widget.currentIndexChanged.connect(self._chosen)
            self.row = self._labelled(self.widget)
        self.retranslate()

    def _labelled(self, field: QWidget) -> QWidget:
        self._label = Paragraph()
        self._label.setBuddy(self.widget)
        return labelled_row(self._label, field)

    def _with_figure(self, slider: Slider) -> QWidget:
        self._figure = Paragraph()
        self._figure.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        self._figure.setFixedWidth(slider.fontMetrics().horizontalAdvance("00,000") + 4)
        holder = QWidget()
        row = QHBoxLayout(holder)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._figure)
        row.addWidget(slider, 1)
        return holder

    def retranslate(self) -> None:
        name = str(self.setting.label)
        self.widget.setAccessibleName(name)
        if isinstance(self.widget, Toggle):
            self.widget.setText(name)
        elif self._label:
            self._label.setText(name)
        if isinstance(self.widget, Dropdown):
            self.widget.show_items(list(map(str, self.choices.values())))
        self.show_value(self._value)

    def show_value(self, value: Any) -> None:
        self._value = value
        with QSignalBlocker(self.widget):
            if isinstance(self.widget, Toggle):
                self.widget.setChecked(value)
            elif isinstance(self.widget, Slider):
                self.widget.setValue(value)
            else:
                values = list(self.choices)
                self.widget.setCurrentIndex(values.index(value) if value in values else 0)
        if self._figure:
            self._figure.setText(number(value))

    def _chosen(self, index: int) -> None:
        self._changed(list(self.choices)[index])

    def _changed(self, value: Any) -> None:
        self._value = value
        self._on_change(value)
