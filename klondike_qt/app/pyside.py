"""Loading PySide6 without the parts that only its developers' tools use, for a quicker start."""

import builtins
import sys
from types import ModuleType

# PySide6 compiles these from source at every start, though they only generate its type stubs.
_STUB_GENERATORS = ("pyi_generator", "enum_sig")


def load_pyside() -> None:
    for name in _STUB_GENERATORS:
        empty = ModuleType(f"shibokensupport.signature.lib.{name}")
        sys.modules.setdefault(empty.__name__, empty)
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # Its import hook reads the source of every module imported later, looking for `__feature__`.
    builtins.__import__ = plain_import
