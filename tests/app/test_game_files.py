"""Opening, saving, copying and pasting games in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.engine import Game, format_game


def results(player):
    return [record.won for record in player.app.store.records()]


def test_a_typed_number_is_dealt_or_explained(player):
    player.press("Ctrl+G")
    player.dialog.field.setText("1.5")
    assert player.press("Return") == "A deal number is a whole number from 0 to 4294967295."
    player.dialog.field.setText("#2,470,499,591")
    player.press("Return Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == "2470499591"


def test_a_game_is_copied_pasted_saved_opened_and_dropped(player, tmp_path):
    player.press("Space 2 P Ctrl+C")
    position, path = player.position, tmp_path / "kept.klondike"
    player.press("Ctrl+S")
    player.dialog.focusWidget().setText(str(tmp_path / "kept"))
    player.dialog.accept()
    assert path.read_text() == format_game(player.controller.game)

    def by_dialog():
        player.press("Ctrl+O")
        player.dialog.focusWidget().setText(str(path))
        player.dialog.accept()

    def by_drop():
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        drop = QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        player.window.dropEvent(drop)

    for opening in (lambda: player.press("Ctrl+V"), by_dialog, by_drop):
        player.begin(Game.new(9))
        player.settle()
        opening()
        player.settle()
        assert (player.position, player.app.session.attempt.counted) == (position, False)
    player.press("Space N Return")
    assert results(player) == [False]  # Only the game that was really played.


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "There is no such file or folder."),
        ("hello", "This is not a Klondike Qt game."),
        ("klondike-qt game 9", "newer version"),
        ("klondike-qt game 1\ndeal: 3\nmoves: D JD-5", "Move 2, “JD-5”, is not legal. Jack of d"),
    ],
)
def test_a_failed_open_says_why_and_keeps_the_game(player, tmp_path, content, message):
    player.press("Space")
    game, path = player.controller.game, tmp_path / "bad.klondike"
    if content:
        path.write_text(content)
    player.app.receive(LaunchRequest(file=str(path)))
    assert message in player.dialog.text.text()
    assert player.controller.game is game
