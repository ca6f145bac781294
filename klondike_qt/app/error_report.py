"""The report of an unexpected error, and its log."""

import platform
import traceback
from contextlib import closing, suppress
from logging import Formatter, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication

from klondike_qt import __version__
from klondike_qt.dialogs.error import ErrorDialog
from klondike_qt.engine import DealSource, Game, NotationError, format_game, split_deal
from klondike_qt.play import settings
from klondike_qt.speech.output.reader import Reader
from klondike_qt.window.main_window import TITLE

LOG_NAME = "errors.log"
_LOG_BYTES = 256 * 1024


def describe(error: BaseException) -> str:
    return "".join(traceback.format_exception(error))


def log_report(folder: Path, details: str, game: Game | None = None) -> str:
    """Returns the report to show, whether or not the log can be written."""
    versions = f"Qt {qVersion()}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{TITLE} {__version__}, {versions}\n{details}"
    if game:
        with suppress(NotationError):  # The game is too long for a file.
            report = f"{format_game(game)}\n{report}"
    with (
        suppress(OSError),
        closing(RotatingFileHandler(folder / LOG_NAME, "a", _LOG_BYTES, 1, "utf-8")) as log,
    ):
        log.setFormatter(Formatter("%(asctime)s\n%(message)s"))
        log.handle(makeLogRecord({"msg": report}))
    if game and split_deal(game.number).source is DealSource.LAYOUT:
        return report.replace(str(game.number), f"see {LOG_NAME}")  # It lists the hidden cards.
    return report


def report_failed_start(folder: Path, error: Exception) -> None:
    """Show the error in a window of its own, since a launch from the desktop has no terminal."""
    traceback.print_exception(error)
    report = log_report(folder, describe(error))
    for window in QApplication.topLevelWidgets():
        window.hide()
    reader = Reader()
    dialog = ErrorDialog(None, lambda text: reader.say(text, settings.ROUTE.default), report)
    dialog.open()
    QApplication.exec()
