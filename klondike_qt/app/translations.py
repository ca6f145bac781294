"""Switching the application's language."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from klondike_qt.languages import match_language
from klondike_qt.paths import CATALOGUES


class Translations:
    """The installed catalogues, with the locale and the layout direction that go with them."""

    def __init__(self) -> None:
        self.code = ""
        self._installed: list[QTranslator] = []

    def apply(self, wanted: str) -> None:
        """Use a language by its code; for any other word, the system's preferred one."""
        system = QLocale.system()
        self.code = match_language([wanted, *system.uiLanguages()]) or "en"
        # The system's own region decides dates and numbers, if it speaks this language.
        locale = system if match_language([system.name()]) == self.code else QLocale(self.code)
        if locale.zeroDigit() != "0":  # Cards, keys and deal numbers use 0 to 9, so all else must.
            locale = QLocale("ar_001")
        QLocale.setDefault(locale)
        self.remove()
        qt_catalogues = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_catalogues), ("klondike_qt", str(CATALOGUES))):
            translator = QTranslator()
            if translator.load(f"{name}_{self.code}", folder):
                QGuiApplication.installTranslator(translator)
                self._installed.append(translator)
        QGuiApplication.setLayoutDirection(locale.textDirection())

    def remove(self) -> None:
        while self._installed:
            QGuiApplication.removeTranslator(self._installed.pop())
