"""The window for a data folder that another process holds without answering."""

import signal
from pathlib import Path

from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play import settings
from klondike_qt.storage.preferences import peek
from klondike_qt.text import translate
from klondike_qt.window.main_window import TITLE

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
    again = translate("Problem", "Try again", "Button: start the game")
    accepted = QuestionDialog(None, TITLE, text.format(path=folder), again).exec()
    translations.remove()
    return bool(accepted)
