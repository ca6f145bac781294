"""Opens every dialog of a running game, and each of its pages, and photographs them.

    python -m tests.dialog_tour FOLDER [--lang de] [--screen 640x480] [--font 18] [--dark]

It needs no display. It prints whatever is clipped, unnamed or out of the Tab key's reach.
"""

import argparse
import json
import os
import re
import tempfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from klondike_qt.board.art.files.installed import installed_decks
from klondike_qt.dialogs.appearance import picker as appearance
from klondike_qt.dialogs.progress import ProgressDialog
from klondike_qt.dialogs.settings.button_editor import ButtonEditor
from klondike_qt.dialogs.settings.dialog import SettingsDialog
from klondike_qt.dialogs.settings.key_editor import KeyEditor
from klondike_qt.dialogs.statistics.awards import AwardList
from klondike_qt.play import commands, settings
from klondike_qt.play.settings.values import Theme
from klondike_qt.ui.side_list import SideList
from tests.dialogs.walk import check_dialog, clipped

__all__ = ["check_dialog", "clipped", "tour"]

_INTO_SETTINGS = (commands.NEW_WITH_OPTIONS, commands.APPEARANCE)
OPENERS = [
    commands.NEW,
    *(c for c in commands.COMMANDS if c._label.source.endswith("…") and c not in _INTO_SETTINGS),
]


def tour(player, decks=tuple):
    """Yields each dialog while it is open, once for each page, and then closes it with Esc.

    `decks` lists the installed decks. By default there are none, whatever this computer has.
    """

    def visit(below=None):
        player.settle()
        dialog = player.dialog
        if dialog is below:  # The command had nothing to show, and said so.
            return
        pages = dialog.findChild(SideList)
        for row in range(pages.count() if pages else 1):
            if pages:
                pages.setCurrentRow(row)
                player.settle()
            yield dialog
            if dialog.findChild(AwardList):
                list(dialog.draw.tiles.values())[-1].click()
                player.settle()
                yield dialog
            editor = dialog.findChild(KeyEditor)
            if editor and editor.isVisible():
                for button in (editor.add, editor.reset):
                    button.click()
                    yield from visit(dialog)
            if isinstance(dialog, SettingsDialog) and (
                switch := dialog.sections[row].controls.get(settings.FIRST_SWITCH)
            ):
                switch.widget.click()
                yield from visit(dialog)
            if (buttons := dialog.findChild(ButtonEditor)) and buttons.isVisible():
                buttons.change.click()
                yield from visit(dialog)
        player.press("Esc")
        assert player.dialog is below

    for command in OPENERS:
        with patch.object(appearance, "installed_decks", decks):
            player.controller.run(command)
            yield from visit()
    player.app.troubles.on_error(RuntimeError("an example"))
    player.wait_until(lambda: player.dialog)
    yield from visit()
    progress = ProgressDialog(player.window, commands.IMPORT.name, commands.IMPORT.name)
    progress.show_share(0.4)
    player.window.show_dialog(progress)
    player.settle()
    yield progress
    player.press("Esc")
    assert progress.cancelled
    progress.accept()  # As the job does once it has stopped.
    player.settle()


def _sample_records():
    """Some months of games, and daily deals and challenges up to yesterday."""
    from tests.storage.samples import (
        NOON,
        challenge_record,
        daily_record,
        random_records,
        with_help_and_levels,
    )

    now = datetime.now(UTC)
    for game in with_help_and_levels(random_records(400)):
        shift = now - NOON - timedelta(45)
        yield replace(game, started=game.started + shift, ended=game.ended + shift)
    for back in range(40, 0, -1):
        if back % 9:
            yield daily_record(now.date() - timedelta(back), back % 7 != 0, int(back % 11 == 0))
        for level in ("easy", "medium", "hard")[: back % 4]:
            yield challenge_record(now.date() - timedelta(back), level)


def _photograph(dialog, path):
    """The whole page, even where the screen is so small that the dialog scrolls."""
    if any(picker.isVisible() for picker in dialog.findChildren(appearance.Picker)):
        dialog.scroller.widget().grab()  # Installed decks are read once they have been in view.
        for _ in range(60):
            QTest.qWait(40)
    dialog.grab().save(str(path))
    scroller = getattr(dialog, "scroller", None)
    if scroller and scroller.verticalScrollBar().maximum():
        scroller.widget().grab().save(str(path.with_stem(f"{path.stem}-whole")))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--screen", default="1920x1080", metavar="WxH")
    parser.add_argument("--scale", default="1")
    parser.add_argument("--font", type=int, default=10, metavar="POINTS")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    folder = options.folder.resolve()
    width, height = (int(int(n) * float(options.scale)) for n in options.screen.split("x"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        screens = Path(scratch, "screens.json")
        screens.write_text(json.dumps({"screens": [{"width": width, "height": height}]}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screens}"
        os.environ["QT_SCALE_FACTOR"] = options.scale
        _run(options, Path(scratch, "data"), folder)


def _run(options, data, folder):
    from klondike_qt.app.application import Application
    from klondike_qt.app.launch_request import LaunchRequest
    from tests.player import Player
    from tests.storage.samples import fill

    application = Application([])
    application.setFont(QFont(application.font().family(), options.font))
    fill(data, _sample_records())
    player = Player(data, LaunchRequest(deal=3, language=options.lang))
    if options.dark:
        player.preferences[settings.THEME] = Theme.DARK
    player.press("Space Ctrl+R Return Space")
    for index, dialog in enumerate(tour(player, installed_decks)):
        if not isinstance(dialog, QFileDialog):
            name = re.sub(r"(?<!^)(?=[A-Z])", "-", type(dialog).__name__.removesuffix("Dialog"))
            _photograph(dialog, folder / f"{index:02}-{name.lower()}.png")
            for fault in check_dialog(player, dialog):
                print(fault)
    player.close()


if __name__ == "__main__":
    main()
