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

Button = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole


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
        layout = QVBoxLayout(self)
        layout.addLayout(self.body, 1)
        layout.addWidget(self.buttons)

    def add_button(self, label: str, role: Role = Role.ActionRole) -> QPushButton:
        button = QPushButton(label)
        self.buttons.addButton(button, role)
        return button

    def open(self) -> None:
        chain_tab_order(self)
        super().open()

    def resize_in_lines(self, width: int, height: int) -> None:
        """Size the dialog by its font, so that large text gets a large window."""
        line = self.fontMetrics().height()
        wanted = self.minimumSizeHint().expandedTo(QSize(width * line, height * line))
        self.resize(wanted.boundedTo(self.screen().availableSize()))


def chain_tab_order(dialog: Dialog) -> None:
    """The buttons are made first, but come last."""
    row = dialog.buttons.layout()
    items = [row.itemAt(index) for index in range(row.count())] if row else []
    for button in filter(None, (item.widget() for item in items if item)):
        last = dialog.previousInFocusChain()
        while last and last is not dialog and not last.focusPolicy() & Qt.FocusPolicy.TabFocus:
            last = last.previousInFocusChain()
        if last and last is not button:
            QWidget.setTabOrder(last, button)


def plain_label(text: str) -> str:
    """A label without its mnemonic, be it "&Name" or "名前(&N)"."""
    start = text.find("(&")
    if start >= 0:
        text = text[:start] + text[start + 4 :]
    return text.replace("&", "").rstrip("…:： \u00a0")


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
