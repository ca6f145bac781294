"""The control for a setting, made from its declaration."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSpinBox

from klondike_qt.play.preferences import Setting


def show_items(box: QComboBox, texts: list[str]) -> None:
    """Change no more than needed: each change is an event for the screen reader."""
    with QSignalBlocker(box):
        if box.count() != len(texts):
            box.clear()
            box.addItems(texts)
        for index, text in enumerate(texts):
            if box.itemText(index) != text:
                box.setItemText(index, text)


class _WheelGuard(QObject):
    """Scrolling the page must not change the controls that pass under the pointer."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        passing = event.type() == QEvent.Type.Wheel and not watched.property("focus")
        if passing:
            event.ignore()
        return passing


class Control:
    def __init__(
        self, setting: Setting[Any], value: Any, on_change: Callable[[Any], None] | None = None
    ) -> None:
        self.setting, self.value, self._on_change = setting, value, on_change
        self.choices: Mapping[Any, object] = setting.choices
        self.label: QLabel | None = None
        self.widget: QCheckBox | QSpinBox | QComboBox
        if isinstance(setting.default, bool):
            self.widget = QCheckBox()
            self.widget.toggled.connect(self._changed)
        elif span := setting.span:
            self.widget = QSpinBox(minimum=span[0], maximum=span[-1], singleStep=span.step)
            self.widget.setKeyboardTracking(False)
            self.widget.valueChanged.connect(self._changed)
        else:
            self.widget = QComboBox()
            self.widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            self.widget.currentIndexChanged.connect(self._chosen)
        self.widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.widget.installEventFilter(_WheelGuard(self.widget))
        if not isinstance(self.widget, QCheckBox):
            self.label = QLabel()
            self.label.setBuddy(self.widget)
        self.retranslate()

    def add_to(self, form: QFormLayout) -> None:
        if self.label:
            form.addRow(self.label, self.widget)
        else:
            form.addRow(self.widget)

    def retranslate(self) -> None:
        name = str(self.setting.label)
        self.widget.setAccessibleName(name)
        if isinstance(self.widget, QCheckBox):
            self.widget.setText(name)
        elif self.label:
            self.label.setText(name)
        if isinstance(self.widget, QComboBox):
            show_items(self.widget, list(map(str, self.choices.values())))
        self.show_value(self.value)

    def show_value(self, value: Any) -> None:
        self.value = value
        with QSignalBlocker(self.widget):
            if isinstance(self.widget, QCheckBox):
                self.widget.setChecked(value)
            elif isinstance(self.widget, QSpinBox):
                self.widget.setValue(value)
            else:
                values = list(self.choices)
                self.widget.setCurrentIndex(values.index(value) if value in values else 0)

    def _chosen(self, index: int) -> None:
        self._changed(list(self.choices)[index])

    def _changed(self, value: Any) -> None:
        self.value = value
        if self._on_change:
            self._on_change(value)
