"""Lifted cards, the waste that opens out, and the face-down cards of a long column."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtTest import QTest

from klondike_qt.board.layout import Display, Layout
from klondike_qt.engine import COLUMNS, FOUNDATIONS, Pile, parse_card, parse_game
from klondike_qt.play import settings
from klondike_qt.play.cursor import Spot
from tests.games import CASES, table

LOST = CASES / "lost-118.klondike"
FANNED = table("9D 8S", "", "10C", waste="2D 3D 4D")


def picture(player):
    player.settle()
    player.board.table.motion.finish()
    return player.board.viewport().grab().toImage()


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
@pytest.mark.parametrize("deck", ["classic", "large_print", "high_contrast"])
def test_face_down_cards_always_show_their_backs_or_a_count(player, deck, size):
    game = parse_game(LOST.read_text(encoding="utf-8"))
    for _ in range(13):
        game = game.undo()
    player.preferences[settings.DECK] = deck
    player.window.resize(*size)
    run = "KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS"
    longest = [
        table(" ".join(f"{2 + n}C" for n in range(down)) + f" / {run}") for down in (1, 3, 6)
    ]
    for position in (game.position, *longest):
        for item in player.board.table.cards.values():
            item.hide()  # A made-up table lacks some cards, which would stay where they were.
        player.set_table(position)
        player.board.redraw()
        image, scene = picture(player), player.board.table
        for pile in COLUMNS:
            down, up = position.columns[pile - 1]
            if down and scene.furniture.counts[pile].text != str(len(down)):
                for card, above in pairwise(map(scene.layout.card, (*down, up[0]))):
                    rows = range(card.top(), above.top())
                    tones = (image.pixelColor(card.center().x(), y) for y in rows)
                    assert any(tone.blue() > tone.red() + 40 for tone in tones), pile


def test_dragged_cards_cast_a_shadow_on_the_table_until_they_are_let_go(player):
    player.set_table(FANNED)
    before, pointer = picture(player), player.board.pointer
    start, way = player.point(parse_card("9D")), QPoint(400, 150)
    under = player.board.table.layout.card(parse_card("9D")).center() + way
    press = pointer.press(start, 0)
    pointer.begin_drag(press)
    pointer.drag_to(start + way)
    assert picture(player).pixelColor(under).green() < 0.8 * before.pixelColor(under).green()
    pointer.end_drag(press)
    assert picture(player).pixelColor(under) == before.pixelColor(under)


def fan_step(player):
    first, second = (player.board.table.layout.card(card) for card in FANNED.fan[:2])
    return (second.x() - first.x()) / first.width()


def test_the_waste_opens_under_the_pointer_but_its_top_card_never_slips_away(player):
    player.set_table(FANNED)
    closed = fan_step(player)
    QTest.mouseMove(player.board.viewport(), player.point(FANNED.fan[-1]))
    QTest.qWait(300)
    assert fan_step(player) == closed
    QTest.mouseMove(player.board.viewport(), player.point(FANNED.fan[0]))
    player.wait_until(lambda: fan_step(player) > 1.4 * closed)
    QTest.mouseMove(player.board.viewport(), player.point(FANNED.fan[-1]))
    QTest.qWait(300)
    assert fan_step(player) > 1.4 * closed
    QTest.mouseMove(player.board.viewport(), player.point(Pile(1)))
    player.wait_until(lambda: fan_step(player) == closed)


def test_the_waste_opens_for_the_focus(player):
    player.set_table(FANNED)
    closed = fan_step(player)
    player.press("W")
    assert fan_step(player) > 1.4 * closed
    player.assert_in_agreement()
    player.press("1")
    assert fan_step(player) == closed


@pytest.mark.parametrize("size", [QSize(640, 400), QSize(1920, 1000), QSize(700, 1200)])
@pytest.mark.parametrize("left_handed", [False, True])
def test_an_open_waste_covers_a_pile_only_to_show_an_installed_deck_whole(
    player, size, left_handed
):
    player.preferences[settings.LEFT_HANDED] = left_handed
    look, opened = player.board.appearance.look, Display(opened=Pile.WASTE)
    layout = Layout(size, FANNED, look, opened)
    others = (layout.slot(pile) for pile in (Pile.STOCK, *FOUNDATIONS))
    assert not any(layout.extent(Pile.WASTE).intersects(slot) for slot in others)
    layout = Layout(size, FANNED, look._replace(deck_file="any.svg"), opened)
    for spot in (Spot(Pile.WASTE, card) for card in FANNED.fan):
        rect = layout.visible(spot)
        assert rect.width() > 0.95 * layout.width
        assert layout.spot_at(rect.topLeft()) == layout.spot_at(rect.topRight()) == spot
