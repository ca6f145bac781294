"""Keeps an open dialog in step with the records."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog

from klondike_qt import timers
from klondike_qt.storage.store import Store


def reload_on_change(dialog: QDialog, store: Store, reload: Callable[[], object]) -> None:
    """Call `reload` after a restore, an import or any other change, until the dialog closes."""
    # The store may report a change from inside a query of the dialog's own, hence the timer.
    timer = timers.single_shot(dialog, 0)
    timer.timeout.connect(reload)
    stop = store.watch(lambda: timer.start())
    dialog.finished.connect(lambda: stop())
