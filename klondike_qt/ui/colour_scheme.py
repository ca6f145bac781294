"""The system's choice of light or dark, which Qt stops reporting once the game asks for one."""

from PySide6.QtCore import Qt

from .tones import system_hints

_NOTED = "systemIsDark"


def system_is_dark() -> bool:
    hints = system_hints()[0]
    noted = hints.property(_NOTED)
    return hints.colorScheme() == Qt.ColorScheme.Dark if noted is None else bool(noted)


def ask_for_scheme(scheme: Qt.ColorScheme) -> None:
    """With `Unknown`, the system decides again."""
    hints = system_hints()[0]
    hints.setProperty(_NOTED, system_is_dark())
    hints.setColorScheme(scheme)
    if scheme == Qt.ColorScheme.Unknown:
        hints.setProperty(_NOTED, None)
