"""An award's picture: a medal in full colour, or a line drawing until it is earned."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from klondike_qt.storage.awards.award import Award
from klondike_qt.ui.tones import clear_pixmap

from .drawings import ROLES, paint_drawing

_FEATS = (Award.UNAIDED, Award.HARD_DEAL, Award.FAULTLESS, Award.ONE_PASS, Award.HIGH_SCORE)
_FRAMES = {
    **dict.fromkeys(_FEATS, "feat"),
    **dict.fromkeys((Award.DAILY_STAR, Award.DAILY_WEEK, Award.DAILY_MONTH), "daily"),
    **dict.fromkeys((Award.FULL_DAY, Award.HARD_CHALLENGE), "challenge"),
    **dict.fromkeys((Award.BRONZE_MONTH, Award.GOLD_MONTH), "challenge"),
    **dict.fromkeys((Award.FIRST_PUZZLE, Award.FIFTY_PUZZLES, Award.THEME_MASTERED), "puzzle"),
}


@lru_cache(maxsize=32)
def medal(award: Award, side: int, ratio: float) -> QPixmap:
    return _drawn(_FRAMES.get(award, "game"), award, side, ratio, QRectF(0, 0, side, side), {})


@lru_cache(maxsize=32)
def sketch(award: Award, side: int, ratio: float, ink: str, paper: str) -> QPixmap:
    """The bare emblem in a broken ring, so that it differs from a medal in shape too."""
    # With no rim and no ribbons to make room for, it is drawn larger.
    box = QRectF(-0.1 * side, -0.058 * side, 1.2 * side, 1.2 * side)
    colours = dict.fromkeys(ROLES, paper) | {"outline": ink}
    return _drawn("unearned", award, side, ratio, box, colours)


def _drawn(
    frame: str, award: Award, side: int, ratio: float, box: QRectF, colours: dict[str, str]
) -> QPixmap:
    pixmap = clear_pixmap(QSize(side, side) * ratio, ratio)
    with QPainter(pixmap) as painter:
        for name in (f"frames/{frame}", award.value):
            paint_drawing(painter, f"awards/{name}", box, **colours)
    return pixmap
