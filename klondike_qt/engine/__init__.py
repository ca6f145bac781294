"""The rules of Klondike as immutable values. No Qt, no input or output."""

from .cards import (
    ACE,
    COLUMNS,
    DECK,
    FOUNDATIONS,
    JACK,
    KING,
    QUEEN,
    RANK_CODES,
    TURN,
    Card,
    Move,
    Pile,
    Suit,
)
from .dead_end import is_out_of_moves
from .deal_ids import MAX_DEAL, DealId, DealSource, split_deal
from .deals import DailyDeal, daily_deal, deal, layout_key
from .formats.any_format import parse_game
from .formats.deal_names import parse_deal
from .formats.errors import NotationError, Problem
from .formats.game_file import MAX_FILE_BYTES, OPTION_WORDS, format_game
from .formats.notation import format_moves, parse_card, parse_deal_number, parse_moves
from .game import Game, Step
from .position import DRAWS, PASSES, Column, Options, Position, Scoring
from .rules import (
    IllegalMoveError,
    Refusal,
    can_turn,
    column_takes,
    goes_up,
    legal_moves,
    pick_up_refusal,
    play,
    refusal,
    turned_up,
)
from .tactics import (
    auto_finish,
    best_move,
    is_safe,
    is_take_back,
    reachable_cards,
    safe_moves,
    useful_moves,
)

__all__ = [
    "ACE",
    "COLUMNS",
    "DECK",
    "DRAWS",
    "FOUNDATIONS",
    "JACK",
    "KING",
    "MAX_DEAL",
    "MAX_FILE_BYTES",
    "OPTION_WORDS",
    "PASSES",
    "QUEEN",
    "RANK_CODES",
    "TURN",
    "Card",
    "Column",
    "DailyDeal",
    "DealId",
    "DealSource",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Options",
    "Pile",
    "Position",
    "Problem",
    "Refusal",
    "Scoring",
    "Step",
    "Suit",
    "auto_finish",
    "best_move",
    "can_turn",
    "column_takes",
    "daily_deal",
    "deal",
    "format_game",
    "format_moves",
    "goes_up",
    "is_out_of_moves",
    "is_safe",
    "is_take_back",
    "layout_key",
    "legal_moves",
    "parse_card",
    "parse_deal",
    "parse_deal_number",
    "parse_game",
    "parse_moves",
    "pick_up_refusal",
    "play",
    "reachable_cards",
    "refusal",
    "safe_moves",
    "split_deal",
    "turned_up",
    "useful_moves",
]
