"""The model and controller with no window: events and questions are gathered in lists."""

import pytest

from klondike_qt.engine import Game, Options
from klondike_qt.play import commands, settings
from klondike_qt.play.advice.accuracy_keeper import AccuracyKeeper
from klondike_qt.play.advice.advisor import Advisor
from klondike_qt.play.advice.inquiry import Inquiry
from klondike_qt.play.advice.peeking import Peeking
from klondike_qt.play.advice.reviewer import Reviewer
from klondike_qt.play.advice.viewer import Viewer
from klondike_qt.play.attempts.dealer import Dealer
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.board_commands import board_handlers
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.play.session import Session, new_attempt
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.solver import worker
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

    def give_up(self):
        self.answer(None)

    def work(self):
        """Answer every question as the solver's process would."""
        while self.busy:
            self.answer(worker.answer(self.question, lambda: False))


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
        self.inquiry = Inquiry(self.controller, self.solver)
        self.peeking = Peeking(self.controller, self.questions.append)
        accuracy = AccuracyKeeper(self.store, self.solver)
        self.advisor = Advisor(self.controller, self.inquiry, self.peeking, self.dealer, accuracy)
        self.viewer = Viewer(self.controller, lambda: 0)
        self.reviewer = Reviewer(
            self.controller, self.viewer, self.inquiry, self.peeking, self.advisor, self.attempts
        )
        self.guide = Guide(self.controller, self.attempts)
        self.offers = Offers(self.controller, self.advisor, self.viewer)
        self.handlers |= self.viewer.handlers() | self.reviewer.handlers()
        self.handlers[commands.NEW] = self.attempts.new
        self.preferences[settings.PEEKING_ACCEPTED] = True
        self.controller.happened.connect(self.actions.append)

    def _perform(self, command):
        self.handlers[command]()

    def run(self, *commands):
        """Returns the events of the last command."""
        for command in commands:
            self.actions.clear()
            self.controller.run(command)
        return self.told

    @property
    def told(self):
        return [event for action in self.actions for event in action]

    def ask(self, question):
        """Put a question to the solver, and return the events of its answer."""
        self.actions.clear()
        with self.controller.action():
            question()
        self.solver.work()
        return self.told


@pytest.fixture
def table(qapp, tmp_path):
    """Deal 3 in draw three. Its columns end with AD, AH, 6S, JD, 4C, 6H and 8S."""
    table = Table(tmp_path)
    yield table
    table.session.clock.run(False)
    table.inquiry.drop()
    table.viewer.stop()
    table.store.close()
