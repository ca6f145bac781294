"""The open place, the deal and its rules, and moves, score and clock."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QStatusBar, QWidget

from klondike_qt.engine import Scoring
from klondike_qt.play import commands, settings
from klondike_qt.play.advice.advisor import Advisor
from klondike_qt.play.controller import Controller
from klondike_qt.solver.protocol import Verdict
from klondike_qt.speech.words.deal_names import deal_name
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.places import place_name
from klondike_qt.speech.words.wording import clock_face, number
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.text import Text, translate
from klondike_qt.ui.on_table import directed, scale_font
from klondike_qt.ui.shades import Shades, shade_bar
from klondike_qt.ui.tones import GOLD

_BETWEEN_FACTS, _BETWEEN_FIGURES = "  ·  ", "    "
_VERDICTS = {
    Verdict.WINNABLE: Text("Status", "Can be won", "Status line: the solver's verdict"),
    Verdict.UNWINNABLE: Text("Status", "Cannot be won", "Status line: the solver's verdict"),
    Verdict.UNKNOWN: Text("Status", "Undecided", "Status line: the solver could not tell"),
}


class StatusLine(QStatusBar):
    """The facts of the game on the table."""

    def __init__(self, controller: Controller, advisor: Advisor, shade: Shades) -> None:
        super().__init__()
        self._controller, self._advisor, self._shade = controller, advisor, shade
        self.setSizeGripEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.place, self.facts, self.figures, self.clock = (QLabel() for _ in range(4))
        self._facts: list[str] = []
        self._figures: list[str] = []
        self._row = QHBoxLayout(holder := QWidget())
        for label in (self.place, self.facts, self.figures, self.clock):
            self._row.addWidget(label, int(label is self.facts), Qt.AlignmentFlag.AlignVCenter)
        self.addPermanentWidget(holder, 1)
        controller.session.clock.ticked.connect(self._show_clock)
        advisor.changed.connect(self.refresh)

    def restyle(self, shade: Shades, scale: float) -> None:
        self._shade = shade
        shade_bar(self, shade.ground, shade.ink)
        shade_bar(self.facts, shade.ground, shade.quiet)
        shade_bar(self.clock, shade.ground, shade.ink)  # Being opaque, a tick repaints only it.
        for label in (self.place, self.facts, self.figures, self.clock):
            scale_font(label, scale, bold=label is self.place)
        gap = self.facts.fontMetrics().horizontalAdvance(_BETWEEN_FIGURES)
        self._row.setContentsMargins(gap // 3, 0, 0, 0)
        self._row.setSpacing(gap)
        self.refresh()

    def refresh(self) -> None:
        controller = self._controller
        game, preferences, attempt = controller.game, controller.preferences, controller.attempt
        position = game.position
        self.place.setText(place_name(attempt) if attempt else str(commands.Menu.REVIEW.value))
        is_home = attempt and attempt.kind.place is Place.OWN
        shade_bar(self.place, self._shade.ground, self._shade.ink if is_home else GOLD.name())
        facts = [] if controller.standing else [deal_name(game.number)]
        facts += [str(settings.DRAW.choices[game.options.draw])]
        if passes := game.options.passes:
            text = translate("Status", "Pass {number} of {total}", "Status line: through the stock")
            facts.append(text.format(number=number(position.pass_number), total=number(passes)))
        text = translate("Status", "Moves {number}", "Status line: how many were made")
        moves = controller.session.moves_made if attempt else game.step.move_count
        figures = [text.format(number=number(moves))]
        is_puzzle = attempt and attempt.kind is Kind.PUZZLE
        if preferences[settings.SHOW_SCORE] and position.score is not None and not is_puzzle:
            figures.append(self._score(position.score))
        if self._controller.open_cards:
            figures.append(commands.OPEN_CARDS.name)
        if preferences[settings.WARN_LOST] and (verdict := self._advisor.verdict):
            figures.append(str(_VERDICTS[verdict]))
        self._facts, self._figures = facts, figures
        self.clock.setVisible(preferences[settings.SHOW_CLOCK])
        self._show_clock()
        self._show_facts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_facts()

    def _show_facts(self) -> None:
        """A second line would resize the cards, so the first facts give way if there is no room."""
        facts, figures = list(self._facts), list(self._figures)
        self.facts.setAccessibleName(_BETWEEN_FACTS.join(facts))
        self.figures.setAccessibleName(_BETWEEN_FACTS.join(figures))
        room = self.width() - self.place.sizeHint().width() - 4 * self._row.spacing()
        room -= 0 if self.clock.isHidden() else self.clock.width()
        while True:
            texts = _BETWEEN_FACTS.join(facts), _BETWEEN_FIGURES.join(figures)
            if not figures or self.facts.fontMetrics().horizontalAdvance("".join(texts)) <= room:
                break
            (facts or figures).pop(0)
        for label, text in zip((self.facts, self.figures), texts, strict=True):
            label.setText(directed(text, self))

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
