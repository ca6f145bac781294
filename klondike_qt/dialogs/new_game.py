"""A new game, with its rules."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QPushButton, QWidget

from klondike_qt.play import settings
from klondike_qt.play.preferences import Preferences
from klondike_qt.text import Text, translate

from .base import Button, Dialog, Role
from .controls import Control

_CASINO_PRESETS = {
    1: Text("NewGame", "Vegas: draw one, three passes", "Button that fills in casino rules"),
    3: Text("NewGame", "Vegas: draw three, three passes", "Button that fills in casino rules"),
}


class NewGameDialog(Dialog):
    """Accepting it stores the choices. `warning` says what leaving the open game costs."""

    def __init__(
        self,
        parent: QWidget | None,
        preferences: Preferences,
        speak: Callable[[str], None],
        warning: str,
    ) -> None:
        super().__init__(parent, translate("NewGame", "New game", "Dialog title"), Button.Cancel)
        self._preferences, self._speak = preferences, speak
        self.controls = {
            setting: Control(setting, preferences[setting])
            for setting in (*settings.RULES, settings.LEVEL)
        }
        form = QFormLayout()
        for control in self.controls.values():
            control.add_to(form)
        self.body.addLayout(form)
        for draw, label in _CASINO_PRESETS.items():
            button = QPushButton(str(label), autoDefault=False)
            button.clicked.connect(partial(self._use_preset, draw))
            self.body.addWidget(button)
        if warning:
            self.explain(warning)
        label_of_deal = translate("Deal", "Deal", "Button: deal the cards")
        self.add_button(label_of_deal, Role.AcceptRole).setDefault(True)
        self.controls[settings.DRAW].widget.setFocus()

    def accept(self) -> None:
        for setting, control in self.controls.items():
            self._preferences[setting] = control.value
        super().accept()

    def _use_preset(self, draw: int, _checked: bool = False) -> None:
        self.controls[settings.DRAW].show_value(draw)
        self.controls[settings.PASSES].show_value(3)
        self.controls[settings.SCORING].show_value("vegas")
        self._speak(translate("NewGame", "Options set.", "After choosing a casino preset"))
