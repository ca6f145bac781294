"""A player's own files in the real window, with the converter in its own process."""

import os
import shutil

import pytest
from PySide6.QtCore import QProcess, QSize
from PySide6.QtGui import QColor

from klondike_qt.board import gallery
from klondike_qt.board.art.files import limits, worker
from klondike_qt.board.art.files.cache import Kind
from klondike_qt.board.art.files.converter import Converter
from klondike_qt.board.art.files.limits import Reason
from klondike_qt.board.art.files.pixels import Pixels
from klondike_qt.board.art.table import Sign
from klondike_qt.engine import DECK, Pile, Suit
from klondike_qt.play import settings
from tests.board.art.files.made import colour_of, deck_folder, deck_text, picture, write
from tests.games import CASES
from tests.player import QUIET

FILES = (settings.DECK_FILE, settings.BACK_PICTURE, settings.TABLE_PICTURE)


def shown(player):
    """The colours of a face, a back and the table."""
    view = player.board.viewport().grab()
    layout, image = player.board.table.layout, view.toImage()
    points = (layout.top(pile).center() for pile in (Pile.COLUMN_1, Pile.STOCK))
    return [image.pixelColor(point).name() for point in (*points, view.rect().bottomLeft())]


def checked(player):
    player.wait_until(lambda: not any(player.app.appearance.file(each).busy for each in FILES))
    player.board.table.motion.finish()
    return shown(player)


def test_stored_files_are_drawn_after_the_start_and_then_come_from_the_cache(launch, tmp_path):
    built_in = checked(launch(deal=3))
    art = tmp_path / "art"
    stored = {  # As the released versions store them.
        "deck_file": str(deck_folder(art / "cards")),
        "back_picture": str(write(art / "deck.svg", deck_text())),
        "table_picture": str(picture(art / "table.png", colour="#ff0000")),
    }
    player = launch({**QUIET, **stored})
    assert shown(player) == built_in
    face, back, table = own = checked(player)
    assert (face, back) == (colour_of(player.position.top(Pile.COLUMN_1)), "#00ff00")
    assert QColor(table).getRgb()[:3] == pytest.approx((153, 0, 0), abs=2)

    shutil.rmtree(art)
    player = launch()
    assert shown(player) == own  # The start has not looked at the files.
    assert checked(player) == built_in
    assert player.dialog is None and stored.items() <= player.preferences.stored().items()
    assert shown(launch()) == built_in


def test_a_stored_file_that_is_refused_is_explained_once(launch, tmp_path):
    player = launch({**QUIET, "table_picture": str(write(tmp_path / "torn.png", b"torn"))})
    player.wait_until(lambda: player.dialog)
    assert "torn.png is damaged" in player.dialog.text.text()
    assert player.preferences[settings.TABLE_PICTURE] == ""


@pytest.fixture
def converter(qapp, tmp_path):
    converter = Converter(tmp_path / "cache")
    yield converter
    converter.cancel()


def outcome_of(converter, qtbot, source, meanwhile=lambda: None):
    outcomes = []
    converter.convert(Kind.TABLE, source, outcomes.append)
    meanwhile()
    qtbot.waitUntil(lambda: converter.process.state() == QProcess.NotRunning, timeout=60_000)
    (outcome,) = outcomes
    return outcome


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [
        ("PICTURE_SECONDS", 1, Reason.TOO_SLOW),
        ("MOST_MEMORY", 100 * limits.MEGABYTE, Reason.TOO_MUCH_MEMORY),
        ("LONGEST_WAIT_SECONDS", 0.1, Reason.UNREADABLE),
    ],
)
def test_the_process_is_ended_at_a_limit(
    converter, qtbot, tmp_path, monkeypatch, limit, value, reason
):
    if reason is Reason.TOO_SLOW and "WINEPREFIX" in os.environ:
        pytest.skip("Wine gives the caller's processor time for every process")
    monkeypatch.setattr(limits, limit, value)
    assert outcome_of(converter, qtbot, CASES / "picture-blurred.svg").reason is reason
    assert not list(tmp_path.glob("cache/*"))


def test_a_crash_is_a_refusal_and_the_next_file_is_drawn(converter, qtbot, tmp_path):
    file = picture(tmp_path / "Süd 南.png")
    assert outcome_of(converter, qtbot, file, converter.process.kill).reason is Reason.FAILED
    assert isinstance(outcome_of(converter, qtbot, file), Pixels)


def test_thumbnails_have_the_size_asked_for_and_show_the_choice(player, tmp_path):
    look, size = player.board.appearance.look, QSize(90, 60)
    for draw, setting, kind, file in (
        (gallery.deck_thumbnail, settings.DECK, Kind.SAMPLE, deck_folder(tmp_path / "d")),
        (gallery.back_thumbnail, settings.BACK, Kind.BACK, picture(tmp_path / "b.png")),
        (gallery.table_thumbnail, settings.TABLE, Kind.TABLE, picture(tmp_path / "t.png")),
    ):
        pixels = Pixels(worker.convert(kind, file, tmp_path / "cache"))
        choices = [*(choice for choice in setting.choices if choice != "system"), pixels]
        images = [draw(look, choice, size, 2).toImage() for choice in choices]
        assert {image.size().toTuple() for image in images} == {(180, 120)}
        assert len({bytes(image.constBits()) for image in images}) == len(choices)


def test_a_new_table_keeps_the_faces_and_a_new_deck_does_not(player):
    def face():
        return player.board.table.art.face(DECK[0]).cacheKey()

    before = face()
    player.preferences[settings.TABLE] = "wine"
    assert face() == before
    player.preferences[settings.DECK] = "dark"
    assert face() != before


def test_a_picture_of_a_few_cards_grows_with_its_piles(player):
    look = player.board.appearance.look
    one = gallery.draw_cards(look, [[DECK[0]]], 50, 1)
    more = gallery.draw_cards(look, [[None, DECK[0]], Suit.HEARTS, Sign.CROWN], 50, 1)
    assert (one.size().toTuple(), more.size().toTuple()) == ((70, 90), (190, 96))
