"""Loading PySide6 without its import hook, for a quicker start."""

import builtins


def load_pyside() -> None:
    """The hook reads the source of every module imported later, looking for `__feature__`."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
