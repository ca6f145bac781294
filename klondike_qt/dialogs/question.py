"""A question with two answers, or a notice with one."""

from PySide6.QtWidgets import QWidget

from .base import Button, Dialog, Role


class QuestionDialog(Dialog):
    """`accepted` fires for `action`. With no action it is a notice with an OK button."""

    def __init__(
        self, parent: QWidget | None, title: str, text: str, action: str = "", risky: bool = False
    ) -> None:
        super().__init__(parent, title, Button.Cancel if action else Button.Ok)
        self.text = self.explain(text)
        default = self.buttons.button(Button.Cancel if action else Button.Ok)
        if action:
            confirm = self.add_button(action, Role.AcceptRole)
            default = default if risky else confirm
        default.setDefault(True)
        default.setFocus()
        self.setMinimumWidth(self.fontMetrics().height() * 20)
