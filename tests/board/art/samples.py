from klondike_qt.board.art.style import Style
from klondike_qt.engine.cards import RANK_CODES
from klondike_qt.play.settings.values import Deck, Table


def style(**changes):
    return Style(Deck.CLASSIC, "blue", Table.GREEN, RANK_CODES)._replace(**changes)
