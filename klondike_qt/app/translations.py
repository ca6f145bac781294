"""Switching the application's language."""

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from klondike_qt.languages import LANGUAGES, match_language
from klondike_qt.paths import CATALOGUES


class Translations:
    """The installed catalogues, with the locale and the layout direction that go with them."""

    def __init__(self) -> None:
        self.code = ""
        self._installed: list[QTranslator] = []

    def apply(self, wanted: str) -> None:
        """Use a language by its code; for any other word, the system's preferred one."""
        self.code = match_language([wanted, *QLocale.system().uiLanguages()]) or "en"
        QLocale.setDefault(_locale_of(self.code))
        self.remove()
        qt_catalogues = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_catalogues), ("klondike_qt", str(CATALOGUES))):
            translator = QTranslator()
            if translator.load(f"{name}_{self.code}", folder):
                QGuiApplication.installTranslator(translator)
                self._installed.append(translator)
        mirrored, ways = LANGUAGES[self.code].right_to_left, Qt.LayoutDirection
        QGuiApplication.setLayoutDirection(ways.RightToLeft if mirrored else ways.LeftToRight)

    def remove(self) -> None:
        while self._installed:
            QGuiApplication.removeTranslator(self._installed.pop())


def _locale_of(code: str) -> QLocale:
    """The language as the player's region writes it, if it is the system's language too.

    Never the system's locale itself, which may take its months and digits from other languages.
    """
    usual, regional = QLocale(code), QLocale(QLocale.system().name())
    same = regional.language() is usual.language() and regional.script() is usual.script()
    return regional if same and match_language([regional.name()]) == code else usual
