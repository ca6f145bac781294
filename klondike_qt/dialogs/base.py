"""What every dialog shares. The dialog test finds each subclass of `Dialog` and walks it."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QTextBlockFormat
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.text import plain_label

Button = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole
_WINDOW_FRAME = QSize(16, 48)


class Dialog(QDialog):
    """A titled column, `body`, over a row of `buttons`. Show it with `open()`, never `exec()`."""

    def __init__(self, parent: QWidget | None, title: str, buttons: Button = Button.Close) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._explanation = ""
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._column = QVBoxLayout(self)
        self._column.addLayout(self.body, 1)
        self._column.addWidget(self.buttons)

    def add_button(self, label: str, role: Role = Role.ActionRole) -> QPushButton:
        button = QPushButton(label)
        self.buttons.addButton(button, role)
        return button

    def explain(self, text: str) -> QLabel:
        """Add a paragraph that a listener hears with the first control.

        Orca would read it with the title, but version 48 often cuts that off to name the focus.
        """
        self._explanation = text
        label = paragraph(text.replace("&", "&&"))
        label.setBuddy(label)  # Orca reads with the title only labels that belong to nothing.
        self.body.addWidget(label)
        return label

    def open(self) -> None:
        # The buttons were made first; a new parent puts them last in the Tab order.
        focus = self.focusWidget()
        self.buttons.setParent(None)
        self._column.addWidget(self.buttons)
        if focus:
            focus.setFocus()
            if self._explanation:
                focus.setAccessibleDescription(self._explanation)
        super().open()

    def resize_in_lines(self, width: int, height: int) -> None:
        """Size the dialog by its font, so that large text gets a large window."""
        line = self.fontMetrics().height()
        wanted = self.minimumSizeHint().expandedTo(QSize(width * line, height * line))
        self.resize(wanted.boundedTo(self.screen().availableSize() - _WINDOW_FRAME))


def after_typing(field: QLineEdit) -> QTimer:
    """A timer that fires when typing pauses. Speech for every letter would be cut off or lost."""
    timer = QTimer(field, singleShot=True, interval=300)
    field.textChanged.connect(lambda: timer.start())
    return timer


def paragraph(text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def add_row(form: QFormLayout, label: str, field: QWidget) -> None:
    field.setAccessibleName(plain_label(label))
    form.addRow(label, field)


class ReadingPane(QTextEdit):
    """Read-only text with a caret, which screen readers follow line by line."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        self.show_text(name, text)

    def show_text(self, name: str, text: str) -> None:
        """Space between paragraphs is a margin: an empty line would be read out as "blank"."""
        self.setAccessibleName(name)
        self.setPlainText(text)
        spaced = QTextBlockFormat()
        spaced.setBottomMargin(self.fontMetrics().height() / 2)
        cursor = self.textCursor()
        cursor.select(cursor.SelectionType.Document)
        cursor.mergeBlockFormat(spaced)
