"""Every dialog is walked. A new one fails the first test until some command opens it."""

import importlib
import pkgutil
import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from klondike_qt import dialogs
from klondike_qt.dialogs.base import Dialog
from tests.dialog_tour import check_dialog, tour


def every_dialog_class():
    for module in pkgutil.walk_packages(dialogs.__path__, f"{dialogs.__name__}."):
        importlib.import_module(module.name)
    classes = {
        found
        for name, module in sys.modules.items()
        if name.startswith("klondike_qt.")
        for found in vars(module).values()
        if isinstance(found, type) and issubclass(found, Dialog)
    }
    return classes - {Dialog}


@pytest.mark.parametrize("scale", [1, 2])
def test_each_dialog_is_named_ordered_unclipped_and_gives_the_focus_back(
    launch, qapp, monkeypatch, scale
):
    monkeypatch.setattr(Dialog, "room_on_screen", lambda _: QSize(632, 444))  # At 640 x 480.
    qapp.setFont(QFont(qapp.font().family(), 9 * scale))
    player, met = launch(deal=3), set()
    player.press("Space Ctrl+R Return Space 4")
    card = player.board.handles.current
    for dialog in tour(player):
        met.add(type(dialog))
        if not isinstance(dialog, QFileDialog):
            assert check_dialog(player, dialog) == []
    assert QApplication.focusWidget() is card
    assert card.accessibleName().startswith("Jack of diamonds")
    assert met >= every_dialog_class()


def test_the_walk_notices_faults(player):
    player.press("Ctrl+G")
    dialog = player.dialog
    dialog.field.setAccessibleName("")
    dialog.buttons.buttons()[0].setFixedWidth(5)
    dialog.buttons.buttons()[1].setFocusPolicy(dialog.focusPolicy().NoFocus)
    for label in dialog.findChildren(QLabel):
        label.setBuddy(None)
    faults = " ".join(check_dialog(player, dialog))
    assert all(word in faults for word in ("no name", "clipped", "not reached", "read out"))
