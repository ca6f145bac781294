"""Play a deal by its number."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from klondike_qt.engine import NotationError, parse_deal_number
from klondike_qt.speech.words.problems import problem
from klondike_qt.speech.words.wording import Wording
from klondike_qt.text import translate

from .base import Button, Dialog, Role, add_row, paragraph


class DealNumberDialog(Dialog):
    def __init__(
        self, parent: QWidget | None, words: Wording, speak: Callable[[str], None]
    ) -> None:
        title = translate("Deal", "Play a deal by number", "Dialog title")
        super().__init__(parent, title, Button.Cancel)
        self._words, self._speak, self.number = words, speak, 0
        self.field = QLineEdit()
        self.error = paragraph()
        self.error.hide()
        form = QFormLayout()
        add_row(form, translate("Deal", "Deal number:", "Label: a shuffle's number"), self.field)
        self.body.addLayout(form)
        self.body.addWidget(self.error)
        deal = self.add_button(translate("Deal", "Deal", "Button: deal the cards"), Role.AcceptRole)
        deal.setDefault(True)
        self.field.setFocus()
        self.setMinimumWidth(self.fontMetrics().height() * 22)

    def accept(self) -> None:
        try:
            self.number = parse_deal_number(self.field.text())
        except NotationError as error:
            self.error.setText(problem(self._words, error))
            self.error.show()
            self.adjustSize()
            self.field.setFocus()
            self._speak(self.error.text())
        else:
            super().accept()
