"""A Vegas score as money."""

from PySide6.QtCore import QLocale


def money(dollars: int) -> str:
    """The casino's dollars, written as the player's language writes an amount."""
    return QLocale().toCurrencyString(dollars, "$")
