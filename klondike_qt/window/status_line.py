"""Deal number, rules, moves, score and clock."""

from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from klondike_qt.play import settings
from klondike_qt.play.advisor import Advisor
from klondike_qt.play.controller import Controller
from klondike_qt.solver.protocol import Verdict
from klondike_qt.speech.words.wording import clock_face, number
from klondike_qt.text import Text, translate

_VERDICTS = {
    Verdict.WINNABLE: Text("Status", "Can be won", "Status line: the solver's verdict"),
    Verdict.UNWINNABLE: Text("Status", "Cannot be won", "Status line: the solver's verdict"),
    Verdict.UNKNOWN: Text("Status", "Undecided", "Status line: the solver could not tell"),
}


class StatusLine(QStatusBar):
    def __init__(self, controller: Controller, advisor: Advisor) -> None:
        super().__init__()
        self._controller, self._advisor = controller, advisor
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        self.facts, self.clock = QLabel(), QLabel()
        self.clock.setAutoFillBackground(True)  # So that a tick repaints nothing else.
        self.facts.setWordWrap(True)
        self.facts.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addPermanentWidget(self.facts, 1)
        self.addPermanentWidget(self.clock)
        controller.session.clock.ticked.connect(self._show_clock)
        advisor.changed.connect(self.refresh)

    def refresh(self) -> None:
        game, preferences = self._controller.game, self._controller.preferences
        position = game.position
        facts = [
            translate("Status", "Deal {number}", "Status line").format(number=game.number),
            str(settings.DRAW.choices[game.options.draw]),
        ]
        if passes := game.options.passes:
            text = translate("Status", "Pass {number} of {total}", "Status line: through the stock")
            facts.append(text.format(number=number(position.pass_number), total=number(passes)))
        text = translate("Status", "Moves {number}", "Status line: how many were made")
        facts.append(text.format(number=number(game.step.move_count)))
        if preferences[settings.SHOW_SCORE] and position.score is not None:
            text = translate("Status", "Score {number}", "Status line")
            facts.append(text.format(number=number(position.score)))
        if preferences[settings.WARN_LOST] and (verdict := self._advisor.verdict):
            facts.append(str(_VERDICTS[verdict]))
        self.facts.setText("   ·   ".join(facts))
        self.clock.setVisible(preferences[settings.SHOW_CLOCK])
        self._show_clock()

    def _show_clock(self) -> None:
        text = translate("Status", "Time {time}", "Status line: playing time, such as 3:05")
        self.clock.setText(text.format(time=clock_face(self._controller.session.clock.read())))
        # A fixed size spares the window a new layout every second.
        widest = "".join("0" if c.isdigit() else c for c in self.clock.text())
        self.clock.setFixedSize(self.clock.fontMetrics().size(0, f"{widest}  "))
