"""A Vegas score as money."""

from PySide6.QtCore import QLocale

from klondike_qt.text import minus_sign, plain_digits

_RIGHT_TO_LEFT_MARK = "\u200f"  # It would part the sign from its digits.


def money(dollars: int) -> str:
    """The casino's dollars, written as the player's language writes an amount."""
    # Qt puts a loss in brackets, which speech would leave out.
    sign = minus_sign() if dollars < 0 else ""
    amount = plain_digits(QLocale().toCurrencyString(abs(dollars), "$"))
    return sign + amount.lstrip(_RIGHT_TO_LEFT_MARK)
