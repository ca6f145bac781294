import sys

import pytest

from klondike_qt.storage.store import Store
from tests.player import QUIET, store_settings
from tests.rig import Desktop


class GameDesktop(Desktop):
    @property
    def command(self):
        return [sys.executable, "-m", "klondike_qt", "--data-dir", self.folder / "data"]

    def start_game(self, *arguments, stored=None):
        store_settings(self.folder / "data", QUIET | (stored or {}))
        return self.start([*self.command, *map(str, arguments)])

    def hear(self, step):
        return " | ".join(self.do(step))

    def saved_game(self):
        """What the running game has stored."""
        store = Store(self.folder / "data", pytest.fail)
        try:
            return store.load().game
        finally:
            store.close()

    def __exit__(self, *error):
        log = self.log() if self.program else ""
        super().__exit__(*error)
        assert "Traceback" not in log, log


@pytest.fixture
def desktop(tmp_path):
    return lambda **options: GameDesktop(tmp_path, **options)
