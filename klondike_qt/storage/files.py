"""The daily table and game files."""

from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path

from klondike_qt.engine import MAX_FILE_BYTES, DailyDeal, Game, daily_deal, format_game, parse_game
from klondike_qt.paths import RESOURCES

from .atomic import write_atomically


@cache
def _daily_table() -> dict[int, str]:
    lines = (RESOURCES / "daily.txt").read_text(encoding="ascii").splitlines()
    return {int(year): digits for year, digits in map(str.split, lines)}


def deal_of_the_day(day: date) -> DailyDeal:
    return daily_deal(day, _daily_table())


def utc_today() -> date:
    return datetime.now(UTC).date()


def read_game_file(path: Path) -> Game:
    with path.open("rb") as file:
        return parse_game(file.read(MAX_FILE_BYTES + 1))


def write_game_file(path: Path, game: Game) -> None:
    """Raises `OSError`, and then leaves any earlier file as it was."""
    write_atomically(path, format_game(game).encode())
