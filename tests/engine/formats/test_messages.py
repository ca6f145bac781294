"""Game text reads the same after a trip through mail or chat, and no slip is passed over."""

from random import Random

import pytest

from klondike_qt.engine import (
    Game,
    NotationError,
    Options,
    Problem,
    format_game,
    format_moves,
    parse_game,
    parse_moves,
)
from klondike_qt.storage.game_files import find_game
from tests.engine.formats.samples import SIGNATURES, layout_name, respelled, through_a_message
from tests.games import DATA, EVERY_RULE_SET, wander

MESSAGES, CASES = DATA / "messages", DATA / "cases"
START = "klondike-qt game 1\ndeal: 3\n"
SLIPS = ["9X-1", "9D-8", "9D-", "9D", "9D2", "1D-2", "DD", "AS-G", "AS-FF", "ASF", "X", "9♦_2"]
SLIPS += ["D/D", "100S-4", "DX", "AS-FD", "DAS-F", "7"]


def random_game(random):
    number = random.choice([random.randrange(2**32), 7, "kpat:1", "pysol:32001", layout_name(5)])
    start = Game.new(number, random.choice(EVERY_RULE_SET))
    return wander(start, random, random.choice([0, 1, 40]))


@pytest.mark.parametrize("path", sorted(MESSAGES.iterdir()), ids=lambda path: path.stem)
def test_each_example_reads_as_the_clean_text(path):
    clean = (MESSAGES / "clean.klondike").read_text(encoding="utf-8")
    assert format_game(parse_game(path.read_bytes())) == clean


def test_any_mixture_of_changes_reads_as_the_clean_text():
    for seed in range(300):
        random = Random(seed)
        clean = format_game(random_game(random))
        sent = through_a_message(respelled(clean, random), random)
        assert format_game(parse_game(sent)) == clean, seed


def test_a_mistyped_move_is_named_wherever_it_stands():
    for seed in range(300):
        random = Random(seed)
        words = format_moves(wander(Game.new(3), random, 12).moves()).split()
        place = random.choice([0, 5, 11, 12, 12])
        words.insert(place, slip := random.choice(SLIPS + ["oops"] * (place < 12)))
        with pytest.raises(NotationError) as caught:
            parse_game(through_a_message(f"{START}moves: {' '.join(words)}", random))
        error = caught.value
        assert (error.problem, error.number) == (Problem.MOVE, place + 1), seed
        assert error.text.startswith(slip[:3]), seed  # A line may break after the hyphen.


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize("case", [str.upper, str.lower, str.capitalize])
@pytest.mark.parametrize(
    "slip", ["AD F", "AX F", "ADF", "ADD F", "AD-G", "AX-F", "9X-1", "DDD", "X", "AD"]
)
def test_a_last_move_is_never_taken_for_a_signature(slip, case, gap):
    with pytest.raises(NotationError) as caught:
        parse_game(f"{START}moves: AH-F{gap}{case(slip)}\n\nThanks")
    assert (caught.value.number, caught.value.text) == (2, case(slip).split()[0])


def test_a_slip_in_lower_case_is_named():
    with pytest.raises(NotationError, match=r"move 2 \('ad'\)"):
        parse_game((CASES / "lower-case-slip.klondike").read_bytes())


def test_an_initial_does_not_turn_the_stock():
    found = find_game((CASES / "signed-with-an-initial.klondike").read_bytes())
    assert (format_moves(found.game.moves()), found.unread) == ("AH-F AD-F", "D. Example")
    assert len(parse_game(f"{START}moves: AH-F\nD.\nThanks").moves()) == 2


def test_only_text_after_the_game_is_reported_as_unread():
    unread = {path.stem: find_game(path.read_bytes()).unread for path in MESSAGES.iterdir()}
    assert {name: text for name, text in unread.items() if text} == {
        "sent-from": "Sent from my phone",
        "signature": "Thanks, and good luck",
    }


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"])
def test_spaces_dashes_quotation_marks_and_letters_survive_an_encoding(encoding):
    text = "Hi “klondike–qt game 1\ndeal:\xa03\nmoves: AH–F\xa0AD\xa0—\xa0F”\nDésirée"
    found = find_game(text.encode(encoding))
    assert (format_moves(found.game.moves()), found.unread) == ("AH-F AD-F", "Désirée")


@pytest.mark.parametrize("signature", [*SIGNATURES, " ♦", "\n:-)", "\nBob", "\n\nJo", "\n\n太郎"])
@pytest.mark.parametrize("end", ["", "draw: 1", "moves:", "moves: D"])
def test_a_signature_may_follow_any_field(end, signature):
    text = (START + end).strip()
    assert format_game(parse_game(text + signature)) == format_game(parse_game(text))


@pytest.mark.parametrize(
    ("rest", "problem", "quoted"),
    [
        ("darw: 1", Problem.LINE, "darw: 1"),
        ("Draw 1", Problem.LINE, "Draw 1"),
        ("jokers: two", Problem.LINE, "jokers: two"),
        ("draw: 1 or 3\nmoves: D", Problem.LINE, "or 3"),
        ("draw: 1.5", Problem.LINE, "draw: 1.5"),
        ("move: D D", Problem.LINE, "move: D D"),
        ("AH-F D", Problem.LINE, "AH-F D"),
        ("499 591", Problem.DEAL_NUMBER, "3 499"),
        ("moves: D\n\nand then\nD", Problem.MOVE, "and"),
        ("moves: D then 9D-9", Problem.MOVE, "then"),
        ("moves: D Thanks", Problem.MOVE, "Thanks"),
        ("moves: AH-F D Example", Problem.MOVE, "Example"),
        ("moves: AH-F\n\nD Example", Problem.MOVE, "Example"),
        ("moves: AH-F\n\nD.", Problem.MOVE, "D."),
        ("moves: AH-F\n\nD.\n\nSent from my phone", Problem.MOVE, "D."),
        ("moves: AH-F\nCheers,\nD", Problem.MOVE, "Cheers"),
        ("moves: AH-F\n— D.", Problem.MOVE, "-"),
        ("moves: AH-F\n3d to column 5", Problem.MOVE, "3d"),
        ("moves: D oops", Problem.MOVE, "oops"),
        ("moves: D\ndarw: 1", Problem.MOVE, "darw:"),
        ("\nklondike-qt game 1\ndeal: 4", Problem.SEVERAL_DEALS, ""),
    ],
)
def test_what_could_be_part_of_the_game_is_not_taken_for_a_signature(rest, problem, quoted):
    with pytest.raises(NotationError) as caught:
        parse_game(START + rest)
    assert (caught.value.problem, caught.value.text) == (problem, quoted)


@pytest.mark.parametrize(
    "around", ["({})", "[{}]", "[code]{}[/code]", "<pre>{}</pre>", "{}…", "{}?", "{}!!!", "**{}**"]
)
@pytest.mark.parametrize("end", ["", "draw: 1", "moves: D", "moves: D AH-F"])
def test_punctuation_that_touches_the_last_word_does_not_hide_it(end, around):
    text = (START + end).strip()
    assert format_game(parse_game(around.format(text))) == format_game(parse_game(text))


def test_an_error_gives_the_line_in_the_whole_message():
    with pytest.raises(NotationError, match=r"line 5 \('draw: 2'\)"):
        parse_game("Hello\r\n\r\n> klondike-qt game 1\r\n> deal: 3\r\n> draw: 2")


def test_a_reply_may_quote_the_same_game_again():
    text = f"Subject: klondike-qt game 1\n\n{START}\nAnn wrote:\n> klondike-qt game 1\n> deal: 3"
    assert parse_game(text).number == 3


def test_the_fields_may_come_in_any_order():
    game = parse_game("klondike-qt game 1, moves: D, AH-F; draw: 1, deal: # 3.")
    assert (game.number, game.options, game.moves()) == (3, Options(1), parse_moves("D AH-F"))


def test_typed_moves_may_be_spelled_in_the_same_ways():
    assert parse_moves("d, t♠ → 4; a♥->f.") == parse_moves("D 10S-4 AH-F")
