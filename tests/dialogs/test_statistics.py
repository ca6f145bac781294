import csv
from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFileDialog

from klondike_qt.dialogs.base import Button
from klondike_qt.dialogs.dates import full_date
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.dialogs.statistics import words
from klondike_qt.dialogs.statistics.dialog import StatisticsDialog
from klondike_qt.dialogs.statistics.history import PAGE, Column, cell_text
from klondike_qt.engine import DECK, Options, Scoring
from klondike_qt.engine.deal_ids import layout_deal
from klondike_qt.play.modes import Mode
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.shares import percent
from klondike_qt.speech.words.wording import clock_face, duration
from klondike_qt.ui.tones import tones
from tests.dialogs.checks import assert_fits, press, rows, tab_stops
from tests.storage.samples import random_records, record, saved_game

pytestmark = pytest.mark.usefixtures("british_english")

Key = Qt.Key
GAMES = [
    record(seconds=3725, moves=140, score=1200),
    record(deal=4294967295, seconds=65, moves=101, assisted=True, began_assisted=True),
    record(False, options=Options(3, 3, False, Scoring.VEGAS), score=-27),
    record(deal=2470499591, seconds=200, moves=120, day=date(2026, 7, 26), hints=2, undos=1),
    record(False, deal=11, options=Options(1)),
]


@pytest.fixture
def show(store_with, shown, said):
    return lambda records=GAMES, draw=3: shown(
        StatisticsDialog(None, store_with(records), said.append, draw)
    )


def test_every_figure_is_read_with_its_label(show):
    assert rows(show().figures) == [
        "Played: 4",
        "Won: 3",
        "Win rate: 75%",
        "Streak: 1",
        "Best streak: 2",
        "Best time: 1 hour 2 minutes 5 seconds",
        "Fewest moves: 140",
        "Best score: 1,200",
        f"Vegas balance: {money(-27)}",
        "Average time: 22 minutes 10 seconds",
        "Average moves: 120",
        "Total time: 1 hour 9 minutes 50 seconds",
    ]


def test_results_by_level_are_left_out_until_a_game_has_one(show):
    assert not show().levels.isVisible()


def test_results_by_level_come_in_the_order_of_the_setting(show):
    games = [record(level="hard"), *(record(won, level="easy") for won in (1, 1, 0))]
    dialog = show([*games, record(False), record(level="unheard-of")])
    assert rows(dialog.levels) == [
        "Winnable and easy: 67%, 2 of 3 won",
        "Winnable and hard: 100%, 1 of 1 won",
        "Other deals: 50%, 1 of 2 won",
    ]
    assert tab_stops(dialog)[:3] == ["Figures", "Wins by level", "Win rate over time"]


def test_a_look_cannot_hide_a_loss(show):
    looked = [record(won, assisted=True) for won in (False, False, True)]
    dialog = show([record(), *looked])
    dialog.unassisted.click()
    assert rows(dialog.figures)[:4] == ["Played: 4", "Won: 1", "Win rate: 25%", "Streak: 0"]
    assert [row.split(",")[0] for row in rows(dialog.history)] == [*["Lost"] * 3, "Won"]
    assert rows(dialog.chart)[0].endswith("25%, 1 of 4 won")


def test_the_draws_are_apart_and_assisted_games_can_be_left_out(show, said):
    dialog = show(draw=1)
    assert rows(dialog.figures)[5] == "Best time: none yet"
    press(dialog, Key.Key_Backtab, Key.Key_Backtab, Key.Key_Up, Key.Key_Tab, Key.Key_Space)
    assert said == ["Draw three: 3 of 4 won, 75%.", "Draw three: 2 of 3 won, 67%."]
    assert rows(dialog.figures)[10] == "Average moves: 130"
    assert len(rows(dialog.history)) == 3


def test_the_chart_and_its_text_have_the_same_facts(show, zone):
    zone("UTC")
    dialog = show([record(won) for won in (1, 0, 0, 0, 0, 1, 1)])
    assert rows(dialog.chart) == ["26 July 2026: 20%, 1 of 5 won", "26 July 2026: 100%, 2 of 2 won"]
    picture, bar = dialog.chart.grab().toImage(), tones().accent
    columns = [
        sum(picture.pixelColor(x, y) == bar for y in range(picture.height()))
        for x in range(0, picture.width(), 8)
    ]
    heights = [height for height in columns if height]
    assert heights[1] / heights[-2] == pytest.approx(0.2, abs=0.03)


def test_a_history_row_is_one_sentence_and_plays_again(show, zone):
    zone("UTC")
    dialog, chosen = show(), []
    dialog.deal_chosen.connect(chosen.append)
    table = QAccessible.queryAccessibleInterface(dialog.history)
    names = [table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())]
    assert (
        "Lost, 26 July 2026, 12:03: 3 minutes 20 seconds, 98 moves, score -27, Vegas scoring, "
        "3 passes, no take-backs. Deal 7."
    ) in names
    cells = [cell_text(dialog.history.current_record, column) for column in Column]
    assert cells == [
        "Won",
        "26 Jul 2026",
        "3:20",
        "120",
        "610",
        "–",
        "2",
        "1",
        "2470499591",
        "daily deal",
    ]
    press(dialog, Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_Right, Key.Key_Down)
    assert dialog.history.currentIndex().column() == 0
    press(dialog, Key.Key_Return)
    assert (chosen, dialog.isVisible(), dialog.result()) == ([GAMES[1]], False, 1)


def test_a_click_anywhere_in_a_row_chooses_it(show, qtbot):
    dialog, chosen = show(), []
    dialog.deal_chosen.connect(chosen.append)
    table = dialog.history
    cell = table.visualRect(table.games.index(1, 3)).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    assert table.currentIndex() == table.games.index(1, 0)
    dialog.play_again.click()
    assert chosen == [GAMES[2]]


def test_the_history_loads_as_it_is_read(show, qtbot):
    records = list(random_records(PAGE + 50, draws=[3]))
    dialog = show(records)
    games = dialog.history.games
    assert games.rowCount() == PAGE
    press(dialog, Key.Key_Tab, Key.Key_Tab, Key.Key_End)
    qtbot.waitUntil(lambda: games.rowCount() > PAGE)
    assert games.records == records[::-1]


def export(dialog, qtbot, path):
    dialog.export.click()
    chooser = dialog.findChild(QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.close()
    qtbot.waitUntil(lambda: dialog.findChild(QuestionDialog) is not None)
    return dialog.findChild(QuestionDialog).text.text()


def test_export_has_every_game(show, qtbot, tmp_path):
    assert export(show(), qtbot, tmp_path / "all.csv") == "Exported 5 games to all.csv."
    text = (tmp_path / "all.csv").read_text("utf-8-sig")
    table = csv.DictReader(text.splitlines(), dialect=csv.Sniffer().sniff(text, ",;"))
    assert [int(row["deal"]) for row in table] == [game.deal for game in GAMES]


def test_a_failed_export_says_where_and_why(show, qtbot, tmp_path):
    path = tmp_path / "missing" / "all.csv"
    assert f"could not be saved as {path}: No such file" in export(show(), qtbot, path)


@pytest.mark.parametrize("agree", [False, True])
def test_reset_asks_first(show, said, agree):
    dialog = show()
    dialog.reset.click()
    question = dialog.findChild(QuestionDialog)
    assert question.buttons.button(Button.Cancel).isDefault()
    question.done(agree)
    assert rows(dialog.figures)[0] == ("Played: 0" if agree else "Played: 4")
    assert dialog.play_again.isEnabled() != agree
    assert said == ["The statistics are reset."] * agree


def test_tab_reaches_everything_in_order_and_escape_closes(show):
    dialog = show()
    stops = tab_stops(dialog)
    assert stops[:6] == [
        *("Figures", "Win rate over time", "History"),
        *("Play again", "Export…", "Reset…"),
    ]
    assert stops[6:] == ["Close", "Draw three", "Leave out assisted games"]
    press(dialog, Key.Key_Escape)
    assert not dialog.isVisible()


def test_large_long_text_fits(large_long_text, show):
    assert_fits(show())


def test_hints_and_undos_are_told_only_where_they_are_known(qapp):
    known, clean, older = record(hints=2, undos=1), record(hints=0, undos=0), record(hints=None)
    assert ", 2 hints, 1 undo. " in words.record_sentence(known)
    assert ", no hints, no undo. " in words.record_sentence(clean)
    assert "hint" not in words.record_sentence(older)
    assert [cell_text(game, Column.HINTS) for game in (clean, older)] == ["0", "–"]


def test_the_history_never_shows_a_layouts_cards(show):
    dialog = show([record(deal="kpat:1"), record(deal=layout_deal(DECK))])
    games = dialog.history.games.records
    assert [cell_text(game, Column.DEAL) for game in games] == ["Imported deal", "KPatience 1"]
    assert [row.rsplit(". ", 1)[1] for row in rows(dialog.history)] == [
        "Imported deal.",
        "KPatience deal 1.",
    ]


def test_review_is_for_games_whose_moves_were_kept(store_with, shown, said):
    store, saved = store_with([record()]), saved_game()
    store.save(saved, record(False, key=saved.attempt.key, deal=saved.game.number), saved.game)
    dialog, chosen = shown(StatisticsDialog(None, store, said.append, 3)), []
    dialog.review_chosen.connect(chosen.append)
    dialog.history.setFocus()
    press(dialog, Key.Key_Down)
    assert not dialog.review.isEnabled()
    press(dialog, Key.Key_Up)
    dialog.review.click()
    assert [game.position for game in chosen] == [saved.game.position]
    assert not dialog.isVisible()


def test_figures_and_history_agree_when_the_records_change_behind_the_dialog(
    store_with, shown, said, qtbot
):
    store = store_with(GAMES)
    dialog = shown(StatisticsDialog(None, store, said.append, 3))
    saved = saved_game()
    store.save(saved, record(key=saved.attempt.key))
    qtbot.waitUntil(lambda: rows(dialog.figures)[0] == "Played: 5")
    assert len(rows(dialog.history)) == 5


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en_US", "December 25, 2026"),
        ("de", "25. Dezember 2026"),
        ("es", "25 de diciembre de 2026"),
        ("ja", "2026年12月25日"),
        ("ar_001", "25 ديسمبر 2026"),
    ],
)
def test_dates_name_their_month_in_the_locales_order(locale, expected):
    QLocale.setDefault(QLocale(locale))
    assert full_date(date(2026, 12, 25)) == expected


def test_rates_and_times_at_their_edges(qapp):
    assert [percent(rate) for rate in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]
    assert [clock_face(time) for time in (0, 59.9, 3605)] == ["0:00", "0:59", "1:00:05"]
    assert [duration(time) for time in (0, 3600)] == ["0 seconds", "1 hour"]


def test_review_opens_a_past_game_on_the_table(player):
    player.press("1 P Space Ctrl+R Return Ctrl+T")
    player.dialog.review.click()
    player.settle()
    if player.dialog:  # The first feature that looks at hidden cards asks.
        player.dialog.accept()
    player.wait_until(lambda: player.controller.mode is Mode.VIEWING)
    assert player.controller.session.game.position.foundations == (0, 0, 0, 0)
