from klondike_qt.dialogs.puzzles import dialog
from tests.dialogs.walk import clipped


def test_the_play_button_grows_with_a_long_translation(player, monkeypatch):
    monkeypatch.setattr(dialog, "_PLAY", "Jugar el rompecabezas número {number}")
    player.press("Ctrl+U")
    assert player.dialog.next.play.text().startswith("Jugar")
    assert list(clipped(player.dialog)) == []
