"""Pressing keys in a dialog, and reading what it shows."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from klondike_qt.play import settings
from klondike_qt.speech.words.wording import Wording
from tests.dialogs.walk import clipped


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
    """As wide as a screen of 640 x 480, with nothing clipped and no mnemonic used twice."""
    dialog.room_on_screen = lambda: QSize(632, 444)
    dialog.adjustSize()
    QTest.qWait(10)
    assert dialog.size().boundedTo(QSize(632, 444)) == dialog.size()
    assert list(clipped(dialog)) == []
    texts = [
        widget.text() for kind in (QAbstractButton, QLabel) for widget in dialog.findChildren(kind)
    ]
    mnemonics = re.findall("&(.)", " ".join(texts).lower())
    assert len(mnemonics) == len(set(mnemonics)) > 3


def default_wording():
    """For a dialog that names cards and no key."""
    asked = (settings.VERBOSITY, settings.SHORT_NAMES)
    return Wording({setting: setting.default for setting in asked}, None)
