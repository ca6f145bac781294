"""Walks an open dialog with the Tab key, and checks what a player needs of it."""

from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QTextEdit,
    QWidget,
)

from klondike_qt.play.commands.key_names import WALKS_WITH_ARROWS
from klondike_qt.ui.facts import FactTiles

CONTROLS = (
    QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit,
    QTextEdit,
)  # fmt: skip


def _is_part_of_a_control(widget, dialog):
    parent = widget.parentWidget()
    return parent is not dialog and (
        isinstance(parent, CONTROLS) or _is_part_of_a_control(parent, dialog)
    )


def _rect(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _describe(widget):
    text = widget.text() if hasattr(widget, "text") else widget.accessibleName()
    return f"{widget.window().windowTitle()}: {type(widget).__name__} {text!r}"


def clipped(top):
    """The labels, buttons and boxes whose text does not fit."""
    for widget in top.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not top:
            continue
        if isinstance(widget, QScrollArea):
            if widget.widget().width() > widget.viewport().width():
                yield f"clipped: {_describe(widget)} scrolls sideways"
        elif isinstance(widget, QLabel | QAbstractButton | QComboBox | FactTiles):
            if widget.hasHeightForWidth():  # Its text wraps.
                wanted = QSize(
                    widget.minimumSizeHint().width(), widget.heightForWidth(widget.width())
                )
            else:
                wanted = widget.sizeHint()
            if isinstance(widget, QLabel) and not widget.text():
                continue
            if widget.width() < wanted.width() or widget.height() < wanted.height():
                yield f"clipped: {_describe(widget)}"


def check_dialog(player, dialog):
    faults = list(clipped(dialog))
    if dialog.size().boundedTo(dialog.screen().availableSize()) != dialog.size():
        faults.append(f"clipped: {dialog.windowTitle()} is {dialog.size()}")
    faults += [
        f"read out by Orca at every opening: {_describe(label)}"
        for label in dialog.findChildren(QLabel)
        if label.isVisible() and label.window() is dialog and label.text() and not label.buddy()
    ]
    reached = []
    while (focus := QApplication.focusWidget()) not in reached:
        reached.append(focus)
        player.press("Tab")
    for widget in dialog.findChildren(QWidget):
        usable = isinstance(widget, CONTROLS) and widget.isVisible() and widget.isEnabled()
        usable = usable and not isinstance(widget, QScrollBar)
        if not usable or widget.window() is not dialog or _is_part_of_a_control(widget, dialog):
            continue
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        if not (widget.accessibleName() or name):
            faults.append(f"no name: {_describe(widget)}")
        # The calendar and each group of options are one Tab stop, and arrows walk them.
        if widget not in reached and not widget.property(WALKS_WITH_ARROWS):
            faults.append(f"not reached: {_describe(widget)}")
    # Going round, Tab moves forwards or down except once, to the start; or up into a new column.
    forwards = -1 if dialog.layoutDirection() == Qt.RightToLeft else 1
    backward_steps = [
        _describe(after)
        for before, after in pairwise([*reached, reached[0]])
        if (_rect(after).center().x() - _rect(before).center().x()) * forwards <= 0
        and _rect(after).top() <= _rect(before).top()
        and _scroll_area(before) is _scroll_area(after)
    ]
    if len(backward_steps) > 1:
        faults.append(f"out of order: {backward_steps}")
    return faults


def _scroll_area(widget):
    parent = widget.parentWidget()
    return (
        parent
        if parent is None or isinstance(parent, QAbstractScrollArea)
        else _scroll_area(parent)
    )
