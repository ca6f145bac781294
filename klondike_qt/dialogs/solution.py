"""Watch a win from the present position, on a copy of the game."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QWidget

from klondike_qt.board.look import Appearance
from klondike_qt.board.table_view import TableView
from klondike_qt.engine import Move, Position, play
from klondike_qt.play.events import Moved, Undid
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words import moves
from klondike_qt.speech.words.wording import Wording, utterance
from klondike_qt.text import translate

from .base import Dialog

_STEP_MS = 700


class SolutionDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        words: Wording,
        speaker: Speaker,
        appearance: Appearance,
        start: Position,
        line: Sequence[Move],
    ) -> None:
        super().__init__(parent, translate("Solution", "The solution", "Dialog title"))
        self._words, self._speaker, self._line = words, speaker, line
        self._positions = list(accumulate(line, play, initial=start))
        self.step = 0
        self.view = TableView(appearance, start)
        self.view.setAccessibleName(translate("Window", "Table", "Name of the playing area"))
        intro = translate(
            "Solution", "%n move(s) win. Your own game stays as it is.", "Introduction", len(line)
        )
        self.body.addWidget(self.view, 1)
        self.caption = self.explain(intro)
        self.caption.setMinimumHeight(self.fontMetrics().height() * 2)
        self.next = QPushButton(translate("Solution", "Next move", "Button"))
        self.back = QPushButton(translate("Solution", "Previous move", "Button"))
        self.running = QCheckBox(translate("Solution", "Run", "Check box: play by itself"))
        row = QHBoxLayout()
        for widget in (self.next, self.back, self.running):
            row.addWidget(widget)
        row.addStretch()
        self.body.addLayout(row)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._forward)
        self.next.clicked.connect(self._forward)
        self.back.clicked.connect(self._backward)
        self.running.toggled.connect(self._on_run)
        self.finished.connect(self._timer.stop)
        self.next.setDefault(True)
        self.next.setFocus()
        self.resize_in_lines(54, 42)

    def _on_run(self, running: bool) -> None:
        if running:
            self._timer.start(_STEP_MS)
        else:
            self._timer.stop()

    def _forward(self) -> None:
        told: list[str] = []
        if self.step < len(self._line):
            event = Moved(self._positions[self.step], self._line[self.step])
            told += moves.moved(self._words, event, None)
            self.step += 1
        if self.step == len(self._line):
            told.append(translate("Solution", "That wins the game.", "End of the solution"))
            self.running.setChecked(False)
        self._show(utterance(told))

    def _backward(self) -> None:
        self.running.setChecked(False)
        if self.step == 0:
            self._show(translate("Solution", "This is the start.", "No earlier move"))
            return
        self.step -= 1
        event = Undid((self._line[self.step],))
        self._show(utterance(moves.undid(self._words, event, self._positions[self.step], None)))

    def _show(self, text: str) -> None:
        self._speaker.say(text)
        self.caption.setText(text)
        self.view.show_position(self._positions[self.step])
        if self.running.isChecked():
            self._timer.start(_STEP_MS + self._speaker.listening_ms(text))
