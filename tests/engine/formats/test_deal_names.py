import json
from datetime import date

import pytest

from klondike_qt.engine import (
    DealSource,
    Game,
    NotationError,
    Options,
    Problem,
    deal,
    format_game,
    layout_key,
    parse_deal,
    parse_game,
)
from klondike_qt.storage.daily_deals import deal_of_the_day
from klondike_qt.storage.game_files import find_game
from tests.engine.formats.samples import layout_name
from tests.games import DATA

GOLDEN = json.loads((DATA / "other-deals.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda golden: golden["deal"])
def test_other_programs_numbers_give_their_cards(golden):
    position = deal(parse_deal(golden["deal"]))
    assert [list(map(str, down + up)) for down, up in position.columns] == golden["columns"]
    assert list(map(str, position.stock)) == golden["stock"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#1,000", 1000),
        (" KPAT: 001 ", "kpat:1"),
        ("KPatience:#2,147,483,647", "kpat:2147483647"),
        ("PySolFC：２４", "pysol:24"),
        ("pysol:" + "9" * 20, "pysol:" + "9" * 20),
        ("https://greenfelt.net/klondike?game=815", "greenfelt:815"),
        ("www.GreenFelt.net/klondike3?a=b&game=815#top", "greenfelt:815"),
        (layout_name(3).lower().replace(",", ", ").replace("10", "t"), layout_name(3)),
        (layout_name(3).replace("KS", "K\nS"), layout_name(3)),
    ],
)
def test_a_name_is_read_however_it_is_written(text, expected):
    assert parse_deal(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kpat:0", "1 to 2147483647"),
        ("kpat:2147483648", "1 to 2147483647"),
        ("greenfelt:2147483647", "1 to 2147483646"),
        ("pysol:1" + "0" * 20, "PySolFC"),
        ("windows:1", "0 to 4294967295"),
        ("https://greenfelt.net/freecell?game=815", "'freecell', not of Klondike"),
        ("https://example.org/klondike?game=815", "not a deal number"),
        (layout_name(3) + ",oops", "'oops' is not a card"),
    ],
)
def test_a_wrong_name_is_refused_with_its_cause(text, words):
    with pytest.raises(NotationError, match=words):
        parse_deal(text)


def test_a_prefix_wins_over_the_chosen_program():
    assert parse_deal("5", DealSource.PYSOL) == "pysol:5"
    assert parse_deal("kpat:5", DealSource.PYSOL) == "kpat:5"


def test_an_address_gives_a_game_file_its_draw_unless_it_has_one():
    text = "klondike-qt game 2\ndeal: https://greenfelt.net/klondike?game=12\n"
    assert [parse_game(text + more).options.draw for more in ("", "moves: D", "draw: 3")] == [
        1,
        1,
        3,
    ]


def test_the_same_cards_have_the_same_key():
    assert layout_key("kpat:1") == layout_key(layout_name("kpat:1")) != layout_key(1)


@pytest.mark.parametrize(("number", "version"), [(3, 1), ("kpat:1", 2), (layout_name(3), 2)])
def test_only_other_deals_need_the_second_version_of_the_file(number, version):
    text = format_game(Game.new(number))
    assert text.startswith(f"klondike-qt game {version}\ndeal: {number}\n")
    assert parse_game(text).number == parse_game(text.replace("game 2", "game 1")).number == number


def test_no_error_quotes_the_cards_of_a_layout():
    with pytest.raises(NotationError) as caught:
        parse_game(f"{format_game(Game.new(3))}deal: {layout_name(3)}")
    assert caught.value.text == "deal: cards:…"


@pytest.mark.parametrize(
    ("text", "number", "options"),
    [
        ("12345", 12345, Options()),
        ("“Deal 12,345.”", 12345, Options()),
        ("Hi, can you win deal #12345? I had 3 tries.", 12345, Options()),
        ("Deal 7 · Draw one · Pass 2 of 3 · Moves 100 · Score 5", 7, Options(1, 3)),
        ("Deal 7, draw 1, score 15\nStock: 18 face down", 7, Options(1)),
        ("KPatience deal 1   ·   Draw three", "kpat:1", Options()),
        ("try pysol:24!", "pysol:24", Options()),
        ("Green Felt game 815", "greenfelt:815", Options()),
        ("See <https://greenfelt.net/klondike?game=815>.", "greenfelt:815", Options(1)),
        ("Deal 815: greenfelt.net/klondike3?game=815.", "greenfelt:815", Options(3)),
        (f"> {layout_name(3)}\n\nBob", layout_name(3), Options()),
    ],
)
def test_a_short_text_names_a_deal(text, number, options):
    found = find_game(text)
    assert (found.game.number, found.game.options, found.only_named) == (number, options, True)


def test_a_daily_result_names_its_day_and_draw():
    found = find_game("Klondike Qt daily deal 2026-01-18, draw 1. Won in 3:20 with 98 moves.")
    day = date(2026, 1, 18)
    assert (found.daily, found.game.options) == (day, Options(1))
    assert found.game.number == deal_of_the_day(day).number


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Invoice 12345", Problem.NOT_A_GAME),
        ("an ideal 3", Problem.NOT_A_GAME),
        ("deal 3 " + "and so on " * 500, Problem.NOT_A_GAME),
        ("deal: 3\ndraw: 1\nmoves: D", Problem.NOT_A_GAME),
        ("Microsoft Solitaire deal 5", Problem.NOT_A_GAME),
        ("FreeCell deal 11982", Problem.OTHER_GAME),
        ("Deal 1.5", Problem.DEAL_NUMBER),
        ("Deal -3", Problem.DEAL_NUMBER),
        ("kpat:x", Problem.PROGRAM_NUMBER),
        ("Deal 3 or deal 4", Problem.SEVERAL_DEALS),
        ("On Green Felt, try deal 815", Problem.WHOSE_NUMBER),
        ("Imported deal · Draw three · Moves 3", Problem.NO_NUMBER),
        ("Klondike Qt daily deal 2999-01-01, draw 3.", Problem.FUTURE_DAY),
    ],
)
def test_a_text_that_leaves_doubt_is_refused(text, problem):
    with pytest.raises(NotationError) as caught:
        find_game(text)
    assert caught.value.problem is problem
