"""A dialog's explanation reaches a braille display, and is said once."""

import sys

import pytest
from PySide6.QtWidgets import QApplication

from klondike_qt.dialogs import base


@pytest.mark.skipif(sys.platform != "linux", reason="Only Orca needs this.")
def test_under_orca_it_follows_the_name_of_the_first_control(player, monkeypatch):
    monkeypatch.setattr(base, "screen_reader_runs", lambda: True)
    player.press("Space N")
    focus = QApplication.focusWidget()
    assert focus.accessibleName() == "New deal. Leaving this game counts as a loss."
    assert "loss" not in focus.accessibleDescription()
