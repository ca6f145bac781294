"""Damages a sample of each format at random. The tests and the benchmark share this."""

from klondike_qt.engine import IllegalMoveError, NotationError, format_game, parse_game
from klondike_qt.storage.game_files import find_game
from tests.engine.formats import samples
from tests.games import WINS

READERS = {
    "game file": format_game(WINS[0].after(40)),
    "layout": f"klondike-qt game 2\ndeal: {samples.layout_name(3)}\nmoves: D",
    "KPatience": samples.kpatience_save(WINS[0].after(12)),
    "PySolFC": samples.pysol_board(3),
    "Solvitaire": samples.solvitaire_json(3),
    "Klondike-Solver": samples.solver_digits(3) + "\n\nBob",
    "status line": "KPatience deal 12345 · Draw one · Pass 1 of 3 · Moves 4",
    "daily result": "Klondike Qt daily deal 2026-01-18, draw 3. Won in 3:20 with 98 moves.",
    "address": "https://greenfelt.net/klondike3?game=815",
}
PIECES = [
    *"\n\r\t\0 ,;.:-<>\"'`*_[]{}&?#/=019DAFTſİıK♦→²٣\ud83d\ufeff\u2028",
    *("deal:", "moves:", "cards:", "kpat:", "Talon:", "null", "1e999", "9" * 5000, "&#0;", "&x;"),
]


def damaged(text, random):
    for _ in range(random.choice([1, 1, 2, 5])):
        start = random.randrange(len(text) + 1)
        other = random.choice([text, text, random.choice(list(READERS.values()))])
        source = random.randrange(len(other) + 1)
        patch = random.choice(
            [
                "",
                random.choice(PIECES),
                chr(random.randrange(0x3000)),
                other[source : source + random.choice([1, 3, 20, 200])],
            ]
        )
        text = text[:start] + patch + text[start + random.choice([0, 0, 1, 3, 30, 10_000]) :]
    if random.random() < 0.8:
        return text
    return text.encode(random.choice(["utf-8", "utf-16"]), "replace")[: random.choice([None, -1])]


def read_or_refuse(data):
    """Whether it opened. Any exception but the readers' own escapes."""
    try:
        game = find_game(data).game
    except (NotationError, IllegalMoveError) as error:
        assert len(str(error).splitlines()) == 1
        return False
    assert parse_game(format_game(game)).position == game.position
    return True
