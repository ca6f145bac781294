import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFileDialog

from klondike_qt.board.art.files.decks import InstalledDeck
from klondike_qt.dialogs.appearance import picker as appearance
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play import commands, settings
from tests.dialogs.checks import focused_name


@pytest.fixture
def gallery(player, monkeypatch):
    def show(*decks):
        monkeypatch.setattr(appearance, "installed_decks", lambda: decks)
        player.controller.run(commands.APPEARANCE)
        player.settle()
        return player.dialog

    return show


def picker(player, setting):
    return player.dialog.sections[1].parts[setting]


def open_file(player, setting, path):
    picker(player, setting).open_file.click()
    chooser = player.dialog
    assert isinstance(chooser, QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.close()
    player.settle()


def test_the_arrows_choose_and_the_choice_applies_at_once(player, gallery):
    dialog = gallery()
    player.press("Right Down")
    assert (focused_name(dialog), player.preferences[settings.DECK]) == (
        "Large print",
        "large_print",
    )
    player.press("Tab Tab Right")
    assert (focused_name(dialog), player.preferences[settings.BACK]) == ("Red", "red")
    assert player.board.appearance.look.back == "red"


def test_a_picture_becomes_the_table_until_a_colour_is_chosen(player, gallery, tmp_path):
    picture, path = QImage(40, 30, QImage.Format.Format_RGB32), tmp_path / "Sea & sky.png"
    picture.fill(QColor("navy"))
    picture.save(str(path))
    dialog = gallery()
    open_file(player, settings.TABLE, path)
    assert player.preferences[settings.TABLE_PICTURE] == str(path)
    assert player.listener.heard[-1] == "Now using Sea & sky.png."
    picker(player, settings.TABLE).open_file.setFocus()
    player.press("Tab")
    assert focused_name(dialog) == "Sea & sky"
    player.press("Left")
    assert player.preferences[settings.TABLE_PICTURE] == ""
    assert player.preferences[settings.TABLE] == "black"


@pytest.mark.parametrize("setting", [settings.DECK, settings.BACK, settings.TABLE])
def test_a_broken_file_gets_a_message_and_changes_nothing(player, gallery, tmp_path, setting):
    path = tmp_path / "broken.svg"
    path.write_text("not a drawing")
    gallery()
    open_file(player, setting, path)
    assert isinstance(player.dialog, QuestionDialog) and "broken.svg" in player.dialog.text.text()
    files = (settings.DECK_FILE, settings.BACK_PICTURE, settings.TABLE_PICTURE)
    assert [player.preferences[setting] for setting in files] == ["", "", ""]


def test_a_broken_installed_deck_says_so_when_the_arrows_rest_on_it(player, gallery, tmp_path):
    path = tmp_path / "torn.svg"
    path.write_text("not a drawing")
    dialog = gallery(InstalledDeck("Torn", path))
    player.press("Left")
    assert focused_name(dialog) == "Torn"
    player.wait_until(lambda: isinstance(player.dialog, QuestionDialog))
    assert player.preferences[settings.DECK_FILE] == ""


def test_a_missing_file_shows_the_built_in_choice(player, gallery, tmp_path):
    player.preferences[settings.DECK_FILE] = str(tmp_path / "gone.svg")
    dialog = gallery()
    assert focused_name(dialog) == "Follow the system"
