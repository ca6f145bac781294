"""The controls of the viewer, under the table."""

from functools import partial

from PySide6.QtCore import QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSlider, QVBoxLayout

from klondike_qt.play import commands, settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.play.viewer import Viewer
from klondike_qt.speech.words import viewing
from klondike_qt.speech.words.wording import Wording, number, utterance
from klondike_qt.text import translate

from . import pieces
from .flow_layout import FlowLayout
from .look import GOLD
from .pieces import Button, directed, label, release_focus

_LOST = "#ff9a8c"


class Timeline(QSlider):
    """The steps from first to last. A diamond marks the turning point, and dashes follow it."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.turning_point: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # As media controls are everywhere.
        self.setMinimumHeight(max(26, self.fontMetrics().height() * 3 // 2))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, last = self.height() / 4, self.maximum()
        turn = last if self.turning_point is None else self.turning_point
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            round_cap = Qt.PenCapStyle.RoundCap
            painter.setPen(QPen(QColor("#aab4af"), unit * 0.6, c=round_cap))
            painter.drawLine(self._point(0), self._point(turn))
            if self.turning_point is not None:
                painter.setPen(QPen(QColor(_LOST), unit * 0.6, Qt.PenStyle.DotLine, round_cap))
                painter.drawLine(self._point(turn), self._point(last))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(_LOST))
                corners = ((0, -1.9), (1.5, 0), (0, 1.9), (-1.5, 0))
                painter.drawPolygon([self._point(turn) + QPointF(*c) * unit for c in corners])
            painter.setPen(QPen(QColor("black"), 1.5))
            painter.setBrush(QColor(GOLD))
            painter.drawEllipse(self._point(self.value()), unit * 1.05, unit * 1.05)
            if self.hasFocus():
                painter.setPen(QPen(QColor("white"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), unit, unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - self._inset) / max(1, self.width() - 2 * self._inset)
            self.setValue(round(share * self.maximum()))

    @property
    def _inset(self) -> float:
        return self.height() / 2

    def _point(self, step: int) -> QPointF:
        share = step / max(1, self.maximum())
        return QPointF(self._inset + share * (self.width() - 2 * self._inset), self.height() / 2)


class ViewerBar(QFrame):
    """The finding, the timeline, and previous, play and next."""

    def __init__(
        self, controller: Controller, viewer: Viewer, offers: Offers, words: Wording
    ) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._controller, self._viewer, self._offers, self._words = (
            controller,
            viewer,
            offers,
            words,
        )
        self.finding, self.step = label(bold=True), label(kind="quiet")
        self.step.setWordWrap(False)
        steps = (commands.PREVIOUS_STEP, commands.PLAY_STEPS, commands.NEXT_STEP)
        others = (commands.REPLAY_SPEED, commands.TURNING_POINT, commands.PLAY_ON)
        kinds = {**dict.fromkeys(steps, "icon"), **dict.fromkeys(others, "")}
        self.buttons = {
            command: Button(partial(controller.run, command), kind=kind)
            for command, kind in (kinds | {commands.CLOSE_VIEWER: "main"}).items()
        }
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(viewer.go_to)

        transport = QFrame()
        transport.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        line, row, column = QHBoxLayout(transport), FlowLayout(6), QVBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        column.setContentsMargins(12, 8, 12, 2)
        column.addWidget(self.finding)
        column.addWidget(transport)
        column.addLayout(row)
        for command in steps:
            line.addWidget(self.buttons[command])
        line.addWidget(self.timeline, 1)
        line.addWidget(self.step)
        for command in (*others, commands.CLOSE_VIEWER):
            row.addWidget(self.buttons[command])
        viewer.changed.connect(self.refresh)

    def refresh(self) -> None:
        viewer, buttons = self._viewer, self.buttons
        if not self._controller.viewing:
            return
        finding = viewing.solution_title(viewer.steps)
        if viewer.judged:
            finding = utterance(viewing.finding(self._words, viewer.judged))
        self.finding.setText(directed(finding, self))
        text = translate("Window", "Step {number} of {total}", "Of a tutorial or a replay")
        self.step.setText(text.format(number=number(viewer.step), total=number(viewer.steps)))
        widest = text.format(number=number(viewer.steps), total=number(viewer.steps)) + "  "
        self.step.setFixedWidth(self.fontMetrics().horizontalAdvance(widest))
        with QSignalBlocker(self.timeline):
            self.timeline.setRange(0, viewer.steps)
            self.timeline.setValue(viewer.step)
        self.timeline.turning_point = viewer.turning_point
        self.timeline.setAccessibleName(translate("Viewer", "Timeline", "Slider: a replay's steps"))
        self.timeline.update()
        self._label_buttons()
        buttons[commands.TURNING_POINT].setVisible(viewer.turning_point is not None)
        for command, button in buttons.items():
            # A button that has the focus stays enabled, and says why it can do nothing.
            button.setEnabled(self._offers.has_effect(command) or button.hasFocus())

    def dismiss(self) -> None:
        release_focus(self)
        self.hide()
        self.deleteLater()

    def _label_buttons(self) -> None:
        buttons = self.buttons
        buttons[commands.PREVIOUS_STEP].show_drawing(pieces.PREVIOUS, commands.PREVIOUS_STEP.name)
        buttons[commands.NEXT_STEP].show_drawing(pieces.NEXT, commands.NEXT_STEP.name)
        playing = pieces.STOP if self._viewer.playing else pieces.PLAY
        buttons[commands.PLAY_STEPS].show_drawing(playing, commands.PLAY_STEPS.name)
        speed = settings.REPLAY_SPEED.choices[self._controller.preferences[settings.REPLAY_SPEED]]
        text = translate("Viewer", "Speed: {speed}", "Button; speed is Slow, Normal or Fast")
        buttons[commands.REPLAY_SPEED].setText(text.format(speed=speed))
        for command in (commands.TURNING_POINT, commands.PLAY_ON, commands.CLOSE_VIEWER):
            buttons[command].setText(command.name)
