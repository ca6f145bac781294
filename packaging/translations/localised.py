"""A text in every language, for the files that describe the game to the system."""

from pathlib import Path

from klondike_qt.text import Text
from translations import linguist


class Localised:
    """Looks a text up in all the catalogues of a project folder."""

    def __init__(self, root: Path) -> None:
        paths = {code: linguist.catalogue_path(root, code) for code in linguist.LANGUAGES}
        self._catalogues = {code: linguist.read(p) for code, p in paths.items() if p.exists()}

    def __call__(self, text: Text) -> dict[str, str]:
        """The text by language code, the English first under ""."""
        versions = {"": text.source}
        for language, catalogue in self._catalogues.items():
            translation = catalogue.get(linguist.Key(*text))
            if translation and translation.finished and translation.forms[0]:
                others = linguist.LANGUAGES[language].also_serves
                for code in (language, *(other for other in others if "*" not in other)):
                    versions[code] = " ".join(translation.forms[0].split())
        return versions
