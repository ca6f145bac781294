"""The steady table, its marks, the pause and open cards."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from klondike_qt.board.layout import Display, Layout, Side
from klondike_qt.engine import COLUMNS, DECK, Game, Move, Pile, parse_card, play
from klondike_qt.play import commands, settings
from klondike_qt.play.cursor import PILES, Spot
from klondike_qt.play.events import Hinted
from klondike_qt.play.settings.values import Animation, Deck
from klondike_qt.solver.hints import explain
from tests.games import WINS, table

LONG = table("2C 3C 4C 5C 6C 7C / KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H", "AS", "8C / 9D 8S")


def shown(mark):
    return not mark.bounds.isEmpty()


def numbers(player):
    return "".join(caption.text for caption in player.board.table.furniture.numbers.values())


def picture(player):
    player.settle()
    player.board.table.motion.finish()
    return player.board.viewport().grab().toImage()


def hover(player, point):
    QTest.mouseMove(player.board.viewport(), point)


@pytest.mark.parametrize("size", [(640, 400), (1920, 1000), (700, 1200)])
def test_no_move_changes_the_size_of_the_cards_or_the_place_of_a_pile(player, size):
    look, positions = player.board.appearance.look, [LONG, WINS[0].after(0).position]
    for move in WINS[0].moves:
        positions.append(play(positions[-1], move))
    layouts = [Layout(QSize(*size), position, look) for position in positions]
    assert len({tuple(layout.slot(pile).getRect() for pile in PILES) for layout in layouts}) == 1
    assert max(layout.extent(pile).bottom() for layout in layouts for pile in COLUMNS) < size[1]


def test_only_the_long_column_tightens_and_a_tall_window_spreads_it(player):
    def step(size, upper, lower):
        layout = Layout(QSize(*size), LONG, player.board.appearance.look)
        top, under = (layout.places[parse_card(card)].y for card in (upper, lower))
        return (under - top) / layout.height

    assert step((900, 600), "KS", "QH") < 0.17 < 0.25 < step((900, 600), "9D", "8S") < 0.27
    assert step((700, 1200), "KS", "QH") > 0.35


def test_a_column_that_hides_ranks_opens_under_the_pointer_and_closes_after(player):
    player.preferences[settings.DECK] = Deck.LARGE_PRINT
    player.set_table(LONG)
    handle, scene = player.handle(parse_card("9S")), player.board.table
    closed = handle.height()
    hover(player, handle.geometry().center())
    player.wait_until(lambda: scene.layout.display.opened, seconds=5)
    assert closed < 0.22 * scene.layout.height < 0.25 * scene.layout.height < handle.height()
    player.assert_in_agreement()
    hover(player, player.point(Pile(5)))
    player.wait_until(lambda: handle.height() == closed, seconds=5)


def test_a_change_of_setting_leaves_the_handles_on_the_cards_as_drawn(player):
    player.preferences[settings.DECK] = Deck.LARGE_PRINT
    player.set_table(LONG)
    player.controller.go_to(Spot(Pile(1), parse_card("9S")))
    player.press("Ctrl+D Esc")  # The keys are now in use, and would open the column.
    player.preferences[settings.SHOW_CLOCK] = False
    player.assert_in_agreement()


def test_the_ring_and_the_numbers_come_with_the_keys_and_go_with_the_mouse(player):
    changes = []
    player.board.keys_in_use_changed.connect(changes.append)
    assert (numbers(player), shown(player.board.marks.focus)) == ("", False)
    player.press("Space")
    assert (numbers(player), shown(player.board.marks.focus)) == ("1234567", True)
    undo = player.window.toolbar.buttons[commands.UNDO]
    point = undo.mapTo(player.window, undo.rect().center())
    QTest.mouseClick(player.window.windowHandle(), Qt.LeftButton, pos=point)
    QTest.keyClick(player.window.windowHandle(), Qt.Key_Shift)
    assert not player.controller.game.can_undo
    assert (numbers(player), shown(player.board.marks.focus), changes) == ("", False, [True, False])


def test_the_last_move_is_marked_when_set(player):
    mark = player.board.marks.last_move
    player.double_click(parse_card("AH"))
    assert not shown(mark)
    player.preferences[settings.MARK_LAST_MOVE] = True
    assert mark.bounds.intersects(player.board.table.layout.slot(Pile.HEARTS).toRectF())
    player.press("Space")
    assert mark.bounds.intersects(player.board.table.layout.top(Pile.WASTE).toRectF())
    player.press("U U")
    assert not shown(mark)


def test_a_paused_table_looks_and_reads_the_same_whatever_its_cards(player):
    player.preferences[settings.MAGNIFIER] = True
    pictures, names = [], []
    for number in (3, 4):
        player.begin(Game.new(number))
        player.press("2 Return")
        player.controller.run(commands.PAUSE)
        pictures.append(picture(player))
        names.append([handle.accessibleName() for handle in player.board.handles.by_spot.values()])
        assert player.window.magnifier.card is None
    assert pictures[0] == pictures[1] and names[0] == names[1]
    player.click(Pile.STOCK)
    assert not player.board.paused and not player.controller.game.can_undo
    player.assert_in_agreement()


def test_open_cards_tags_every_face_down_card_on_a_back(player):
    scene, position = player.board.table, player.position
    layout = Layout(scene.layout.size, position, scene.layout.look, Display(open_cards=True))
    scene.draw(layout, 1)
    hidden = [card for column in position.columns for card in column.down]
    assert {card for card in DECK if layout.places[card].side is Side.TAGGED_BACK} == set(hidden)
    strip, back = round(layout.height * 0.16), scene.art.back().toImage()
    assert layout.places[hidden[-1]].y - layout.places[hidden[-2]].y >= strip - 1
    images = [scene.cards[card].pixmap().toImage() for card in hidden]
    tags, rest = back.rect(), back.rect()
    tags.setHeight(strip - round(scene.art.offset.y()))
    rest.setTop(tags.bottom() + 1)
    strips = [image.copy(tags) for image in images]
    assert len({bytes(image.constBits()) for image in strips}) == len(hidden)
    assert all(image.copy(rest) == back.copy(rest) for image in images)
    assert layout.width == player.board.lay_out(position).width
    assert not any(layout.extent(pile).intersects(layout.stock_row()) for pile in PILES)


def test_open_cards_lists_the_whole_stock_unless_paused(player):
    scene, position = player.board.table, player.position

    def row(position, **display):
        scene.draw(Layout(scene.layout.size, position, scene.layout.look, Display(**display)), 1)
        return scene.furniture.stock_row.pixmap().toImage()

    *most, last_but_one, last = position.stock
    swapped = position._replace(stock=(*most, last, last_but_one))
    assert row(position, open_cards=True) != row(swapped, open_cards=True)
    assert row(position).isNull() and row(position, open_cards=True, covered=True).isNull()


def test_the_guided_game_points_at_its_example_until_it_is_skipped(player):
    player.controller.run(commands.GUIDE)
    player.press("Right")
    layout, example = player.board.table.layout, player.app.guide.taught.example
    arrow = player.board.marks.suggestion
    assert arrow.bounds.intersects(layout.card(example.card).toRectF())
    assert arrow.bounds.intersects(layout.top(example.target).toRectF())
    player.app.guide.skip()
    assert not shown(arrow)


@pytest.mark.parametrize("moves", [0, 40, 120])
def test_the_free_rectangle_touches_no_handle(player, moves):
    player.begin(WINS[0].after(moves))
    free = player.board.free_rect()
    assert free.width() * free.height() > player.board.width() * player.board.height() / 8
    assert not any(free.intersects(h.geometry()) for h in player.board.handles.by_spot.values())


def test_a_zoomed_board_scrolls_when_the_felt_is_dragged(player):
    player.preferences[settings.ZOOM] = 200
    view, layout = player.board.viewport(), player.board.table.layout
    felt, before = QPoint(layout.slot(Pile.WASTE).right() + 40, 200), player.board.in_view.topLeft()
    QTest.mousePress(view, Qt.LeftButton, pos=felt)
    for step in (20, 60, 100):
        QTest.mouseMove(view, felt - QPoint(step, step))
    QTest.mouseRelease(view, Qt.LeftButton, pos=felt - QPoint(100, 100))
    assert player.board.in_view.topLeft() - before == QPoint(100, 100)
    player.assert_in_agreement()


def test_a_zoomed_board_shows_a_hint_to_a_mouse_player(player):
    player.preferences[settings.ZOOM] = 300
    player.set_table(table("", "", "", "", "", "2C / 9S", "3C / 8H"))
    hint = explain(player.position, [Move(parse_card("8H"), Pile(6))])
    player.app.advisor.point_at(hint)
    player.controller.tell(Hinted(hint))
    arrow = player.board.marks.suggestion.bounds
    assert not arrow.isEmpty()
    assert player.board.in_view.toRectF().contains(arrow)


def test_the_magnifier_follows_the_pointer_and_shows_what_was_just_turned(player):
    player.preferences[settings.MAGNIFIER] = True
    player.preferences[settings.ANIMATION] = Animation.NONE
    player.settle()
    magnifier = player.window.magnifier
    hover(player, player.point(Pile(4)))
    assert magnifier.card == parse_card("JD")
    player.press("3 Space")
    assert magnifier.card == player.position.top(Pile.WASTE)
    player.controller.play_best(Spot(Pile(2)))
    assert magnifier.card == player.position.top(Pile(2)) != parse_card("AH")


@pytest.mark.parametrize("size", [(640, 480), (1900, 700), (640, 1100)])
def test_the_magnified_card_is_larger_than_the_boards_at_any_zoom(player, size):
    player.preferences[settings.MAGNIFIER] = True
    player.window.resize(*size)
    for zoom in (100, 200, 300):
        player.preferences[settings.ZOOM] = zoom
        player.settle()
        assert (
            player.window.magnifier.picture().width() > 1.2 * player.board.table.art.back().width()
        )


def test_a_new_deck_on_a_large_table_is_rendered_in_pieces(player):
    player.window.resize(2400, 1600)
    before = picture(player)
    player.preferences[settings.DECK] = Deck.DARK
    table = player.board.table
    assert table.art.style != player.app.appearance.look.style
    player.wait_until(lambda: table.art.style == player.app.appearance.look.style)
    assert picture(player) != before
