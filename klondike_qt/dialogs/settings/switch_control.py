"""The row that shows the first or the second switch, and asks for another."""

from klondike_qt.input import switches
from klondike_qt.play import settings
from klondike_qt.play.commands.buttons import ButtonMap
from klondike_qt.play.commands.keymap import key_label
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.text import Text, translate
from klondike_qt.ui.inputs import WrappingButton
from klondike_qt.ui.labels import Paragraph

from .control import labelled_row
from .press_capture import SwitchCaptureDialog

_CLICKS = {
    switches.CLICK: Text("Switch", "Click or tap", "What is used as a switch"),
    switches.RIGHT_CLICK: Text("Switch", "Right click", "What is used as a switch"),
    switches.MIDDLE_CLICK: Text("Switch", "Middle click", "What is used as a switch"),
}


class SwitchControl:
    """It stands in a section as a `Control` does."""

    def __init__(self, setting: Setting[str], preferences: Preferences, buttons: ButtonMap) -> None:
        self.setting, self._preferences, self._buttons = setting, preferences, buttons
        self.widget, self._label = WrappingButton(), Paragraph()
        self.row = labelled_row(self._label, self.widget)
        self.widget.clicked.connect(self._ask)
        self.retranslate()

    def retranslate(self) -> None:
        self._label.setText(str(self.setting.label))
        self.show_value(self._preferences[self.setting])

    def show_value(self, switch: str) -> None:
        self.widget.setText(f"{self._name_of(switch)}…".replace("&", "&&"))
        text = translate("Switch", "{setting}: {switch}", "Such as 'First switch: Space'")
        name = text.format(setting=self.setting.label, switch=self._name_of(switch))
        self.widget.setAccessibleName(name)

    def _name_of(self, switch: str) -> str:
        if switch.startswith(switches.BUTTON_PREFIX):
            return self._buttons.phrase(switch.removeprefix(switches.BUTTON_PREFIX))
        return str(_CLICKS.get(switch) or key_label(switch))

    def _ask(self) -> None:
        dialog = SwitchCaptureDialog(self.widget, str(self.setting.label))
        dialog.accepted.connect(lambda: self._choose(dialog.switch))
        dialog.open()

    def _choose(self, switch: str) -> None:
        """The focus comes back to the button, whose name tells the new switch."""
        switches.choose_switch(self._preferences, switch, self.setting is settings.SECOND_SWITCH)
