"""Running the solver's plain Python source where a compiled build lies beside it."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader

import klondike_qt.solver


def use_plain_build():
    """Call this before anything imports the solver's modules."""
    assert "klondike_qt.solver.bits" not in sys.modules
    for folder in klondike_qt.solver.__path__:
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
