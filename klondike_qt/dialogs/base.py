"""What every dialog shares. The dialog test finds each subclass of `Dialog` and walks it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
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

    def open(self) -> None:
        # The buttons were made first; a new parent puts them last in the Tab order.
        focus = self.focusWidget()
        self.buttons.setParent(None)
        self._column.addWidget(self.buttons)
        if focus:
            focus.setFocus()
        super().open()

    def resize_in_lines(self, width: int, height: int) -> None:
        """Size the dialog by its font, so that large text gets a large window."""
        line = self.fontMetrics().height()
        wanted = self.minimumSizeHint().expandedTo(QSize(width * line, height * line))
        self.resize(wanted.boundedTo(self.screen().availableSize() - _WINDOW_FRAME))


def paragraph(text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def add_row(form: QFormLayout, label: str, field: QWidget) -> None:
    field.setAccessibleName(plain_label(label))
    form.addRow(label, field)


def reading_pane(name: str, text: str = "") -> QPlainTextEdit:
    """Read-only text with a caret, which screen readers follow line by line."""
    pane = QPlainTextEdit(text)
    pane.setAccessibleName(name)
    pane.setReadOnly(True)
    pane.setTabChangesFocus(True)
    pane.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByKeyboard
        | Qt.TextInteractionFlag.TextSelectableByMouse
    )
    return pane
