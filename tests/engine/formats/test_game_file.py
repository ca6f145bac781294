import contextlib
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike_qt.engine import (
    Game,
    IllegalMoveError,
    NotationError,
    Options,
    Problem,
    format_game,
    parse_deal_number,
    parse_game,
)
from klondike_qt.engine.deals import splitmix64
from klondike_qt.storage.daily_deals import deal_of_the_day
from tests.games import EVERY_RULE_SET, WINS

GAME = WINS[0].after(40)
TEXT = format_game(GAME)


@pytest.mark.parametrize(
    "text",
    [
        "2470499591", "#2470499591", "2,470,499,591", "2 470 499 591", "2.470.499.591",
        "2\u202f470\u00a0499 591", "２４７０４９９５９１", "٢٤٧٠٤٩٩٥٩١", "٢٬٤٧٠٬٤٩٩٬٥٩١",
        "  # 2470499591\n", "\u20662470499591\u2069", "2'470'499'591",
    ],
)  # fmt: skip
def test_numbers_are_read_as_people_write_them(text):
    assert parse_deal_number(text) == 2470499591


@pytest.mark.parametrize(
    "text", ["", "1.5", "-3", "4294967296", "1,23", "1,000.000", "1e3", "²", "1_000", "9" * 9000]
)
def test_other_numbers_get_the_range(text):
    with pytest.raises(NotationError, match="0 to 4294967295"):
        parse_deal_number(text)


@pytest.mark.parametrize(
    "data",
    [
        TEXT, TEXT.encode(), TEXT.encode("utf-8-sig"), TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"), ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r"), "\n" + TEXT.replace("\n", "\n\n"),
        TEXT.upper(), TEXT.lower(), TEXT.replace(" ", "  \t").replace(":", " :"),
        TEXT.replace(" D ", "\nD\n"), TEXT.rstrip(),
    ],
)  # fmt: skip
def test_game_files_read_the_same_in_every_form(data):
    assert format_game(parse_game(data)) == TEXT


@pytest.mark.parametrize("options", [*EVERY_RULE_SET, Options(scoring="vegas")], ids=str)
def test_options_survive_a_round_trip(options):
    assert parse_game(format_game(Game.new(5, options))).options == options


def test_only_the_header_and_the_deal_are_required():
    assert parse_game("klondike-qt game 1\ndeal: 7").position == Game.new(7).position


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", Problem.NOT_A_GAME),
        (b"\xff\xd8\xff", Problem.NOT_A_GAME),
        ("klondike-qt game 3\nanything", Problem.NEWER_VERSION),
        ("klondike-qt game 1\ndraw: 1", Problem.NO_DEAL),
        ("klondike-qt game 1\ndeal: 1\ndraw: 2", Problem.LINE),
        ("klondike-qt game 1\ndeal: 1\ndeal: 2", Problem.REPEATED),
        ("klondike-qt game 1\ndeal: 1\nmoves: D 9X-1", Problem.MOVE),
        (TEXT + " " * 2**20, Problem.TOO_LARGE),
    ],
    ids=lambda value: str(value)[:30],
)
def test_unreadable_files_say_why(data, problem):
    with pytest.raises(NotationError) as caught:
        parse_game(data)
    assert caught.value.problem is problem


def test_an_illegal_move_is_reported_with_its_position_and_reason():
    with pytest.raises(IllegalMoveError, match=r"move 2 \(7D-F\).*foundation is not ready"):
        parse_game("klondike-qt game 1\ndeal: 1\nmoves: D 7D-F")


@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.text() | st.binary())
def test_a_damaged_file_opens_or_fails_with_one_clear_line(start, length, patch):
    whole = TEXT if isinstance(patch, str) else TEXT.encode()
    try:
        game = parse_game(whole[:start] + patch + whole[start + length :])
    except (NotationError, IllegalMoveError) as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse_game(format_game(game)).position == game.position


@given(st.text() | st.from_regex(r"#?[\d,. ]+"))
def test_any_typed_text_is_a_deal_number_or_a_clear_error(text):
    with contextlib.suppress(NotationError):
        assert 0 <= parse_deal_number(text) < 2**32


def test_the_daily_deal_takes_the_candidate_that_the_table_names():
    first, second = (
        value >> 32 for value, _ in zip(splitmix64(2**32 + 20260118), "12", strict=False)
    )
    assert deal_of_the_day(date(2026, 1, 18)) == (second, True) != (first, True)
    assert deal_of_the_day(date(2100, 1, 1)) == (next(splitmix64(2**32 + 21000101)) >> 32, False)
    assert deal_of_the_day(date(2096, 12, 31)).winnable
