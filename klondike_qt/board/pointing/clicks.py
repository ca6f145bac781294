"""What a click or a tap does, by where it falls and what is in hand."""

from PySide6.QtCore import QPoint

from klondike_qt.board.layout import Layout
from klondike_qt.engine import Card, Move, Pile, best_move, pick_up_refusal, refusal
from klondike_qt.play import settings
from klondike_qt.play.board_commands import turn_to
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot, top_spot
from klondike_qt.play.events.asking import Sought
from klondike_qt.play.planning import stops


def click(controller: Controller, layout: Layout, point: QPoint, spot: Spot | None) -> None:
    if spot and _takes_instead(controller, spot):
        (controller.play_best if _plays_at_once(controller, spot) else controller.take)(spot)
    elif spot and not controller.held and _plays_at_once(controller, spot):
        controller.play_best(spot)
    elif spot:
        controller.activate(spot)
    elif controller.held:
        below = (pile for pile in Pile if layout.drop_area(pile).contains(point))
        if pile := next(below, None):
            controller.activate(top_spot(controller.position, pile))
        else:
            controller.put_back()


def pick_up(controller: Controller, spot: Spot) -> None:
    """A card that has only been looked at takes the place of none in hand, and earns no refusal."""
    if controller.held or not spot.card or pick_up_refusal(controller.position, spot.card):
        controller.go_to(spot)
    else:
        controller.take(spot)


def turn_to_card(controller: Controller, card: Card) -> None:
    """A click in the stock's row. It never spends one of a limited number of passes."""
    stop = next((stop for stop in stops(controller.position) if stop.card == card), None)
    if stop is None or stop.spends_pass:
        controller.tell(Sought((card,)))
    elif stop.turns:
        turn_to(controller, stop)
    else:
        controller.activate(top_spot(controller.position, Pile.WASTE))


def _takes_instead(controller: Controller, spot: Spot) -> bool:
    """Whether a click with a card in hand is on another card that it cannot be put on."""
    held, position = controller.held, controller.position
    if not held or not spot.card or spot.card == held:
        return False
    if pick_up_refusal(position, spot.card):
        return False
    source = position.pile_of(held)
    run = position.face_up(source) if source and source.is_column else (held,)
    return all(refusal(position, Move.to(card, spot.pile)) for card in run)


def _plays_at_once(controller: Controller, spot: Spot) -> bool:
    if not controller.preferences[settings.SINGLE_CLICK] or not spot.card:
        return False
    return best_move(controller.position, spot.card) is not None
