"""Fixtures for opening a dialog on its own."""

import re
import time

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QFont

from klondike_qt.storage.store import Store
from tests.storage.samples import fill, unexpected


class Rewording(QTranslator):
    def __init__(self, reword):
        super().__init__()
        self.reword = reword

    def isEmpty(self):
        return False

    def translate(self, context, source, comment=None, n=-1):
        return self.reword(source, n)


@pytest.fixture
def british_english(qapp):
    before = QLocale()
    QLocale.setDefault(QLocale("en_GB"))
    plurals = Rewording(lambda source, n: re.sub(r"\((e?s)\)", "" if n == 1 else r"\1", source))
    qapp.installTranslator(plurals)
    yield
    qapp.removeTranslator(plurals)
    QLocale.setDefault(before)


@pytest.fixture
def large_long_text(qapp):
    before, font = qapp.font(), QFont(qapp.font())
    font.setPointSizeF(font.pointSizeF() * 2)
    qapp.setFont(font)
    longer = Rewording(lambda source, n: source + " und" * (len(source) // 10))
    qapp.installTranslator(longer)
    yield
    qapp.removeTranslator(longer)
    qapp.setFont(before)


@pytest.fixture
def zone():
    """Sets the system's time zone, given as a POSIX TZ string."""
    if not hasattr(time, "tzset"):
        pytest.skip("this platform cannot change its time zone for one process")
    with pytest.MonkeyPatch.context() as patch:
        yield lambda name: (patch.setenv("TZ", name), time.tzset())
    time.tzset()


@pytest.fixture
def said():
    return []


@pytest.fixture
def store_with(tmp_path):
    stores = []

    def make(records):
        fill(tmp_path / "data", records)
        stores.append(Store(tmp_path / "data", unexpected))
        return stores[-1]

    yield make
    for store in stores:
        store.close()


@pytest.fixture
def shown(qtbot):
    def show(dialog):
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # To look at it closed.
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.open()
            dialog.activateWindow()
        return dialog

    return show
