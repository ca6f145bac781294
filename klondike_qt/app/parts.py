"""The game's working parts, built once and handed to the window."""

from pathlib import Path

from PySide6.QtCore import QObject

from klondike_qt.board.look import Appearance
from klondike_qt.engine import Game
from klondike_qt.play import settings
from klondike_qt.play.advisor import Advisor
from klondike_qt.play.board_commands import board_handlers
from klondike_qt.play.controller import Controller
from klondike_qt.play.dealer import Dealer
from klondike_qt.play.guide import Guide
from klondike_qt.play.keymap import Keymap
from klondike_qt.play.preferences import Preferences
from klondike_qt.play.session import Session, new_attempt
from klondike_qt.play.solver_link import SolverLink
from klondike_qt.speech.output.reader import Reader
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words.narrator import Narrator
from klondike_qt.speech.words.wording import Wording
from klondike_qt.storage.saved import SavedGame
from klondike_qt.storage.store import Store


class Parts(QObject):
    def __init__(
        self, folder: Path, preferences: Preferences, store: Store, reader: Reader | None
    ) -> None:
        super().__init__()
        self.folder, self.preferences, self.store = folder, preferences, store
        self.keymap = Keymap(preferences)
        self.words = Wording(preferences, self.keymap)
        self.speaker = Speaker(preferences, reader)
        self.appearance = Appearance(preferences)
        self.solver = SolverLink()
        self.dealer = Dealer(preferences, self.solver)
        saved = store.load()
        self.resumed = saved is not None
        self.session = Session(store, saved or SavedGame(self.new_game(), new_attempt(), 0.0))
        self.controller = Controller(self.session, preferences)
        self.controller.handlers.update(board_handlers(self.controller))
        self.narrator = Narrator(self.controller, self.words)
        self.advisor = Advisor(self.controller, self.solver, self.dealer)
        self.guide = Guide(self.controller)
        # Owned by Qt: Python's collector may run on any thread, and timers must die on this one.
        for part in (*vars(self).values(), self.session.clock):
            if isinstance(part, QObject):
                part.setParent(self)

    def new_game(self, other_than: int | None = None) -> Game:
        options = settings.chosen_options(self.preferences)
        return Game.new(self.dealer.take(options, other_than), options)

    def close(self) -> None:
        self.session.set_attended(False)
        self.solver.close()
        self.speaker.close()
        self.store.close()
