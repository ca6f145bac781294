"""Boards, verdicts and played games, as plain text and as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine import (
    COLUMNS,
    FOUNDATIONS,
    DealId,
    Game,
    Move,
    Suit,
    format_moves,
    legal_moves,
    split_deal,
)
from klondike_qt.engine.deal_ids import PROGRAM_NAMES

if TYPE_CHECKING:
    from klondike_qt.solver.solve import Solution


class Report(NamedTuple):
    """One answer in both of its forms: the text, and the object that `--json` prints."""

    text: str
    data: dict[str, object]

    @staticmethod
    def about(game: Game, text: str, **data: object) -> "Report":
        return Report(text, {"deal": game.number, "draw": game.options.draw, **data})


def deal_phrase(deal: DealId) -> str:
    """Such as "deal 3", "KPatience deal 1" or "imported deal". A layout's cards are never given."""
    source, number = split_deal(deal)
    if number is None:
        return "imported deal"
    return f"{PROGRAM_NAMES.get(source, '')} deal {number}".lstrip()


def deal_title(deal: DealId) -> str:
    phrase = deal_phrase(deal)
    return phrase[0].upper() + phrase[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def board(game: Game) -> Report:
    position = game.position
    return Report.about(
        game,
        _board_text(game),
        columns=[{"down": _names(down), "up": _names(up)} for down, up in position.columns],
        stock=_names(position.stock),
        waste=_names(position.waste),
        foundations={suit.code: position.foundations[suit] for suit in Suit},
        score=position.score,
        won=position.won,
        legal=_names(legal_moves(position)),
    )


def solved(game: Game, solution: "Solution") -> Report:
    return Report.about(
        game,
        f"{deal_title(game.number)}: {solution.verdict}{_listed('in', solution.moves)}",
        verdict=solution.verdict,
        moves=_names(solution.moves),
        nodes=solution.nodes,
        ms=round(solution.ms, 3),
        compiled=solution.compiled,
    )


def played(start: Game, end: Game) -> Report:
    moves, won = end.moves()[start.step.move_count :], end.position.won
    result = f"won{_listed('in', moves)}" if won else f"lost{_listed('after', moves)}"
    return Report.about(
        start, f"{deal_title(start.number)}: {result}", won=won, moves=_names(moves)
    )


def _listed(preposition: str, moves: Sequence[Move]) -> str:
    return f" {preposition} {counted(len(moves), 'move')}: {format_moves(moves)}" if moves else ""


def _names(items: Sequence[object]) -> list[str]:
    return list(map(str, items))


def _board_text(game: Game) -> str:
    """One pile a line, which suits a screen reader as well as the eye."""
    position, options = game.position, game.options
    title = [deal_title(game.number), f"draw {options.draw}"]
    if options.passes is not None:
        title.append(f"pass {position.pass_number} of {options.passes}")
    if position.score is not None:
        title.append(f"score {position.score}")
    if position.won:
        title.append("won")
    tops = [top for top in map(position.top, FOUNDATIONS) if top]
    covered = len(position.waste) - len(position.fan)
    lines = [
        ", ".join(title),
        f"Stock: {_pile_text(len(position.stock), 'face down', ())}",
        f"Waste: {_pile_text(covered, 'covered', position.fan)}",
        f"Foundations: {_pile_text(0, '', tops)}",
    ]
    for pile, (down, up) in zip(COLUMNS, position.columns, strict=True):
        lines.append(f"Column {int(pile)}: {_pile_text(len(down), 'face down', up)}")
    return "\n".join(lines)


def _pile_text(hidden: int, how: str, showing: Sequence[object]) -> str:
    parts = [f"{hidden} {how}" if hidden else "", " ".join(_names(showing))]
    return ", ".join(filter(None, parts)) or "empty"
