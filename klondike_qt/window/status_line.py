"""Deal number, rules, moves, score and clock."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from klondike_qt.engine import Scoring
from klondike_qt.play import commands, settings
from klondike_qt.play.advice.advisor import Advisor
from klondike_qt.play.controller import Controller
from klondike_qt.solver.protocol import Verdict
from klondike_qt.speech.words.deal_names import deal_name
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.places import place_name
from klondike_qt.speech.words.wording import clock_face, number
from klondike_qt.text import Text, translate
from klondike_qt.ui.on_table import directed

_WIDE, _TIGHT = "   ·   ", " · "
_MARGINS = 28
_VERDICTS = {
    Verdict.WINNABLE: Text("Status", "Can be won", "Status line: the solver's verdict"),
    Verdict.UNWINNABLE: Text("Status", "Cannot be won", "Status line: the solver's verdict"),
    Verdict.UNKNOWN: Text("Status", "Undecided", "Status line: the solver could not tell"),
}


class StatusLine(QStatusBar):
    """The facts of the game on the table."""

    def __init__(self, controller: Controller, advisor: Advisor) -> None:
        super().__init__()
        self._controller, self._advisor = controller, advisor
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        self.facts, self.clock = QLabel(), QLabel()
        self.clock.setAutoFillBackground(True)  # So that a tick repaints nothing else.
        self._all_facts: list[str] = []
        self.facts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addPermanentWidget(self.facts, 1)
        self.addPermanentWidget(self.clock)
        controller.session.clock.ticked.connect(self._show_clock)
        advisor.changed.connect(self.refresh)

    def refresh(self) -> None:
        game, preferences = self._controller.game, self._controller.preferences
        position = game.position
        facts = [
            deal_name(game.number),
            str(settings.DRAW.choices[game.options.draw]),
        ]
        if passes := game.options.passes:
            text = translate("Status", "Pass {number} of {total}", "Status line: through the stock")
            facts.append(text.format(number=number(position.pass_number), total=number(passes)))
        text = translate("Status", "Moves {number}", "Status line: how many were made")
        facts.append(text.format(number=number(game.step.move_count)))
        if preferences[settings.SHOW_SCORE] and position.score is not None:
            facts.append(self._score(position.score))
        if attempt := self._controller.attempt:  # Late, since the first facts give way.
            facts.append(place_name(attempt))
        if self._controller.open_cards:
            facts.append(commands.OPEN_CARDS.name)
        if preferences[settings.WARN_LOST] and (verdict := self._advisor.verdict):
            facts.append(str(_VERDICTS[verdict]))
        self._all_facts = facts
        self.clock.setVisible(preferences[settings.SHOW_CLOCK])
        self._show_clock()
        self._show_facts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_facts()

    def _show_facts(self) -> None:
        """A second line would resize the cards, so the first facts give way if there is no room."""
        facts, room = self._all_facts, self.width() - self.clock.width() - _MARGINS
        texts = [_WIDE.join(facts), *(_TIGHT.join(facts[first:]) for first in range(len(facts)))]
        fitting = (text for text in texts if self.fontMetrics().horizontalAdvance(text) <= room)
        self.facts.setText(directed(next(fitting, texts[-1]), self))
        self.facts.setAccessibleName(texts[0])

    def _score(self, points: int) -> str:
        controller = self._controller
        if controller.game.options.scoring is Scoring.VEGAS and controller.attempt:
            text = translate("Status", "Balance {money}", "Status line: won or lost in Vegas games")
            return text.format(money=money(controller.session.vegas_balance))
        return translate("Status", "Score {number}", "Status line").format(number=number(points))

    def _show_clock(self) -> None:
        text = translate("Status", "Time {time}", "Status line: playing time, such as 3:05")
        self.clock.setText(text.format(time=clock_face(self._controller.session.clock.read())))
        # A fixed size spares the window a new layout every second.
        widest = "".join("0" if c.isdigit() else c for c in self.clock.text())
        self.clock.setFixedSize(self.clock.fontMetrics().size(0, f"{widest}  "))
