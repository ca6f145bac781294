"""A share of a whole, as a percentage."""

from klondike_qt.text import translate

from .wording import number


def percent(share: float) -> str:
    """Never rounded to all or nothing: one loss in a thousand is 99%."""
    whole = min(99, max(1, round(share * 100))) if 0 < share < 1 else round(share * 100)
    return translate("Statistics", "{number}%", "A percentage.").format(number=number(whole))
