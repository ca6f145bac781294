"""Find a card, or a group of cards such as the aces or the red sevens."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from klondike_qt.engine import Card
from klondike_qt.play.planning import Stop
from klondike_qt.speech.words.search import Finder, Match
from klondike_qt.speech.words.wording import Wording, capitalised
from klondike_qt.text import plain_label, translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import heading

from .base import after_typing
from .choice import ChoiceDialog


class FindDialog(ChoiceDialog):
    """Once it is accepted, `cards` are those to find. `stops` are where the stock can be turned."""

    turn_asked = Signal(object)  # The `Stop` of the chosen card, after the dialog has closed.

    def __init__(
        self,
        parent: QWidget | None,
        words: Wording,
        speak: Callable[[str], None],
        stops: Sequence[Stop],
    ) -> None:
        super().__init__(
            parent,
            translate("Find", "Find a card", "Dialog title"),
            Icon.SEARCH,
            translate("Find", "Find", "Button"),
            translate("Find", "Such as queen of hearts, QH, red 7 or aces.", "What can be typed"),
        )
        self._finder, self._speak, self._stops = Finder(words), speak, stops
        self._found: list[Match] = []
        label = translate("Find", "Card:", "Label of the search field")
        self.query = QLineEdit()
        self.query.setAccessibleName(plain_label(label))
        self.body.insertWidget(1, heading(label, self.query))
        self.body.insertWidget(2, self.query)
        self.turn = self.add_button(
            translate("Find", "&Turn to it", "Button: turn the stock until the card is on top")
        )
        self.turn.clicked.connect(self._turn)
        self.setTabOrder(self.query, self.lines)
        self._show_matches()
        self.query.textChanged.connect(self._show_matches)
        after_typing(self.query).timeout.connect(self._say_best_match)
        self.query.setFocus()
        self.resize_in_lines(28, 26)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._found[self.row].cards if self.row >= 0 else ()

    def accept(self) -> None:
        if self._found:
            super().accept()
        else:
            self._say_best_match()

    def _turn(self) -> None:
        """For a card that turning cannot reach, finding it tells why not."""
        if stop := next((stop for stop in self._stops if stop.card in self.cards), None):
            self.reject()
            self.turn_asked.emit(stop)
        else:
            self.accept()

    def _show_matches(self) -> None:
        self._found = self._finder.search(self.query.text())
        name = translate("Find", "Matches", "Name of the list of cards that fit the search")
        self.show_lines(name, [capitalised(match.name) for match in self._found])

    def _say_best_match(self) -> None:
        nothing = translate("Find", "No such card.", "Nothing fits the search")
        if self.isVisible():
            self._speak(self._found[0].name if self._found else nothing)
