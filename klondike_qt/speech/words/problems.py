"""Sentences about things that went wrong with files and the disk."""

import errno

from klondike_qt.engine import MAX_DEAL, IllegalMoveError, NotationError, Problem, Refusal
from klondike_qt.storage.faults import Fault, FaultKind
from klondike_qt.text import Text, translate

from .moves import refusal
from .wording import Wording, utterance

# fmt: off
_PROBLEMS = {
    Problem.DEAL_NUMBER: Text("Problem", "A deal number is a whole number from 0 to {highest}.",
        "A typed number was not understood"),
    Problem.CARD: Text("Problem", "“{text}” is not a card.", "Reading a game file"),
    Problem.MOVE: Text("Problem", "Move {number}, “{text}”, is not understood.", "In a game file"),
    Problem.TOO_LARGE: Text("Problem", "This is over 1 MB, too large for a game.", "Opening it"),
    Problem.NOT_A_GAME: Text("Problem", "This is not a Klondike Qt game.", "Opening or pasting it"),
    Problem.NEWER_VERSION: Text("Problem", "This game is from a newer version of Klondike Qt.",
        "Opening a game file"),
    Problem.NO_DEAL: Text("Problem", "This game has no deal number.", "Opening a game file"),
    Problem.LINE: Text("Problem", "Line {number}, “{text}”, is not understood.", "In a game file"),
    Problem.REPEATED: Text("Problem", "Line {number}, “{text}”, repeats an earlier line.",
        "In a game file"),
}
_FAULTS = {
    FaultKind.DAMAGED: Text("Problem", "Some stored data was damaged. It has been set aside as "
        "{path}.", "path is a file's path"),
    FaultKind.NEWER: Text("Problem", "{path} is from a newer version of Klondike Qt and is left "
        "untouched. You can play, but what belongs in it is not saved.", "path is a file's path"),
    FaultKind.CANNOT_WRITE: Text("Problem", "{path} cannot be written; the disk may be full or "
        "read-only. You can play on, but nothing is saved until it can.", "path is a file's path"),
}
_DISK_ERRORS = {
    errno.ENOENT: Text("Problem", "There is no such file or folder.", "Opening or saving"),
    errno.EACCES: Text("Problem", "You do not have permission to use it.", "A file or folder"),
    errno.EISDIR: Text("Problem", "That is a folder, not a file.", "Opening or saving"),
    errno.ENOSPC: Text("Problem", "The disk is full.", "Saving"),
    errno.EROFS: Text("Problem", "The disk is read-only.", "Saving"),
}
# fmt: on


def problem(words: Wording, error: NotationError | IllegalMoveError | OSError) -> str:
    if isinstance(error, NotationError):
        text = str(_PROBLEMS[error.problem])
        return text.format(text=error.text, number=error.number, highest=MAX_DEAL)
    if isinstance(error, OSError):
        return str(_DISK_ERRORS.get(error.errno or 0, error.strerror or error))
    text = translate("Problem", "Move {number}, “{text}”, is not legal.", "The reason follows")
    if error.reason is Refusal.GAME_WON:
        reason = translate("Problem", "The game is already won.", "Why a file's move is illegal")
    else:
        reason = refusal(words, error.move, error.reason, None)
    return utterance([text.format(number=error.number, text=error.move), reason])


def fault_message(fault: Fault) -> str:
    return str(_FAULTS[fault.kind]).format(path=fault.path)
