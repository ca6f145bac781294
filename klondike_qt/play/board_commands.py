"""The commands that play, move around and ask, bound to the controller."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from klondike_qt.engine import FOUNDATIONS, TURN, Card, Pile

from . import commands, settings
from .commands import Command
from .controller import Controller
from .cursor import Arrangement, Spot, spot_of, top_spot
from .events import Notice
from .events.asking import Asked, AskedForItem, AskedForPile, Jumped, Passed, Sought, Topic
from .planning import Stop, new_on_the_way, places_for
from .settings.preferences import Preferences


def arrangement(preferences: Preferences) -> Arrangement:
    """How the piles are laid out, by the language and the player's hand."""
    return Arrangement(QGuiApplication.isRightToLeft(), preferences[settings.LEFT_HANDED])


def board_handlers(controller: Controller) -> dict[Command, Callable[[], object]]:
    """What each command does that needs no window."""

    def ask(topic: Topic) -> None:
        controller.tell(Asked(topic))

    def read(pile: Pile) -> None:
        controller.tell(AskedForPile(pile))

    def step(way: Callable[..., Spot | None], amount: int) -> None:
        if spot := way(
            arrangement(controller.preferences), controller.position, controller.cursor, amount
        ):
            controller.go_to(spot)
        else:
            controller.tell(Notice.EDGE)

    def choose(pile: Pile) -> None:
        if controller.held and (
            pile is not Pile.WASTE or controller.position.pile_of(controller.held) is pile
        ):
            controller.put_down(pile)
        elif pile.is_foundation:
            stepping = controller.again and controller.cursor.pile.is_foundation
            pile = FOUNDATIONS[(controller.cursor.pile.suit + 1) % 4] if stepping else pile
            controller.go_to(top_spot(controller.position, pile))
        elif controller.again:
            read(controller.cursor.pile)
        else:
            controller.point_at(top_spot(controller.position, pile))
            controller.tell(Jumped(controller.cursor))

    def choose_foundation() -> None:
        choose(FOUNDATIONS[controller.held.suit if controller.held else 0])

    return {
        commands.TURN: partial(controller.make_move, TURN),
        commands.ACTIVATE: lambda: controller.activate(controller.cursor),
        commands.BEST: lambda: controller.play_best(controller.cursor),
        commands.FINISH: controller.finish,
        commands.UNDO: controller.undo,
        commands.REDO: controller.redo,
        commands.PAUSE: controller.pause,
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
        commands.ASK_PILE: lambda: read(controller.cursor.pile),
        **{command: partial(read, Pile(command.column)) for command in commands.READ_COLUMN},
        commands.ASK_PLAYABLE: partial(ask, Topic.PLAYABLE),
        commands.ASK_WANTED: partial(ask, Topic.WANTED),
        commands.ASK_FOUNDATIONS: partial(ask, Topic.FOUNDATIONS),
        commands.ASK_STOCK: lambda: ask(Topic.REACHABLE if controller.again else Topic.STOCK),
        commands.ASK_GAME: partial(ask, Topic.GAME),
        commands.NEXT_ITEM: partial(controller.tell, AskedForItem(1)),
        commands.PREVIOUS_ITEM: partial(controller.tell, AskedForItem(-1)),
    }


def find_cards(controller: Controller, cards: tuple[Card, ...]) -> None:
    """Go to the first of the cards that shows, and tell where each is."""
    with controller.action():
        found = filter(None, (spot_of(controller.position, card) for card in cards))
        controller.point_at(next(found, controller.cursor))
        controller.tell(Sought(cards))


def turn_to(controller: Controller, stop: Stop, searching: bool = False) -> None:
    """Turn to a stop as one undo step. The focus goes to its card, ready to play it.

    A player who is `searching` for a card that fits is told if there was none.
    """
    with controller.action():
        passed = new_on_the_way(controller.game, stop)
        controller.turn_stock(stop.turns)
        controller.point_at(top_spot(controller.position, Pile.WASTE))
        if searching and not (controller.stuck or places_for(controller.position, stop.card)):
            controller.tell(Asked(Topic.NEXT_FIT))
        if passed:
            controller.tell(Passed(passed))
