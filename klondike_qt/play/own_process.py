"""Starting a part of the game as a process of its own."""

import os
import sys

from PySide6.QtCore import QProcess, QProcessEnvironment

from klondike_qt.paths import IMPORT_ROOT


def start_own_process(process: QProcess, flag: str, module: str) -> None:
    """A frozen bundle has no `python -m`, so there `app/launch.py` knows the module by `flag`."""
    if getattr(sys, "frozen", False):
        process.start(sys.executable, [flag])
        return
    # The worker must be this copy of the game, whatever the current folder holds.
    environment = QProcessEnvironment.systemEnvironment()
    paths = [str(IMPORT_ROOT), environment.value("PYTHONPATH")]  # The libraries may be on it.
    environment.insert("PYTHONPATH", os.pathsep.join(filter(None, paths)))
    process.setProcessEnvironment(environment)
    process.start(sys.executable, ["-P", "-m", module])
