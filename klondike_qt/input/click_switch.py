"""A click or a tap as a switch, anywhere in the game's windows, and the way out of that."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPalette, QPointerEvent, QWindow
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMainWindow, QWidget

from klondike_qt import timers
from klondike_qt.text import translate

from .devices import is_finger
from .switches import CLICK, RIGHT_CLICK, capturing_dialog, switch_of

_WAY_OUT_MS = 3000
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)


def cover_parent(dialog: QWidget) -> None:
    """No click reaches a window under a dialog, so the dialog takes that window's place."""
    if parent := dialog.parentWidget():
        area = parent.window().geometry()
        dialog.setGeometry(area.united(dialog.geometry()))


class WayOut(QLabel):
    """A strip at the foot of each window. It has to be held, so no stray tap ends the switch."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, margin=12)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setBuddy(self)  # Or Orca would read it out as each dialog opens.
        self.setAutoFillBackground(True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self._retranslate()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()

    def _retranslate(self) -> None:
        self.setText(
            translate(
                "Switch",
                "A click or tap is your switch. To turn that off, press here and hold for three "
                "seconds.",
                "A strip at the foot of the window",
            )
        )


def _strips() -> list[WayOut]:
    windows = (window for window in QApplication.topLevelWidgets() if not window.parentWidget())
    return [strip for window in windows for strip in window.findChildren(WayOut)]


class ClickSwitch(QObject):
    """Takes the presses of `switches` from the native windows, before any widget sees them."""

    given_up = Signal()

    def __init__(
        self, switches: Collection[str], take: Callable[[str], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.switches, self._take = switches, take
        self._last_press: tuple[str, int] | None = None
        self._holding = timers.single_shot(self, _WAY_OUT_MS)
        self._holding.timeout.connect(self.given_up)
        if application := QApplication.instance():
            application.installEventFilter(self)
        for window in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
            self._adapt(window)

    def close(self) -> None:
        if application := QApplication.instance():
            application.removeEventFilter(self)
        self._holding.stop()
        self.switches = ()
        for strip in _strips():
            strip.setParent(None)
            strip.deleteLater()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Show and isinstance(watched, QDialog | QMainWindow):
            QTimer.singleShot(0, watched, partial(self._adapt, watched))
        if not isinstance(watched, QWindow) or capturing_dialog():
            return False
        if kind == QEvent.Type.ContextMenu:
            return RIGHT_CLICK in self.switches
        if kind == QEvent.Type.MouseMove:  # It would move a menu's choice.
            return CLICK in self.switches
        if not isinstance(event, QPointerEvent) or switch_of(event) not in self.switches:
            return False
        event.accept()
        if not (is_finger(event) and isinstance(event, QMouseEvent)):
            self._on_pointer(switch_of(event), event)
        return True

    def _on_pointer(self, switch: str, event: QPointerEvent) -> None:
        if event.type() in _PRESSES:
            # With a menu open, Qt offers one press to the menu and then to the window.
            if (press := (switch, event.timestamp())) == self._last_press:
                return
            self._last_press = press
            if switch == CLICK and _is_on_a_strip(event):
                self._holding.start()
            else:
                self._take(switch)
        elif event.type() in _RELEASES:
            self._last_press = None
            if self._holding.isActive():
                self._holding.stop()
                self._take(switch)

    def _adapt(self, window: QWidget) -> None:
        if not self.switches or window is capturing_dialog():
            return
        if isinstance(window, QDialog):
            cover_parent(window)
        elif not isinstance(window, QMainWindow):
            return
        holder = window.centralWidget() if isinstance(window, QMainWindow) else window
        has_strip = any(strip.window() is window for strip in _strips())
        if CLICK in self.switches and not has_strip and holder and (layout := holder.layout()):
            layout.addWidget(WayOut())


def _is_on_a_strip(event: QPointerEvent) -> bool:
    point, dialog = event.point(0).globalPosition().toPoint(), QApplication.activeModalWidget()
    return any(
        strip.rect().contains(strip.mapFromGlobal(point))
        for strip in _strips()
        if dialog is None or strip.window() is dialog
    )
