"""Waiting for the sounds' thread, so that a test can tell that something did not happen."""

import threading

from PySide6.QtCore import QCoreApplication


def let_the_sounds_end():
    """For a device that fails or a player that is closed. Otherwise the thread lives on."""
    for thread in threading.enumerate():
        if thread.name == "sounds":
            thread.join(10)
            assert not thread.is_alive()
    QCoreApplication.processEvents()
