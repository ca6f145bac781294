"""How every language words a deal and its rules, so that the game's own text can be pasted back."""

from functools import cache

from PySide6.QtCore import QTranslator

from klondike_qt.engine.formats.mentions import Phrases
from klondike_qt.languages import LANGUAGES
from klondike_qt.paths import CATALOGUES
from klondike_qt.play import settings
from klondike_qt.text import Text

from .answers.game import DRAWS
from .deal_names import IMPORTED_DEAL, OWN_DEAL, PROGRAM_DEAL

# This must stay the same as where it is shown, so that it shares its translations.
_PASS = Text("Status", "Pass {number} of {total}", "Status line: through the stock")


@cache
def phrases_of_all_languages() -> Phrases:
    """The sender of a text may play in another language than its reader."""
    catalogues = [QTranslator() for _ in LANGUAGES]
    for catalogue, code in zip(catalogues, LANGUAGES, strict=True):
        catalogue.load(f"klondike_qt_{code}", str(CATALOGUES))

    def translations(*texts: object) -> tuple[str, ...]:
        found = (c.translate(*text) for c in catalogues for text in texts if isinstance(text, Text))
        return tuple(phrase.rstrip(".。।") for phrase in found if phrase)

    english = Phrases()
    return Phrases(
        deal=english.deal + translations(*OWN_DEAL, *PROGRAM_DEAL),
        imported=english.imported + translations(*IMPORTED_DEAL),
        draw_one=english.draw_one + translations(settings.DRAW.choices[1], DRAWS[1]),
        draw_three=english.draw_three + translations(settings.DRAW.choices[3], DRAWS[3]),
        passes=english.passes + translations(_PASS),
    )
