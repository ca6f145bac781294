"""The controls of the viewer, under the table."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from klondike_qt.play import commands, settings
from klondike_qt.play.advice.viewer import Viewer
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.speech.words import viewing
from klondike_qt.speech.words.wording import Wording, number, utterance
from klondike_qt.text import translate
from klondike_qt.ui.flow_layout import FlowLayout
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import Button, directed, label, release_focus, scale_font
from klondike_qt.ui.shades import Shades, table_style_sheet

from .timeline import Timeline
from .tools import bar_scale

_ICONS = {
    commands.PREVIOUS_STEP: Icon.PREVIOUS,
    commands.PLAY_STEPS: Icon.PLAY,
    commands.NEXT_STEP: Icon.NEXT,
    commands.REPLAY_SPEED: Icon.SPEED,
    commands.TURNING_POINT: Icon.DIAMOND,
    commands.PLAY_ON: Icon.TAKE_OVER,
    commands.CLOSE_VIEWER: Icon.CROSS,
}


class ViewerBar(QFrame):
    """The finding, the timeline, and previous, play and next.

    In a crowded window it is one row of drawings, and the message line shows the finding.
    """

    def __init__(
        self, controller: Controller, viewer: Viewer, offers: Offers, words: Wording, crowded: bool
    ) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._crowded = crowded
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
        kinds = {} if crowded else {**dict.fromkeys(others, ""), commands.CLOSE_VIEWER: "main"}
        self.buttons = {
            command: Button(partial(controller.run, command), kind=kinds.get(command, "icon"))
            for command in _ICONS
        }
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(self._go_to)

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
            (line if crowded else row).addWidget(self.buttons[command])
        self.finding.setVisible(not crowded)
        viewer.changed.connect(self.refresh)

    def dress(self, shade: Shades) -> None:
        """Call this once, when the bar is in its window."""
        for part in (self.finding, self.step, *self.buttons.values()):
            scale_font(part, bar_scale(self), part.font().bold())
        self.setStyleSheet(table_style_sheet(shade, self.step.fontMetrics().height()))

    def refresh(self) -> None:
        viewer, buttons = self._viewer, self.buttons
        if not viewer.is_open:
            return
        finding = viewing.solution_title(viewer.steps)
        if viewer.judged:
            finding = utterance(viewing.finding(self._words, viewer.judged))
        self.finding.setText(directed(finding, self))
        text = translate("Window", "Step {number} of {total}", "Of a tutorial or a replay")
        text = "{number}" if self._crowded else text
        self.step.setText(text.format(number=number(viewer.step), total=number(viewer.steps)))
        widest = text.format(number=number(viewer.steps), total=number(viewer.steps)) + "  "
        self.step.setFixedWidth(self.step.fontMetrics().horizontalAdvance(widest))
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

    def _go_to(self, step: int) -> None:
        self._controller.run(commands.NEXT_STEP, partial(self._viewer.go_to, step))

    def _label_buttons(self) -> None:
        speed = settings.REPLAY_SPEED.choices[self._controller.preferences[settings.REPLAY_SPEED]]
        text = translate("Viewer", "Speed: {speed}", "Button; speed is Slow, Normal or Fast")
        for command, button in self.buttons.items():
            name = text.format(speed=speed) if command is commands.REPLAY_SPEED else command.name
            if button.objectName() != "icon":
                button.setText(name)
            elif command is commands.PLAY_STEPS and self._viewer.playing:
                button.show_icon(Icon.STOP, name)
            else:
                button.show_icon(_ICONS[command], name)
