"""The panel for a paused game."""

from PySide6.QtWidgets import QWidget

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.text import translate
from klondike_qt.ui.on_table import label

from .panel import Panel


class PausePanel(Panel):
    """It lies on the covered cards. Any command or click resumes the game, as its button does."""

    centred = True
    width_in_lines = 16

    def __init__(self, table: QWidget, controller: Controller) -> None:
        super().__init__(table, controller)
        self.title = label(2, bold=True)
        self.title.setText(translate("Window", "Paused", "Heading: the clock has stopped"))
        self.setAccessibleName(self.title.text())
        self.column.setContentsMargins(*[self.gap] * 4)
        self.column.addWidget(self.title)
        resume = translate("Window", "Resume", "Button: end the pause")
        self.add_row(self.button(commands.PAUSE, resume, "main"))
