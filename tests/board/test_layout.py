import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont

from klondike_qt.board.art.table import Sign
from klondike_qt.board.art.themes import BACKS, DECKS, TABLES
from klondike_qt.board.furniture import slot_mark
from klondike_qt.board.look import SystemStyle, resolve_look
from klondike_qt.engine import COLUMNS, Pile
from klondike_qt.play import settings
from klondike_qt.play.cursor import PILES, Spot, spots
from klondike_qt.play.settings.values import Deck
from tests.games import table

LONGEST = table("2C 3C 4C 5C 6C 7C / KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS", waste="2D 3D 4D")


@pytest.mark.parametrize("size", [(640, 480), (1280, 800), (3840, 2160), (640, 1200)])
@pytest.mark.parametrize("deck", ["classic", "large_print"])
def test_the_longest_column_fits_and_opens_out_to_show_every_index(player, size, deck):
    player.preferences[settings.DECK] = Deck(deck)
    player.window.resize(*size)
    player.settle()
    player.set_table(LONGEST)
    view = player.board.viewport().rect()
    assert (player.window.width(), player.window.height()) == size
    assert view.contains(player.board.table.layout.extent(Pile(1)))
    player.press("1")
    layout = player.board.table.layout
    for spot in spots(LONGEST):
        rect = layout.visible(spot)
        assert view.contains(rect)
        if spot.card:
            assert layout.spot_at(rect.center()) == spot
            assert rect.height() >= DECKS[deck].strip * layout.height - 1
            assert rect.width() >= 0.3 * layout.width
    player.assert_in_agreement()


def test_targets_are_24_pixels_at_the_default_size(player):
    player.window.resize(1120, 820)
    player.set_table(LONGEST)
    player.press("1")
    rects = [handle.geometry() for handle in player.board.handles.by_spot.values()]
    assert min(min(rect.width(), rect.height()) for rect in rects) >= 24


def test_the_view_follows_the_focus_at_300_percent(player):
    width = player.board.table.layout.width
    player.press(["Ctrl++"] * 9)
    assert player.message == "Zoom 300%."
    assert player.board.table.layout.width > 2.8 * width
    player.preferences[settings.FAIR_HINTS] = True
    player.press("H")
    for key in ("7", "Home", "Up", "End", "4"):
        player.press(key)
        corner = QRect(player.board.handles.current.pos(), player.board.handles.current.size() / 2)
        assert player.board.viewport().rect().contains(corner)
        player.assert_in_agreement()
    player.click(player.position.top(Pile(4)))
    assert player.controller.held == player.position.top(Pile(4))


@pytest.mark.parametrize(("language", "left_handed"), [("en", True), ("ar", False), ("ar", True)])
def test_arrows_go_the_way_they_point_in_mirrored_layouts(launch, language, left_handed):
    player = launch({"left_handed": left_handed}, deal=3, language=language)
    layout = player.board.table.layout
    assert (layout.slot(Pile(1)).x() > layout.slot(Pile(7)).x()) == (language == "ar")
    stock_on_the_right = layout.slot(Pile.STOCK).x() > layout.slot(Pile.SPADES).x()
    assert stock_on_the_right == ((language == "ar") != left_handed)
    for pile in PILES:
        for key, sign in (("Left", -1), ("Right", 1)):
            player.controller.go_to(Spot(pile))
            player.press(key)
            assert (
                layout.slot(player.controller.cursor.pile).x() - layout.slot(pile).x()
            ) * sign >= 0
    player.press("3")
    assert player.controller.cursor.pile == 3


def test_face_down_cards_collapse_into_one_with_a_count(player):
    player.preferences[settings.COLLAPSE] = True
    scene = player.board.table
    assert [scene.furniture.counts[pile].text for pile in COLUMNS] == ["", *"123456"]
    assert sum(scene.cards[card].isVisible() for card in player.position.columns[6].down) == 1


def test_the_magnifier_shows_the_focused_card_larger(player):
    player.preferences[settings.MAGNIFIER] = True
    player.press("1")
    first = player.window.magnifier.picture().toImage()
    player.press("4")
    assert player.window.magnifier.picture().toImage() != first
    assert first.width() > 2 * player.board.table.layout.width


def test_no_animation_means_none(player):
    player.preferences[settings.ANIMATION] = "none"
    player.press("Space")
    assert not player.board.table.motion.running


def test_clock_and_score_can_be_hidden(player):
    player.preferences[settings.SHOW_CLOCK] = False
    player.preferences[settings.SHOW_SCORE] = False
    status = player.window.status_line
    assert (status.clock.isVisible(), "Score" in status.figures.text()) == (False, False)


def test_the_system_style_is_followed_unless_the_player_chose(player):
    def look(**style):
        found = resolve_look(player.preferences, SystemStyle(**style))
        return found.deck, found.table, found.move_ms > 0

    assert look() == ("classic", "green", True)
    assert look(dark=True, reduced_motion=True) == ("classic", "slate", False)
    assert look(high_contrast=True, large_font=True) == ("high_contrast", "black", True)
    player.preferences[settings.DECK] = "dark"
    assert look(high_contrast=True)[0] == "dark"


def test_system_changes_are_followed_while_running(player, qapp, monkeypatch):
    appearance, hints = player.app.appearance, qapp.styleHints()
    height = player.window.message_bar.height()
    qapp.setFont(QFont(qapp.font().family(), 20))
    player.settle()
    assert player.board.table.layout.look.deck == "large_print"
    assert player.window.message_bar.height() > 1.5 * height
    for style, signal, value in (
        ("dark", hints.colorSchemeChanged, hints.colorScheme()),
        ("high_contrast", (wishes := hints.accessibility()).contrastPreferenceChanged,
         wishes.contrastPreference()),
        ("reduced_motion", wishes.motionPreferenceChanged, wishes.motionPreference()),
    ):  # fmt: skip
        monkeypatch.setattr(appearance, "system_style", lambda s=style: SystemStyle(**{s: True}))
        signal.emit(value)
        expected = resolve_look(player.preferences, SystemStyle(**{style: True}))
        assert player.board.table.layout.look == expected


def test_every_theme_can_be_chosen():
    for setting, themes in (
        (settings.DECK, DECKS),
        (settings.TABLE, TABLES),
        (settings.BACK, BACKS),
    ):
        assert set(setting.choices) - {settings.SYSTEM} == set(themes)


def test_dark_mode_darkens_the_controls_even_if_the_platform_does_not(player):
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        player.app.dark_mode.follow(scheme)
        player.settle()
        palette = player.window.palette()
        is_dark = palette.window().color().lightness() < palette.windowText().color().lightness()
        assert is_dark == (scheme == Qt.ColorScheme.Dark)


def test_a_spent_stock_does_not_offer_a_refill():
    assert slot_mark(table(waste="AS"), Pile.STOCK) == Sign.RECYCLE
    assert slot_mark(table(waste="AS", passes=1), Pile.STOCK) == Sign.SPENT
