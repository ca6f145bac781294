import os
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_US"
if sys.platform == "win32":  # There the offscreen platform has no fonts unless it is shown some.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

collect_ignore = ["wine"]  # These run when named, as by `python packaging/run.py test --windows`.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--thorough", action="store_true", help="also run the longest tests, as CI does"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        for item in (item for item in items if item.get_closest_marker("thorough")):
            item.add_marker(pytest.mark.skip(reason="takes long; run with --thorough"))


@pytest.fixture(scope="session")
def qapp_cls():
    from klondike_qt.app.application import Application

    return Application


@pytest.fixture
def launch(qapp, qtbot, tmp_path):
    """Starts the game over one data folder; starting it again quits the one before."""
    from PySide6.QtCore import QLocale, Qt

    from klondike_qt.app.launch_request import LaunchRequest
    from tests.player import QUIET, Player

    players, font, locale = [], qapp.font(), QLocale()

    def start(stored=QUIET, **request):
        if players:
            players.pop().close()
        players.append(Player(tmp_path / "data", LaunchRequest(**request), stored))
        return players[-1]

    yield start
    for player in players:
        player.close()
    if "tests.gamepad" in sys.modules and find_spec("sdl2dll"):
        sys.modules["tests.gamepad"].unplug_all()
    qapp.setFont(font)
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    QLocale.setDefault(locale)


@pytest.fixture
def player(launch):
    """Deal 3 in draw three. Its columns end with AD, AH, 6S, JD, 4C, 6H and 8S."""
    return launch(deal=3)
