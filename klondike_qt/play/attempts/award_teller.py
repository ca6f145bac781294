"""Telling each award once, when the attempt that earns it ends."""

from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Awarded, Event, Warned
from klondike_qt.storage.awards.award import Award
from klondike_qt.storage.saved import Record


class AwardTeller:
    """Awards that older or imported records have earned are only listed, and never told."""

    def __init__(self, controller: Controller) -> None:
        self._controller, self._store = controller, controller.session.store
        self._untold: list[Record] = []
        self._won_keys: set[str] = set()  # Of the attempts won since the launch.
        self._told_faultless = False
        controller.concluding.connect(self._add_to)

    def note_ended(self, record: Record) -> None:
        if record.won:
            self._untold.append(record)
            self._won_keys.add(record.key)

    def note_judged(self, record: Record) -> None:
        """Accuracy comes a while after the win, and the player may have moved on by then."""
        is_news = record.key in self._won_keys or self._is_on_the_table(record)
        if not is_news or record.accuracy != 100 or self._told_faultless:
            return
        if Award.FAULTLESS in self._store.awards_of(record):
            self._told_faultless = True  # An earlier game, judged later, would take it over.
            self._controller.tell(Warned(self._event(record, (Award.FAULTLESS,))))

    def _add_to(self, events: list[Event]) -> None:
        while self._untold:
            record = self._untold.pop(0)
            if awards := self._store.awards_of(record):
                events.append(self._event(record, awards))

    def _event(self, record: Record, awards: tuple[Award, ...]) -> Awarded:
        return Awarded(awards, on_panel=self._is_on_the_table(record))

    def _is_on_the_table(self, record: Record) -> bool:
        attempt = self._controller.attempt
        return attempt is not None and attempt.key == record.key
