"""A text in every language, for the files that describe the game to the system."""

from pathlib import Path

from klondike_qt.text import Text
from translations import linguist

# Systems fall back from pt_PT to pt, not to pt_BR; the game serves both from one catalogue.
_SYSTEM_CODES = {"pt_BR": ("pt", "pt_BR")}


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
                for code in _SYSTEM_CODES.get(language, (language,)):
                    versions[code] = " ".join(translation.forms[0].split())
        return versions
