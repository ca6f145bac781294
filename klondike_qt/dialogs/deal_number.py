"""Play a deal by its number, ours or another program's."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from klondike_qt.engine import DealId, DealSource, NotationError, Problem, parse_deal
from klondike_qt.engine.deal_ids import NUMBER_RANGES, PROGRAM_NAMES
from klondike_qt.engine.formats.any_format import readable_text
from klondike_qt.engine.formats.deal_names import rules_named
from klondike_qt.engine.formats.mentions import find_mention
from klondike_qt.speech.words.deal_phrases import phrases_of_all_languages
from klondike_qt.speech.words.problems import problem
from klondike_qt.speech.words.wording import Wording
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import caption, heading, problem_label
from klondike_qt.ui.option_group import OptionGroup

from .base import Button, Dialog, Role


class DealNumberDialog(Dialog):
    """Once it is accepted, `number` is the deal, and `rules` has the options that the text gave.

    A name such as kpat:1 overrides the choice of program.
    """

    def __init__(
        self, parent: QWidget | None, words: Wording, speak: Callable[[str], None]
    ) -> None:
        title = translate("Deal", "Play a deal by number", "Dialog title")
        super().__init__(parent, title, Button.Cancel)
        self._words, self._speak = words, speak
        self.number: DealId = 0
        self.rules: Mapping[str, Any] = {}
        self.add_header(Icon.CARD)

        self.field = QLineEdit()
        self.error = problem_label()
        self.error.hide()
        self.field.textEdited.connect(self.error.hide)
        label = translate("Deal", "Deal number:", "Label: a shuffle's number")
        for widget in (heading(label, self.field), self.field, self.error):
            self.body.addWidget(widget)

        self.source: OptionGroup[DealSource] = OptionGroup()
        for source in NUMBER_RANGES:
            self.source.add(source, PROGRAM_NAMES.get(source, "Klondike Qt"))
        self.source.chosen.connect(self.error.hide)
        label = translate("Deal", "Whose number is it?", "Heading of a choice of programs")
        note = translate(
            "Deal",
            "Each program deals different cards for the same number.",
            "Under a choice of solitaire programs",
        )
        self.body.addSpacing(self.body.spacing() // 2)
        self.body.addWidget(heading(label, self.source))
        self.body.addWidget(self.source)
        self.body.addWidget(caption(note))
        self.body.addStretch()

        deal = self.add_button(translate("Deal", "Deal", "Button: deal the cards"), Role.AcceptRole)
        deal.setDefault(True)
        self.field.setFocus()
        self.resize_in_lines(26)

    def accept(self) -> None:
        try:
            self.number, self.rules = self._read(self.field.text())
        except NotationError as error:
            self.error.setText(problem(self._words, error))
            self.error.show()
            self.adjustSize()
            self.field.setFocus()
            self._speak(self.error.text())
        else:
            super().accept()

    def _read(self, text: str) -> tuple[DealId, Mapping[str, Any]]:
        try:
            return parse_deal(text, self.source.value), rules_named(text)
        except NotationError as error:
            # Words around the number are fine too, as in a pasted "Deal 12345".
            if error.problem not in (Problem.DEAL_NUMBER, Problem.PROGRAM_NUMBER):
                raise
            try:
                deal, rules = find_mention(readable_text(text), phrases_of_all_languages())
            except NotationError:
                raise error from None
            if isinstance(deal, date):
                raise
            return parse_deal(str(deal), self.source.value), rules
