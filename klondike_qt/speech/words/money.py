"""A Vegas score as money."""

from PySide6.QtCore import QLocale

from klondike_qt.text import plain_digits


def money(dollars: int) -> str:
    """The casino's dollars, written as the player's language writes an amount."""
    # Qt puts a loss in brackets, which speech would leave out.
    sign = QLocale().negativeSign() if dollars < 0 else ""
    return sign + plain_digits(QLocale().toCurrencyString(abs(dollars), "$"))
