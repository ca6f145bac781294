"""The controls of the viewer, under the table."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from klondike_qt.play import commands, settings
from klondike_qt.play.advice.viewer import Viewer
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.speech.words import reviewing, viewing
from klondike_qt.speech.words.wording import Wording, number, utterance
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon, button_icon
from klondike_qt.ui.on_table import Button, directed, label, release_focus, scale_font
from klondike_qt.ui.shades import Shades, table_style_sheet

from .timeline import Timeline
from .tools import bar_scale, is_wide

_STEPPING = {
    commands.PREVIOUS_STEP: Icon.PREVIOUS,
    commands.PLAY_STEPS: Icon.PLAY,
    commands.NEXT_STEP: Icon.NEXT,
}
_BESIDE_THE_TIMELINE = {commands.REPLAY_SPEED: Icon.SPEED, commands.NEXT_MISTAKE: Icon.DIAMOND}
_WAYS_ON = {
    commands.NEXT_MISTAKE: Icon.DIAMOND,
    commands.TURNING_POINT: Icon.EYE,
    commands.TRY_AGAIN: Icon.UNDO,
    commands.HINT: Icon.BULB,
    commands.WATCH: Icon.EYE,
    commands.PLAY_ON: Icon.TAKE_OVER,
    commands.NEXT_PUZZLE: Icon.PUZZLE,
    commands.CLOSE_VIEWER: Icon.CROSS,
}


class _WayOn(Button):
    """Its command changes with the moment. It shows a drawing if its words have no room."""

    def __init__(self, controller: Controller, kind: str) -> None:
        super().__init__(lambda: controller.run(self.command), kind=kind)
        self.command = commands.CLOSE_VIEWER

    def offer(self, command: Command, name: str) -> None:
        if command is not self.command:
            release_focus(self)
        self.command = command
        self.setText(name)
        self.setAccessibleName(name)
        self.setToolTip("")
        self.setIcon(QIcon())

    def drop_words(self) -> None:
        side, leads = round(self.fontMetrics().height() * 1.15), self.objectName() == "main"
        self.setIconSize(QSize(side, side))
        self.setIcon(
            button_icon(_WAYS_ON[self.command], QColor("black" if leads else "white"), side)
        )
        self.setToolTip(self.text())
        self.setText("")


class ViewerBar(QFrame):
    """What the review says of this step, the timeline, and two ways on, of which one leads.

    In a crowded window the message line shows the finding.
    """

    def __init__(
        self, controller: Controller, viewer: Viewer, offers: Offers, words: Wording, crowded: bool
    ) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._crowded, self._shares_row = crowded, True
        self._controller, self._viewer = controller, viewer
        self._offers, self._words = offers, words
        self.finding = label(bold=True)
        self.remark, self.step = label(kind="quiet"), label(kind="quiet")
        self.step.setWordWrap(False)
        self.lead, self.other = _WayOn(controller, "main"), _WayOn(controller, "")
        self.buttons = {
            command: Button(partial(controller.run, command), kind="icon")
            for command in (*_STEPPING, *_BESIDE_THE_TIMELINE, commands.CLOSE_VIEWER)
        }
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(self._go_to)
        self._lay_out()
        viewer.changed.connect(self.refresh)

    def _lay_out(self) -> None:
        """The leading button is the first that Tab reaches."""
        self._ways, self._transport, self._texts = QFrame(self), QFrame(self), QFrame(self)
        self._transport.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        ways, line = QHBoxLayout(self._ways), QHBoxLayout(self._transport)
        texts, column = QVBoxLayout(self._texts), QVBoxLayout(self)
        self._top, self._bottom = QHBoxLayout(), QHBoxLayout()
        column.addLayout(self._top)
        column.addLayout(self._bottom)
        for layout in (ways, line, texts):
            layout.setContentsMargins(0, 0, 0, 0)
        ways.addWidget(self.lead)
        ways.addWidget(self.other)
        ways.addWidget(self.buttons[commands.CLOSE_VIEWER])
        for command in _STEPPING:
            line.addWidget(self.buttons[command])
        line.addWidget(self.timeline, 1)
        line.addWidget(self.step)
        for command in _BESIDE_THE_TIMELINE:
            line.addWidget(self.buttons[command])
        texts.setSpacing(0)
        texts.addStretch()
        for text in (self.finding, self.remark):
            text.setAlignment(Qt.AlignmentFlag.AlignLeading)
            texts.addWidget(text)
        texts.addStretch()
        self._top.addWidget(self._texts, 1)
        self._bottom.addWidget(self._transport, 1)
        self._texts.setVisible(not self._crowded)
        column.setContentsMargins(12, 6, 12, 2)
        column.setSpacing(4)

    def dress(self, shade: Shades) -> None:
        """Call this once, when the bar is in its window."""
        texts = (self.finding, self.remark, self.step)
        for part in (*texts, self.lead, self.other, *self.buttons.values()):
            scale_font(part, bar_scale(self), part.font().bold())
        line, wide = self.step.fontMetrics().lineSpacing(), is_wide(self) and not self._crowded
        scale_font(self.finding, bar_scale(self) * (1.15 if wide else 1), bold=True)
        self.setStyleSheet(table_style_sheet(shade, line))
        self._shares_row = not wide
        (self._top if wide else self._bottom).addWidget(self._ways)
        self._texts.setMinimumHeight(3 * line)  # So that the cards seldom change their size.

    def refresh(self) -> None:
        viewer, buttons = self._viewer, self.buttons
        if not viewer.is_open:
            return
        self._show_texts()
        self._show_steps()
        ways = viewer.ways_on
        for way, command in zip((self.lead, self.other), ways, strict=True):
            way.offer(command, viewing.name(viewer, command))
            way.setEnabled(way is self.lead or self._offers.has_effect(command))
        shown = {
            commands.REPLAY_SPEED: viewer.playing or not viewer.shows_review,
            commands.NEXT_MISTAKE: bool(viewer.missteps) and commands.NEXT_MISTAKE not in ways,
            commands.CLOSE_VIEWER: commands.CLOSE_VIEWER not in ways,
        }
        for command, button in buttons.items():
            button.show_icon(*self._face_of(command))
            # A button that has the focus stays enabled, and says why it can do nothing.
            button.setEnabled(self._offers.has_effect(command) or button.hasFocus())
            button.setVisible(shown.get(command, True) or button.hasFocus())
        self._fit()

    def dismiss(self) -> None:
        release_focus(self)
        self.hide()
        self.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            QTimer.singleShot(0, self, self.refresh)  # Not while Qt is laying the bar out.

    def _show_texts(self) -> None:
        viewer, remark = self._viewer, ""
        if viewer.findings is None or not viewer.shows_review:
            finding = viewing.solution_title(viewer.steps, viewer.ends_in_a_win)
        elif viewer.at:
            finding = utterance(reviewing.finding(self._words, viewer.at))
            summary = reviewing.summary(viewer.findings, names_loss=False)
            remark = reviewing.tip(viewer.at) or utterance(summary)
        else:
            finding = utterance(reviewing.summary(viewer.findings, names_loss=True))
        self.finding.setText(directed(finding, self))
        self.remark.setText(directed(remark, self))
        self.remark.setVisible(bool(remark))

    def _show_steps(self) -> None:
        viewer, timeline = self._viewer, self.timeline
        text = translate("Window", "Step {number} of {total}", "Of a tutorial or a replay")
        self.step.setText(text.format(number=number(viewer.step), total=number(viewer.steps)))
        widest = text.format(number=number(viewer.steps), total=number(viewer.steps)) + "  "
        self.step.setFixedWidth(self.step.fontMetrics().horizontalAdvance(widest))
        with QSignalBlocker(timeline):
            timeline.setRange(0, viewer.steps)
            timeline.setValue(viewer.step)
        timeline.turning_point = viewer.turning_point
        timeline.mistakes = [step for step, misstep in viewer.missteps.items() if not misstep.lost]
        timeline.setAccessibleName(translate("Viewer", "Timeline", "Slider: a replay's steps"))
        timeline.update()

    def _fit(self) -> None:
        """Where the two ways on share the timeline's row, they give up their words to it."""
        self.step.setVisible(not self._shares_row)
        for button in (self.other, self.lead) if self._shares_row else ():
            parts = (self.lead, self.other, self.buttons[commands.CLOSE_VIEWER])
            ways = sum(part.sizeHint().width() for part in parts)
            needed = ways + self._transport.sizeHint().width()
            if needed > self.window().width() - 40:
                button.drop_words()

    def _go_to(self, step: int) -> None:
        self._controller.run(commands.NEXT_STEP, partial(self._viewer.go_to, step))

    def _face_of(self, command: Command) -> tuple[Icon, str]:
        icon = (_STEPPING | _BESIDE_THE_TIMELINE | _WAYS_ON)[command]
        if command is commands.PLAY_STEPS and self._viewer.playing:
            icon = Icon.STOP
        if command is not commands.REPLAY_SPEED:
            return icon, viewing.name(self._viewer, command)
        speed = settings.REPLAY_SPEED.choices[self._controller.preferences[settings.REPLAY_SPEED]]
        text = translate("Viewer", "Speed: {speed}", "Button; speed is Slow, Normal or Fast")
        return icon, text.format(speed=speed)
