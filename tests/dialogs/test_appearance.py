import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFileDialog

from klondike_qt.board.art.files.chosen import ChosenFile
from klondike_qt.board.art.files.installed import InstalledDeck
from klondike_qt.dialogs.appearance import picker as appearance
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play import commands, settings
from tests.board.art.files.made import cardset
from tests.dialogs.checks import focused_name
from tests.games import CASES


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


def files_of(player):
    return player.app.appearance.findChildren(ChosenFile)


def open_file(player, setting, path):
    picker(player, setting).open_file.click()
    chooser = player.dialog
    assert isinstance(chooser, QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.close()
    player.settle()
    player.wait_until(lambda: not any(file.busy for file in files_of(player)))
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
    assert player.listener.heard[-1] == "Now using Sea & sky."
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


def test_one_card_opens_its_folder_as_the_deck_and_offers_its_back(player, gallery, tmp_path):
    folder = cardset(tmp_path / "cardset-z")
    gallery()
    open_file(player, settings.DECK, folder / "01c.png")
    assert player.preferences[settings.DECK_FILE] == str(folder)
    assert player.listener.heard[-1] == "Now using Zinnia."
    assert picker(player, settings.BACK).gallery.tiles[folder].name == "Zinnia"


def test_a_choice_outlives_the_dialog(player, gallery, tmp_path):
    folder = cardset(tmp_path / "cardset-z")
    dialog = gallery(InstalledDeck("Zinnia", folder))
    player.press("Left")
    dialog.reject()
    player.wait_until(lambda: player.board.appearance.look.deck_file)
    assert player.preferences[settings.DECK_FILE] == str(folder)


def test_a_slow_file_is_said_to_be_on_its_way_until_another_choice(player, gallery):
    gallery()
    table = picker(player, settings.TABLE)
    table.open_file.click()
    player.dialog.fileSelected.emit(str(CASES / "picture-blurred.svg"))
    player.dialog.close()
    player.settle()
    player.wait_to_hear("Preparing the pictures…")
    table.gallery.tiles["wine"].click()
    assert not any(file.busy for file in files_of(player))
    assert player.board.appearance.look.table == "wine"


def test_a_missing_file_shows_the_built_in_choice(player, gallery, tmp_path):
    player.preferences[settings.DECK_FILE] = str(tmp_path / "gone.svg")
    dialog = gallery()
    assert focused_name(dialog) == "Follow the system"
