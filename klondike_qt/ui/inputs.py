"""A toggle, a drop-down list, a slider and buttons. Each is Qt's own control, repainted."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QListView,
    QPushButton,
    QSlider,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from klondike_qt.text import plain_label

from .icons import Icon, paint_icon
from .layouts import wraps
from .targets import least_target
from .text_layout import CENTRED, longest_word, mirrored, paint_text, text_height, text_width
from .tones import blend, paint_box, paint_focus, tones


def control_height(widget: QWidget) -> int:
    """That of a push button, so that controls in a row line up."""
    line = widget.fontMetrics().height()
    return max(line + 2 * max(5, line // 4) + 4, least_target())


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        passing = event.type() == QEvent.Type.Wheel and not watched.property("focus")
        if passing:
            event.ignore()
        return passing


def ignore_passing_wheel(widget: QWidget) -> None:
    """Scrolling the page must not change the controls that pass under the pointer."""
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.installEventFilter(_WheelGuard(widget))


class Toggle(QCheckBox):
    """A check box drawn as its text, which wraps, and a sliding switch at the far end."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        wraps(self)

    def _label(self) -> str:
        return plain_label(self.text())

    def _switch_width(self) -> int:
        """With its focus ring, and the gap before it."""
        return self.fontMetrics().height() * 3 + 12

    def heightForWidth(self, width: int) -> int:
        text = text_height(self.font(), self._label(), width - self._switch_width())
        return max(text, control_height(self))

    def sizeHint(self) -> QSize:
        width = text_width(self.font(), self._label()) + self._switch_width()
        return QSize(width, control_height(self))

    def minimumSizeHint(self) -> QSize:
        width = longest_word(self.font(), self._label()) + self._switch_width()
        return QSize(width, control_height(self))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, on = tones(), self.fontMetrics().height(), self.isChecked()
        track = QRect(0, 0, line * 2 + 8, line + 6)
        track.moveTopRight(QPoint(self.width() - 5, (self.height() - track.height()) // 2))
        knob = QRect(track.topLeft() + QPoint(3 + (line + 2) * on, 3), QSize(line, line))
        label = self.rect().adjusted(0, 0, -self._switch_width(), 0)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            track, knob, label = (mirrored(painter, self.rect(), r) for r in (track, knob, label))
            paint_text(painter, label, self._label(), self.font(), colours.ink)
            radius = track.height() / 2
            if on:
                paint_box(painter, track, radius, colours.accent)
                paint_box(painter, knob, line / 2, colours.on_accent)
                paint_icon(
                    painter, knob.adjusted(2, 2, -2, -2), Icon.TICK, colours.accent, stroke=3.5
                )
            else:
                paint_box(painter, track, radius, colours.card, colours.quiet)
                paint_box(painter, knob.adjusted(1, 1, -1, -1), line / 2 - 1, colours.quiet)
            if self.hasFocus():
                paint_focus(painter, track.adjusted(-4, -4, 4, 4), radius + 4)


class Dropdown(QComboBox):
    """A combo box whose text wraps when it has too little room."""

    def __init__(self) -> None:
        super().__init__()
        self.setView(QListView())
        self.setStyleSheet("QComboBox { combobox-popup: 0; }")
        self.setMaxVisibleItems(14)
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        wraps(self)
        ignore_passing_wheel(self)

    def show_items(self, texts: list[str]) -> None:
        """Change no more than needed: each change is an event for the screen reader."""
        with QSignalBlocker(self):
            if self.count() != len(texts):
                self.clear()
                self.addItems(texts)
            for index, text in enumerate(texts):
                if self.itemText(index) != text:
                    self.setItemText(index, text)
        self.updateGeometry()

    def _texts(self) -> list[str]:
        return [self.itemText(index) for index in range(self.count())]

    def _margins(self) -> int:
        return self.fontMetrics().height() * 3

    def sizeHint(self) -> QSize:
        widest = max((text_width(self.font(), text) for text in self._texts()), default=0)
        least = self.fontMetrics().height() * 12
        return QSize(max(least, widest + self._margins()), control_height(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() * 8, control_height(self))

    def heightForWidth(self, width: int) -> int:
        line, room = self.fontMetrics().height(), width - self._margins()
        heights = [text_height(self.font(), text, room) for text in self._texts()]
        return control_height(self) + max([line, *heights]) - line

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.sizeHint().width(), self.screen().size().width()))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, whole = tones(), self.fontMetrics().height(), self.rect()
        text = QRect(line * 3 // 4, 0, self.width() - self._margins(), self.height())
        arrow = QRect(self.width() - line * 7 // 4, 0, line * 5 // 4, self.height())
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            paint_box(painter, whole, 6, colours.card, colours.edge)
            if self.hasFocus():
                paint_focus(painter, whole, 6)
            text, arrow = mirrored(painter, whole, text), mirrored(painter, whole, arrow)
            paint_text(painter, text, self.currentText(), self.font(), colours.ink)
            paint_icon(painter, arrow, Icon.DOWN, colours.ink)


class Slider(QSlider):
    """A slider that stops only on the values of a range."""

    def __init__(self, span: range) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._span = span
        self.setRange(span[0], span[-1])
        self.setSingleStep(span.step)
        self.setPageStep(span.step * max(1, len(span) // 5))
        self.actionTriggered.connect(self._snap)
        ignore_passing_wheel(self)

    def _snap(self) -> None:
        self.setSliderPosition(min(self._span, key=lambda stop: abs(stop - self.sliderPosition())))

    def _handle_side(self) -> int:
        return 2 * max(9, self.fontMetrics().height() // 2) + 8  # As in the style sheet.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle comes to the pointer, where Qt would move it by a page."""
        if event.button() == Qt.MouseButton.LeftButton:
            side, last = self._handle_side(), len(self._span) - 1
            place, room = round(event.position().x()) - side // 2, self.width() - side
            stop = QStyle.sliderValueFromPosition(0, last, place, room, self.isRightToLeft())
            self.setValue(self._span[stop])
        super().mousePressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() * 12, control_height(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() * 5, control_height(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole = tones(), self.rect()
        side = self._handle_side()
        left = QStyle.sliderPositionFromValue(
            self.minimum(), self.maximum(), self.sliderPosition(), self.width() - side
        )
        ring = QRect(left, (self.height() - side) // 2, side, side)
        track = QRect(4, self.height() // 2 - 2, self.width() - 8, 4)
        filled = QRect(track.topLeft(), QSize(ring.center().x() - 4, 4))
        with QPainter(self) as painter:
            ring, filled = mirrored(painter, whole, ring), mirrored(painter, whole, filled)
            paint_box(painter, track, 2, blend(colours.card, colours.ink, 0.3))
            paint_box(painter, filled, 2, colours.accent)
            paint_box(painter, ring.adjusted(4, 4, -4, -4), side / 2 - 4, colours.accent)
            if self.hasFocus():
                paint_focus(painter, ring, side / 2)


class WrappingButton(QPushButton):
    """A push button for a dialog's body, whose text wraps when it has too little room."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, autoDefault=False)
        wraps(self)

    def _label(self) -> str:
        return self.text().replace("&", "")

    def _margin(self) -> int:
        return self.fontMetrics().height() // 2

    def minimumSizeHint(self) -> QSize:
        width = longest_word(self.font(), self._label()) + 2 * self._margin()
        return QSize(width, control_height(self))

    def heightForWidth(self, width: int) -> int:
        text = text_height(self.font(), self._label(), width - 2 * self._margin())
        return control_height(self) + max(0, text - self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        area = self.rect().adjusted(self._margin(), 0, -self._margin(), 0)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            paint_text(painter, area, self._label(), self.font(), tones().ink, CENTRED)


class ArrowButton(QPushButton):
    """A round button that points back or onward. Its text is its name and its tool tip."""

    def __init__(self, text: str, onward: bool) -> None:
        super().__init__(text, autoDefault=False)
        self._onward = onward
        self.setToolTip(plain_label(text))
        self.setStyleSheet("min-width: 0; min-height: 0; padding: 0; border: none;")

    def sizeHint(self) -> QSize:
        return QSize(control_height(self), control_height(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, radius = tones(), self.height() / 2
        icon = Icon.RIGHT if self._onward != self.isRightToLeft() else Icon.LEFT
        fill = colours.chosen if self.underMouse() else colours.card
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), radius, fill, colours.line)
            paint_icon(painter, QRectF(self.rect()).adjusted(4, 4, -4, -4), icon, colours.ink)
            if self.hasFocus():
                paint_focus(painter, self.rect(), radius)
