"""Tries the Windows packages in dist/. Run by `python packaging/run.py smoke --windows`."""

import re
import struct
import zipfile

import pytest
from PIL import Image

import answers
from klondike_qt.engine import format_game
from project import COMMAND, ROOT
from tests.games import WINS
from tests.player import store_settings
from tests.rig import RigError
from tests.wine.game import GameUnderWine, messages
from translations.desktop_texts import NAME
from windows.package import INSTALLER, PORTABLE
from windows.wine import windows_path

DIST = ROOT / "dist"
CLASSES = [r"Software\Classes\.klondike", r"Software\Classes\KlondikeQt.Game"]
APPS_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{COMMAND}"
COLOURS_KEY = r"HKCU\Control Panel\Colors"
WINDOWED = 2  # The subsystem of a program that opens no console.


@pytest.fixture
def desk(tmp_path):
    """A Windows that has never seen Python. The game keeps its data in the usual place."""
    assert (DIST / INSTALLER).exists(), "First run: python packaging/run.py bundle --windows"
    with GameUnderWine(tmp_path, timeout=300) as desk:
        for name in ("PYTHONPATH", "PYTHONPYCACHEPREFIX", "WINEPATH"):
            del desk.env[name]
        users = desk.windows.prefix / "drive_c/users"
        (desk.user,) = (path for path in users.iterdir() if path.name != "Public")
        desk.data = desk.user / "AppData/Local" / COMMAND
        yield desk


def subsystem(program):
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return struct.unpack_from("<H", image, header + 92)[0]


def has_key(desk, key):
    return desk.processes.run(desk.windows.loader, "reg", "query", key).returncode == 0


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def play_and_get_a_hint(desk, folder):
    def run(program, *arguments, given=b""):
        return desk.run_windows(folder / f"{program}.exe", *arguments, given=given)

    answers.check_shipped_files(folder)
    answers.check_command_line(run)
    answers.check_converter(run, desk.folder, windows_path)
    run(COMMAND, "--check-controller")
    desk.start([folder / f"{COMMAND}.exe", "--deal", 3])
    desk.listen_for("the opening message", messages)
    desk.do("space")
    desk.expect("9 of diamonds")
    desk.do("h")
    desk.expect("Hint")
    assert len(desk.saved_game().moves()) == 1


def test_the_installer_from_installing_to_uninstalling(desk, tmp_path):
    installer, folder = DIST / INSTALLER, desk.user / "AppData/Local/Programs" / NAME
    assert installer.stat().st_size <= 45e6
    desk.run_windows(installer, "/S")
    (shortcut,) = desk.user.rglob(f"Start Menu/Programs/{NAME}.lnk")
    assert f"{COMMAND}.exe".encode() in shortcut.read_bytes()
    assert all(has_key(desk, rf"HKCU\{key}") for key in (*CLASSES, APPS_KEY))
    assert not any(has_key(desk, rf"HKLM\{key}") for key in (*CLASSES, APPS_KEY))
    assert subsystem(folder / f"{COMMAND}.exe") == WINDOWED
    play_and_get_a_hint(desk, folder)

    with pytest.raises(RigError, match="status 2"):  # It leaves a running game alone.
        desk.run_windows(installer, "/S")
    desk.do("u")
    desk.quit()
    outdated = folder / "_internal/outdated.dll"
    outdated.touch()
    desk.run_windows(installer, "/S")
    assert not outdated.exists()

    # Windows merges the user's file types with the machine's. Wine 8 reads only the machine's.
    for key in CLASSES:
        desk.run_windows("reg.exe", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
    game, path = WINS[0].after(5), tmp_path / "my game.klondike"
    path.write_text(format_game(game))
    desk.start(["start.exe", "/wait", windows_path(path)])
    desk.expect("Leave this game")  # The one that was begun above.
    desk.do("Return")
    desk.listen_for("the opened game", messages)  # Until the window has the focus, keys are lost.
    assert desk.saved_game().position == game.position
    desk.quit()

    data, own_file = files_in(desk.data), folder / "notes.txt"
    own_file.touch()
    desk.run_windows(folder / "uninstall.exe", "/S")
    # The uninstaller goes on from a copy of itself, and this key is the last thing it removes.
    desk.processes.wait_for("xvfb", "the end", lambda: not has_key(desk, rf"HKCU\{APPS_KEY}"))
    assert list(folder.iterdir()) == [own_file]
    assert not shortcut.exists()
    assert not any(has_key(desk, rf"HKCU\{key}") for key in CLASSES)
    assert files_in(desk.data) == data


def test_the_portable_zip_plays_and_opens_dialogs_in_german(desk, tmp_path):
    with zipfile.ZipFile(DIST / PORTABLE) as archive:
        archive.extractall(tmp_path / "USB stick")
    folder = tmp_path / "USB stick" / COMMAND
    play_and_get_a_hint(desk, folder)
    desk.quit()
    picture = answers.write_picture(tmp_path, "svg")
    store_settings(desk.data, {"table_picture": windows_path(picture)})
    desk.start([folder / f"{COMMAND}.exe", "--lang", "de"])
    cache = desk.data / "cache"
    desk.processes.wait_for("program", "the table's picture", lambda: answers.converted(cache))
    for key in ("ctrl+comma", "ctrl+t", "ctrl+d", "ctrl+u", "F1"):
        desk.do(key)
        desk.expect("window: ")
        assert desk.find("^Schließen$|^Abbrechen$")  # Qt's own German is there too.
        desk.do("Escape")
    assert not (desk.data / "errors.log").exists()
    notices = (folder / "_internal/third-party-notices/README.txt").read_text()
    assert re.search(r"^libffi .*: MIT$", notices, re.MULTILINE)
    assert {"SDL", "resvg-py", "psutil"} <= set(re.findall(r"^(\S+) \d", notices, re.MULTILINE))


def test_the_installer_takes_the_colours_of_a_contrast_theme(desk, tmp_path):
    theme = {"Window": "0 0 64", "WindowText": "255 255 0"}
    for name, colour in theme.items():
        desk.run_windows("reg.exe", "add", COLOURS_KEY, "/v", name, "/d", colour, "/f")
    desk.reader = False  # The recorder hears only Qt.
    desk.start([DIST / INSTALLER])

    def shows_the_theme():
        desk.do(f"shot:{tmp_path / 'installer.png'}")
        with Image.open(tmp_path / "installer.png") as screen:
            pixels = {colour: n for n, colour in screen.convert("RGB").getcolors(2**24)}
        return pixels.get((0, 0, 64), 0) > 50_000 and pixels.get((255, 255, 0), 0) > 100

    desk.processes.wait_for("program", "yellow on blue", shows_the_theme)
