"""What the pointer rests on, with no button down."""

from PySide6.QtCore import QObject, QPoint, Signal

from klondike_qt import timers
from klondike_qt.board.table_view import TableView
from klondike_qt.engine import Pile
from klondike_qt.play.cursor import Spot

# A pile opens only after this long, so that it stays still for a passing pointer or a tap.
_DWELL_MS = 160


class Hover(QObject):
    """Follows the pointer over the cards."""

    spot_changed = Signal(object)  # The spot that the pointer has come to.
    pile_changed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._spot: Spot | None = None
        self.pile: Pile | None = None  # The pile that opens out, since the pointer rests on it.
        self._dwell = timers.single_shot(self, _DWELL_MS)
        self._dwell.timeout.connect(self._rest)

    def move_to(self, point: QPoint | None) -> None:
        """`point` is in the scene's coordinates, or None when the pointer has left the board."""
        spot = None if point is None else self._view.table.layout.spot_at(point)
        previous, self._spot = self._spot, spot
        if spot and spot != previous:
            self.spot_changed.emit(spot)
        if self._pile_under() is self.pile:
            self._dwell.stop()
        elif not self._dwell.isActive() or spot != previous:
            self._dwell.start()

    def hold_still(self) -> None:
        """A button is down, so no card may move away from under the pointer."""
        self._dwell.stop()

    def _pile_under(self) -> Pile | None:
        if self._spot is None:
            return None
        pile, card = self._spot
        if pile is Pile.WASTE:  # Its top card must not slip away from a hand that is about to act.
            is_covered = card != self._view.table.layout.position.top(pile)
            return pile if is_covered or self.pile is pile else None
        return pile if pile.is_column else None

    def _rest(self) -> None:
        self.pile = self._pile_under()
        self.pile_changed.emit()
