"""What a setting is, and the player's current values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.text import Text

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """Its type is that of its default. One with no label is remembered state, and not shown."""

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
        return self.span is None or self.span[0] <= cast(int, value) <= self.span[-1]


class Preferences(QObject):
    """The current value of each setting. A change is stored at once."""

    changed = Signal(object)  # The setting.

    def __init__(self, file: PreferenceFile) -> None:
        super().__init__()
        self._file = file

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
            self.changed.emit(setting)
