"""What the own voice says as text is typed, deleted, selected or walked through."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from klondike_qt.text import Text, translate

_Key = QKeySequence.StandardKey
_BLANK = Text("Voice", "blank", "Spoken on an empty line, or at the end of a line of text")
# A voice takes these for pauses, and says nothing when one stands alone.
_SIGNS = {
    " ": Text("Keys", "Space", "The space bar"),
    ",": Text("Keys", "Comma", "The , key, as in Ctrl+Comma"),
    ".": Text("Voice", "dot", "The character ."),
    "-": Text("Voice", "dash", "The character -"),
    ":": Text("Voice", "colon", "The character :"),
    ";": Text("Voice", "semicolon", "The character ;"),
    "?": Text("Voice", "question mark", "The character ?"),
    "!": Text("Voice", "exclamation mark", "The character !"),
    "'": Text("Voice", "apostrophe", "The character '"),
    '"': Text("Voice", "quote", "A quotation mark"),
    "(": Text("Voice", "left bracket", "The character ("),
    ")": Text("Voice", "right bracket", "The character )"),
}
_SAME_SIGNS = str.maketrans(
    "\u00a0\u202f\u3000\t，、،。：；؛？؟！’«»“”„（）", '    ,,,.:;;??!\'"""""()'
)


class Unit(Enum):
    """How far a key moves the caret."""

    CHARACTER = auto()
    WORD = auto()
    LINE = auto()


_UNITS = {
    Unit.CHARACTER: (
        *(_Key.MoveToNextChar, _Key.MoveToPreviousChar),
        *(_Key.MoveToStartOfLine, _Key.MoveToEndOfLine),
    ),
    Unit.WORD: (_Key.MoveToNextWord, _Key.MoveToPreviousWord),
    Unit.LINE: (
        *(_Key.MoveToNextLine, _Key.MoveToPreviousLine),
        *(_Key.MoveToNextPage, _Key.MoveToPreviousPage),
        *(_Key.MoveToStartOfDocument, _Key.MoveToEndOfDocument),
    ),
}


class Field(NamedTuple):
    """A text control at one moment."""

    text: str
    ahead: str  # The text from the caret on.
    selected: str
    edited: bool  # False if the text is as the game, or a spin box's arrow, has set it.


def unit_of(event: QKeyEvent) -> Unit | None:
    return next((unit for unit, keys in _UNITS.items() if any(map(event.matches, keys))), None)


def field_of(widget: QWidget) -> Field | None:
    edit = widget.findChild(QLineEdit) if isinstance(widget, QAbstractSpinBox) else widget
    if isinstance(edit, QLineEdit):
        text, caret = edit.text(), edit.cursorPosition()
        return Field(text, _from(caret, text), edit.selectedText(), edit.isModified())
    if isinstance(edit, QTextEdit | QPlainTextEdit):
        text, cursor = edit.toPlainText(), edit.textCursor()
        selected = cursor.selection().toPlainText()
        return Field(text, _from(cursor.position(), text), selected, not edit.isReadOnly())
    return None


def change_in(before: Field, now: Field, unit: Unit | None, line: str) -> str:
    """Empty if nothing has happened that is the player's own doing."""
    if now.text != before.text:
        return _spelt(_edit(before, now)) if now.edited else ""
    if unit is Unit.LINE:
        return line or str(_BLANK)
    if unit:
        ahead = now.ahead.partition("\n")[0]
        return _spelt(next(iter(ahead.split()), "") if unit is Unit.WORD else ahead[:1])
    if now.selected == before.selected or (not now.selected and len(before.selected) > 1):
        return ""
    if now.selected in before.selected:
        text = translate("Voice", "{text}, unselected", "Spoken as a selection of text shrinks")
        return text.format(text=_spelt(_without(now.selected, before.selected)))
    text = translate("Voice", "{text}, selected", "Spoken as text is selected")
    return text.format(text=_spelt(_without(before.selected, now.selected)))


def _from(caret: int, text: str) -> str:
    """Qt counts in UTF-16."""
    return text.encode("utf-16-le", "replace")[2 * caret :].decode("utf-16-le", "replace")


def _without(part: str, whole: str) -> str:
    return whole.removeprefix(part) if whole.startswith(part) else whole.removesuffix(part)


def _edit(before: Field, now: Field) -> str:
    """What was put in, or else what was taken out. Either ends at the caret."""
    old, new = before.text.removesuffix(now.ahead), now.text.removesuffix(now.ahead)
    start = old.removesuffix(before.selected)
    kept = len(start) if new.startswith(start) else len(new) if old.startswith(new) else 0
    return new[kept:] or old[kept:]


def _spelt(text: str) -> str:
    sign = _SIGNS.get(str.translate(text, _SAME_SIGNS))
    return str(sign or text.strip() or _BLANK)
