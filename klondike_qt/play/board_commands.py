"""The commands that play, move around and ask, bound to the controller."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from klondike_qt.engine import FOUNDATIONS, TURN, Card, Pile

from . import commands, settings
from .commands import Command
from .controller import Controller
from .cursor import Arrangement, Spot, spot_of, top_spot
from .events import Asked, Notice, Sought, Topic
from .preferences import Preferences


def arrangement(preferences: Preferences) -> Arrangement:
    return Arrangement(QGuiApplication.isRightToLeft(), preferences[settings.LEFT_HANDED])


def board_handlers(play: Controller) -> dict[Command, Callable[[], object]]:
    def ask(topic: Topic) -> None:
        play.tell(Asked(topic))

    def step(way: Callable[..., Spot | None], amount: int) -> None:
        if spot := way(arrangement(play.preferences), play.position, play.cursor, amount):
            play.go_to(spot)
        else:
            play.tell(Notice.EDGE)

    def choose(pile: Pile) -> None:
        if play.held and (pile is not Pile.WASTE or play.position.pile_of(play.held) is pile):
            play.put_down(pile)
        elif pile.is_foundation:
            stepping = play.again and play.cursor.pile.is_foundation
            pile = FOUNDATIONS[(play.cursor.pile.suit + 1) % 4] if stepping else pile
            play.go_to(top_spot(play.position, pile))
        elif play.again:
            ask(Topic.PILE)
        else:
            play.go_to(top_spot(play.position, pile))

    def choose_foundation() -> None:
        choose(FOUNDATIONS[play.held.suit if play.held else 0])

    return {
        commands.TURN: partial(play.play, TURN),
        commands.ACTIVATE: lambda: play.activate(play.cursor),
        commands.BEST: lambda: play.play_best(play.cursor),
        commands.FINISH: play.finish,
        commands.UNDO: play.undo,
        commands.REDO: play.redo,
        commands.PAUSE: play.toggle_pause,
        **{command: partial(choose, Pile(command.column)) for command in commands.GO_COLUMN},
        commands.GO_WASTE: partial(choose, Pile.WASTE),
        commands.GO_FOUNDATION: choose_foundation,
        commands.LEFT: partial(step, Arrangement.sideways, -1),
        commands.RIGHT: partial(step, Arrangement.sideways, 1),
        commands.UP: partial(step, Arrangement.vertically, -1),
        commands.DOWN: partial(step, Arrangement.vertically, 1),
        commands.HOME: partial(step, Arrangement.row_end, False),
        commands.END: partial(step, Arrangement.row_end, True),
        commands.ASK_BOARD: partial(ask, Topic.BOARD),
        commands.ASK_MOVES: partial(ask, Topic.MOVES),
        commands.ASK_PILE: partial(ask, Topic.PILE),
        commands.ASK_FOUNDATIONS: partial(ask, Topic.FOUNDATIONS),
        commands.ASK_STOCK: lambda: ask(Topic.REACHABLE if play.again else Topic.STOCK),
        commands.ASK_GAME: partial(ask, Topic.GAME),
    }


def find_cards(play: Controller, cards: tuple[Card, ...]) -> None:
    """Go to the first that shows, and tell where each is."""
    with play.action():
        found = filter(None, (spot_of(play.position, card) for card in cards))
        play.cursor = next(found, play.cursor)
        play.tell(Sought(cards))
