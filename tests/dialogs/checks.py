"""Pressing keys in a dialog, and reading what it shows."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from klondike_qt.dialogs.statistics.facts import FactList


def press(dialog, *keys):
    for key in keys:
        QTest.keyClick(dialog.focusWidget(), key)


def rows(view):
    return [view.model().index(row, 0).data() for row in range(view.model().rowCount())]


def focused_name(dialog):
    return QAccessible.queryAccessibleInterface(dialog.focusWidget()).text(QAccessible.Text.Name)


def tab_stops(dialog):
    """Their names, once round from the focus."""
    first, names = dialog.focusWidget(), []
    while len(names) < 40 and not (names and dialog.focusWidget() is first):
        names.append(dialog.focusWidget().accessibleName() or focused_name(dialog))
        press(dialog, Qt.Key.Key_Tab)
    return names


def assert_fits(dialog):
    """On a 1280 x 900 screen, with no control clipped and no mnemonic used twice."""
    assert dialog.minimumWidth() <= 1280 and dialog.minimumHeight() <= 850
    dialog.resize(dialog.minimumSize())
    QTest.qWait(10)
    mnemonics = []
    for widget in filter(QWidget.isVisible, dialog.findChildren(QWidget)):
        if isinstance(widget, QAbstractButton | QLabel | FactList):
            needed = widget.minimumSizeHint()
            assert widget.width() >= needed.width()
            assert widget.height() >= max(needed.height(), widget.heightForWidth(widget.width()))
        if isinstance(widget, QAbstractButton | QLabel):
            mnemonics += re.findall("&(.)", widget.text().lower())
    assert len(mnemonics) == len(set(mnemonics)) > 3
