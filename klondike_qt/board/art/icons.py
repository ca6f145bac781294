"""The application's icon."""

from PySide6.QtGui import QIcon

from klondike_qt.paths import RESOURCES


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "klondike-qt.svg"))
