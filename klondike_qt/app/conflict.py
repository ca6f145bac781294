"""The window for a data folder that another process holds without answering."""

import signal
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt

from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play import settings
from klondike_qt.storage.preferences import peek
from klondike_qt.text import shown_path, translate

from .launch_request import PROGRAM
from .shutdown import complain
from .translations import Translations


def ask_to_try_again(folder: Path, language: str | None) -> bool:
    """Wait for the player's answer. Nothing in the folder is changed."""
    complain(f"{PROGRAM}: the game is already running, but does not answer")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # There is nothing to save yet.
    translations = Translations()
    translations.apply(language or str(peek(folder).get(settings.LANGUAGE.key)))
    text = translate(
        "Problem",
        "Klondike Qt is already running, but does not answer. It may be stuck, or open on another "
        "computer that shares the folder {path}. Close it there, and then try again.",
        "In place of the game's window. path is the data folder's path",
    )
    title = translate("Problem", "Already running", "Dialog title: the game is")
    again = translate("Problem", "Try again", "Button: start the game")
    text = text.format(path=shown_path(folder))
    dialog, loop = QuestionDialog(None, title, text, again), QEventLoop()
    dialog.finished.connect(loop.exit)
    # Or closing this, the only window, would make Qt quit the game that then starts.
    dialog.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    dialog.open()
    accepted = loop.exec()
    translations.remove()
    return bool(accepted)
