"""A question with two answers, or a notice with one."""

from PySide6.QtWidgets import QWidget

from klondike_qt.ui.icons import Icon

from .base import Button, Dialog, Role


class QuestionDialog(Dialog):
    """`accepted` fires for `action`. With no action it is a notice with an OK button.

    A `risky` action cannot be undone, so Enter cancels it.
    """

    def __init__(
        self, parent: QWidget | None, title: str, text: str, action: str = "", risky: bool = False
    ) -> None:
        super().__init__(parent, title, Button.Cancel if action else Button.Ok)
        icon = Icon.WARNING if risky else Icon.QUESTION if action else Icon.INFORMATION
        self.text = self.add_header(icon, text, alarming=risky)
        default = self.buttons.button(Button.Cancel if action else Button.Ok)
        if action:
            confirm = self.add_button(action, Role.AcceptRole)
            default = default if risky else confirm
            confirm.setProperty("primary", False)
        default.setProperty("primary", True)
        default.setDefault(True)
        default.setFocus()
        self.body.addStretch()
        self.resize_in_lines(31)
