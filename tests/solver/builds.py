"""Running the solver's plain Python source where a compiled build lies beside it."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

import klondike_qt.solver


def use_plain_build():
    """Call this before anything imports the solver's modules."""
    assert "klondike_qt.solver.bits" not in sys.modules
    for source in Path(klondike_qt.solver.__file__).parent.rglob("__init__.py"):
        folder = str(source.parent)
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
