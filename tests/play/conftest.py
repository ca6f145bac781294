"""The model and controller with no window: events and questions are gathered in lists."""

import pytest

from klondike_qt.engine import Game, Options
from klondike_qt.play.advisor import Advisor
from klondike_qt.play.attempts import Attempts
from klondike_qt.play.board_commands import board_handlers
from klondike_qt.play.controller import Controller
from klondike_qt.play.dealer import Dealer
from klondike_qt.play.offers import Offers
from klondike_qt.play.preferences import Preferences
from klondike_qt.play.session import Session, new_attempt
from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.storage.saved import SavedGame
from klondike_qt.storage.store import Store


class HeldSolver:
    """Stands in for the solver's process. The test decides when and how it answers."""

    def __init__(self):
        self.question = None

    @property
    def busy(self):
        return self.question is not None

    def ask(self, kind, *fields, then):
        self.question, self._then = kind(0, *fields), then

    def cancel(self):
        self.question = None

    def answer(self, reply):
        if self.busy:
            self.question = None
            self._then(reply)


class Table:
    def __init__(self, folder):
        self.preferences = Preferences(PreferenceFile(folder, pytest.fail))
        self.store = Store(folder, pytest.fail)
        self.session = Session(self.store, SavedGame(Game.new(3, Options()), new_attempt(), 0.0))
        self.controller = Controller(self.session, self.preferences, self._perform)
        self.handlers = board_handlers(self.controller)
        self.solver, self.questions, self.actions = HeldSolver(), [], []
        self.dealer = Dealer(self.preferences, self.solver)
        self.attempts = Attempts(self.controller, self.dealer, self.questions.append)
        self.advisor = Advisor(self.controller, self.solver, self.dealer)
        self.offers = Offers(self.controller, self.advisor)
        self.controller.happened.connect(self.actions.append)

    def _perform(self, command):
        self.handlers[command]()

    def run(self, *commands):
        """Returns the events of the last command."""
        for command in commands:
            self.actions.clear()
            self.controller.run(command)
        return [event for action in self.actions for event in action]


@pytest.fixture
def table(qapp, tmp_path):
    """Deal 3 in draw three. Its columns end with AD, AH, 6S, JD, 4C, 6H and 8S."""
    table = Table(tmp_path)
    yield table
    table.session.clock.run(False)
    table.store.close()
