"""The game as a process: signals, its lock, no display, and the arguments that macOS repeats."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QDir, QTimer
from PySide6.QtWidgets import QApplication

from klondike_qt.app import single_instance
from klondike_qt.app.conflict import ask_to_try_again
from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.app.single_instance import Claim, SingleInstance
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.storage.folder_lock import FolderLock
from tests.player import QUIET, store_settings

ROOT = Path(__file__).parents[2]
OFFSCREEN = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
CLEAN_FOLDER = ["backup.sqlite3", "settings.json", "store.sqlite3"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals or limits")


@contextmanager
def game(folder, *arguments, **variables):
    """The game in a process of its own, once it is ready. See `watched_game.py`."""
    script = Path(__file__).with_name("watched_game.py")
    command = [sys.executable, script, "--data-dir", folder, *arguments]
    env = OFFSCREEN | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])} | variables
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            yield process
        finally:
            process.kill()


@pytest.fixture
def folder(tmp_path):
    store_settings(tmp_path / "data", QUIET)
    return tmp_path / "data"


def output_of(script):
    env = OFFSCREEN | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    return subprocess.check_output([sys.executable, "-c", script], env=env, text=True)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_is_a_clean_quit(folder, name):
    with game(folder, WITH_DEFAULT_SIGNALS="1") as process:
        process.send_signal(getattr(signal, name))
        assert (process.wait(30), names(folder)) == (0, CLEAN_FOLDER)


def test_all_is_closed_when_windows_ends_the_session_and_then_the_process(folder):
    with game(folder, END_SESSION="1") as process:
        assert (process.wait(30), names(folder)) == (9, CLEAN_FOLDER)


def test_arguments_that_macos_repeats_as_files_are_not_opened(folder, tmp_path):
    (file := tmp_path / "from finder.klondike").write_text("klondike-qt game 1\ndeal: 77")
    with game(folder, "--deal", "kpat:1", OPEN_EVENTS=str(file)) as process:
        assert process.stdout.read().splitlines() == [f"opened {file.name}"]


@posix_only
def test_a_start_on_a_full_disk_still_takes_later_launches(qapp, folder):
    with game(folder, FULL_DISK="1") as process:
        assert SingleInstance(folder).claim(LaunchRequest(deal="kpat:1")) is Claim.HANDED_OVER
        assert process.stdout.readline() == "dealt kpat:1\n"


def test_a_game_that_could_not_make_its_folder_still_takes_later_launches(qapp, tmp_path):
    (folder := tmp_path / "data").write_text("in the way")
    with game(folder):
        folder.unlink()
        assert SingleInstance(folder).claim(LaunchRequest()) is Claim.HANDED_OVER


def test_a_game_takes_later_launches_after_one_that_was_killed(qapp, folder):
    for _ in range(2):
        with game(folder) as process:
            assert SingleInstance(folder).claim(LaunchRequest(deal="kpat:1")) is Claim.HANDED_OVER
            assert process.stdout.readline() == "dealt kpat:1\n"


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\0garbled", b"1\nklondike-qt\nanother-host\n", b"%d\npython\n\n" % os.getpid()],
    ids=["empty", "garbled", "another host", "a process that lives"],
)
def test_a_lock_that_nobody_holds_does_not_keep_the_game_from_starting(qapp, folder, content):
    (folder / "running.lock").write_bytes(content)
    instance = SingleInstance(folder)
    assert instance.claim(LaunchRequest()) is Claim.GRANTED
    instance.release()
    assert names(folder) == ["settings.json"]


def test_a_real_conflict_gets_a_window(qapp, folder, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    other, instance, shown = FolderLock(folder), SingleInstance(folder), []
    assert other.acquire()
    assert instance.claim(LaunchRequest()) is Claim.NO_ANSWER

    def answer():
        (dialog,) = [w for w in QApplication.topLevelWidgets() if isinstance(w, QuestionDialog)]
        shown.append(dialog.text.text())
        dialog.accept()

    QTimer.singleShot(0, answer)
    assert ask_to_try_again(folder, "en")
    assert "already running" in shown[0] and str(folder) in shown[0]
    other.release()
    assert instance.claim(LaunchRequest()) is Claim.GRANTED
    instance.release()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line(folder):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "klondike_qt", "--data-dir", folder]
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("klondike-qt: cannot open a window: ")


@pytest.mark.skipif(not shutil.which("Xvfb") or os.name != "posix", reason="needs Xvfb")
def test_the_end_of_the_display_is_a_clean_quit(folder):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            with game(folder, DISPLAY=display, QT_QPA_PLATFORM="xcb") as process:
                server.terminate()
                assert (process.wait(30), names(folder)) == (0, CLEAN_FOLDER)
        finally:
            server.terminate()


def test_pyside_loads_without_its_import_hook():
    script = """
import builtins, sys
from klondike_qt.app.pyside import load_pyside
plain_import = builtins.__import__
load_pyside()
print("PySide6.QtCore" in sys.modules)
import PySide6.QtWidgets
print(builtins.__import__ is plain_import)
"""
    assert output_of(script) == "True\nTrue\n"


def test_the_start_undoes_macos_s_habit_of_tabbing_only_to_text_and_lists():
    script = """
from PySide6 import QtCore, QtWidgets
class AsOnMacOS(QtWidgets.QApplication):
    def __init__(self, arguments):
        super().__init__(arguments)
        self.styleHints().setTabFocusBehavior(QtCore.Qt.TabFocusBehavior.TabFocusTextControls)
QtWidgets.QApplication = AsOnMacOS
from klondike_qt.app.application import Application
print(Application([]).styleHints().tabFocusBehavior().name)
"""
    assert output_of(script) == "TabFocusAllControls\n"


@posix_only
def test_a_launch_that_stalls_or_goes_away_does_not_hold_up_the_next(qapp, folder):
    with game(folder) as process, socket.socket(socket.AF_UNIX) as stalled:
        instance = SingleInstance(folder)
        path = Path(QDir.tempPath(), instance._names[0])
        assert path.stat().st_mode & 0o077 == 0
        stalled.connect(str(path))
        stalled.send(b'{"deal": ')
        with socket.socket(socket.AF_UNIX) as gone:
            gone.connect(str(path))
        assert instance.claim(LaunchRequest(deal="kpat:1")) is Claim.HANDED_OVER
        assert process.stdout.readline() == "dealt kpat:1\n"
        stalled.send(b"7}\n")
        assert (stalled.recv(9), process.stdout.readline()) == (b"ok\n", "dealt 7\n")
