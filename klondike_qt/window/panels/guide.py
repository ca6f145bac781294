"""The panel that keeps the guided game's instruction in view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from klondike_qt.play import commands
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.controller import Controller
from klondike_qt.speech.words.lessons import SKIP_GUIDE, lesson, step_of
from klondike_qt.speech.words.wording import Wording, capitalised, number
from klondike_qt.text import translate
from klondike_qt.ui.on_table import Button, directed, label

from .panel import Panel


class GuidePanel(Panel):
    """The instruction is for the keys or for the pointer, whichever was used last."""

    width_in_lines = 34

    def __init__(
        self,
        table: QWidget,
        controller: Controller,
        guide: Guide,
        words: Wording,
        keys_in_use: Callable[[], bool],
    ) -> None:
        super().__init__(table, controller)
        self._guide, self._words, self._keys_in_use = guide, words, keys_in_use
        self.instruction, self.progress = label(1.15), label(bold=True, kind="gold")
        self.progress.setWordWrap(False)
        self.column.addWidget(self.instruction)
        self.skip = Button(partial(controller.run, commands.CANCEL, guide.skip), str(SKIP_GUIDE))
        self.add_row(self.progress, self.skip)

    def refresh(self) -> None:
        if taught := self._guide.taught:
            text = lesson(self._words, self.controller.game, taught, self._keys_in_use())
            self.instruction.setText(directed(capitalised(text), self))
            progress = translate("Window", "Step {number} of {total}", "Of a tutorial or a replay")
            step, steps = step_of(taught.lesson, self._keys_in_use())
            self.progress.setText(progress.format(number=number(step), total=number(steps)))
