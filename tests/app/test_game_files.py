"""Opening, saving, copying and pasting games in the window."""

import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QLabel

from klondike_qt.app import launch as launching
from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.dialogs.daily.words import result_line
from klondike_qt.engine import (
    DECK,
    MAX_FILE_BYTES,
    TURN,
    DealSource,
    Game,
    NotationError,
    Options,
    Problem,
    format_game,
    parse_game,
)
from klondike_qt.play import settings
from klondike_qt.play.events import Origin
from klondike_qt.play.session import new_attempt
from klondike_qt.speech.words.problems import problem
from klondike_qt.speech.words.result import shared_text
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Kind
from tests.catalogue_tour import for_languages
from tests.engine.formats.samples import BOARDS, kpatience_save, layout_name, pysol_board
from tests.games import DATA, SHORTEST_WIN


def results(player):
    return [record.won for record in player.app.store.records() if record.kind.counted]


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
        assert (player.position, player.app.session.attempt.kind.counted) == (position, False)
    player.press("Space N Return")
    assert results(player) == [False]  # Only the game that was really played.


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "There is no such file or folder."),
        ("hello", "This is not a game or a deal that Klondike Qt can read."),
        ("", "There is nothing to read: it is empty."),
        (pysol_board(3).replace("\nAD", ""), "A card is missing from this deal: ace of diamonds."),
        ("klondike-qt game 9", "newer version"),
        ("klondike-qt game 1\ndeal: 3\nmoves: D JD-5", "Move 2, “JD-5”, is not legal. Jack of d"),
    ],
)
def test_a_failed_open_says_why_and_keeps_the_game(player, tmp_path, content, message):
    player.press("Space")
    game, path = player.controller.game, tmp_path / "bad.klondike"
    if content is not None:
        path.write_text(content)
    player.app.receive(LaunchRequest(file=str(path)))
    assert player.dialog.text.text().startswith("bad.klondike cannot be opened. ")
    assert message in player.dialog.text.text()
    assert player.controller.game is game


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    return player.press("Ctrl+V")


def test_the_player_says_whose_number_it_is(player):
    player.press("Ctrl+G")
    player.dialog.field.setText("0")
    player.press("Tab Right")
    assert player.dialog.source.value is DealSource.KPATIENCE
    assert "KPatience deal number is a whole number from 1 to" in player.press("Return")
    player.dialog.field.setText("Deal 24")
    player.press("Return")
    assert player.controller.game.number == "kpat:24"


@pytest.mark.parametrize("write", BOARDS)
def test_a_pasted_board_is_played_with_the_chosen_rules_and_resumes(launch, write):
    player = launch(deal=9, draw=1)
    paste(player, write(3))
    player.press("Space")
    game = launch().controller.game
    assert (game.number, game.options.draw, game.moves()) == (layout_name(3), 1, [TURN])


def test_a_kpatience_save_opens_with_its_moves(player):
    game = Game.new("kpat:1", Options(1)).play(TURN)
    paste(player, kpatience_save(game))
    assert (player.controller.game.number, player.position) == ("kpat:1", game.position)


def test_a_link_from_a_browser_is_read(player):
    data = QMimeData()
    data.setText("Klondike Solitaire")
    data.setUrls([QUrl("https://greenfelt.net/klondike?game=815")])
    player.app.game_files.open_data(data)
    assert player.controller.game.number == "greenfelt:815"


@pytest.mark.parametrize("way", ["paste", "dialog", "start", "second launch"])
def test_an_address_gives_its_draw_to_that_deal_alone(launch, way):
    address = (DATA / "cases/greenfelt-address.txt").read_text().strip()
    parser = launching._parser()
    request = launching._read_request(parser, parser.parse_args(["--deal", address]))
    player = launch(**request._asdict()) if way == "start" else launch(deal=3)
    if way == "paste":
        paste(player, address)
    elif way == "dialog":
        player.press("Ctrl+G")
        player.dialog.field.setText(address)
        player.press("Return")
    elif way == "second launch":
        player.app.receive(LaunchRequest.decode(request.encode()))
    assert (player.controller.game.number, player.position.options.draw) == ("greenfelt:12", 1)
    assert player.preferences[settings.DRAW] == 3


def test_a_typed_status_line_gives_its_rules(player):
    player.press("Ctrl+G")
    player.dialog.field.setText("Deal 7 · Draw one · Pass 2 of 3")
    player.press("Return")
    assert (player.controller.game.number, player.position.options) == (7, Options(1, 3))


def test_unread_text_is_told_once_the_game_is_opened(player):
    text = (DATA / "cases/signed-with-an-initial.klondike").read_text()
    told = "The text after the game was not read: “D. Example”."
    assert paste(player, text).endswith(f"2 moves made. {told}")
    player.begin(Game.new(9))
    player.press("Space")
    assert "not read" not in paste(player, text)  # The question comes first.
    player.dialog.accept()
    player.settle()
    assert player.app.log.last.endswith(told)


def test_a_layout_is_never_shown_or_said_as_its_cards(player):
    heard = paste(player, layout_name(3)) + player.press("I Space Ctrl+Shift+C Ctrl+S")
    shown = [player.dialog.focusWidget().text(), player.window.windowTitle()]
    shown += [label.text() for label in player.window.findChildren(QLabel)]
    assert "Imported deal" in heard
    assert "Imported deal.klondike" in shown
    assert "cards:" not in " ".join([heard, *shown])
    assert QGuiApplication.clipboard().text() == layout_name(3)


@for_languages("en", "nl", "ar")
def test_what_the_game_shows_or_copies_is_pasted_back_in_another_language(launch, language):
    player = launch(deal=3, language=language)
    games = [Game.new(1234567, Options(1, 3)), Game.new("pysol:24", Options(3, 1))]
    lines = []
    for game in games:
        player.begin(game)
        lines.append(player.window.status_line.facts.accessibleName())
    won = SHORTEST_WIN.after(None)
    games.append(Game.new(won.number, won.options))
    player.begin(games[-1])
    player.controller.session.advance(won)
    lines.append(shared_text(player.controller.session))
    player.app.attempts.daily(utc_today(), 1)
    player.controller.session.advance(player.controller.game.play(TURN))
    player.controller.begin(Game.new(9), Origin.CHOSEN, new_attempt(Kind.DAILY))
    player.begin(Game.new(9))
    result = result_line(utc_today(), player.app.store.daily_results())

    player.app.translations.apply("ja" if language == "en" else "en")
    for game, line in zip(games, lines, strict=True):
        player.preferences[settings.DRAW] = 4 - game.options.draw  # The text must override it.
        paste(player, line)
        assert (player.controller.game.number, player.position) == (game.number, game.position)
    player.preferences[settings.DRAW] = 3
    paste(player, result)
    assert (player.app.session.attempt.day, player.position.options.draw) == (utc_today(), 1)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_named_pipe_is_neither_read_nor_written(player, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for attempt in (player.app.game_files.open_file, player.app.game_files.save_file):
        attempt(tmp_path / "pipe")
        assert player.dialog.text.text().endswith("That is a pipe or a device, not a file.")
        player.dialog.reject()


def test_the_largest_game_is_opened_resumed_and_saved_so_that_it_opens(launch, tmp_path):
    path = tmp_path / "long.klondike"
    path.write_bytes(
        b"klondike-qt game 1\ndeal: 3\nmoves:".ljust(36) + b"D " * (MAX_FILE_BYTES // 2 - 18)
    )
    position = launch(file=str(path)).position
    player = launch()
    assert player.position == position != Game.new(3).position
    player.app.game_files.save_file(path)
    assert "round in circles were left out" in player.dialog.text.text()
    assert parse_game(path.read_bytes()).position.waste == position.waste


def test_every_refusal_has_a_sentence(player):
    for cause in Problem:
        error = NotationError(cause, "x", 1, doubled=DECK[0], missing=DECK[1])
        assert problem(player.app.words, error).endswith(".")
