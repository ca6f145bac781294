"""What the game sends to UI Automation, which is all that a Windows screen reader gets."""

import re

from klondike_qt.engine import Game, Options, Pile, format_game, turned_up
from tests.games import SHORTEST_WIN as WIN
from tests.player import QUIET, X_KEYS, keys_to_play, store_settings
from tests.wine.game import (
    GameUnderWine,
    cards_in,
    lost_messages,
    messages,
    name_of,
    needs_wine,
    words,
)
from tests.wine.record import Event, Kind
from windows.wine import windows_path

pytestmark = needs_wine

DEAL_3 = Game.new(3, Options())


def test_the_check_for_lost_messages_finds_both_kinds():
    focus = Event(Kind.FOCUS, "Stock", "button", "", "", 0, 0)
    early, soon, late = (Event(Kind.NOTIFICATION, "", "", "", "Hi", 2, ms) for ms in (0, 1, 500))
    assert lost_messages([focus, early, late]) == []
    assert lost_messages([focus, early, focus, late]) == [early]
    assert lost_messages([early, soon]) == [early]


def play_to_the_win(desk, inputs_for_each_move, to_step):
    game = WIN.after(0)
    desk.start_game("--deal", WIN.deal, "--draw", WIN.draw)
    for move, (*leading, last) in zip(WIN.moves, inputs_for_each_move, strict=True):
        for step in leading:
            assert cards_in(words(desk.hear(to_step(step)))) <= game.seen, step
        before, game = game, game.play(move)
        news = {*(game.seen - before.seen), *turned_up(before.position, game.position)}
        events = desk.hear(to_step(last), news)
        assert cards_in(words(events)) <= game.seen, last
    assert "won" in words(events)
    assert desk.saved_game().position.won


def test_a_whole_game_is_won_by_keys_and_every_key_is_heard_whole(desk):
    keys = keys_to_play(WIN.after(0), WIN.moves)
    play_to_the_win(desk, keys, lambda key: X_KEYS.get(key, key))


def test_a_whole_game_is_won_by_invoke_alone(desk):
    def invoke(pattern):
        """The focused element's name may tell the last move, so it is known by elimination."""
        items = [node for node in desk.tree() if node.role == "list item"]
        named = [n for n in items if "focused" not in n.states and re.search(pattern, n.name)]
        (chosen, *_) = named or [node for node in items if "focused" in node.states]
        return f"do:^{re.escape(chosen.name)}$"

    def patterns(card, target):
        if card is None:
            return ["^Stock"]
        pile = f"Column {int(target)}" if target.is_column else f"{target.name} foundation"
        return [name_of(card), f"(?i)^{pile}"]

    play_to_the_win(desk, (patterns(*move) for move in WIN.moves), invoke)


def test_pointing_at_any_visible_card_finds_that_card(desk, tmp_path):
    def is_full(position):
        return len(position.waste) > 3 and any(position.foundations)

    game = next(filter(lambda g: is_full(g.position), map(WIN.after, range(25, len(WIN.moves)))))
    (tmp_path / "game.klondike").write_text(format_game(game))
    desk.start_game(windows_path(tmp_path / "game.klondike"))
    position = game.position
    visible = {position.top(pile) for pile in Pile if pile is not Pile.STOCK} - {None}
    visible |= {card for column in position.columns for card in column.up}
    elements = [node for node in desk.tree() if "focusable" in node.states and cards_in(node.name)]
    assert cards_in(" ".join(node.name for node in elements)) >= visible
    for node in elements:
        x, y, width, height = node.rect
        for point in (x + 3, y + 3), (x + width // 2, y + height // 2):
            assert desk.at(*point).name == node.name


def test_a_newcomer_hears_the_welcome_and_the_opening_deal(desk):
    desk.start_game("--deal", 3, stored={"sounds": False})
    events = desk.listen_for("the deal", lambda events: cards_in(words(events)) >= DEAL_3.seen)
    assert "Welcome" in words(messages(events))
    assert not lost_messages(events)


def test_a_reader_that_starts_late_hears_the_game_from_then_on(checkout, tmp_path):
    with GameUnderWine(tmp_path, reader=False) as desk:
        store_settings(desk.data, QUIET)
        assert not words(desk.start([*desk.game, "--deal", 3]))
        desk.do("reader")
        desk.listen_for("the opening deal", lambda events: cards_in(words(events)) >= DEAL_3.seen)
        desk.hear("o", message=True)


def test_the_result_of_a_dialog_is_not_cut_off(desk):
    desk.start_game("--deal", 3)
    for question in ("ctrl+r", "n"):
        desk.hear("space")
        desk.hear(question)
        desk.listen_for("the dialog", lambda events: Kind.WINDOW in [e.kind for e in events])
        events = desk.hear("Return", message=True)
        game = desk.saved_game()
        assert not game.moves()
        assert cards_in(words(messages(events))) >= Game.new(game.number, game.options).seen


def test_no_card_is_reported_as_not_selected(desk):
    desk.start_game("--deal", 3)
    cards = [node for node in desk.tree() if node.role == "list item"]
    assert len(cards) > 13
    assert [card.name for card in cards if "unselected" in card.states] == []
