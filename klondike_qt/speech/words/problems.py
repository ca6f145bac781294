"""Sentences about a game that cannot be opened, pasted or saved."""

import errno

from klondike_qt.engine import IllegalMoveError, NotationError, Problem, Refusal
from klondike_qt.storage.game_files import SpecialFileError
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
    Problem.NOT_A_GAME: Text("Problem", "This is not a game or a deal that Klondike Qt can read.",
        "Opening or pasting it"),
    Problem.EMPTY: Text("Problem", "There is nothing to read: it is empty.",
        "Of a file that was opened, or of the clipboard"),
    Problem.NEWER_VERSION: Text("Problem", "This game is from a newer version of Klondike Qt.",
        "Opening a game file"),
    Problem.NO_DEAL: Text("Problem", "This game has no deal number.", "Opening a game file"),
    Problem.LINE: Text("Problem", "Line {number}, “{text}”, is not understood.", "In a game file"),
    Problem.REPEATED: Text("Problem", "Line {number}, “{text}”, repeats an earlier line.",
        "In a game file"),
    Problem.PROGRAM_NUMBER: Text("Problem", "A {program} deal number is a whole number from "
        "{lowest} to {highest}.", "A typed number was not understood. program is 'KPatience'"),
    Problem.UNKNOWN_CARD: Text("Problem", "This deal has an unknown card, “{text}”. All 52 cards "
        "must be given.", "Opening a board from another program. text is like '??'"),
    Problem.MISSING_CARD: Text("Problem", "A card is missing from this deal: {missing}.",
        "Opening a board from another program. missing is a card's name"),
    Problem.DOUBLED_CARD: Text("Problem", "A card is in this deal twice: {doubled}.",
        "Opening a board from another program. doubled is a card's name"),
    Problem.SWAPPED_CARD: Text("Problem", "A card is in this deal twice: {doubled}. Another is "
        "missing: {missing}.", "Opening a board from another program. Both are names of cards"),
    Problem.NOT_AN_OPENING: Text("Problem", "This is not the start of a Klondike game, which has "
        "seven columns of 1 to 7 cards and 24 cards in the stock.",
        "Opening a board from another program"),
    Problem.OTHER_GAME: Text("Problem", "This is a game of “{text}”, not of Klondike.",
        "Opening another program's save. text is its name for the game, such as 'freecell'"),
    Problem.DIGIT_COUNT: Text("Problem", "A Klondike-Solver deal has 156 digits, but this one has "
        "{number}.", "Klondike-Solver is a program's name; number is a count of digits"),
    Problem.DAMAGED: Text("Problem", "This {program} file is damaged or incomplete.",
        "program is a name such as 'KPatience'"),
    Problem.TOO_DEEP: Text("Problem", "This {program} file is nested too deeply. The limit is "
        "{number}.", "Of XML or JSON. program is a name such as 'KPatience'; number counts levels"),
    Problem.LEGACY_SAVE: Text("Problem", "This save is in KPatience's legacy format, which has no "
        "moves. Save the game again in the normal format.", "KPatience is a program's name"),
    Problem.PYSOL_SAVE: Text("Problem", "A PySolFC save cannot be read. To play its deal, paste "
        "“pysol:NUMBER”, with the game number that PySolFC shows.",
        "PySolFC is a program's name. Keep 'pysol:' as it is, and translate NUMBER"),
    Problem.IMPOSSIBLE_STEP: Text("Problem", "Move {number} of this KPatience save is not "
        "possible in Klondike.", "KPatience is a program's name"),
    Problem.SEVERAL_DEALS: Text("Problem", "This text holds more than one game or deal. Copy only "
        "the one that you want.", "Opening or pasting it"),
    Problem.WHOSE_NUMBER: Text("Problem", "This text mentions {program}, whose numbers are not "
        "the same as ours. For that program's deal, paste “{text}”. For ours, paste the number "
        "alone.", "program is a name such as 'KPatience'; text is like 'kpat:12'"),
    Problem.NO_NUMBER: Text("Problem", "An imported deal has no number. To share it, copy or save "
        "the game.", "The words 'Imported deal' were pasted"),
    Problem.FUTURE_DAY: Text("Problem", "The daily deal for {text} is not available yet.",
        "A pasted result names a future day. text is like 2026-07-26"),
}
_DISK_ERRORS = {
    errno.ENOENT: Text("Problem", "There is no such file or folder.", "Opening or saving"),
    errno.EACCES: Text("Problem", "You do not have permission to use it.", "A file or folder"),
    errno.EISDIR: Text("Problem", "That is a folder, not a file.", "Opening or saving"),
    errno.ENOSPC: Text("Problem", "The disk is full.", "Saving"),
    errno.EROFS: Text("Problem", "The disk is read-only.", "Saving"),
}
# fmt: on


def disk_problem(error: OSError) -> str:
    if isinstance(error, SpecialFileError):
        return translate("Problem", "That is a pipe or a device, not a file.", "Opening or saving")
    return str(_DISK_ERRORS.get(error.errno or 0, error.strerror or error))


def problem(words: Wording, error: NotationError | IllegalMoveError | OSError) -> str:
    """Why a text could not be read, a move in it played, or a file used."""
    if isinstance(error, NotationError):
        cards = {"doubled": error.doubled, "missing": error.missing}
        names = {blank: words.card(card) for blank, card in cards.items() if card}
        return str(_PROBLEMS[error.problem]).format_map(vars(error) | names)
    if isinstance(error, OSError):
        return disk_problem(error)
    text = translate("Problem", "Move {number}, “{text}”, is not legal.", "The reason follows")
    if error.reason is Refusal.GAME_WON:
        reason = translate("Problem", "The game is already won.", "Why a file's move is illegal")
    else:
        reason = refusal(words, error.move, error.reason, None)
    return utterance([text.format(number=error.number, text=error.move), reason])
