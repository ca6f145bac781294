"""What a setting is, and the player's current values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.text import Text

T = TypeVar("T")
_QT_INTEGERS = range(-(2**31), 2**31)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """One stored preference. Its values have the type of its default.

    A setting with no label is state that the game remembers. The Settings dialog leaves it out.
    """

    key: str
    default: T
    label: Text | None = None
    choices: Mapping[T, Text | str] = field(default_factory=dict)
    span: range | None = None

    def choice_for(self, value: object) -> T | None:
        """The choice that a stored value stands for: an enum's member for its plain value."""
        matching = (c for c in self.choices if isinstance(c, type(value)) and value == c)
        return next(matching, None)

    def allows(self, value: object) -> bool:
        if self.choices:
            return any(isinstance(c, type(value)) and value == c for c in self.choices)
        if type(value) is not type(self.default):
            return False
        span = self.span or _QT_INTEGERS
        return not isinstance(value, int) or span[0] <= value <= span[-1]


class Preferences(QObject):
    """The current value of each setting. A change is stored at once."""

    changed = Signal(object)  # The setting.

    def __init__(self, file: PreferenceFile) -> None:
        super().__init__()
        self._file = file
        self._choice_unsaved = False  # As against remembered state, which nobody would miss.

    def __getitem__(self, setting: Setting[T]) -> T:
        """A bad stored value gives the default, and costs no other setting."""
        value = self._file.values.get(setting.key, setting.default)
        if not setting.allows(value):
            return setting.default
        return cast(T, setting.choice_for(value) if setting.choices else value)

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if not setting.allows(value):
            raise ValueError(f"{value!r} is not a value for {setting.key}")
        if value != self[setting]:
            self._file.set(setting.key, value)
            is_choice = self._choice_unsaved or setting.label is not None
            self._choice_unsaved = is_choice and not self._file.is_saved
            self.changed.emit(setting)

    def watch(self, on_change: Callable[[], object], *settings: Setting[Any]) -> None:
        """Call it after a change of any of these, for as long as the preferences last."""
        self.changed.connect(lambda setting: on_change() if setting in settings else None)

    def stored(self) -> dict[str, object]:
        """Every value that has been set, by key."""
        return dict(self._file.values)

    def catch_up(self) -> bool:
        """Try again to write what is waiting. True if quitting would lose no chosen setting."""
        self._file.catch_up()
        return self._file.is_saved or not self._choice_unsaved
