"""A Vegas score as money."""

from PySide6.QtCore import QLocale


def money(dollars: int) -> str:
    """The casino's dollars, written as the player's language writes an amount."""
    # Qt puts a loss in brackets, which speech would leave out.
    sign = QLocale().negativeSign() if dollars < 0 else ""
    return sign + QLocale().toCurrencyString(abs(dollars), "$")
