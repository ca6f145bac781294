"""Qt's own GNOME theme reports dark mode but keeps a light palette, so the game supplies one."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication


def dark_palette() -> QPalette:
    palette = QPalette(QColor("#3c3c3c"), QColor("#303030"))  # The other roles follow from these.
    for role, colour in (
        (QPalette.ColorRole.Base, "#222222"),
        (QPalette.ColorRole.AlternateBase, "#2c2c2c"),
        (QPalette.ColorRole.Highlight, "#2a6cb0"),
        (QPalette.ColorRole.HighlightedText, "#ffffff"),
    ):
        palette.setColor(role, QColor(colour))
    return palette


class DarkMode(QObject):
    """Sets a dark palette while the system asks for one and Qt does not supply it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._supplied = False
        hints = QApplication.styleHints()
        # Queued, so that a theme which does change its palette has done so.
        hints.colorSchemeChanged.connect(self.follow, Qt.ConnectionType.QueuedConnection)
        self.follow(hints.colorScheme())

    def follow(self, scheme: Qt.ColorScheme) -> None:
        if self._supplied:
            QApplication.setPalette(QPalette())
        is_light = QApplication.palette().window().color().lightness() > 128
        self._supplied = scheme == Qt.ColorScheme.Dark and is_light
        if self._supplied:
            QApplication.setPalette(dark_palette())
