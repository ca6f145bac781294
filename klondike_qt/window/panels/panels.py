"""Which panel lies on the table. Each is imported and built only when its moment comes."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from klondike_qt.board.board import Board
from klondike_qt.engine import COLUMNS
from klondike_qt.play import settings
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Dealt, Event, Notice
from klondike_qt.play.modes import Mode
from klondike_qt.play.offers import Offers
from klondike_qt.speech.words.lessons import lesson
from klondike_qt.speech.words.wording import Wording
from klondike_qt.storage.kinds import Place
from klondike_qt.ui.on_table import is_crowded, release_focus

if TYPE_CHECKING:
    from .panel import Panel

_MOVES_WITH_STRIP = 12  # By then the player has chosen by playing, and the columns need the room.


class Moment(Enum):
    """What a panel is shown for. The first that applies has the table."""

    PAUSE = auto()
    WIN = auto()
    DEAD_END = auto()
    GUIDE = auto()
    IDEA = auto()
    FIRST_START = auto()


class Panels(QObject):
    """Shows one panel at a time, and keeps it in its place."""

    placed = Signal()  # That may have changed `standing_text`.

    def __init__(
        self, board: Board, controller: Controller, guide: Guide, offers: Offers, words: Wording
    ) -> None:
        super().__init__(board)
        self._board, self._controller, self._guide = board, controller, guide
        self._offers, self._words = offers, words
        self.moment: Moment | None = None
        self.shown: Panel | None = None
        self._allowed = self._cards_in_flight = False
        board.landed.connect(self._on_landed)
        board.laid_out.connect(self._place)
        board.keys_in_use_changed.connect(self.refresh)
        board.horizontalScrollBar().valueChanged.connect(self._place)
        board.verticalScrollBar().valueChanged.connect(self._place)

    def allow(self) -> None:
        """Start showing panels, which the first frame does without."""
        self._allowed = True

    def prepare_for(self, events: list[Event]) -> None:
        """Take a panel away before the events are spoken, since that may move the focus."""
        controller = self._controller
        self._cards_in_flight = controller.position.won and (
            self._cards_in_flight or Notice.WON in events
        )
        if controller.session.moves_made >= _MOVES_WITH_STRIP or self._guide.taught:
            controller.preferences[settings.FIRST_START_STRIP] = False
        # Another place's game can call for the same kind of panel, with other contents.
        if self._moment() is not self.moment or (
            self.moment is not Moment.FIRST_START and any(isinstance(e, Dealt) for e in events)
        ):
            self._remove()

    def refresh(self) -> None:
        moment = self._moment()
        if moment is not self.moment:
            self._remove()
            self.moment, self.shown = moment, self._build(moment) if moment else None
        if self.shown:
            self.shown.refresh()
            self._place()

    @property
    def standing_text(self) -> str:
        """A lesson whose panel would hide cards that the player needs."""
        taught, theme = self._guide.taught, self._controller.new_theme
        if self.moment is Moment.IDEA and theme and self._hides_an_index():
            from klondike_qt.speech.words.puzzles import explanation

            return explanation(self._words, theme)
        if self.moment is Moment.GUIDE and taught and is_crowded(self._board):
            return lesson(self._words, self._controller.game, taught, self._board.keys_in_use)
        return ""

    def rebuild(self) -> None:
        """Follow a new language, font or look."""
        self._remove()
        self.refresh()

    def _hides_an_index(self) -> bool:
        """Whether the panel lies on the top third of a column's last card."""
        layout = self._board.table.layout
        for card in filter(None, map(layout.position.top, COLUMNS)):
            index = self._board.mapFromScene(layout.card(card)).boundingRect()
            index.setHeight(index.height() // 3)
            if self.shown and self.shown.geometry().intersects(index):
                return True
        return False

    def _moment(self) -> Moment | None:
        controller = self._controller
        if controller.mode is Mode.PAUSED:
            return Moment.PAUSE
        if not self._allowed or not controller.attempt or self._cards_in_flight:
            return None
        applies = {
            Moment.WIN: controller.session.succeeded,
            Moment.DEAD_END: self._offers.dead_end,
            Moment.GUIDE: self._guide.taught,
            Moment.IDEA: controller.new_theme,
            Moment.FIRST_START: controller.preferences[settings.FIRST_START_STRIP]
            and controller.session.place is Place.OWN,
        }
        return next((moment for moment, is_now in applies.items() if is_now), None)

    def _build(self, moment: Moment) -> "Panel":
        board, words = self._board, self._words
        where = (board.viewport(), self._controller)
        panel: Panel
        match moment:
            case Moment.PAUSE:
                from .pause import PausePanel

                panel = PausePanel(*where)
            case Moment.WIN:
                from .win import WinPanel

                panel = WinPanel(*where, words)
            case Moment.DEAD_END:
                from .dead_end import DeadEndPanel

                panel = DeadEndPanel(*where, self._offers, words)
                panel.folded.connect(self.refresh)
            case Moment.GUIDE:
                from .guide import GuidePanel

                panel = GuidePanel(*where, self._guide, words, lambda: board.keys_in_use)
            case Moment.IDEA:
                from .idea import IdeaPanel

                panel = IdeaPanel(*where, words, board.appearance.look)
            case Moment.FIRST_START:
                from .first_start import FirstStartStrip

                panel = FirstStartStrip(*where)
        panel.dress(board.appearance.shades)
        return panel

    def _remove(self) -> None:
        if self.shown:
            release_focus(self.shown)
            self.shown.hide()
            self.shown.deleteLater()
        self.moment = self.shown = None

    def _place(self) -> None:
        if self.shown and not self.shown.suits_the_table:
            self.rebuild()
        elif self.shown:
            self.shown.place(self._board.viewport().rect(), self._board.free_rect())
            self.shown.setVisible(not self.standing_text)
            self.placed.emit()

    def _on_landed(self) -> None:
        self._cards_in_flight = False
        self.refresh()
