"""A plain search on the engine's own rules, which shares no code with the miner."""

from klondike_qt.engine import TURN, can_turn, legal_moves, play, turned_up


def fewest_moves(start, limit, banned=lambda position, move: False):
    """The fewest card moves that turn up a card, or None if that is over the limit."""
    seen, level = set(), [start]
    for count in range(1, limit + 1):
        following = []
        for position in level:
            while (key := (position.columns, position.waste, position.stock)) not in seen:
                seen.add(key)
                for move in legal_moves(position):
                    if move != TURN and not banned(position, move):
                        following.append(play(position, move))
                        if turned_up(position, following[-1]):
                            return count
                if can_turn(position):
                    position = play(position, TURN)
        level = following
    return None
