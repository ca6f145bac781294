"""What the own voice says of a control."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QGroupBox,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QTabBar,
    QTextEdit,
    QToolButton,
    QWidget,
)

from klondike_qt.play.commands.keymap import spoken_keys
from klondike_qt.text import plain_label, translate

from .wording import listed, number


def _item_text(index: QModelIndex) -> str:
    roles = Qt.ItemDataRole
    return str(index.data(roles.AccessibleTextRole) or index.data(roles.DisplayRole) or "")


def group_of(widget: QWidget | None) -> QGroupBox | None:
    while widget and not isinstance(widget, QGroupBox):
        widget = None if widget.isWindow() else widget.parentWidget()
    return widget if isinstance(widget, QGroupBox) else None


def name_of(widget: QWidget) -> str:
    name = widget.accessibleName()
    if isinstance(widget, QAbstractButton | QLabel):
        name = name or plain_label(widget.text())
    if isinstance(widget, QGroupBox):
        name = name or plain_label(widget.title())
    if isinstance(widget, QMenu):
        text = translate("Voice", "{name} menu", "Spoken as a menu opens")
        return text.format(name=name or plain_label(widget.title()))
    if isinstance(widget, QPushButton | QToolButton):
        return translate("Voice", "{name}, button", "Spoken on a button").format(name=name)
    return name


def value_of(widget: QWidget) -> str:
    return spoken_keys(_shown_value(widget))


def _shown_value(widget: QWidget) -> str:
    if isinstance(widget, QRadioButton) and widget.isChecked():
        return ""  # The focus is on the chosen option, so its name is the value.
    if isinstance(widget, QAbstractButton) and widget.isCheckable():
        if widget.isChecked():
            return translate("Voice", "on", "Spoken state of a check box")
        return translate("Voice", "off", "Spoken state of a check box")
    if isinstance(widget, QMenu | QMenuBar):
        if not (action := widget.activeAction()):
            return ""
        label, _, key = action.text().partition("\t")
        key = key or action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        return listed(filter(None, map(plain_label, (label, key))))
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QLineEdit | QAbstractSpinBox):
        return widget.text()
    if isinstance(widget, QAbstractSlider):
        return number(widget.value())
    if isinstance(widget, QTabBar):
        return plain_label(widget.tabText(widget.currentIndex()))
    if isinstance(widget, QAbstractItemView):
        return _item_text(widget.currentIndex())
    if isinstance(widget, QTextEdit | QPlainTextEdit):
        cursor = widget.textCursor()
        cursor.select(cursor.SelectionType.LineUnderCursor)
        return cursor.selectedText()
    return ""
